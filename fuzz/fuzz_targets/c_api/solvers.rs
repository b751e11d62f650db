//! The solves and the questions of the walker, the pusher and the two with headings.

use crate::compare::*;
use crate::input::{Below, Heading, Null, Spot, Spots};
use crate::readers::{self, Readers};
use crate::session::{Session, check_waypoints};
use crate::twin::{Shared, Twin};
use arbitrary::Arbitrary;
use gridstep::*;
use gridstep_c::*;
use std::ptr::null_mut;

#[derive(Debug, Arbitrary)]
pub enum Call {
    Walker(WalkerCall, Query),
    Pusher(PusherCall, Query),
    HeadingWalker(HeadingWalkerCall, Query),
    HeadingPusher(Want, Query),
    Read(Kind, [(readers::Call, Null); 2]),
}

#[derive(Clone, Copy, Debug, Arbitrary)]
pub enum Kind {
    Walker,
    Pusher,
    HeadingWalker,
    HeadingPusher,
}

#[derive(Debug, Arbitrary)]
pub enum Want {
    Total,
    Steps,
    Start,
}

#[derive(Debug, Arbitrary)]
pub enum WalkerCall {
    ToCell(Want),
    ToAny(Want),
    StartToward,
    /// So many more calls than one, each of one slice.
    ResumeToAny(Below<24>),
    ResumeToward(Below<24>),
    Ask(Below<4>),
    /// Rewinds, and reads every waypoint.
    Waypoints,
    /// A solve that fails so early must still end the last answer.
    WithoutMap,
}

#[derive(Debug, Arbitrary)]
pub enum PusherCall {
    Solve(Want),
    Reachable,
    Dead,
}

#[derive(Debug, Arbitrary)]
pub enum HeadingWalkerCall {
    ToGoals(Want, Spots),
    RouteToPose(Below<4>),
    StartToPose(Below<4>),
}

/// Each call takes the parts that it needs.
#[derive(Clone, Copy, Debug, Arbitrary)]
pub struct Query {
    from: Spot,
    to: Spot,
    heading: Heading,
    box_at: Spot,
    unknown_as: Below<2>,
    prices: [u16; 3],
}

impl Query {
    fn task(self) -> (gridstep_box_task, BoxTask) {
        let spots = [self.from, self.box_at, self.to];
        let [player, box_at, target] = spots.map(Spot::c);
        let for_c = gridstep_box_task {
            player,
            box_at,
            target,
        };
        let [player, box_at, target] = spots.map(Spot::pos);
        let task = BoxTask {
            player,
            box_at,
            target,
        };
        (for_c, task)
    }

    fn costs(self) -> (gridstep_costs, Costs) {
        let [step, push, turn] = self.prices;
        let for_c = gridstep_costs { step, push, turn };
        (for_c, Costs::new(step, push, turn))
    }
}

const WALKER: Readers<gridstep_walker> = Readers {
    resume: gridstep_walker_resume,
    next_step: gridstep_walker_next_step,
    next_command: gridstep_walker_next_command,
    all_steps: gridstep_walker_all_steps,
    all_commands: gridstep_walker_all_commands,
    rewind: gridstep_walker_rewind,
    end: gridstep_walker_end,
};

const PUSHER: Readers<gridstep_pusher> = Readers {
    resume: gridstep_pusher_resume,
    next_step: gridstep_pusher_next_step,
    next_command: gridstep_pusher_next_command,
    all_steps: gridstep_pusher_all_steps,
    all_commands: gridstep_pusher_all_commands,
    rewind: gridstep_pusher_rewind,
    end: gridstep_pusher_end,
};

const HEADING_WALKER: Readers<gridstep_heading_walker> = Readers {
    resume: gridstep_heading_walker_resume,
    next_step: gridstep_heading_walker_next_step,
    next_command: gridstep_heading_walker_next_command,
    all_steps: gridstep_heading_walker_all_steps,
    all_commands: gridstep_heading_walker_all_commands,
    rewind: gridstep_heading_walker_rewind,
    end: gridstep_heading_walker_end,
};

const HEADING_PUSHER: Readers<gridstep_heading_pusher> = Readers {
    resume: gridstep_heading_pusher_resume,
    next_step: gridstep_heading_pusher_next_step,
    next_command: gridstep_heading_pusher_next_command,
    all_steps: gridstep_heading_pusher_all_steps,
    all_commands: gridstep_heading_pusher_all_commands,
    rewind: gridstep_heading_pusher_rewind,
    end: gridstep_heading_pusher_end,
};

pub struct Solvers {
    walker: Twin<gridstep_walker, Session<Walker>>,
    pusher: Twin<gridstep_pusher, Session<Pusher>>,
    heading_walker: Twin<gridstep_heading_walker, Session<HeadingWalker>>,
    heading_pusher: Twin<gridstep_heading_pusher, Session<HeadingPusher>>,
}

impl Solvers {
    pub fn new() -> Self {
        Self {
            walker: Twin::new(gridstep_walker_init_checked, Session::default()),
            pusher: Twin::new(gridstep_pusher_init_checked, Session::default()),
            heading_walker: Twin::new(gridstep_heading_walker_init_checked, Session::default()),
            heading_pusher: Twin::new(gridstep_heading_pusher_init_checked, Session::default()),
        }
    }

    pub fn check(&mut self, call: Call, shared: &mut Shared) {
        match call {
            Call::Walker(call, query) => self.walk(call, query, shared),
            Call::Pusher(call, query) => self.push(call, query, shared),
            Call::HeadingWalker(call, query) => self.walk_with_heading(call, query, shared),
            Call::HeadingPusher(want, query) => self.push_with_heading(want, query, shared),
            Call::Read(kind, calls) => calls.into_iter().for_each(|call| match kind {
                Kind::Walker => WALKER.check(call, &mut self.walker, shared),
                Kind::Pusher => PUSHER.check(call, &mut self.pusher, shared),
                Kind::HeadingWalker => HEADING_WALKER.check(call, &mut self.heading_walker, shared),
                Kind::HeadingPusher => HEADING_PUSHER.check(call, &mut self.heading_pusher, shared),
            }),
        }
    }

    fn walk(&mut self, call: WalkerCall, query: Query, shared: &mut Shared) {
        use {WalkerCall::*, Want::*};
        let ((it, twin), (c_map, map)) = (self.walker.split(), shared.map.split());
        let [(c_goals, goals), (c_cells, cells)] = shared.sets.each_mut().map(Twin::split);
        let (c_from, c_to, c_heading) = (query.from.c(), query.to.c(), query.heading.c());
        let (from, to) = (query.from.pos(), query.to.pos());
        let (wall, told) = (query.unknown_as.0, query.unknown_as.unknown());
        let by_map = (query.from, query.heading, Ok(map.unknown()));
        let by_call = (query.from, query.heading, told);
        match call {
            ToCell(Total) => gives!(gridstep_walker_moves(it, c_map, c_from, c_to) =>
                found(viewed!(map, map.unknown() => twin.lend().moves(map, from, to)))?),
            ToCell(Steps) => gives!(gridstep_walker_route(it, c_map, c_from, c_heading, c_to) =>
                twin.solve(by_map, |it, _, rule| {
                    viewed!(map, rule => Ok(found(it.route(map, from, to))?.moves()))
                })?),
            ToCell(Start) => same!(gridstep_walker_start(it, c_map, c_from, c_heading, c_to) =>
                twin.solve(by_map, |it, _, rule| Ok(viewed!(map, rule => it.start(map, from, to))?))?),
            WithoutMap => {
                gives!(gridstep_walker_route(it, null_mut(), c_from, c_heading, c_to) => {
                    twin.lend();
                    Err(BAD_POINTER)?
                })
            }
            ToAny(Total) => {
                let twin = twin.lend();
                gives!(gridstep_walker_moves_to_any(it, c_map, wall, c_from, c_goals) =>
                    found(viewed!(map, told? => twin.moves_to_any(map, from, goals)))?)
            }
            ToAny(Steps) => {
                gives!(gridstep_walker_route_to_any(it, c_map, wall, c_from, c_heading, c_goals) =>
                    twin.solve(by_call, |it, _, rule| {
                        viewed!(map, rule => Ok(found(it.route_to_any(map, from, goals))?.moves()))
                    })?)
            }
            ToAny(Start) => {
                same!(gridstep_walker_start_to_any(it, c_map, wall, c_from, c_heading, c_goals) =>
                    twin.solve(by_call, |it, _, rule| {
                        Ok(viewed!(map, rule => it.start_to_any(map, from, goals))?)
                    })?)
            }
            StartToward => {
                same!(gridstep_walker_start_toward(it, c_map, wall, c_from, c_heading, c_to) =>
                    twin.solve(by_call, |it, _, rule| {
                        Ok(viewed!(map, rule => it.start_toward(map, from, to))?)
                    })?)
            }
            ResumeToAny(Below(calls)) => (0..=calls).for_each(|_| {
                gives!(gridstep_walker_resume_to_any(it, c_map, c_goals, 1) =>
                    twin.resume_by(|it, rule| viewed!(map, rule => it.resume_to_any(map, goals, 1)))?)
            }),
            ResumeToward(Below(calls)) => (0..=calls).for_each(|_| {
                gives!(gridstep_walker_resume_toward(it, c_map, 1) =>
                    twin.resume_by(|it, rule| viewed!(map, rule => it.resume_toward(map, 1)))?)
            }),
            Ask(Below(moves)) => {
                let twin = twin.lend();
                gives!(gridstep_walker_nearest_goal(it, c_map, wall, c_from, c_goals) => {
                    viewed!(map, told? => found(twin.route_to_any(map, from, goals)).map(drop))?;
                    twin.end().unwrap().into()
                });
                gives!(gridstep_walker_nearest_reachable(it, c_map, wall, c_from, c_to) =>
                    viewed!(map, told? => twin.nearest_reachable(map, from, to))?.into());
                same!(gridstep_walker_cells_within(it, c_map, wall, c_from, moves.into(), c_cells) =>
                    *cells = viewed!(map, told? => twin.cells_within(map, from, moves.into()))?)
            }
            Waypoints => {
                same!(gridstep_walker_rewind(it) => twin.rewind()?);
                let steps = (map.grid().map(drop)).and_then(|()| all(|| twin.step(map)));
                let bearing = |step: gridstep_step| Bearing::ALL[2 * usize::from(step.direction)];
                let route = steps.map(|steps| steps.into_iter().map(bearing).collect());
                let route = route.and_then(|route| Ok((&*map.grid()?, route)));
                let next = gridstep_walker_next_waypoint;
                check_waypoints(next, (it, c_map), twin.from.into(), route);
            }
        }
    }

    fn push(&mut self, call: PusherCall, query: Query, shared: &mut Shared) {
        use {PusherCall::*, Want::*};
        let ((it, twin), (c_map, map)) = (self.pusher.split(), shared.map.split());
        let [(c_goals, goals), (c_cells, cells)] = shared.sets.each_mut().map(Twin::split);
        let ((c_task, task), c_heading) = (query.task(), query.heading.c());
        let start = (query.from, query.heading, Ok(map.unknown()));
        match call {
            Solve(Total) => gives!(gridstep_pusher_pushes(it, c_map, c_task) =>
                found(twin.lend().pushes(map.grid()?, task))?),
            Solve(Steps) => gives!(gridstep_pusher_plan(it, c_map, c_task, c_heading) =>
                twin.solve(start, |it, _, _| Ok(found(it.plan(map.grid()?, task))?.pushes()))?),
            Solve(Start) => same!(gridstep_pusher_start(it, c_map, c_task, c_heading) =>
                twin.solve(start, |it, _, _| Ok(it.start(map.grid()?, task)?))?),
            Reachable => {
                let (player, box_at) = (c_task.player, c_task.box_at);
                same!(gridstep_pusher_reachable_cells(it, c_map, player, box_at, c_cells) =>
                    *cells = twin.lend().reachable_cells(map.grid()?, task.player, task.box_at)?)
            }
            Dead => same!(gridstep_pusher_dead_cells(it, c_map, c_goals, c_cells) =>
                *cells = twin.lend().dead_cells(map.grid()?, goals)?),
        }
    }

    fn walk_with_heading(&mut self, call: HeadingWalkerCall, query: Query, shared: &mut Shared) {
        use {HeadingWalkerCall::*, Want::*};
        let ((it, twin), (c_map, map)) = (self.heading_walker.split(), shared.map.split());
        let (c_from, c_to, c_heading) = (query.from.c(), query.to.c(), query.heading.c());
        let ((c_costs, costs), from, wall) = (query.costs(), query.from.pos(), query.unknown_as.0);
        let by_map = (query.from, query.heading, Ok(map.unknown()));
        let by_call = (query.from, query.heading, query.unknown_as.unknown());
        match call {
            ToGoals(want, spots) => {
                let (list, goals) = (spots.c(), spots.set());
                let (c_goals, count) = (list.as_ptr(), list.len());
                match want {
                    Total => gives!(gridstep_heading_walker_cost(
                        it, c_map, c_from, c_heading, c_goals, count, c_costs
                    ) => {
                        let (it, goals, heading) = (twin.lend(), goals?, query.heading.get()?);
                        found(viewed!(map, map.unknown() => it.cost(map, from, heading, &goals, costs)))?
                    }),
                    Steps => gives!(gridstep_heading_walker_route(
                        it, c_map, c_from, c_heading, c_goals, count, c_costs
                    ) => twin.solve(by_map, |it, heading, rule| viewed!(map, rule => {
                        Ok(found(it.route(map, from, heading, &goals?, costs))?.cost())
                    }))?),
                    Start => same!(gridstep_heading_walker_start(
                        it, c_map, c_from, c_heading, c_goals, count, c_costs
                    ) => twin.solve(by_map, |it, heading, rule| viewed!(map, rule => {
                        Ok(it.start(map, from, heading, &goals?, costs)?)
                    }))?),
                }
            }
            RouteToPose(way) => gives!(gridstep_heading_walker_route_to_pose(
                it, c_map, wall, c_from, c_heading, c_to, way.0, c_costs
            ) => twin.solve(by_call, |it, heading, rule| viewed!(map, rule => {
                Ok(found(it.route_to_pose(map, from, heading, query.to.facing(way)?, costs))?.cost())
            }))?),
            StartToPose(way) => same!(gridstep_heading_walker_start_to_pose(
                it, c_map, wall, c_from, c_heading, c_to, way.0, c_costs
            ) => twin.solve(by_call, |it, heading, rule| viewed!(map, rule => {
                Ok(it.start_to_pose(map, from, heading, query.to.facing(way)?, costs)?)
            }))?),
        }
    }

    fn push_with_heading(&mut self, want: Want, query: Query, shared: &mut Shared) {
        let ((it, twin), (c_map, map)) = (self.heading_pusher.split(), shared.map.split());
        let ((c_task, task), (c_costs, costs)) = (query.task(), query.costs());
        let (start, way) = (
            (query.from, query.heading, Ok(map.unknown())),
            query.heading.c(),
        );
        match want {
            Want::Total => gives!(gridstep_heading_pusher_cost(it, c_map, c_task, way, c_costs) =>
                found(twin.lend().cost(map.grid()?, task, query.heading.get()?, costs))?),
            Want::Steps => gives!(gridstep_heading_pusher_plan(it, c_map, c_task, way, c_costs) =>
                twin.solve(start, |it, heading, _| {
                    Ok(found(it.plan(map.grid()?, task, heading, costs))?.cost())
                })?),
            Want::Start => same!(gridstep_heading_pusher_start(it, c_map, c_task, way, c_costs) =>
                twin.solve(start, |it, heading, _| Ok(it.start(map.grid()?, task, heading, costs)?))?),
        }
    }
}
