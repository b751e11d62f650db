//! The solvers, and the routes and plans that they hand out.

use chip::opaque::*;
use gridstep::*;

pub fn link() {
    in_bss!(Walker, Pusher, DistanceField, HeadingWalker, HeadingPusher, Graph<400, 760>);
    clone::<GraphRoute>();
    exact_size(any::<&GraphRoute>());
    calls! { GraphRoute: moves }
    value::<GraphError>();
    error::<GraphError>();

    at_each_capacity!(narrow);
    any_width::<40, 65, 3, Grid<40, 65, 3>>(any());
    if cfg!(capacities) {
        any_width::<64, 64, 2, Grid<64, 64, 2>>(any());
        any_width::<255, 255, 8, Grid<255, 255, 8>>(any());
    }

    type Wide = WideView<'static, 32, 32, 40, 65, 3>;
    keep(MazeView::<32, 32>::widened::<40, 65, 3> as *const ());
    clone::<Wide>();
    calls! { Wide: rows, cols, is_floor }
    keep(Walker::<40, 65, 3>::next_move(any(), any::<&Wide>()));
}

#[inline(never)]
fn narrow<const R: usize, const C: usize>() {
    solver::<Pusher<R, C>>();
    search_with_commands::<Pusher<R, C>, Grid<R, C>>();
    calls! { Pusher<R, C>: new, pushes, plan, start, resume, next_step, next_command, rewind, end }
    debug::<Plan<R, C>>();
    iterator(any::<&Plan<R, C>>());
    calls! { Plan<R, C>: pushes }

    solver::<HeadingPusher<R, C>>();
    search_with_commands::<HeadingPusher<R, C>, Grid<R, C>>();
    calls! { HeadingPusher<R, C>: new, cost, plan, start, resume, next_step, next_command, rewind, end }
    debug::<HeadingPlan<R, C>>();
    iterator(any::<&HeadingPlan<R, C>>());
    calls! { HeadingPlan<R, C>: cost }

    // Here the two numbers count nodes and edges.
    solver::<Graph<R, C>>();
    calls! { Graph<R, C>: new, insert_edge, moves, route }

    solver::<HeadingWalker<R, C>>();
    on_map::<R, C, Grid<R, C>>(any());
    on_map::<R, C, MazeView<R, C>>(any());
}

#[inline(never)]
fn on_map<const R: usize, const C: usize, M: Map<R, C>>(map: &M) {
    any_width(map);
    search_with_commands::<HeadingWalker<R, C>, M>();
    calls! {
        HeadingWalker<R, C>: new, cost(_, map, _, _, _, _), route(_, map, _, _, _, _),
        start(_, map, _, _, _, _), resume(_, map, _), next_move(_, map), next_command(_, map, _),
        rewind, end,
    }
    debug::<HeadingRoute<R, C, M>>();
    iterator(any::<&HeadingRoute<R, C, M>>());
    calls! { HeadingRoute<R, C, M>: cost }
    calls! { Graph<R, C>: from_map(map) }
}

#[inline(never)]
fn any_width<const R: usize, const C: usize, const W: usize, M: Map<R, C, W>>(map: &M) {
    solver::<Walker<R, C, W>>();
    search_with_commands::<Walker<R, C, W>, M>();
    calls! {
        Walker<R, C, W>: new, moves(_, map, _, _), route(_, map, _, _), start(_, map, _, _),
        resume(_, map, _), next_move(_, map), next_command(_, map, _), rewind, end,
    }
    debug::<Route<R, C, M, W>>();
    exact_size(any::<&Route<R, C, M, W>>());
    calls! { Route<R, C, M, W>: moves }

    solver::<DistanceField<R, C, W>>();
    calls! {
        DistanceField<R, C, W>: new, fill(_, map, _), start(_, map, _), resume(_, map, _),
        next_move(_, map, _), moves, reachable,
    }
    calls! { Graph<R, C>: set_map(_, map) }
}
