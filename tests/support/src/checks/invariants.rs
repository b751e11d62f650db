//! The `invariants` target: what must hold whatever the answer is. No search of the reference runs,
//! so a fault that it shares with the crate cannot hide here, and large maps are cheap.

use super::ShowOnPanic;
use super::answer::check_answer;
use super::convert::{maze_of, pos, unknown};
use super::puzzle::Puzzle;
use super::rig::{Solver, rig_for};
use crate::reference::board::{Dir, Edge};
use crate::reference::rules::Prices;
use gridstep::Walker;

pub fn check(puzzle: &Puzzle) {
    let _shown = ShowOnPanic(puzzle);
    let solvers = Solver::suited_to(puzzle);
    let (orientations, walled) = (puzzle.orientations(), with_new_wall(puzzle));
    for &solver in solvers {
        let total = count(solver, puzzle);
        check_answer(&mut *rig_for(solver, puzzle), solver, puzzle, total);
        for turned in &orientations[1..] {
            assert_eq!(count(solver, turned), total, "{solver:?} on\n{turned}");
        }
        let [before, after] = [total, count(solver, &walled)].map(|it| it.unwrap_or(u64::MAX));
        assert!(after >= before, "a wall helps {solver:?}:\n{walled}");
    }

    let mut plain = puzzle.clone();
    plain.prices = Prices::new(puzzle.start.box_at.is_none().into(), 1, 0);
    let totals = [0, 1].map(|nth| count(solvers[nth], &plain));
    assert_eq!(totals[0], totals[1], "{solvers:?} at {:?}", plain.prices);

    if puzzle.is_maze {
        plain.goals.truncate(1);
        let maze = maze_of::<32, 32>(&puzzle.board);
        let wide = maze.view(unknown(&puzzle.board)).widened();
        let (from, to) = (pos(plain.start.player), pos(plain.goals[0]));
        let moves = Walker::<40, 65, 3>::new().moves(&wide, from, to).unwrap();
        assert_eq!(
            moves.map(u64::from),
            count(Solver::Walker, &plain),
            "widened"
        );
    }
}

fn count(solver: Solver, puzzle: &Puzzle) -> Option<u64> {
    let total = rig_for(solver, puzzle).count(puzzle);
    total.expect("a valid puzzle").map(u64::from)
}

/// Adds a wall halfway between the start and the goal, where it is likely to matter.
fn with_new_wall(puzzle: &Puzzle) -> Puzzle {
    let mut walled = puzzle.clone();
    let (from, to) = (puzzle.start.cargo(), puzzle.goals[0]);
    let middle = ((from.0 + to.0) / 2, (from.1 + to.1) / 2);
    if puzzle.is_maze {
        (walled.board).set_edge(middle, Dir::ALL[from.0 % 4], Edge::Closed);
    } else if ![from, puzzle.start.player].contains(&middle) && !puzzle.goals.contains(&middle) {
        walled.board.floor[middle] = false;
    }
    walled
}
