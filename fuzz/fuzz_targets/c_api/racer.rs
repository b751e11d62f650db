//! The racer, and a mouse's times.

use crate::compare::*;
use crate::input::{Below, Heading, Route, Spot};
use crate::session::Session;
use crate::twin::{AnyMap, Shared, Twin};
use arbitrary::Arbitrary;
use gridstep::{DiagonalTimes, Dynamics, Maneuver, RunTimes};
use gridstep_c::*;

#[derive(Debug, Arbitrary)]
pub enum Call {
    FromDynamics([u16; 5]),
    Time(Route, Below<8>),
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

pub struct Racer {
    pub twin: Twin<gridstep_racer, Session<gridstep::Racer>>,
    times: (gridstep_run_times, RunTimes),
}

impl Racer {
    pub fn new() -> Self {
        Self {
            twin: Twin::new(gridstep_racer_init_checked, Session::default()),
            times: distinct_times(),
        }
    }

    pub fn check(&mut self, call: Call, shared: &mut Shared) {
        use Call::*;
        let ((it, twin), (c_times, times)) = (self.twin.split(), &mut self.times);
        let ((c_map, map), (c_explorer, explorer)) = (shared.map.split(), shared.explorer.split());
        let [(c_goals, goals), (c_cells, cells)] = shared.sets.each_mut().map(Twin::split);
        let mut start = |from: Spot, wall: Below<2>| {
            twin.solve((from, Heading(None), wall.unknown()), |it, _, rule| {
                Ok(viewed!(map, rule => it.start(map, from.pos(), goals, times))?)
            })
        };
        match call {
            FromDynamics(numbers) => {
                let (c_mouse, mouse) = dynamics(numbers);
                let refused = Status(GRIDSTEP_ERROR_BAD_DYNAMICS);
                same!(gridstep_run_times_from_dynamics(c_times, &c_mouse) =>
                    *times = RunTimes::from_dynamics(mouse).or(Err(refused))?)
            }
            Time(route, Below(capacity)) => {
                let (list, bad_run) = (route.c(), |_| Status(GRIDSTEP_ERROR_BAD_RUN));
                gives!(gridstep_run_times_time_of(c_times, list.as_ptr(), list.len()) =>
                    times.time_of(route.get()?).map_err(bad_run)?);
                fills!(capacity, gridstep_run_times_maneuvers(c_times, list.as_ptr(), list.len()) => {
                    let maneuvers = times.maneuvers(route.get()?).map(|it| it.map(to_c));
                    maneuvers.collect::<Result<_, _>>().map_err(bad_run)?
                })
            }
            Race(from, wall) => {
                let started = start(from, wall);
                gives!(gridstep_racer_race(it, c_map, wall.0, from.c(), c_goals, c_times) =>
                    started.and_then(|()| finished(|slices| twin.resume(map, slices)))?)
            }
            Start(from, wall) => {
                same!(gridstep_racer_start(it, c_map, wall.0, from.c(), c_goals, c_times) =>
                    start(from, wall)?)
            }
            Resume(Below(slices)) => gives!(gridstep_racer_resume(it, c_map, slices.into()) =>
                twin.resume(map, slices.into())?),
            NextManeuver => gives!(gridstep_racer_next_maneuver(it, c_map) =>
                next_maneuver(twin, map)?.ok_or(DONE)?),
            NextStep => gives!(gridstep_racer_next_step(it, c_map) => twin.step(map)?.ok_or(DONE)?),
            AllManeuvers(Below(capacity)) => {
                fills!(capacity, gridstep_racer_all_maneuvers(it, c_map) => {
                    let maneuvers = twin.all(|it| next_maneuver(it, map))?;
                    twin.rewind().map(|()| maneuvers)?
                })
            }
            Rewind => same!(gridstep_racer_rewind(it) => twin.rewind()?),
            Look => {
                let way = (twin.solver.heading()).map_or(GRIDSTEP_ANY_HEADING, |way| way as u8);
                gives!(gridstep_racer_end(it) => twin.end()?);
                gives!(gridstep_racer_heading(it) => twin.end().map(|_| way)?)
            }
            Unexplored => {
                same!(gridstep_explorer_unexplored_along_run(c_explorer, it, c_map, c_cells) => {
                    twin.rewind()?;
                    // It reads no further than the explorer does.
                    let (from, mut reading) = (twin.from, Ok(()));
                    let route = std::iter::from_fn(|| {
                        twin.step(map).map_err(|error| reading = Err(error)).ok()??;
                        Some(twin.robot.heading)
                    });
                    let unexplored = explorer.unexplored_along(from, route);
                    reading.and_then(|()| twin.rewind())?;
                    *cells = unexplored?;
                })
            }
        }
    }
}

fn next_maneuver(
    racer: &mut Session<gridstep::Racer>,
    map: &AnyMap,
) -> Wanted<Option<gridstep_maneuver>> {
    let maneuver = racer.go_on(|it, rule| viewed!(map, rule => it.next_maneuver(map)))?;
    Ok(maneuver.map(to_c))
}

/// By way of its text, which the C package does not use.
fn to_c(maneuver: Maneuver) -> gridstep_maneuver {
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

/// No two are alike, so that a mix-up shows.
fn distinct_times() -> (gridstep_run_times, RunTimes) {
    let (straight, diagonal) = (
        std::array::from_fn(|k| 20 + 9 * k as u16),
        std::array::from_fn(|m| 3 + 5 * m as u16),
    );
    let [turn90, turn180, in45, in135, out45, out135, diagonal90] = [31, 43, 11, 26, 12, 27, 17];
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
    let times = RunTimes {
        straight,
        turn90,
        turn180,
        diagonals,
    };
    (for_c, times)
}

fn dynamics(numbers: [u16; 5]) -> (gridstep_dynamics, Dynamics) {
    let for_c = gridstep_dynamics {
        cell_size: numbers[0],
        acceleration: numbers[1],
        turn_speed: numbers[2],
        straight_speed: numbers[3],
        diagonal_speed: numbers[4],
    };
    let mouse = Dynamics {
        cell_size: numbers[0],
        acceleration: numbers[1],
        turn_speed: numbers[2],
        straight_speed: numbers[3],
        diagonal_speed: Some(numbers[4]).filter(|&speed| speed > 0),
    };
    (for_c, mouse)
}
