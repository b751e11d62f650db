//! Solving a slice at a time, reading an answer again, and maps that change meanwhile.

use crate::cases::cases;
use crate::puzzle;
use crate::random::inputs;
use gridstep::{CellSet, Grid, InputError, Maze, Pos, Unknown, Walker, Wall, grid};
use std::task::Poll;
use support::checks::answer::MOST_STEPS;
use support::checks::rig::{Solver, field_for, rig_for};
use support::checks::session::{self, Action, Change, Script, Unit};
use support::checks::{opened_wall, steady};
use support::reference::board::Dir;

#[test]
fn any_order_of_calls() {
    inputs(2000).for_each(|script| session::check(&script));
}

#[test]
fn walls_that_change_in_the_middle_of_a_search() {
    inputs(1500).for_each(|script| session::check_interrupted(&script));
}

#[test]
fn the_known_cases() {
    for case in cases("walk").iter().chain(&cases("push")) {
        for &solver in Solver::suited_to(&case.puzzle) {
            steady::check(solver, &case.puzzle);
            opened_wall::check(solver, &case.puzzle);
        }
    }
}

/// The only way is by one of two doors. At each pause the open one shuts and the other opens, behind
/// the search, so that a search which trusts its marks finds no way.
#[test]
fn a_door_that_moves_gives_no_wrong_total() {
    let folded = "
        +-+-+-+-+-+
        |S        |
        +-+-+-+-+ +
        |         |
        + +-+-+-+-+
        |         |
        +-+-+-+-+ +
        |T        |
        +-+-+-+-+-+";
    for goals in [vec![(3, 0)], vec![(3, 0), (3, 1)]] {
        for (row, door) in [(0, 4), (1, 0), (2, 4)] {
            for slices in 0..20 {
                let mut first = puzzle(folded);
                first.goals.clone_from(&goals);
                let flip = |col| Action::Change(Change::Flip((row, col), Dir::Down));
                let mut actions = vec![Action::Start, Action::Resume(slices)];
                actions.extend([flip(door), flip(4 - door), Action::Read(Unit::Step, 1, 1)]);
                session::check(&Script { first, actions });
            }
        }
    }
}

/// Even one that blocks no step of the plan may take away the only way round the box.
#[test]
fn a_new_wall_anywhere_ends_a_plan() {
    let task = puzzle("......\n.SB...\n......\n....T.");
    for &solver in Solver::suited_to(&task) {
        let mut rig = rig_for(solver, &task);
        let steps = rig.open(&task, MOST_STEPS).unwrap().unwrap().steps.len();
        for (cell, read) in (task.board.cells()).flat_map(|it| (0..steps).map(move |n| (it, n))) {
            let mut walled = task.clone();
            walled.board.floor[cell] = false;
            rig.load(&task);
            rig.open(&task, read).unwrap();
            rig.load(&walled);
            let is_ended = matches!(rig.next(), Err(InputError::MapChanged(_)));
            assert!(is_ended, "{solver:?}, by {cell:?} after {read} steps");
            rig.load(&task);
            assert_eq!(rig.next(), Err(InputError::NothingToRead));
        }
    }
}

/// A slice settles a few dozen states at most, and this search must settle two a cell.
#[test]
fn a_priced_walk_pauses_while_it_searches() {
    let puzzle = puzzle(include_str!("../../fuzz/seeds/walks/goal-shut-in.txt"));
    let mut rig = rig_for(Solver::HeadingWalker, &puzzle);
    rig.start(&puzzle).unwrap();
    assert_eq!(rig.resume(150), Ok(Poll::Pending));
    assert_eq!(rig.resume(150), Ok(Poll::Ready(None)));
}

const BEND: Grid = grid!(".#.\n...");
const BEFORE_BEND: Pos = Pos::new(0, 0);

#[test]
fn a_route_cannot_be_read_until_its_goal_is_chosen() {
    let (mut walker, goals) = (Walker::new(), CellSet::of(&[Pos::new(0, 2)]).unwrap());
    walker.start_to_any(&BEND, BEFORE_BEND, &goals).unwrap();
    assert_eq!(walker.resume_to_any(&BEND, &goals, 1), Ok(Poll::Pending));
    assert_eq!(walker.next_move(&BEND), Err(InputError::GoalNotChosen));
    let progress = walker.resume_to_any(&BEND, &goals, 9);
    assert_eq!(progress, Ok(Poll::Ready(Some(4))));
}

#[test]
fn a_route_toward_a_goal_is_that_of_the_map_at_its_start() {
    let (mut walker, beyond) = (Walker::new(), Pos::new(0, 2));
    walker.start_toward(&BEND, BEFORE_BEND, beyond).unwrap();
    let progress = walker.resume_toward(&grid!(".#.\n.#."), 9);
    assert_eq!(progress, Ok(Poll::Ready(Some(4))));
    assert_eq!(walker.end(), Some(beyond));

    let maze = |walls| Maze::<20>::new(2, 3, walls).unwrap();
    let (shut, open) = (maze(Wall::Closed), maze(Wall::Open));
    (walker.start_toward(&shut.view(Unknown::Open), BEFORE_BEND, beyond)).unwrap();
    let progress = walker.resume_toward(&open.view(Unknown::Open), 9);
    assert_eq!(progress, Err(InputError::MapChanged(BEFORE_BEND)));
}

/// Or the checks above would pass with a `resume` that blocks.
#[test]
fn a_long_search_takes_many_calls_and_no_slices_do_no_work() {
    for kind in ["walk", "push"] {
        let longest = cases(kind).into_iter().max_by_key(|case| case.expected);
        let puzzle = longest.unwrap().puzzle;
        for &solver in Solver::suited_to(&puzzle) {
            let mut rig = rig_for(solver, &puzzle);
            rig.start(&puzzle).unwrap();
            for slices in [0; 1000].into_iter().chain([1; 3]) {
                assert_eq!(rig.resume(slices), Ok(Poll::Pending), "{solver:?}");
            }
        }
        let mut field = field_for(&puzzle);
        field.start(&puzzle.goals).unwrap();
        assert_eq!(field.resume(1), Ok(Poll::Pending));
    }
}

#[test]
fn a_goal_that_is_added_behind_the_search_ends_it() {
    let floor: Grid = Grid::from_fn(20, 20, |pos| pos.row != 18 || pos.col == 0).unwrap();
    let (mut walker, mut goals) = (Walker::new(), CellSet::of(&[Pos::new(19, 19)]).unwrap());
    walker
        .start_to_any(&floor, Pos::new(0, 19), &goals)
        .unwrap();
    assert!(
        walker
            .resume_to_any(&floor, &goals, 3)
            .unwrap()
            .is_pending()
    );
    goals.insert(Pos::new(0, 18)).unwrap();
    let outcome = walker.resume_to_any(&floor, &goals, u16::MAX);
    assert!(matches!(outcome, Err(InputError::MapChanged(_))));
}
