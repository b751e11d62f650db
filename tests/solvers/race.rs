//! The speed run: `Racer`, maneuvers and times.

use crate::random::inputs;
use crate::{noise, puzzle};
use arbitrary::Unstructured;
use gridstep::Direction::{Down, Left, Right, Up};
use gridstep::{
    CellSet, Direction, Dynamics, DynamicsError, Grid, InputError, Maneuver, Pos, Racer, RunError,
    RunTimes, Side, grid,
};
use std::collections::HashSet;
use std::iter;
use std::mem::discriminant;
use support::checks::puzzle::Puzzle;
use support::checks::race::{self, RaceInput, Run, check_maneuvers};
use support::reference::board::{Board, Dir};
use support::reference::race::{Diagonals, Times};

const CLASSIC: Dynamics = Dynamics {
    cell_size: 180,
    acceleration: 10_000,
    turn_speed: 1_000,
    straight_speed: 4_000,
    diagonal_speed: Some(3_000),
};

/// A mouse that takes `time` for everything.
fn even(time: u16) -> Times {
    Times {
        straight: [time; 32],
        turn: [time; 2],
        diagonals: Some(Diagonals {
            diagonal: [time; 64],
            first: [time; 2],
            last: [time; 2],
            diagonal90: time,
        }),
    }
}

fn run_of(puzzle: Puzzle, times: Times) -> Run {
    let (mice, calls) = (vec![times], Vec::new());
    let input = RaceInput {
        puzzle,
        mice,
        calls,
        dynamics: None,
    };
    race::check(&input).remove(0).expect("there is a way")
}

#[test]
fn random_races_are_fastest_and_have_every_maneuver() {
    let (mut kinds, mut crossings, mut long) = (HashSet::new(), 0, 0);
    for input in inputs(2500) {
        for run in race::check(&input).into_iter().flatten() {
            kinds.extend(run.maneuvers.iter().map(discriminant));
            crossings += usize::from(HashSet::<_>::from_iter(&run.cells).len() < run.cells.len());
            long += usize::from(run.time > 1 << 17);
        }
    }
    assert_eq!(kinds.len(), 9);
    assert!(crossings >= 5 && long >= 20, "{crossings} and {long}");
}

#[test]
fn a_loop_beats_a_slow_turn() {
    let mut times = even(1);
    (times.turn[0], times.diagonals) = (100, None);
    let map = puzzle("##..\n##..\nS...\n##.#\n##T#");
    let run = run_of(map.clone(), times.clone());
    assert_eq!(run.time, 102);

    (times.turn[0], times.straight[1]) = (1, 100);
    let run = run_of(map, times);
    assert_eq!(run.cells.iter().filter(|&&cell| cell == (2, 2)).count(), 2);
}

#[test]
fn the_longest_stretches_fit() {
    let lane = Puzzle::new(Board::new(1, 32), (0, 0), (0, 31));
    let mut stairs = Puzzle::new(Board::new(32, 32), (0, 0), (31, 31));
    let mut corner = stairs.clone();
    for (row, col) in stairs.board.cells() {
        stairs.board.floor[(row, col)] = col == row || col == row + 1;
        corner.board.floor[(row, col)] = row == 0 || col == 31;
    }
    let longest = [
        (lane, Maneuver::Straight(32)),
        (corner, Maneuver::Straight(31)),
        (stairs, Maneuver::Diagonal(59)),
    ];
    for (puzzle, maneuver) in longest {
        for puzzle in puzzle.orientations() {
            assert!(run_of(puzzle, even(u16::MAX)).maneuvers.contains(&maneuver));
        }
    }
}

#[test]
fn slices_give_the_same_run() {
    let (floor, times) = (
        Grid::<12, 16>::new(12, 12).unwrap(),
        RunTimes::from_dynamics(CLASSIC).unwrap(),
    );
    let (from, goals) = (Pos::new(11, 0), CellSet::of(&[Pos::new(2, 7)]).unwrap());
    let mut racer = Racer::new();
    let whole = Vec::from_iter(racer.race(&floor, from, &goals, &times).unwrap().unwrap());

    racer.start(&floor, from, &goals, &times).unwrap();
    let calls = (0..10_000).position(|_| racer.resume(&floor, 1).unwrap().is_ready());
    assert!(calls > Some(50), "{calls:?}");
    assert!(iter::from_fn(|| racer.next_maneuver(&floor).unwrap()).eq(whole));
}

#[test]
fn bad_input_is_named() {
    const FLOOR: Grid<12, 16> = grid!(".#\n..");
    let (mut racer, times) = (Racer::new(), race::run_times(&even(1)));
    assert_eq!(racer.next_maneuver(&FLOOR), Err(InputError::NothingToRead));
    let (good, wall, outside) = (Pos::new(0, 0), Pos::new(0, 1), Pos::new(2, 0));
    for (bad, error) in [
        (wall, InputError::OnWall(wall)),
        (outside, InputError::OffMap(outside)),
    ] {
        for (from, goal) in [(bad, good), (good, bad)] {
            let goals = CellSet::of(&[goal]).unwrap();
            assert_eq!(racer.start(&FLOOR, from, &goals, &times), Err(error));
        }
    }
}

#[test]
fn every_short_route_has_the_maneuvers_of_the_rules() {
    for seed in 0..4 {
        let times = race::times(&mut Unstructured::new(&noise(seed))).unwrap();
        let plain = Times {
            diagonals: None,
            ..times.clone()
        };
        for code in 1..1 << 13 {
            let digits = iter::successors(Some(code), |rest| Some(rest / 3).filter(|&it| it > 0));
            let turns = digits.map(|rest| [0, 1, 3][rest % 3]);
            let route = Vec::from_iter(turns.scan(0, |heading, turn| {
                *heading += turn;
                Some(Dir::ALL[*heading % 4])
            }));
            let has_diagonals = code % 4 != seed as usize;
            check_maneuvers(if has_diagonals { &times } else { &plain }, &route);
        }
    }
}

#[test]
fn a_route_that_is_no_speed_run_is_refused_at_its_step() {
    let times = race::run_times(&even(u16::MAX));
    let fault = |route: &[Direction]| times.time_of(route.iter().copied()).unwrap_err();
    assert_eq!(fault(&[Up, Up, Down]), RunError::TurnsAbout(2));
    assert_eq!(fault(&[Up, Right, Left]), RunError::TurnsAbout(2));
    assert_eq!(fault(&[Up, Right, Down, Left]), RunError::ThirdTurn(3));
    assert_eq!(fault(&[Up; 32]), RunError::TooLong(0));
    assert_eq!(fault(&[Up, Right].repeat(34)), RunError::TooLong(2));
    assert_eq!(
        times.time_of([Up, Right].repeat(34).drain(1..)),
        Ok(5 * 65_535)
    );
    assert_eq!(
        fault(&[Up, Up, Right, Right].repeat(20_000)),
        RunError::TimeOverflow
    );
    assert_eq!(fault(&[Up, Down]).to_string(), "step 1 turns about");
    assert_eq!(times.maneuvers([Up, Down, Down]).count(), 2);
    assert_eq!(times.time_of([]), Ok(0));
}

#[test]
fn a_maneuver_that_cannot_be_driven_has_no_time() {
    let mut times = race::run_times(&even(1));
    for maneuver in [
        Maneuver::Straight(0),
        Maneuver::Straight(33),
        Maneuver::Diagonal(65),
    ] {
        assert_eq!(times.of(maneuver), None);
    }
    times.diagonals = None;
    assert_eq!(times.of(Maneuver::In45(Side::Left)), None);
}

#[test]
fn bad_dynamics_name_the_field() {
    let fault = |change: fn(&mut Dynamics)| {
        let mut mouse = CLASSIC;
        change(&mut mouse);
        RunTimes::from_dynamics(mouse).unwrap_err()
    };
    assert_eq!(fault(|it| it.cell_size = 0), DynamicsError::CellSize);
    assert_eq!(fault(|it| it.acceleration = 0), DynamicsError::Acceleration);
    assert_eq!(fault(|it| it.turn_speed = 0), DynamicsError::TurnSpeed);
    assert_eq!(
        fault(|it| it.straight_speed = 999),
        DynamicsError::StraightSpeed
    );
    assert_eq!(
        fault(|it| it.diagonal_speed = Some(999)),
        DynamicsError::DiagonalSpeed
    );
    assert_eq!(fault(|it| it.turn_speed = 1), DynamicsError::TooSlow);
    assert_eq!(DynamicsError::CellSize.to_string(), "cell_size is 0");

    let steady = Dynamics {
        straight_speed: CLASSIC.turn_speed,
        ..CLASSIC
    };
    let times = RunTimes::from_dynamics(steady).unwrap();
    assert_eq!(times.straight[1], 360);
    assert_eq!(format!("{:?}", times.maneuvers([Up])), "Maneuvers { .. }");
}

/// A diagonal can be longer than either side of the map, and its table may turn at any length.
#[test]
fn a_long_diagonal_may_be_far_slower_than_a_short_one() {
    let mut stairs = Board::new(20, 20);
    for (row, col) in Board::new(20, 20).cells() {
        stairs.floor[(row, col)] = col == row || col == row + 1 || row.max(col) < 8;
    }
    for longest in 24..36 {
        let mut times = even(100);
        let diagonal = &mut times.diagonals.as_mut().unwrap().diagonal;
        diagonal[longest..].fill(9999);
        run_of(Puzzle::new(stairs.clone(), (0, 0), (19, 19)), times);
    }
}
