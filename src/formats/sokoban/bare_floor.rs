//! A line of nothing but floor may be a row of the level, or a rule, or a blank line with spaces in it.
//! Beyond a closed wall it is no row. Elsewhere it is one if it has the level's width and can be seen.

use super::collection::{is_blank, is_row, row_of};
use super::{SokobanLevel, read_board};
use crate::formats::error::{Cause, Fault};
use crate::formats::text::{around, between, lines, span};
use crate::geometry::{Direction, Pos};
use crate::maps::CellSet;

/// Reads `board`, which is a part of `text`.
pub(super) fn read_level<const ROWS: usize, const COLS: usize>(
    text: &[u8],
    board: &[u8],
) -> Result<SokobanLevel<ROWS, COLS>, Fault> {
    let is_bare = |line: &[u8]| row_of(line).iter().all(|byte| b" \t-_".contains(byte));
    let mut solid = lines(board).filter(|line| !is_bare(line));
    let top = solid.next().unwrap_or(board);
    let bottom = solid.last().unwrap_or(top);
    let core = between(board, top, bottom);
    let level = read_board::<ROWS, COLS>(core)?;
    let (rows, cols) = (level.grid.rows(), level.grid.cols());

    // One space is a slip, and as many as indent every row are an editor's.
    let leading = |line, space| span(line, |byte| byte == space).0.len();
    let indents = lines(core)
        .filter(|line| !is_blank(line))
        .map(|line| leading(line, b' '));
    let stray = indents.min().unwrap_or(0).max(1);
    let is_spaces = |line: &[u8]| line.len() > stray && line.iter().all(|&byte| byte == b' ');
    if let Some(line) = lines(core).find(|line| is_spaces(line)) {
        return Err(Cause::FloorOrGap.at(line));
    }

    let belongs = |neighbour: Option<_>, edge: &[u8], edge_row: u8| {
        let Some(line) = neighbour.filter(|&line| is_spaces(line) || is_row(line) && is_bare(line))
        else {
            return Ok(false);
        };
        if level.is_open(|pos| pos.row == edge_row) {
            let width = row_of(line).len() - leading(row_of(line), b'\t');
            let is_clear = !is_blank(line) && width == usize::from(cols);
            return is_clear.then_some(true).ok_or(Cause::FloorOrGap.at(line));
        }
        // What a level prints must read back, with any floor that lies outside its wall.
        let is_border =
            |pos: Pos| pos.row == 0 || pos.col == 0 || pos.row + 1 == rows || pos.col + 1 == cols;
        let is_printed =
            line.starts_with(b"-") && line.len() == edge.len() && !core.contains(&b' ');
        let is_all_dashes = line.iter().all(|&byte| byte == b'-');
        let is_whole_text = is_all_dashes && text == board && text.ends_with(b"\n");
        Ok(is_printed && (is_whole_text || edge.contains(&b'-') || level.is_open(is_border)))
    };
    let (before, after) = around(text, core);
    let above = belongs(lines(before).last(), top, 0)?;
    let below = belongs(lines(after).nth(1), bottom, rows.saturating_sub(1))?;
    let (first, last) = (
        if above { board } else { top },
        if below { board } else { bottom },
    );
    read_board(between(board, first, last))
}

impl<const ROWS: usize, const COLS: usize> SokobanLevel<ROWS, COLS> {
    /// Whether floor leads from any of the `entrances` to the player, a box or a goal.
    fn is_open(&self, entrances: impl Fn(Pos) -> bool) -> bool {
        let (rows, cols) = (self.grid.rows(), self.grid.cols());
        let cells = (0..rows).flat_map(|row| (0..cols).map(move |col| Pos::new(row, col)));
        let mut reached = CellSet::<ROWS, COLS>::new();
        loop {
            let mut has_grown = false;
            for pos in cells.clone().filter(|&pos| self.grid.is_floor(pos)) {
                let mut neighbours = Direction::ALL.iter().filter_map(|&side| pos.neighbor(side));
                if entrances(pos) || neighbours.any(|next| reached.contains(next)) {
                    if pos == self.player || self.boxes.contains(pos) || self.goals.contains(pos) {
                        return true;
                    }
                    has_grown |= reached.insert(pos) == Ok(true);
                }
            }
            if !has_grown {
                return false;
            }
        }
    }
}
