//! Replay against the reference's rules, on any steps, and the arithmetic of positions.

use super::answer::play;
use super::convert::{cell, direction, pos};
use crate::reference::board::{Board, Cell, Dir};
use crate::reference::rules::State;
use crate::reference::weighted::OFFSETS;
use gridstep::{Bearing, BoxTask, Grid, Pos, ReplayError, Step};
use gridstep::{replay_plan, replay_route};

/// `grid` is `board`, and `player` and `box_at` are floor. `dice` choose the steps, of which most are
/// legal.
pub fn check<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    grid: &Grid<ROWS, COLS, WORDS>,
    board: &Board,
    [player, box_at]: [Cell; 2],
    dice: &[u8],
) {
    let box_at = Some(box_at).filter(|&cell| cell != player);
    let (mut state, mut steps, mut fault) = (State { player, box_at }, Vec::new(), None);
    for &die in dice {
        let way = direction(Dir::ALL[usize::from(die % 4)]);
        let both = [Step::Walk(way), Step::Push(way)];
        let is_legal = |&step: &Step| play(board, state, step).is_some();
        let blind = (die >= 240).then_some(both[usize::from(die / 4 % 2 == 1 && box_at.is_some())]);
        let Some(step) = blind.or(both.into_iter().find(is_legal)) else {
            continue;
        };
        match play(board, state, step) {
            Some(next) => state = next,
            None => fault = fault.or(Some((steps.len(), state.player, step))),
        }
        steps.push(step);
    }

    let found = match box_at.map(pos) {
        None => {
            let end = replay_route(grid, pos(player), steps.iter().map(|it| it.direction()));
            end.map(|end| (end, end))
        }
        Some(box_at) => {
            let (player, target) = (pos(player), box_at);
            let task = BoxTask {
                player,
                box_at,
                target,
            };
            replay_plan(grid, task, steps).map(|end| (end.player, end.box_at))
        }
    };
    let found = found.map_err(|error| match error {
        ReplayError::IllegalStep {
            index, from, step, ..
        } => (index as usize, cell(from), step),
        _ => panic!("{error}"),
    });
    let end = (pos(state.player), pos(state.cargo()));
    assert_eq!(found, fault.map_or(Ok(end), Err));
}

pub fn check_geometry(at: Pos, rows: u8) {
    let xy = (at.row < rows).then(|| (at.col, rows - 1 - at.row));
    assert_eq!(at.to_xy(rows), xy);
    let mirrored = xy.map(|(x, y)| Pos::new(y, x));
    assert_eq!(Pos::from_xy(at.col, at.row, rows), mirrored);
    for (bearing, (down, right)) in Bearing::ALL.into_iter().zip(OFFSETS) {
        let (row, col) = (
            at.row.checked_add_signed(down as i8),
            at.col.checked_add_signed(right as i8),
        );
        let next = row.zip(col).map(|(row, col)| Pos::new(row, col));
        assert_eq!(at.neighbor_at(bearing), next);
        assert_eq!(bearing.is_diagonal(), down != 0 && right != 0);
        let straight = next.filter(|_| !bearing.is_diagonal());
        assert_eq!(
            bearing.direction().and_then(|way| at.neighbor(way)),
            straight
        );
    }
}
