//! The `questions` target: the nearest of several goals, the reach of a walk, a final heading, and
//! the cells that a box can reach or is lost in, each against the reference.

use super::ShowOnPanic;
use super::answer::{MOST_STEPS, Totals, reference_totals};
use super::convert::pos;
use super::dice::{Lot, cell_on, number};
use super::generate;
use super::input::{Input, LongWalkInput, drawn};
use super::large::LargeWalk;
use super::puzzle::Puzzle;
use super::rig::{Question, Rig, Solver, rig_for};
use super::solve::check_every_way;
use crate::reference::board::{Cell, Dir};
use crate::reference::questions as reference;
use arbitrary::{Arbitrary, Result, Unstructured};
use gridstep::InputError;

#[derive(Debug)]
pub struct Case {
    pub puzzle: Puzzle,
    pub moves: u32,
    /// Any cell of the map, wall or not.
    pub anywhere: Cell,
}

impl Case {
    pub fn of(puzzle: Puzzle) -> Case {
        Case {
            anywhere: puzzle.goals[0],
            moves: u32::MAX,
            puzzle,
        }
    }
}

impl<'a> Arbitrary<'a> for Case {
    fn arbitrary(u: &mut Unstructured<'a>) -> Result<Self> {
        if let Some(puzzle) = drawn(u).or_else(|| LargeWalk::named(u)) {
            return Ok(Case::of(puzzle));
        }
        let (lot, kind, moves) = (Lot::of(u), u.int_in_range(0..=7)?, number(u, u32::BITS)?);
        let picks: [u16; 5] = u.arbitrary()?;
        let mut puzzle = match kind {
            0..3 => LongWalkInput::arbitrary(u)?.0,
            3 if lot.affords(4, 1) => generate::walled_garden(u)?,
            3..7 => Input::<true, 30>::arbitrary(u)?.0,
            _ => LargeWalk::arbitrary(u)?.0,
        };
        let floor = puzzle.board.floor_cells();
        let more = picks[1..].iter().take(usize::from(picks[0] % 5));
        (puzzle.goals).extend(more.map(|&pick| floor[usize::from(pick) % floor.len()]));
        Ok(Case {
            anywhere: cell_on(u, puzzle.board.size())?,
            puzzle,
            moves,
        })
    }
}

/// One solver answers everything, so each answer starts from what the last one left.
pub fn check(case: &Case) {
    let _shown = ShowOnPanic(case);
    let (mut puzzle, solver) = (case.puzzle.clone(), Solver::suited_to(&case.puzzle)[0]);
    let (rig, pick) = (&mut *rig_for(solver, &puzzle), puzzle.pick());
    let totals = &reference_totals(solver, &puzzle);
    let questions = match solver {
        Solver::Pusher => vec![Question::ReachableCells, Question::DeadCells],
        _ => vec![
            Question::CellsWithin(case.moves),
            Question::NearestReachable(case.anywhere),
            Question::NearestReachable(puzzle.goals[0]),
        ],
    };
    // Said twice, even one goal is a set.
    puzzle.goals.push(puzzle.goals[0]);
    puzzle.last_heading = None;
    check_every_way(rig, solver, &puzzle, totals);
    let answer = rig.open(&puzzle, MOST_STEPS);
    for question in questions {
        rig.start(&puzzle).unwrap();
        check_survey(rig, &puzzle, question, totals);
    }
    assert_eq!(rig.open(&puzzle, MOST_STEPS), answer, "after the questions");
    if solver == Solver::Pusher {
        return;
    }

    let mut single = puzzle.clone();
    if let Some(goal) = rig.end() {
        single.goals = vec![goal];
        assert_eq!(rig.open(&single, MOST_STEPS), answer, "to the nearest");
    }
    let outside = (puzzle.board.rows, pick % 256);
    let refusal = rig.survey(&puzzle, Question::NearestReachable(outside));
    assert_eq!(refusal, Err(InputError::OffMap(pos(outside))));
    if !puzzle.is_large() {
        single.last_heading = Some(Dir::ALL[pick / 4 % 4]);
        check_docking(&mut single, &puzzle.goals);
    }
}

fn check_docking(puzzle: &mut Puzzle, goals: &[Cell]) {
    let solver = Solver::HeadingWalker;
    let (rig, totals) = (
        &mut *rig_for(solver, puzzle),
        &reference_totals(solver, puzzle),
    );
    for &goal in [goals[0], goals[goals.len() / 2], puzzle.start.player].iter() {
        puzzle.goals[0] = goal;
        check_every_way(rig, solver, puzzle, totals);
    }
    // A plain route after those has no last turn, even if it has no move.
    puzzle.last_heading = None;
    check_every_way(rig, solver, puzzle, &puzzle.board.table(Some(0)));
}

/// `totals` are the reference's moves or pushes to each cell.
pub fn check_survey(rig: &mut dyn Rig, puzzle: &Puzzle, question: Question, totals: &Totals) {
    let right = match question {
        Question::CellsWithin(moves) => reference::within(&puzzle.board, totals, moves.into()),
        Question::ReachableCells => reference::within(&puzzle.board, totals, u64::MAX),
        Question::NearestReachable(to) => {
            vec![reference::nearest_in_reach(&puzzle.board, totals, to)]
        }
        Question::DeadCells => reference::dead_cells(&puzzle.board, &puzzle.goals),
    };
    assert_eq!(rig.survey(puzzle, question), Ok(right), "{question:?}");
    assert_eq!(rig.next(), Err(InputError::NothingToRead), "{question:?}");
}
