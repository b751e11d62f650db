//! The `walk`, `push`, `heading_walk` and `heading_push` targets: one solver against the reference.
//!
//! A wrong step inside a search seldom changes its total. But the reference answers for every cell,
//! so the solver is asked for many, and the step shows in the totals of the cells behind it.

use super::ShowOnPanic;
use super::answer::{Totals, as_outcome, best_total, reference_totals};
use super::answer::{check_answer, check_commands, check_count};
use super::convert::{pos, pose};
use super::pace::{crawl, until_ready};
use super::puzzle::Puzzle;
use super::questions::check_survey;
use super::rig::{Question, Rig, Solver, rig_for};
use crate::reference::board::{Cell, Dir};
use crate::reference::rules::Prices;
use gridstep::InputError;

pub fn check(solver: Solver, puzzle: &Puzzle) {
    let _shown = ShowOnPanic(puzzle);
    let totals = &reference_totals(solver, puzzle);
    let rig = &mut *rig_for(solver, puzzle);
    check_every_way(rig, solver, puzzle, totals);

    let (mut reached, mut cut_off): (Vec<Cell>, Vec<Cell>) =
        (puzzle.board.floor_cells().into_iter()).partition(|&cell| totals[cell].is_some());
    reached.sort_by_key(|&cell| totals[cell]);
    let farthest = reached[reached.len() - 1];
    let mut other = puzzle.clone();
    other.goals = vec![farthest];
    check_every_way(rig, solver, &other, totals);

    // Every cell of a small map. A search takes longer on a large one, and so there are fewer.
    let most = (4096 / reached.len()).clamp(2, 64);
    let stride = reached.len().div_ceil(most);
    let goals = reached.iter().rev().skip(puzzle.pick() % stride);
    cut_off = Vec::from_iter(cut_off.chunks(cut_off.len() / 6 + 1).map(|it| it[0]));
    // Totals grow with prices, so the same reference serves for numbers as large as they get.
    let Prices { step, push, turn } = puzzle.prices;
    let top_scale = match solver {
        Solver::Walker | Solver::Pusher => 1,
        _ => u64::from(u16::MAX) / step.max(push).max(turn).max(1),
    };
    for (nth, &goal) in goals.step_by(stride).chain(&cut_off).enumerate() {
        let scale = [top_scale, 1][nth % 2];
        other.goals[0] = goal;
        other.prices = Prices::new(step * scale, push * scale, turn * scale);
        let best = totals[goal].map(|total| total * scale);
        match nth % 15 {
            3 => drop(check_answer(rig, solver, &other, best)),
            _ => check_count(rig, &other, best),
        }
    }
    other.prices = puzzle.prices;

    let middle = totals[reached[puzzle.pick() % reached.len()]].expect("it was reached");
    match solver {
        Solver::Walker => check_survey(rig, puzzle, Question::CellsWithin(middle as u32), totals),
        Solver::Pusher => check_survey(rig, puzzle, Question::ReachableCells, totals),
        _ => {}
    }
    if puzzle.start.box_at.is_none() && puzzle.last_heading.is_none() {
        // Goals all round the robot and nearly equally dear, so that the first found is seldom the best.
        for quarters in 1..=3 {
            other.goals = reached[reached.len() * quarters / 4..].to_vec();
            check_count(rig, &other, best_total(&other, totals));
        }
    }
    if solver == Solver::Walker {
        (other.start.player, other.goals) = (farthest, vec![puzzle.start.player]);
        check_answer(rig, solver, &other, totals[farthest]);
    }
}

/// The puzzle's own goals: in one call, by motor commands, and a slice at a time.
pub fn check_every_way(rig: &mut dyn Rig, solver: Solver, puzzle: &Puzzle, totals: &Totals) {
    let best = best_total(puzzle, totals);
    let steps = check_answer(rig, solver, puzzle, best);
    if best.is_some() {
        check_commands(rig, solver, puzzle, &steps);
    }
    if best.is_some() && solver == Solver::Walker {
        let nearest = puzzle.aims().iter().filter(|&&goal| totals[goal] == best);
        assert_eq!(rig.end().as_ref(), nearest.min(), "of equally near goals");
    }

    let start = |rig: &mut (dyn Rig + '_)| rig.start(puzzle);
    let total = crawl(rig, puzzle.pick(), start, |rig, slices| rig.resume(slices));
    assert_eq!(total, as_outcome(best), "in slices");
    if best.is_none() {
        return assert_eq!(rig.next(), Err(InputError::NothingToRead));
    }
    let elsewhere = (puzzle.start.player.0 ^ 1, puzzle.start.player.1);
    let refusal = rig.next_command(&mut pose(elsewhere, Dir::Up));
    assert_eq!(refusal, Err(InputError::OffRoute(pos(elsewhere))));
    for step in steps.into_iter().map(Some).chain([None]) {
        assert_eq!(until_ready(|| rig.resume(1)), total, "while it is read");
        assert_eq!(rig.next(), Ok(step), "in slices");
    }
}
