//! Weights and diagonals.

use crate::opaque::{any, clone, debug, display, exact_size, keep, ordered, value};
use gridstep::{Bearing, Direction, MovePrices, Pos, WeightedRoute, WeightedWalker};

#[inline(never)]
pub fn values() {
    value::<Bearing>();
    ordered::<Bearing>();
    display::<Bearing>();
    keep(Bearing::from(any::<Direction>()));
    keep((Bearing::direction(any()), Bearing::is_diagonal(any())));
    keep(Pos::neighbor_at(any(), any()));

    value::<MovePrices>();
    keep(MovePrices::straight(any()));
    keep(MovePrices::with_diagonals(any(), any()));

    sized::<20, 20, 1>();
    sized::<9, 65, 3>();
    #[cfg(feature = "capacities")]
    {
        sized::<1, 3, 1>();
        sized::<255, 255, 8>();
    }
}

#[inline(never)]
fn sized<const R: usize, const C: usize, const W: usize>() {
    let walker = any::<&mut WeightedWalker<R, C, W>>;
    let weights = any::<&fn(Pos) -> u8>();
    keep(WeightedWalker::<R, C, W>::new());
    keep(WeightedWalker::<R, C, W>::default());
    clone::<WeightedWalker<R, C, W>>();
    keep(walker().cost(any(), weights, any(), any(), any()));
    keep(walker().route(any(), weights, any(), any(), any()));
    keep(walker().start(any(), any(), any(), any()));
    keep(walker().resume(any(), weights, any()));
    keep(walker().next_move(any(), weights));
    walker().rewind();
    keep(walker().end());

    debug::<WeightedRoute<R, C, W>>();
    exact_size(any::<&WeightedRoute<R, C, W>>());
    keep(WeightedRoute::<R, C, W>::cost(any()));
}
