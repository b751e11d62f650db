//! Sets of cells, and all that takes a map of any width.

use crate::opaque::{Endless, any, clone, debug, display, exact_size, iterator, keep, value};
use core::ops::{BitAndAssign, BitOrAssign, SubAssign};
use gridstep::formats::{Picture, Puzzle};
use gridstep::{
    CellSet, Costs, Direction, DistanceField, Footprint, Graph, Grid, Map, Route, Step, Walker,
};

pub fn all() {
    value::<Footprint>();
    keep(Costs::walking(any(), any()));
    sets::<20, 20, 1>();
    sets::<40, 65, 3>();
    walks::<40, 65, 3>();
    text::<40, 65, 3>();
    wide_maze();
    #[cfg(feature = "capacities")]
    {
        sets::<255, 255, 8>();
        walks::<255, 255, 8>();
        walks::<64, 64, 2>();
    }
}

/// How the C package hands a maze to a large walker.
#[inline(never)]
fn wide_maze() {
    type Wide = gridstep::__WideView<'static, 32, 32, 40, 65, 3>;
    debug::<Wide>();
    keep::<[fn(&Wide) -> u8; 2]>([Wide::rows, Wide::cols]);
    keep(Walker::<40, 65, 3>::next_move(any(), any::<&Wide>()));
}

#[inline(never)]
fn sets<const R: usize, const C: usize, const W: usize>() {
    value::<CellSet<R, C, W>>();
    keep(CellSet::<R, C, W>::of(any()));
    keep(CellSet::<R, C, W>::remove(any(), any()));
    CellSet::<R, C, W>::clear(any());
    keep(CellSet::<R, C, W>::union(any(), any()));
    keep(CellSet::<R, C, W>::intersection(any(), any()));
    keep(CellSet::<R, C, W>::difference(any(), any()));
    CellSet::<R, C, W>::bitor_assign(any(), any());
    CellSet::<R, C, W>::bitand_assign(any(), any());
    CellSet::<R, C, W>::sub_assign(any(), any());
    keep(CellSet::<R, C, W>::grown(any(), any()));
    keep(CellSet::<R, C, W>::nearest(any(), any()));
    exact_size(&CellSet::<R, C, W>::row_bits(any(), any()));
    keep(CellSet::<R, C, W>::set_row_bits(any(), any(), any()));
    iterator(&any::<CellSet<R, C, W>>().into_iter());
    iterator(&any::<&CellSet<R, C, W>>().into_iter());
    clone::<<CellSet<R, C, W> as IntoIterator>::IntoIter>();

    keep(Grid::<R, C, W>::open());
    keep(Grid::<R, C, W>::from_fn(any(), any(), |_| any()));
    keep(Grid::<R, C, W>::from_floor(any(), any(), any()));
    keep(Grid::<R, C, W>::set_wall(any(), any()));
    keep(Grid::<R, C, W>::set_floor(any(), any()));
    keep(Grid::<R, C, W>::floor(any()));
    keep(Grid::<R, C, W>::walls(any()));
    keep(Grid::<R, C, W>::with_margin(any(), any()));
    keep(Grid::<R, C, W>::nearest_floor(any(), any()));
    exact_size(&Grid::<R, C, W>::row_bits(any(), any()));
    keep(Grid::<R, C, W>::set_row_bits(any(), any(), any()));
}

#[inline(never)]
fn walks<const R: usize, const C: usize, const W: usize>() {
    let grid: &Grid<R, C, W> = any();
    keep(Walker::moves(any(), grid, any(), any()));
    keep(Walker::route(any(), grid, any(), any()));
    keep(Walker::start(any(), grid, any(), any()));
    keep(Walker::resume(any(), grid, any()));
    keep(Walker::next_move(any(), grid));
    keep(Walker::next_command(any(), grid, any()));
    exact_size(any::<&Route<R, C, Grid<R, C, W>, W>>());

    keep(DistanceField::fill(any(), grid, any()));
    keep(DistanceField::start(any(), grid, any()));
    keep(DistanceField::resume(any(), grid, any()));
    keep(DistanceField::next_move(any(), grid, any()));
    keep(DistanceField::<R, C, W>::reachable(any()));

    keep(gridstep::replay_route(
        &grid,
        any(),
        any::<Endless<Direction>>(),
    ));
    keep(gridstep::replay_plan(&grid, any(), any::<Endless<Step>>()));
    keep(Graph::<20, 20>::set_map(any(), grid));
}

#[inline(never)]
fn text<const R: usize, const C: usize, const W: usize>() {
    keep(formats::read_rows::<R, C, W>(any()));
    keep(formats::read_typed::<R, C, W>(any()));
    keep(formats::read_occupancy::<R, C, W>(any()));
    keep(formats::read_movingai::<R, C, W>(any()));
    display::<Puzzle<R, C, W>>();
    display::<Picture<R, C, W>>();
    keep(Picture::<R, C, W>::route(
        any(),
        any(),
        any::<Endless<Direction>>(),
    ));
}
