//! The packed form.

use crate::opaque::{any, error, keep, value};
use gridstep::{CellSet, Grid, Maze, PackedError};

macro_rules! calls {
    ($type:ty) => {
        keep(<$type>::packed_len(any()));
        keep(<$type>::pack(any(), any()));
        keep(<$type>::load(any(), any()));
        keep(<$type>::from_packed(any()));
    };
}

#[inline(never)]
pub fn values() {
    value::<PackedError>();
    error::<PackedError>();
    calls!(Grid<40, 70, 3>);
    calls!(CellSet<255, 255, 8>);
}

#[inline(never)]
pub fn sized<const R: usize, const C: usize>() {
    calls!(Maze<R, C>);
    calls!(Grid<R, C>);
    calls!(CellSet<R, C>);
}
