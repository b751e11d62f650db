//! Several goals, a final heading, the reach of a walk, and the reach of a box.

use crate::opaque::{any, keep};
use gridstep::{Grid, HeadingWalker, Map, MazeView, Pusher, Walker};

#[inline(never)]
pub fn values() {
    walker::<40, 70, 3>(any::<&Grid<40, 70, 3>>());
}

#[inline(never)]
pub fn sized<const R: usize, const C: usize>() {
    keep(Pusher::<R, C>::reachable_cells(any(), any(), any(), any()));
    keep(Pusher::<R, C>::dead_cells(any(), any(), any()));
    on_map::<R, C>(any::<&Grid<R, C>>());
    on_map::<R, C>(any::<&MazeView<R, C>>());
}

#[inline(never)]
fn on_map<const R: usize, const C: usize>(map: &impl Map<R, C>) {
    walker::<R, C, 1>(map);
    keep(HeadingWalker::cost_to_pose(
        any(),
        map,
        any(),
        any(),
        any(),
        any(),
    ));
    keep(HeadingWalker::route_to_pose(
        any(),
        map,
        any(),
        any(),
        any(),
        any(),
    ));
    keep(HeadingWalker::start_to_pose(
        any(),
        map,
        any(),
        any(),
        any(),
        any(),
    ));
}

#[inline(never)]
fn walker<const R: usize, const C: usize, const W: usize>(map: &impl Map<R, C, W>) {
    keep(Walker::moves_to_any(any(), map, any(), any()));
    keep(Walker::route_to_any(any(), map, any(), any()));
    keep(Walker::start_to_any(any(), map, any(), any()));
    keep(Walker::resume_to_any(any(), map, any(), any()));
    keep(Walker::cells_within(any(), map, any(), any()));
    keep(Walker::nearest_reachable(any(), map, any(), any()));
}
