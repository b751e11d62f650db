//! The weighted walker, and the questions that the other solvers answer.

use super::{compare::*, shared::*};
use crate::input::{Below, Heading, Spot};
use arbitrary::Arbitrary;
use gridstep::*;
use gridstep_c::*;
use std::task::Poll;

#[derive(Debug, Arbitrary)]
pub enum WeightedCall {
    /// The weights repeat, and the table may be a byte short.
    Weigh([u8; 5], Below<1>),
    Cost(Spot, u16, Option<u16>),
    Route(Spot, u16, Option<u16>),
    Start(Spot, u16, Option<u16>),
    RouteFrom(Spot),
    StartFrom(Spot),
    Resume(Below<40>),
    NextStep,
    /// Rewinds, and reads every waypoint.
    Waypoints,
    AllSteps(Below<8>),
    Rewind,
    End,
}

#[derive(Debug, Arbitrary)]
pub enum Question {
    Walker(Below<2>, Spot, Spot, Below<4>),
    Dock(Below<2>, Spot, Heading, Spot, Below<4>, [u16; 2]),
    Pusher(Spot, Spot),
    Sight(Spot, Spot),
}

pub struct Weighted {
    twin: Twin<gridstep_weighted_walker, Walk>,
    table: Vec<u8>,
}

struct Walk {
    walker: Box<WeightedWalker>,
    size: (usize, usize),
    start: Pos,
    robot: Pos,
    is_begun: bool,
    /// Whether the last start was accepted.
    has_search: bool,
}

/// Holds a C function that gives one waypoint after another to those of the whole route.
fn check_waypoints(
    grid: &Grid,
    mut at: Pos,
    route: Vec<Bearing>,
    next: impl Fn(gridstep_pos, &mut gridstep_pos) -> gridstep_status,
) {
    for waypoint in grid.waypoints(at, route) {
        gives(|out| next(at.into(), out), || Ok(waypoint.into()));
        at = waypoint;
    }
    gives(|out| next(at.into(), out), || Err(DONE));
}

impl Walk {
    fn check_begun(&self) -> Wanted {
        self.is_begun.then_some(()).ok_or(NOTHING_TO_READ)
    }

    fn resume(&mut self, grid: &Grid, table: &[u8], slices: u16) -> Wanted<u32> {
        self.check_begun()?;
        let (rows, cols) = self.size;
        if !table.is_empty() && table.len() != rows * cols {
            return Err(Status(GRIDSTEP_ERROR_BAD_SIZE));
        }
        let weights = |at: Pos| match table {
            [] => 1,
            _ => table[usize::from(at.row) * cols + usize::from(at.col)],
        };
        let progress = self.walker.resume(grid, &weights, slices);
        self.is_begun = matches!(progress, Ok(Poll::Pending | Poll::Ready(Some(_))));
        ready(progress?)?.ok_or(NO_ROUTE)
    }

    fn next_step(&mut self, grid: &Grid) -> Wanted<Option<gridstep_weighted_step>> {
        self.check_begun()?;
        self.walker.end().ok_or(Status(GRIDSTEP_PENDING))?;
        let bearing = self
            .walker
            .next_move(grid, &|_| unreachable!("the search is over"));
        Ok(bearing
            .inspect_err(|_| self.is_begun = false)?
            .map(|bearing| {
                self.robot = self.robot.neighbor_at(bearing).unwrap();
                gridstep_weighted_step {
                    bearing: bearing as u8,
                    pos: self.robot.into(),
                }
            }))
    }

    fn rewind(&mut self) -> Wanted {
        self.walker.rewind();
        self.robot = self.start;
        self.check_begun()
    }
}

impl Weighted {
    pub fn new() -> Self {
        let walk = Walk {
            walker: Box::default(),
            size: (0, 0),
            start: Pos::new(0, 0),
            robot: Pos::new(0, 0),
            is_begun: false,
            has_search: false,
        };
        Self {
            twin: Twin::new(gridstep_weighted_walker_init_checked, walk),
            table: Vec::new(),
        }
    }

    pub(super) fn check(&mut self, call: WeightedCall, shared: &mut Shared) {
        use WeightedCall::*;
        let ((it, walk), (c_map, map)) = (self.twin.split(), shared.map.split());
        let (goals, goals_twin) = shared.sets[0].split();
        let (table, count) = (self.table.as_ptr(), self.table.len());
        unsafe {
            match call {
                Weigh(weights, missing) => {
                    let cells = map.grid().map_or(0, |grid| {
                        usize::from(grid.rows()) * usize::from(grid.cols())
                    });
                    self.table = weights
                        .into_iter()
                        .cycle()
                        .take(cells)
                        .skip(missing.0.min(1).into())
                        .collect();
                }
                Cost(from, straight, diagonal)
                | Route(from, straight, diagonal)
                | Start(from, straight, diagonal) => {
                    let prices = gridstep_move_prices {
                        straight,
                        diagonal: diagonal.unwrap_or(7),
                        has_diagonals: diagonal.is_some().into(),
                    };
                    let started = map.grid().and_then(|grid| {
                        walk.size = (grid.rows().into(), grid.cols().into());
                        (walk.start, walk.robot) = (pos(from), pos(from));
                        Ok(walk.walker.start(
                            grid,
                            pos(from),
                            goals_twin,
                            MovePrices { straight, diagonal },
                        )?)
                    });
                    (walk.is_begun, walk.has_search) = (started.is_ok(), started.is_ok());
                    if let Start(..) = call {
                        same(
                            gridstep_weighted_walker_start(it, c_map, from.pos(), goals, prices),
                            || started,
                        );
                        return;
                    }
                    let keeps_route = matches!(call, Route(..));
                    let solve = [
                        gridstep_weighted_walker_cost,
                        gridstep_weighted_walker_route,
                    ][usize::from(keeps_route)];
                    let is_found = gives(
                        |out| solve(it, c_map, table, count, from.pos(), goals, prices, out),
                        || {
                            started.and_then(|()| {
                                finished(|slices| walk.resume(map.grid()?, &self.table, slices))
                            })
                        },
                    );
                    walk.is_begun = is_found && keeps_route;
                }
                RouteFrom(from) | StartFrom(from) => {
                    let started = map.grid().and_then(|grid| {
                        walk.has_search.then_some(()).ok_or(NOTHING_TO_READ)?;
                        walk.walker.start_from(grid, pos(from))?;
                        walk.size = (grid.rows().into(), grid.cols().into());
                        (walk.start, walk.robot) = (pos(from), pos(from));
                        Ok(())
                    });
                    walk.is_begun = started.is_ok();
                    if let StartFrom(_) = call {
                        let status = gridstep_weighted_walker_start_from(it, c_map, from.pos());
                        same(status, || started);
                        return;
                    }
                    let solve = gridstep_weighted_walker_route_from;
                    walk.is_begun = gives(
                        |out| solve(it, c_map, table, count, from.pos(), out),
                        || started.and_then(|()| walk.resume(map.grid()?, &self.table, u16::MAX)),
                    );
                }
                Waypoints => {
                    same(gridstep_weighted_walker_rewind(it), || walk.rewind());
                    let start = walk.start;
                    let route = map.grid().and_then(|grid| {
                        let steps = std::iter::from_fn(|| walk.next_step(grid).transpose());
                        let route = steps.map(|step| Ok(Bearing::ALL[usize::from(step?.bearing)]));
                        Ok((grid, route.collect::<Wanted<_>>()?))
                    });
                    let next = |at, out: &mut gridstep_pos| {
                        gridstep_weighted_walker_next_waypoint(it, c_map, at, out)
                    };
                    match route {
                        Ok((grid, route)) => check_waypoints(grid, start, route, next),
                        Err(wanted) => {
                            let mut at = start.into();
                            let mut statuses = std::iter::repeat_with(|| next(at, &mut at));
                            let stop = statuses.find(|&status| status != GRIDSTEP_OK);
                            assert_eq!(stop.map(Status), Some(wanted));
                        }
                    }
                }
                Resume(slices) => {
                    _ = gives(
                        |out| {
                            gridstep_weighted_walker_resume(
                                it,
                                c_map,
                                table,
                                count,
                                slices.0.into(),
                                out,
                            )
                        },
                        || walk.resume(map.grid()?, &self.table, slices.0.into()),
                    )
                }
                NextStep => {
                    _ = gives(
                        |out| gridstep_weighted_walker_next_step(it, c_map, out),
                        || walk.next_step(map.grid()?)?.ok_or(DONE),
                    )
                }
                AllSteps(capacity) => fills(
                    capacity.0,
                    |to, most, length| {
                        gridstep_weighted_walker_all_steps(it, c_map, to, most, length)
                    },
                    || {
                        let grid = map.grid()?;
                        walk.rewind()?;
                        let all = std::iter::from_fn(|| walk.next_step(grid).transpose())
                            .collect::<Wanted<_>>()?;
                        walk.rewind().map(|()| all)
                    },
                ),
                Rewind => _ = same(gridstep_weighted_walker_rewind(it), || walk.rewind()),
                End => {
                    _ = gives(
                        |out| gridstep_weighted_walker_end(it, out),
                        || {
                            walk.check_begun()?;
                            Ok(walk.walker.end().ok_or(NOTHING_TO_READ)?.into())
                        },
                    )
                }
            }
        }
    }
}

impl Shared {
    pub(super) fn check_question(&mut self, question: Question) {
        let (c_map, map) = self.map.split();
        let [(goals, goals_twin), (set, cells)] = self.sets.each_mut().map(Twin::split);
        match question {
            Question::Walker(wall, from, to, Below(moves)) => unsafe {
                let mut walker = Twin::new(gridstep_walker_init_checked, <Walker>::new());
                let ((it, twin), c_from, from) = (walker.split(), from.pos(), pos(from));
                gives(
                    |out| gridstep_walker_moves_to_any(it, c_map, wall.0, c_from, goals, out),
                    || {
                        viewed!(map, unknown(wall)? => twin.moves_to_any(map, from, goals_twin))?
                            .ok_or(NO_ROUTE)
                    },
                );
                gives(
                    |out| gridstep_walker_nearest_goal(it, c_map, wall.0, c_from, goals, out),
                    || {
                        viewed!(map, unknown(wall)? => twin.route_to_any(map, from, goals_twin)?.map(drop)).ok_or(NO_ROUTE)?;
                        Ok(twin.end().unwrap().into())
                    },
                );
                gives(
                    |out| {
                        gridstep_walker_nearest_reachable(it, c_map, wall.0, c_from, to.pos(), out)
                    },
                    || {
                        Ok(viewed!(map, unknown(wall)? => twin.nearest_reachable(map, from, pos(to)))?.into())
                    },
                );
                gives(
                    |out| {
                        let mut status = gridstep_walker_start_toward(
                            it,
                            c_map,
                            wall.0,
                            c_from,
                            GRIDSTEP_UP,
                            to.pos(),
                        );
                        if status == GRIDSTEP_OK {
                            status = GRIDSTEP_PENDING;
                        }
                        while status == GRIDSTEP_PENDING {
                            status =
                                gridstep_walker_resume_toward(it, c_map, 1, std::ptr::null_mut());
                        }
                        if status == GRIDSTEP_OK {
                            gridstep_walker_end(it, out)
                        } else {
                            status
                        }
                    },
                    || {
                        Ok(viewed!(map, unknown(wall)? => twin.nearest_reachable(map, from, pos(to)))?.into())
                    },
                );
                same(
                    gridstep_walker_cells_within(it, c_map, wall.0, c_from, moves.into(), set),
                    || {
                        *cells = viewed!(map, unknown(wall)? => twin.cells_within(map, from, moves.into()))?;
                        Ok(())
                    },
                );
            },
            Question::Dock(wall, from, way, to, facing, [step, turn]) => unsafe {
                let mut walker =
                    Twin::new(gridstep_heading_walker_init_checked, <HeadingWalker>::new());
                let ((it, twin), costs) = (
                    walker.split(),
                    gridstep_costs {
                        step,
                        push: 0,
                        turn,
                    },
                );
                let mut cost = || -> Wanted<u32> {
                    let (way, to) = (heading(way)?, Pose::new(pos(to), direction(facing)?));
                    viewed!(map, unknown(wall)? => twin.cost_to_pose(map, pos(from), way, to, Costs::walking(step, turn)))?.ok_or(NO_ROUTE)
                };
                let (from, c_way, way, to) = (from.pos(), way, way.get(), to.pos());
                gives(
                    |out| {
                        gridstep_heading_walker_route_to_pose(
                            it, c_map, wall.0, from, way, to, facing.0, costs, out,
                        )
                    },
                    &mut cost,
                );
                gives(
                    |out| match gridstep_heading_walker_start_to_pose(
                        it, c_map, wall.0, from, way, to, facing.0, costs,
                    ) {
                        GRIDSTEP_OK => gridstep_heading_walker_resume(it, c_map, u16::MAX, out),
                        status => status,
                    },
                    cost,
                );
                // The map's own setting is neither asked for in the search nor in the reading.
                gridstep_map_treat_unknown_as(c_map, (step & 1) as u8);
                fills(
                    8,
                    |to, most, length| {
                        gridstep_heading_walker_all_steps(it, c_map, to, most, length)
                    },
                    || {
                        let rule = unknown(wall).or(Err(NOTHING_TO_READ))?;
                        let (way, to) = (
                            heading(c_way),
                            direction(facing).map(|it| Pose::new(to.into(), it)),
                        );
                        let (Ok(way), Ok(to)) = (way, to) else {
                            return Err(NOTHING_TO_READ);
                        };
                        let mut at = from.into();
                        viewed!(map, rule => {
                            let route = twin.route_to_pose(map, at, way, to, costs.into());
                            let route = route.ok().flatten().ok_or(NOTHING_TO_READ)?;
                            Ok(route.map(|way| {
                                let step = super::compare::step(at, way);
                                at = step.pos.into();
                                step
                            }).collect())
                        })
                    },
                );
            },
            Question::Sight(from, to) => unsafe {
                gives(
                    |out| gridstep_map_has_line_of_sight(c_map, from.pos(), to.pos(), out),
                    || Ok(map.grid()?.has_line_of_sight(pos(from), pos(to))),
                );
                let mut walker = Twin::new(gridstep_walker_init_checked, <Walker>::new());
                let (it, twin) = walker.split();
                if let Ok(grid) = map.grid()
                    && let Ok(Some(route)) = twin.route(grid, pos(from), pos(to))
                {
                    let (any, moves) = (GRIDSTEP_ANY_HEADING, &mut 0);
                    gridstep_walker_route(it, c_map, from.pos(), any, to.pos(), moves);
                    let route = route.map(Bearing::from).collect();
                    check_waypoints(grid, pos(from), route, |at, out| {
                        gridstep_walker_next_waypoint(it, c_map, at, out)
                    });
                }
            },
            Question::Pusher(player, box_at) => unsafe {
                let mut pusher = Twin::new(gridstep_pusher_init_checked, <Pusher>::new());
                let (it, twin) = pusher.split();
                same(gridstep_pusher_dead_cells(it, c_map, goals, set), || {
                    *cells = twin.dead_cells(map.grid()?, goals_twin)?;
                    Ok(())
                });
                same(
                    gridstep_pusher_reachable_cells(it, c_map, player.pos(), box_at.pos(), set),
                    || {
                        *cells = twin.reachable_cells(map.grid()?, pos(player), pos(box_at))?;
                        Ok(())
                    },
                );
            },
        }
    }
}
