//! The solvers, and the routes and plans that they hand out.

use crate::opaque::{any, clone, debug, error, exact_size, iterator, keep, value};
use core::fmt::Debug;
use gridstep::{
    DistanceField, Explorer, Graph, GraphError, GraphRoute, Grid, HeadingPlan, HeadingPusher,
    HeadingRoute, HeadingWalker, Map, MazeView, Plan, Pusher, Route, Walker, WeightedWalker,
};

/// `measure no-panic` looks this up, to see that it is in `.bss`.
static mut NEW_SOLVERS: (
    Walker,
    Pusher,
    DistanceField,
    HeadingWalker,
    HeadingPusher,
    WeightedWalker,
    Explorer,
    Graph<400, 760>,
    gridstep::Racer,
) = (
    Walker::new(),
    Pusher::new(),
    DistanceField::new(),
    HeadingWalker::new(),
    HeadingPusher::new(),
    WeightedWalker::new(),
    Explorer::new(),
    Graph::new(),
    gridstep::Racer::new(),
);

#[inline(never)]
pub fn values() {
    keep(&raw mut NEW_SOLVERS);

    clone::<GraphRoute>();
    exact_size(any::<&GraphRoute>());
    keep(GraphRoute::moves(any()));
    value::<GraphError>();
    error::<GraphError>();
}

#[inline(never)]
pub fn sized<const R: usize, const C: usize>() {
    solver(Walker::<R, C>::new);
    solver(HeadingWalker::<R, C>::new);

    solver(DistanceField::<R, C>::new);
    keep(DistanceField::<R, C>::moves(any(), any()));
    keep(DistanceField::<R, C>::reachable(any()));

    solver(Pusher::<R, C>::new);
    keep(Pusher::<R, C>::pushes(any(), any(), any()));
    keep(Pusher::<R, C>::plan(any(), any(), any()));
    keep(Pusher::<R, C>::next_step(any(), any()));
    debug::<Plan<R, C>>();
    iterator(any::<&Plan<R, C>>());
    keep(Plan::<R, C>::pushes(any()));

    solver(HeadingPusher::<R, C>::new);
    keep(HeadingPusher::<R, C>::cost(
        any(),
        any(),
        any(),
        any(),
        any(),
    ));
    keep(HeadingPusher::<R, C>::plan(
        any(),
        any(),
        any(),
        any(),
        any(),
    ));
    keep(HeadingPusher::<R, C>::next_step(any(), any()));
    debug::<HeadingPlan<R, C>>();
    iterator(any::<&HeadingPlan<R, C>>());
    keep(HeadingPlan::<R, C>::cost(any()));

    // Here the two numbers count nodes and edges.
    solver(Graph::<R, C>::new);
    keep(Graph::<R, C>::insert_edge(any(), any(), any()));
    keep(Graph::<R, C>::moves(any(), any(), any()));
    keep(Graph::<R, C>::route(any(), any(), any()));

    on_map::<R, C, Grid<R, C>>(any());
    on_map::<R, C, MazeView<R, C>>(any());
}

fn solver<T: Clone + Debug + Default>(new: fn() -> T) {
    keep(new);
    keep(T::default());
    clone::<T>();
}

#[inline(never)]
fn on_map<const R: usize, const C: usize, M: Map<R, C>>(map: &M) {
    keep(Walker::moves(any(), map, any(), any()));
    keep(Walker::route(any(), map, any(), any()));
    keep(Walker::next_move(any(), map));
    debug::<Route<R, C, M>>();
    exact_size(any::<&Route<R, C, M>>());
    keep(Route::<R, C, M>::moves(any()));

    keep(HeadingWalker::cost(any(), map, any(), any(), any(), any()));
    keep(HeadingWalker::route(any(), map, any(), any(), any(), any()));
    keep(HeadingWalker::next_move(any(), map));
    debug::<HeadingRoute<R, C, M>>();
    iterator(any::<&HeadingRoute<R, C, M>>());
    keep(HeadingRoute::<R, C, M>::cost(any()));

    keep(DistanceField::fill(any(), map, any()));
    keep(DistanceField::next_move(any(), map, any()));

    keep(Graph::<R, C>::from_map(map));
    keep(Graph::<R, C>::set_map(any(), map));
}
