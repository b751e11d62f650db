//! The `invariants` target: what must hold whatever the answer is. No search of the reference runs,
//! so a fault that it shares with the crate cannot hide here, and large maps are cheap.

use super::ShowOnPanic;
use super::answer::check_answer;
use super::puzzle::Puzzle;
use super::rig::{Solver, rig_for};
use crate::reference::board::{Dir, Edge};
use crate::reference::rules::Prices;

#[cfg_attr(not(fuzzing), inline)]
pub fn check(puzzle: &Puzzle) {
    let _shown = ShowOnPanic(puzzle);
    let [plain, priced] = Solver::suited_to(puzzle);
    let orientations = puzzle.orientations();
    let walled = with_new_wall(puzzle);
    for solver in [plain, priced] {
        let total = count(solver, puzzle);
        check_answer(&mut *rig_for(puzzle), solver, puzzle, total);
        for turned in &orientations[1..] {
            assert_eq!(
                count(solver, turned),
                total,
                "{solver:?} turned into\n{turned}"
            );
        }
        let never = |total: Option<u64>| total.unwrap_or(u64::MAX);
        let after = count(solver, &walled);
        assert!(
            never(after) >= never(total),
            "a wall helps {solver:?}:\n{walled}"
        );
    }

    let mut single = puzzle.clone();
    single.goals.truncate(1);
    let total = count(plain, &single);
    single.prices = Prices::new((plain == Solver::Walker).into(), 1, 0);
    assert_eq!(
        count(priced, &single),
        total,
        "{:?} disagree with {plain:?}",
        single.prices
    );

    if plain == Solver::Walker {
        let mut rig = rig_for(&single);
        rig.fill_field(&single.goals).unwrap();
        let moves = rig.field_moves(single.start.player).unwrap();
        assert_eq!(
            moves.map(u64::from),
            total,
            "the field disagrees with Walker"
        );
        std::mem::swap(&mut single.start.player, &mut single.goals[0]);
        assert_eq!(count(plain, &single), total, "the way back differs");
    }
}

#[cfg_attr(not(fuzzing), inline)]
fn count(solver: Solver, puzzle: &Puzzle) -> Option<u64> {
    let total = rig_for(puzzle).count(solver, puzzle);
    total.expect("a valid puzzle").map(u64::from)
}

/// Adds a wall halfway between the start and the goal, where it is likely to matter.
fn with_new_wall(puzzle: &Puzzle) -> Puzzle {
    let mut walled = puzzle.clone();
    let (from, to) = (puzzle.start.cargo(), puzzle.goals[0]);
    let middle = ((from.0 + to.0) / 2, (from.1 + to.1) / 2);
    if puzzle.is_maze {
        walled
            .board
            .set_edge(middle, Dir::ALL[from.0 % 4], Edge::Closed);
    } else if ![from, puzzle.start.player].contains(&middle) && !puzzle.goals.contains(&middle) {
        walled.board.floor[middle] = false;
    }
    walled
}
