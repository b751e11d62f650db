//! The mouse.

use super::{compare::*, shared::*};
use crate::input::{Below, Heading, Side, Spot};
use arbitrary::Arbitrary;
use gridstep::{Advice, Direction, NextMove, Pose, RunTimes, Wall};
use gridstep_c::*;

#[derive(Debug, Arbitrary)]
pub enum MouseCall {
    Reset(Side, Side),
    Begin(Spot, Below<4>),
    BeginWithList(Spot, Below<4>, Option<Spot>),
    /// Where its advice has led, unless the spot says otherwise. The flag lends it a racer.
    Step(Option<Spot>, Below<4>, [Below<3>; 3], bool),
    StartStep(Spot, Below<4>, [Below<3>; 3]),
    Resume(u8, bool),
    Run(Spot, Heading, Option<u8>),
    SaveAndLoad,
    GetMaze,
}

pub struct Mouse {
    mouse: Twin<gridstep_mouse, gridstep::Mouse>,
    racer: Twin<gridstep_racer, Box<gridstep::Racer>>,
    last: gridstep_advice,
}

fn advised(advice: Advice, Pose { pos, .. }: Pose) -> Wanted<gridstep_advice> {
    let (way, go, pos) = match advice {
        Advice::Go(way) => (way, true, pos.neighbor(way).unwrap()),
        Advice::Face(way) => (way, false, pos),
        Advice::Ready => return Err(DONE),
        _ => return Err(NO_ROUTE),
    };
    let (direction, pos) = (way as u8, pos.into());
    Ok(gridstep_advice { direction, go, pos })
}

fn sight(at: gridstep_pos, way: Below<4>, walls: [Below<3>; 3]) -> Wanted<(Pose, [Wall; 3])> {
    let [left, front, right] = walls.map(|wall| one_of(&WALLS, wall));
    Ok((
        Pose::new(at.into(), direction(way)?),
        [left?, front?, right?],
    ))
}

impl Mouse {
    pub fn new() -> Self {
        Self {
            mouse: Twin::new(gridstep_mouse_init_checked, gridstep::Mouse::new()),
            racer: Twin::new(gridstep_racer_init_checked, Box::default()),
            last: gridstep_advice::default(),
        }
    }

    pub fn check(&mut self, call: MouseCall, shared: &mut Shared) {
        use MouseCall::*;
        let ((it, twin), (racer, racer_twin)) = (self.mouse.split(), self.racer.split());
        let ((goals, goals_twin), (map, map_twin)) = (shared.sets[0].split(), shared.map.split());
        let times = &gridstep_run_times {
            turn90: 1,
            ..unsafe { std::mem::zeroed() }
        };
        let times_twin = &RunTimes::from(times);
        unsafe {
            match call {
                Reset(rows, cols) => {
                    let (rows, cols) = (rows.get(), cols.get());
                    same(gridstep_mouse_reset(it, rows, cols), || {
                        Ok(twin.reset(rows, cols)?)
                    });
                    let size =
                        |size: &mut (u8, u8)| gridstep_mouse_get_size(it, &mut size.0, &mut size.1);
                    gives(size, || Ok((twin.rows(), twin.cols())))
                }
                Begin(at, way) => same(gridstep_mouse_begin(it, at.pos(), way.0, goals), || {
                    Ok(twin.begin(Pose::new(pos(at), direction(way)?), goals_twin)?)
                }),
                BeginWithList(at, way, goal) => {
                    let list = Vec::from_iter(goal.map(|goal| goal.pos()));
                    let status = gridstep_mouse_begin_with_list(
                        it,
                        at.pos(),
                        way.0,
                        list.as_ptr(),
                        list.len(),
                    );
                    same(status, || {
                        let start = Pose::new(pos(at), direction(way)?);
                        Ok(twin.begin_with_list(start, goal.map(pos).into_iter())?)
                    })
                }
                Step(at, way, walls, is_lent) => {
                    let (at, way) = at.map_or((self.last.pos, Below(self.last.direction)), |at| {
                        (at.pos(), way)
                    });
                    let [left, front, right] = walls.map(|wall| wall.0);
                    let call = |out: &mut _| match is_lent {
                        true => gridstep_mouse_step_by(
                            it, racer, times, at, way.0, left, front, right, out,
                        ),
                        false => gridstep_mouse_step(it, at, way.0, left, front, right, out),
                    };
                    gives(call, || {
                        let (pose, [left, front, right]) = sight(at, way, walls)?;
                        let advice = match is_lent {
                            true => twin.step_by(
                                &mut **racer_twin,
                                times_twin,
                                pose,
                                left,
                                front,
                                right,
                            ),
                            false => twin.step(pose, left, front, right),
                        };
                        advised(advice?, pose).inspect(|&advice| self.last = advice)
                    })
                }
                StartStep(at, way, walls @ [left, front, right]) => {
                    let status =
                        gridstep_mouse_start_step(it, at.pos(), way.0, left.0, front.0, right.0);
                    same(status, || {
                        let (pose, [left, front, right]) = sight(at.pos(), way, walls)?;
                        Ok(twin.start_step(pose, left, front, right)?)
                    })
                }
                Resume(slices, false) => gives(
                    |out| gridstep_mouse_resume(it, slices.into(), out),
                    || advised(ready(twin.resume(slices.into())?)?, twin.pose()),
                ),
                Resume(slices, true) => gives(
                    |out| gridstep_mouse_resume_by(it, racer, times, slices.into(), out),
                    || {
                        let progress = twin.resume_by(&mut **racer_twin, times_twin, slices.into());
                        advised(ready(progress?)?, twin.pose())
                    },
                ),
                Run(at, way, slices) => gives(
                    |out| match slices {
                        Some(slices) => {
                            gridstep_mouse_resume_run(it, at.pos(), way.get(), slices.into(), out)
                        }
                        None => gridstep_mouse_run_step(it, at.pos(), way.get(), out),
                    },
                    || {
                        let pose = Pose::new(pos(at), heading(way)?.unwrap_or(Direction::Up));
                        let next = match slices {
                            Some(slices) => ready(twin.resume_run(pose, slices.into())?)?,
                            None => twin.run_move(pose)?,
                        };
                        match next {
                            NextMove::Go(way) => Ok(step(pose.pos, way)),
                            NextMove::Arrived => Err(DONE),
                            NextMove::NoWay => Err(NO_ROUTE),
                        }
                    },
                ),
                SaveAndLoad => {
                    let mut record = vec![0; twin.packed_len()];
                    twin.pack(&mut record).unwrap();
                    let pack = |buffer, capacity, length: &mut _| {
                        gridstep_mouse_pack(it, buffer, capacity, length)
                    };
                    fills(u8::MAX, pack, || Ok(record.clone()));
                    gives(
                        |used| gridstep_mouse_load(it, record.as_ptr(), record.len(), used),
                        || Ok(twin.load(&record).unwrap()),
                    )
                }
                GetMaze => {
                    *map_twin = AnyMap::Maze(twin.maze());
                    same(gridstep_mouse_get_maze(it, map), || Ok(()))
                }
            };
        }
    }
}
