//! A plan that makes no detour, and turns the box only where the player can step round a corner.
//! It needs no cuts, and on open floor it is often the whole search.

use super::tables::Tables;
use crate::geometry::Direction::{self, Down, Left, Right, Up};
use crate::maps::Terrain;
use crate::row::Row;
use crate::solvers::push::legs::open_flank;
use crate::solvers::push::sides::NO_SIDES;

/// Pulls the box from the target toward its start, a row at a time, and says whether that has left
/// a plan in `tables`. Sliding too far does no harm, as nothing slides back.
#[inline(never)]
pub(super) fn find_direct_plan<const ROWS: usize>(tables: &mut Tables<ROWS>) -> bool {
    let (box_start, target) = (tables.box_start, tables.target);
    let is_rightward = target.col() < box_start.col();
    let (vertical, step) = if target.row() < box_start.row() {
        (Up, 1)
    } else {
        (Down, -1)
    };
    let horizontal = if is_rightward { Left } else { Right };
    let (mut row, mut arriving, mut sliding) = (target.row(), target.bit(), target.bit());
    while row < ROWS && !arriving.is_empty() {
        let (here, next) = (tables.floor[row], row.wrapping_add_signed(step));
        let stands = here & tables.floor().floor(next);
        arriving &= stands;
        let (corners, slid) = if is_rightward {
            let (corners, open) = (stands & stands.moved_left(), here & here.moved_left());
            let cells = (sliding | arriving & corners).slide_right(open.moved_left());
            (corners, cells.moved_right() & open)
        } else {
            let (corners, open) = (stands & stands.moved_right(), here & here.moved_right());
            let cells = (sliding | arriving & corners).slide_left(open.moved_right());
            (corners, cells.moved_left() & open)
        };
        let pulled = &mut tables.pulled[row];
        *pulled = NO_SIDES;
        (pulled[vertical.index()], pulled[horizontal.index()]) = (arriving, slid);
        if row == box_start.row() {
            return start_with(tables, vertical, arriving) || start_with(tables, horizontal, slid);
        }
        (row, arriving, sliding) = (next, arriving | slid & corners, Row::EMPTY);
    }
    false
}

/// Makes `push` the first, if it is `pulled` there and the player can step round the box to it.
fn start_with<const ROWS: usize>(tables: &mut Tables<ROWS>, push: Direction, pulled: Row) -> bool {
    let (box_at, side) = (tables.box_start, tables.players_side);
    let can_start = box_at.is_in(pulled)
        && (push == side || open_flank(tables.floor(), box_at, side, push).is_some());
    if can_start {
        (tables.players_side, tables.has_cuts) = (push, false);
    }
    can_start
}
