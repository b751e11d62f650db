//! The explorer, the racer and a mouse's times.

use super::{compare::*, shared::*};
use crate::input::{Below, Heading, Side, Spot};
use arbitrary::Arbitrary;
use gridstep::*;

use gridstep_c::*;
use std::task::Poll;

#[derive(Debug, Arbitrary)]
pub enum ExplorerCall {
    Reset(Side, Side),
    SetWall(Spot, Below<4>, Below<3>),
    Sense(Spot, Below<4>, [Below<3>; 3]),
    SetGoals,
    SetGoalList([Option<Spot>; 2]),
    Resume(Spot, Below<3>),
    Ask(Spot, Heading),
    Look(Spot, Below<4>),
    Along(Spot, [Option<Below<4>>; 4]),
    GetMaze,
    SetMaze,
}

#[derive(Debug, Arbitrary)]
pub enum RacerCall {
    FromDynamics([u16; 5]),
    Time([Option<Below<4>>; 8], Below<8>),
    Race(Spot, Below<2>),
    Start(Spot, Below<2>),
    Resume(Below<40>),
    NextManeuver,
    NextStep,
    AllManeuvers(Below<8>),
    Rewind,
    Look,
    Unexplored,
}

/// A route for C, and for Rust.
fn route(ways: &[Option<Below<4>>]) -> (Vec<u8>, Wanted<Vec<Direction>>) {
    let ways = ways.iter().flatten();
    (
        ways.clone().map(|way| way.0).collect(),
        ways.map(|&way| direction(way)).collect(),
    )
}

/// By way of its text, which the C package does not use.
fn maneuver(maneuver: Maneuver) -> gridstep_maneuver {
    let names = "straight diagonal turn90 turn180 in45 in135 out45 out135 diagonal90";
    let text = maneuver.to_string();
    let (name, detail) = text.split_once(' ').unwrap();
    gridstep_maneuver {
        kind: names.split(' ').position(|it| it == name).unwrap() as u8,
        side: match detail {
            "left" => GRIDSTEP_LEFT,
            "right" => GRIDSTEP_RIGHT,
            _ => GRIDSTEP_UP,
        },
        cells: maneuver.cells(),
    }
}

impl Shared {
    pub(super) fn check_explorer(&mut self, call: ExplorerCall) {
        use ExplorerCall::*;
        let ((it, twin), (map, map_twin)) = (self.explorer.split(), self.map.split());
        let [(goals, goals_twin), (set, cells)] = self.sets.each_mut().map(Twin::split);
        unsafe {
            match call {
                Reset(rows, cols) => {
                    same(gridstep_explorer_reset(it, rows.get(), cols.get()), || {
                        Ok(twin.reset(rows.get(), cols.get())?)
                    })
                }
                SetWall(at, side, wall) => same(
                    gridstep_explorer_set_wall(it, at.pos(), side.0, wall.0),
                    || Ok(twin.set_wall(pos(at), direction(side)?, one_of(&WALLS, wall)?)?),
                ),
                Sense(at, way, walls @ [left, front, right]) => gives(
                    |out| {
                        gridstep_explorer_sense(it, at.pos(), way.0, left.0, front.0, right.0, out)
                    },
                    || {
                        let [left, front, right] = walls.map(|wall| one_of(&WALLS, wall));
                        let sensed =
                            twin.sense(Pose::new(pos(at), direction(way)?), left?, front?, right?)?;
                        let gridstep::Sensed {
                            learned,
                            contradicted,
                        } = sensed;
                        Ok(gridstep_sensed {
                            learned,
                            contradicted,
                        })
                    },
                ),
                SetGoals => same(gridstep_explorer_set_goals(it, goals), || {
                    Ok(twin.set_goals(goals_twin)?)
                }),
                SetGoalList(spots) => {
                    let (list, goals): (Vec<_>, Vec<_>) = spots
                        .into_iter()
                        .flatten()
                        .map(|at| (at.pos(), pos(at)))
                        .unzip();
                    same(
                        gridstep_explorer_set_goal_list(it, list.as_ptr(), list.len()),
                        || Ok(twin.set_goals(&CellSet::of(&goals)?)?),
                    )
                }
                Resume(at, slices) => same(
                    gridstep_explorer_resume(it, at.pos(), slices.0.into()),
                    || ready(twin.resume(pos(at), slices.0.into())?),
                ),
                Ask(at, way) => {
                    let pose =
                        || heading(way).map(|way| Pose::new(pos(at), way.unwrap_or(Direction::Up)));
                    gives(
                        |out| gridstep_explorer_next_step(it, at.pos(), way.get(), out),
                        || match twin.next_move(pose()?)? {
                            NextMove::Go(way) => Ok(step(pos(at), way)),
                            NextMove::Arrived => Err(DONE),
                            NextMove::NoWay => Err(NO_ROUTE),
                        },
                    );
                    gives(
                        |out| gridstep_explorer_moves(it, at.pos(), out),
                        || twin.moves(pos(at))?.ok_or(NO_ROUTE),
                    );
                    same(
                        gridstep_explorer_unexplored(it, at.pos(), way.get(), set),
                        || {
                            twin.unexplored(pose()?)?
                                .map(|found| *cells = found)
                                .ok_or(NO_ROUTE)
                        },
                    )
                }
                Look(at, side) => {
                    gives(
                        |(rows, cols): &mut (u8, u8)| gridstep_explorer_get_size(it, rows, cols),
                        || Ok((twin.rows(), twin.cols())),
                    );
                    gives(
                        |out| gridstep_explorer_get_wall(it, at.pos(), side.0, out),
                        || Ok(twin.wall(pos(at), direction(side)?)? as u8),
                    );
                    cells.clone_from(twin.visited());
                    same(gridstep_explorer_get_visited(it, set), || Ok(()))
                }
                Along(at, ways) => {
                    let (list, ways) = route(&ways);
                    same(
                        gridstep_explorer_unexplored_along(
                            it,
                            at.pos(),
                            list.as_ptr(),
                            list.len(),
                            set,
                        ),
                        || {
                            *cells = twin.unexplored_along(pos(at), ways?)?;
                            Ok(())
                        },
                    )
                }
                GetMaze => {
                    *map_twin = AnyMap::Maze(twin.maze());
                    same(gridstep_explorer_get_maze(it, map), || Ok(()))
                }
                SetMaze => same(gridstep_explorer_set_maze(it, map), || {
                    let AnyMap::Maze(maze) = map_twin else {
                        return Err(WRONG_MAP);
                    };
                    twin.set_maze(maze);
                    Ok(())
                }),
            };
        }
    }
}

pub struct Racer {
    twin: Twin<gridstep_racer, Run>,
    times: (gridstep_run_times, RunTimes),
}

struct Run {
    racer: Box<gridstep::Racer>,
    unknown: Unknown,
    start: Pos,
    mouse: Pos,
    is_begun: bool,
}

impl Run {
    /// Makes a call that needs a run, and that ends it if it fails.
    fn go_on<T>(
        &mut self,
        call: impl FnOnce(&mut gridstep::Racer, Unknown) -> Wanted<T>,
    ) -> Wanted<T> {
        self.is_begun.then_some(()).ok_or(NOTHING_TO_READ)?;
        call(&mut self.racer, self.unknown).inspect_err(|_| self.is_begun = false)
    }

    fn resume(&mut self, map: &AnyMap, slices: u16) -> Wanted<u32> {
        ready(self.go_on(
            |racer, unknown| match viewed!(map, unknown => racer.resume(map, slices))? {
                Poll::Ready(time) => time.map(Poll::Ready).ok_or(NO_ROUTE),
                Poll::Pending => Ok(Poll::Pending),
            },
        )?)
    }

    fn next_maneuver(&mut self, map: &AnyMap) -> Wanted<Option<gridstep_maneuver>> {
        self.go_on(|racer, unknown| {
            Ok(viewed!(map, unknown => racer.next_maneuver(map))?.map(maneuver))
        })
    }

    fn next_move(&mut self, map: &AnyMap) -> Wanted<Option<Direction>> {
        self.go_on(|racer, unknown| Ok(viewed!(map, unknown => racer.next_move(map))?))
    }

    fn rewind(&mut self) -> Wanted {
        self.mouse = self.start;
        self.racer.rewind();
        self.go_on(|_, _| Ok(()))
    }
}

impl Racer {
    pub fn new() -> Self {
        let run = Run {
            racer: Box::default(),
            unknown: Unknown::Open,
            start: Pos::new(0, 0),
            mouse: Pos::new(0, 0),
            is_begun: false,
        };
        // No two are alike, so that a mix-up shows.
        let (straight, diagonal) = (
            std::array::from_fn(|k| 20 + 9 * k as u16),
            std::array::from_fn(|m| 3 + 5 * m as u16),
        );
        let [turn90, turn180, in45, in135, out45, out135, diagonal90] =
            [31, 43, 11, 26, 12, 27, 17];
        let for_c = gridstep_run_times {
            straight,
            turn90,
            turn180,
            has_diagonals: 2,
            diagonal,
            in45,
            in135,
            out45,
            out135,
            diagonal90,
        };
        let diagonals = Some(DiagonalTimes {
            diagonal,
            in45,
            in135,
            out45,
            out135,
            diagonal90,
        });
        Self {
            twin: Twin::new(gridstep_racer_init_checked, run),
            times: (
                for_c,
                RunTimes {
                    straight,
                    turn90,
                    turn180,
                    diagonals,
                },
            ),
        }
    }

    pub(super) fn check(&mut self, call: RacerCall, shared: &mut Shared) {
        use RacerCall::*;
        let ((it, run), (times, times_twin)) = (self.twin.split(), &mut self.times);
        let ((c_map, map), (explorer, explorer_twin)) =
            (shared.map.split(), shared.explorer.split());
        let [(goals, goals_twin), (set, cells)] = shared.sets.each_mut().map(Twin::split);
        let mut start = |from: Spot, unknown_as: Below<2>| -> Wanted {
            run.is_begun = false;
            (run.unknown, run.start, run.mouse) = (unknown(unknown_as)?, pos(from), pos(from));
            viewed!(map, run.unknown => run.racer.start(map, run.start, goals_twin, times_twin))?;
            run.is_begun = true;
            Ok(())
        };
        unsafe {
            match call {
                FromDynamics(
                    [
                        cell_size,
                        acceleration,
                        turn_speed,
                        straight_speed,
                        diagonal_speed,
                    ],
                ) => {
                    let mouse = gridstep_dynamics {
                        cell_size,
                        acceleration,
                        turn_speed,
                        straight_speed,
                        diagonal_speed,
                    };
                    let diagonal_speed = Some(diagonal_speed).filter(|&speed| speed > 0);
                    let found = RunTimes::from_dynamics(Dynamics {
                        cell_size,
                        acceleration,
                        turn_speed,
                        straight_speed,
                        diagonal_speed,
                    });
                    same(gridstep_run_times_from_dynamics(times, &mouse), || {
                        found
                            .map(|found| *times_twin = found)
                            .or(Err(Status(GRIDSTEP_ERROR_BAD_DYNAMICS)))
                    });
                }
                Time(ways, capacity) => {
                    let (list, bad_run) = (route(&ways).0, |_| Status(GRIDSTEP_ERROR_BAD_RUN));
                    let (from, count) = (list.as_ptr(), list.len());
                    gives(
                        |out| gridstep_run_times_time_of(times, from, count, out),
                        || times_twin.time_of(route(&ways).1?).map_err(bad_run),
                    );
                    fills(
                        capacity.0,
                        |to, most, length| {
                            gridstep_run_times_maneuvers(times, from, count, to, most, length)
                        },
                        || {
                            let maneuvers = times_twin.maneuvers(route(&ways).1?);
                            maneuvers
                                .map(|it| it.map(maneuver).map_err(bad_run))
                                .collect()
                        },
                    );
                }
                Race(from, wall) => {
                    let started = start(from, wall);
                    gives(
                        |out| gridstep_racer_race(it, c_map, wall.0, from.pos(), goals, times, out),
                        || started.and_then(|()| finished(|slices| run.resume(map, slices))),
                    );
                }
                Start(from, wall) => {
                    _ = same(
                        gridstep_racer_start(it, c_map, wall.0, from.pos(), goals, times),
                        || start(from, wall),
                    )
                }
                Resume(slices) => {
                    _ = gives(
                        |out| gridstep_racer_resume(it, c_map, slices.0.into(), out),
                        || run.resume(map, slices.0.into()),
                    )
                }
                NextManeuver => {
                    _ = gives(
                        |out| gridstep_racer_next_maneuver(it, c_map, out),
                        || run.next_maneuver(map)?.ok_or(DONE),
                    )
                }
                NextStep => {
                    _ = gives(
                        |out| gridstep_racer_next_step(it, c_map, out),
                        || {
                            let way = run.next_move(map)?.ok_or(DONE)?;
                            Ok(step(run.mouse, way)).inspect(|step| run.mouse = step.pos.into())
                        },
                    )
                }
                AllManeuvers(capacity) => fills(
                    capacity.0,
                    |to, most, length| gridstep_racer_all_maneuvers(it, c_map, to, most, length),
                    || {
                        run.rewind()?;
                        let all = std::iter::from_fn(|| run.next_maneuver(map).transpose())
                            .collect::<Wanted<_>>()?;
                        run.rewind().map(|()| all)
                    },
                ),
                Rewind => _ = same(gridstep_racer_rewind(it), || run.rewind()),
                Look => {
                    let end = || {
                        run.racer
                            .end()
                            .filter(|_| run.is_begun)
                            .ok_or(NOTHING_TO_READ)
                    };
                    let way = run
                        .racer
                        .heading()
                        .map_or(GRIDSTEP_ANY_HEADING, |way| way as u8);
                    gives(|out| gridstep_racer_end(it, out), || end().map(Into::into));
                    gives(|out| gridstep_racer_heading(it, out), || end().map(|_| way));
                }
                Unexplored => {
                    _ = same(
                        gridstep_explorer_unexplored_along_run(explorer, it, c_map, set),
                        || {
                            run.rewind()?;
                            let (start, mut reading) = (run.start, Ok(()));
                            let ways = std::iter::from_fn(|| {
                                run.next_move(map)
                                    .map_err(|error| reading = Err(error))
                                    .ok()?
                            });
                            let found = explorer_twin.unexplored_along(start, ways);
                            reading?;
                            run.rewind()?;
                            *cells = found?;
                            Ok(())
                        },
                    )
                }
            }
        }
    }
}
