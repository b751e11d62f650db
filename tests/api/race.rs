//! The speed run.

use crate::{Answer, Outcome};
use core::task::Poll;
use gridstep::Direction::{Right, Up};
use gridstep::{
    CellSet, DiagonalTimes, Direction, Dynamics, DynamicsError, Grid, InputError, Maneuver,
    Maneuvers, Pos, Race, Racer, RunError, RunTimes, Side, grid,
};

const BEND: Grid = grid!("..\n.#");
const FROM: Pos = Pos::new(1, 0);
const GOAL: Pos = Pos::new(0, 1);
const RUN: [Maneuver; 3] = [
    Maneuver::Straight(1),
    Maneuver::Turn90(Side::Right),
    Maneuver::Straight(1),
];

const TIMES: RunTimes = RunTimes {
    straight: [10; 32],
    turn90: 1,
    turn180: 2,
    diagonals: Some(DiagonalTimes {
        diagonal: [3; 64],
        in45: 4,
        in135: 5,
        out45: 6,
        out135: 7,
        diagonal90: 8,
    }),
};

#[test]
fn a_race_in_one_call() -> Outcome {
    static NEW: Racer<16, 16> = Racer::new();
    let _: Racer<16> = NEW.clone();

    let mut racer: Racer = Racer::default();
    let race: Answer<Race<'_, 20, 20>> = racer.race(&BEND, FROM, &CellSet::of(&[GOAL])?, &TIMES);
    let race: Race = race?.ok_or("no way")?;
    let (time, heading): (u32, Option<Direction>) = (race.time(), race.heading());
    assert_eq!((time, heading), (21, Some(Up)));
    assert!(race.directions().clone().eq([Up, Right]));
    assert!(race.eq(RUN));
    Ok(())
}

#[test]
fn a_race_in_slices() -> Outcome {
    let mut racer: Racer = Racer::new();
    let (): () = racer.start(&BEND, FROM, &CellSet::of(&[GOAL])?, &TIMES)?;
    let progress: Result<Poll<Option<u32>>, InputError> = racer.resume(&BEND, u16::MAX);
    assert_eq!(progress, Ok(Poll::Ready(Some(21))));
    assert_eq!((racer.heading(), racer.end()), (Some(Up), Some(GOAL)));
    for _ in 0..2 {
        let maneuver: Answer<Maneuver> = racer.next_maneuver(&BEND);
        let direction: Answer<Direction> = racer.next_move(&BEND);
        assert_eq!((maneuver?, direction?), (Some(RUN[0]), Some(Up)));
        racer.rewind();
    }
    Ok(())
}

#[test]
fn any_route_has_maneuvers_and_a_time() {
    let maneuvers: Maneuvers<core::array::IntoIter<Direction, 2>> = TIMES.maneuvers([Up, Right]);
    assert!(maneuvers.eq(RUN.map(Ok::<_, RunError>)));
    let time: Result<u32, RunError> = TIMES.time_of([Up, Right]);
    assert_eq!(time, Ok(21));
}

#[test]
fn maneuvers_are_a_closed_set() {
    let facts = |maneuver: Maneuver| -> (Option<Side>, u8, Option<u16>, String) {
        let side = match maneuver {
            Maneuver::Straight(_) | Maneuver::Diagonal(_) => None,
            Maneuver::Turn90(side)
            | Maneuver::Turn180(side)
            | Maneuver::In45(side)
            | Maneuver::In135(side)
            | Maneuver::Out45(side)
            | Maneuver::Out135(side)
            | Maneuver::Diagonal90(side) => Some(side),
        };
        (
            side,
            maneuver.cells(),
            TIMES.of(maneuver),
            maneuver.to_string(),
        )
    };
    let expected = (Some(Side::Left), 2, Some(5), "in135 left".into());
    assert_eq!(facts(Maneuver::In135(Side::Left)), expected);
    assert_eq!(
        facts(Maneuver::Diagonal(9)),
        (None, 9, Some(3), "diagonal 9".into())
    );
}

#[test]
fn times_are_built_at_compile_time() -> Outcome {
    const BUILT: Result<RunTimes, DynamicsError> = RunTimes::from_dynamics(Dynamics {
        cell_size: 180,
        acceleration: 10_000,
        turn_speed: 1_000,
        straight_speed: 4_000,
        diagonal_speed: None,
    });
    let times: RunTimes = BUILT?;
    assert_eq!(
        (times.straight[1], times.turn180, times.diagonals),
        (229, 283, None)
    );
    Ok(())
}
