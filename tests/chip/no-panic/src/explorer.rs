//! Exploring a maze.

use crate::opaque::{Endless, any, clone, keep, value};
use gridstep::{Direction, Explorer, Pos, Sensed};

#[inline(never)]
pub fn values() {
    value::<Sensed>();
    keep(Sensed::default());
    keep(Pos::from_xy(any(), any(), any()));
    keep(Pos::to_xy(any(), any()));
}

#[inline(never)]
pub fn sized<const R: usize, const C: usize>() {
    keep((Explorer::<R, C>::new(), Explorer::<R, C>::default()));
    clone::<Explorer<R, C>>();

    keep(Explorer::<R, C>::reset(any(), any(), any()));
    Explorer::<R, C>::set_maze(any(), any());
    keep(Explorer::<R, C>::maze(any()));
    keep((Explorer::<R, C>::rows(any()), Explorer::<R, C>::cols(any())));
    keep(Explorer::<R, C>::wall(any(), any(), any()));
    keep(Explorer::<R, C>::set_wall(any(), any(), any(), any()));
    keep(Explorer::<R, C>::sense(any(), any(), any(), any(), any()));
    keep(Explorer::<R, C>::visited(any()));

    keep(Explorer::<R, C>::set_goals(any(), any()));
    keep(Explorer::<R, C>::next_move(any(), any()));
    keep(Explorer::<R, C>::resume(any(), any(), any()));
    keep(Explorer::<R, C>::moves(any(), any()));
    keep(Explorer::<R, C>::unexplored(any(), any()));
    let route = any::<Endless<Direction>>();
    keep(Explorer::<R, C>::unexplored_along(any(), any(), route));

    keep(Explorer::<R, C>::packed_len(any()));
    keep(Explorer::<R, C>::pack(any(), any()));
    keep(Explorer::<R, C>::load(any(), any()));
}
