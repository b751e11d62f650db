//! Solving a slice at a time, and reading an answer again.

use crate::opaque::{any, keep};
use gridstep::{DistanceField, Grid, HeadingPusher, HeadingWalker, Map, MazeView, Pusher, Walker};

#[inline(never)]
pub fn sized<const R: usize, const C: usize>() {
    Walker::<R, C>::rewind(any());
    keep(Walker::<R, C>::end(any()));

    HeadingWalker::<R, C>::rewind(any());
    keep(HeadingWalker::<R, C>::end(any()));

    keep(Pusher::<R, C>::start(any(), any(), any()));
    keep(Pusher::<R, C>::resume(any(), any(), any()));
    Pusher::<R, C>::rewind(any());
    keep(Pusher::<R, C>::end(any()));

    keep(HeadingPusher::<R, C>::start(
        any(),
        any(),
        any(),
        any(),
        any(),
    ));
    keep(HeadingPusher::<R, C>::resume(any(), any(), any()));
    HeadingPusher::<R, C>::rewind(any());
    keep(HeadingPusher::<R, C>::end(any()));

    on_map::<R, C, Grid<R, C>>(any());
    on_map::<R, C, MazeView<R, C>>(any());
}

#[inline(never)]
fn on_map<const R: usize, const C: usize, M: Map<R, C>>(map: &M) {
    keep(Walker::start(any(), map, any(), any()));
    keep(Walker::resume(any(), map, any()));

    keep(HeadingWalker::start(any(), map, any(), any(), any(), any()));
    keep(HeadingWalker::resume(any(), map, any()));

    keep(DistanceField::start(any(), map, any()));
    keep(DistanceField::resume(any(), map, any()));
}
