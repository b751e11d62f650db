//! Bad input gets an error that names its cause and its place.

use crate::puzzle;
use gridstep::{Direction, InputError, Pos};
use support::checks::convert::pos;
use support::checks::puzzle::Puzzle;
use support::checks::rig::{Solver, field_for, rig_for};
use support::reference::board::Cell;

const WALK: &str = "
    S.#
    ..T
";
const PUSH: &str = "
    ..#
    SBT
";
const MAZE: &str = "
    +-+-+-+
    |S  | |
    + + +-+
    |    T|
    +-+-+-+
";

/// Outside the 2 by 3 maps, but inside the capacity, then outside that too.
const OFF_MAP: [Cell; 7] = [
    (2, 0),
    (0, 3),
    (3, 3),
    (20, 0),
    (0, 32),
    (1, 33),
    (255, 255),
];

/// Both kinds of solve fail, and leave nothing of the route before them to read.
fn assert_refused(picture: &str, spoil: impl Fn(&mut Puzzle), error: InputError) {
    let good = puzzle(picture);
    let mut bad = good.clone();
    spoil(&mut bad);
    let is_storable = bad.goals.iter().all(|&(row, col)| row < 4 && col < 4);
    for &solver in Solver::suited_to(&good) {
        // It takes its goals as a set.
        if solver == Solver::HeadingWalker && !is_storable {
            continue;
        }
        for plans in [false, true] {
            let mut rig = rig_for(solver, &good);
            rig.open(&good, 0).unwrap().unwrap();
            let found = match plans {
                true => rig.open(&bad, 0).err(),
                false => rig.count(&bad).err(),
            };
            assert_eq!(found, Some(error), "{solver:?}");
            assert_eq!(rig.next(), Err(InputError::NothingToRead), "{solver:?}");
        }
    }
}

#[test]
fn a_position_off_the_map() {
    for cell in OFF_MAP {
        let error = InputError::OffMap(pos(cell));
        for picture in [WALK, MAZE, PUSH] {
            assert_refused(picture, |it| it.start.player = cell, error);
            assert_refused(picture, |it| it.goals[0] = cell, error);
        }
        assert_refused(PUSH, |it| it.start.box_at = Some(cell), error);
    }
}

#[test]
fn a_position_on_a_wall() {
    let error = InputError::OnWall(Pos::new(0, 2));
    for picture in [WALK, PUSH] {
        assert_refused(picture, |it| it.start.player = (0, 2), error);
        assert_refused(picture, |it| it.goals[0] = (0, 2), error);
    }
    assert_refused(PUSH, |it| it.start.box_at = Some((0, 2)), error);
}

#[test]
fn a_start_on_its_goal_is_still_checked() {
    let error = InputError::OnWall(Pos::new(0, 2));
    assert_refused(
        WALK,
        |it| (it.start.player, it.goals[0]) = ((0, 2), (0, 2)),
        error,
    );
    assert_refused(
        PUSH,
        |it| (it.start.player, it.goals[0]) = ((0, 2), (1, 1)),
        error,
    );
}

#[test]
fn a_player_on_the_box() {
    let error = InputError::PlayerOnBox(Pos::new(1, 1));
    assert_refused(PUSH, |it| it.start.player = (1, 1), error);
    assert_refused(
        PUSH,
        |it| (it.start.player, it.goals[0]) = ((1, 1), (1, 1)),
        error,
    );
}

#[test]
fn no_goals() {
    assert_refused(WALK, |it| it.goals.clear(), InputError::NoGoals);
    assert_refused(MAZE, |it| it.goals.clear(), InputError::NoGoals);
}

#[test]
fn one_bad_goal_among_good_ones() {
    let mut field = field_for(&puzzle(WALK));
    for (goals, error) in [
        (vec![], InputError::NoGoals),
        (
            vec![(0, 0), (0, 2), (1, 2)],
            InputError::OnWall(Pos::new(0, 2)),
        ),
        (vec![(0, 0), (1, 3)], InputError::OffMap(Pos::new(1, 3))),
        (vec![(0, 0), (3, 0)], InputError::OffMap(Pos::new(3, 0))),
    ] {
        field.fill(&[(0, 0)]).unwrap();
        assert_eq!(field.fill(&goals), Err(error));
        assert_eq!(field.moves((0, 0)), Err(InputError::NothingToRead));
        assert_refused(WALK, |it| it.goals.clone_from(&goals), error);
    }
}

#[test]
fn each_message_names_the_cause_and_the_place() {
    let at = Pos::new(1, 2);
    let size = InputError::BadSize {
        rows: 3,
        cols: 40,
        max_rows: 12,
        max_cols: 16,
    };
    let outer = |side| InputError::OuterWall(at, side);
    for (error, words) in [
        (InputError::OffMap(at), "row 1, column 2 is off the map"),
        (InputError::OnWall(at), "row 1, column 2 is a wall"),
        (InputError::PlayerOnBox(at), "on the box at row 1, column 2"),
        (outer(Direction::Up), "outer wall above row 1, column 2"),
        (
            outer(Direction::Right),
            "outer wall right of row 1, column 2",
        ),
        (outer(Direction::Down), "outer wall below row 1, column 2"),
        (outer(Direction::Left), "outer wall left of row 1, column 2"),
        (InputError::NoGoals, "goals is empty"),
        (size, "3 rows by 40 columns"),
        (size, "12 by 16"),
        (InputError::CostOverflow, "does not fit"),
        (
            InputError::MapChanged(at),
            "changed: solve again from row 1, column 2",
        ),
        (InputError::OffRoute(at), "robot is at row 1, column 2"),
        (InputError::NothingToRead, "no answer to read"),
    ] {
        let message = (&error as &dyn core::error::Error).to_string();
        assert!(message.contains(words), "{message}");
    }
}
