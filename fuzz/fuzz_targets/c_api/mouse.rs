//! The mouse.

use crate::compare::*;
use crate::input::{Below, Heading, Side, Spot, Spots};
use crate::packed;
use crate::session::Session;
use crate::twin::{Shared, Twin};
use arbitrary::Arbitrary;
use gridstep::{Advice, Pose, Racer, RunTimes};
use gridstep_c::*;

#[derive(Debug, Arbitrary)]
pub enum Call {
    Reset(Side, Side),
    Begin(Spot, Below<4>),
    BeginWithList(Spot, Below<4>, Spots),
    /// Where its advice has led, unless a pose says otherwise.
    Sense(How, Option<(Spot, Below<4>)>, [Below<3>; 3]),
    Resume(u8),
    ResumeBy(u8),
    Run(Spot, Heading),
    ResumeRun(Spot, Heading, u8),
    SaveAndLoad,
    GetMaze,
}

#[derive(Debug, Arbitrary)]
pub enum How {
    Step,
    StepWith,
    StartStep,
}

pub struct Mouse {
    twin: Twin<gridstep_mouse, gridstep::Mouse>,
    last: gridstep_advice,
}

impl Mouse {
    pub fn new() -> Self {
        Self {
            twin: Twin::new(gridstep_mouse_init_checked, gridstep::Mouse::new()),
            last: gridstep_advice::default(),
        }
    }

    pub fn check(
        &mut self,
        call: Call,
        racer: &mut Twin<gridstep_racer, Session<Racer>>,
        shared: &mut Shared,
    ) {
        use Call::*;
        let ((it, twin), (c_racer, racer)) = (self.twin.split(), racer.split());
        let ((c_goals, goals), (c_map, map)) = (shared.sets[0].split(), shared.map.split());
        let c_times = &gridstep_run_times {
            turn90: 1,
            ..unsafe { std::mem::zeroed() }
        };
        let (times, last) = (&RunTimes::from(c_times), self.last);
        let mut advised = |advice, pose| to_c(advice, pose).inspect(|&it| self.last = it);
        match call {
            Reset(Side(rows), Side(cols)) => {
                same!(gridstep_mouse_reset(it, rows, cols) => twin.reset(rows, cols)?);
                let mut size = (0, 0);
                let status = unsafe { gridstep_mouse_get_size(it, &mut size.0, &mut size.1) };
                output(status, size, || Ok((twin.rows(), twin.cols())))
            }
            Begin(at, way) => same!(gridstep_mouse_begin(it, at.c(), way.0, c_goals) =>
                twin.begin(at.facing(way)?, goals)?),
            BeginWithList(at, way, spots) => {
                let list = spots.c();
                same!(gridstep_mouse_begin_with_goal_list(it, at.c(), way.0, list.as_ptr(), list.len()) =>
                    twin.begin_with_goal_list(at.facing(way)?, spots.iter())?)
            }
            Sense(how, pose, [left, front, right]) => {
                let (at, way) = pose.unwrap_or((Spot::at(last.pos.into()), Below(last.direction)));
                let sight =
                    || Wanted::Ok((at.facing(way)?, left.wall()?, front.wall()?, right.wall()?));
                let (at, way, left, front, right) = (at.c(), way.0, left.0, front.0, right.0);
                match how {
                    How::Step => gives!(gridstep_mouse_step(it, at, way, left, front, right) => {
                        let (pose, left, front, right) = sight()?;
                        advised(twin.step(pose, left, front, right)?, pose)?
                    }),
                    How::StepWith => gives!(gridstep_mouse_step_with(
                        it, c_racer, c_times, at, way, left, front, right
                    ) => {
                        let (pose, left, front, right) = sight()?;
                        advised(twin.step_with(racer.lend(), times, pose, left, front, right)?, pose)?
                    }),
                    How::StartStep => {
                        same!(gridstep_mouse_start_step(it, at, way, left, front, right) => {
                            let (pose, left, front, right) = sight()?;
                            twin.start_step(pose, left, front, right)?;
                        })
                    }
                }
            }
            Resume(slices) => gives!(gridstep_mouse_resume(it, slices.into()) =>
                advised(ready(twin.resume(slices.into()))?, twin.pose())?),
            ResumeBy(slices) => {
                gives!(gridstep_mouse_resume_with(it, c_racer, c_times, slices.into()) =>
                advised(ready(twin.resume_with(racer.lend(), times, slices.into()))?, twin.pose())?)
            }
            Run(at, way) => gives!(gridstep_mouse_run_step(it, at.c(), way.c()) =>
                downhill(at.pos(), twin.run_move(way.at(at)?)?)?),
            ResumeRun(at, way, slices) => {
                gives!(gridstep_mouse_resume_run(it, at.c(), way.c(), slices.into()) =>
                    downhill(at.pos(), ready(twin.resume_run(way.at(at)?, slices.into()))?)?)
            }
            SaveAndLoad => {
                let record = packed::record((gridstep_mouse_pack, it), |to| twin.pack(to));
                gives!(gridstep_mouse_load(it, record.as_ptr(), record.len()) =>
                    twin.load(&record).unwrap())
            }
            GetMaze => same!(gridstep_mouse_get_maze(it, c_map) => *map = twin.maze().into()),
        }
    }
}

fn to_c(advice: Advice, Pose { pos, .. }: Pose) -> Wanted<gridstep_advice> {
    let (way, go, pos) = match advice {
        Advice::Go(way) => (way, true, pos.neighbor(way).unwrap()),
        Advice::Face(way) => (way, false, pos),
        Advice::Ready => return Err(DONE),
        _ => return Err(NO_ROUTE),
    };
    let (direction, pos) = (way as u8, pos.into());
    Ok(gridstep_advice { direction, go, pos })
}
