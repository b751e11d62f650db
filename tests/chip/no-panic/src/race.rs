//! The speed run.

use crate::opaque::{Endless, any, clone, debug, display, error, iterator, keep, value};
use gridstep::{
    DiagonalTimes, Direction, Dynamics, DynamicsError, Grid, Maneuver, Maneuvers, Map, MazeView,
    Race, Racer, RunError, RunTimes, Side,
};

#[inline(never)]
pub fn values() {
    value::<RunTimes>();
    value::<DiagonalTimes>();
    value::<Dynamics>();
    value::<DynamicsError>();
    error::<DynamicsError>();
    keep(RunTimes::from_dynamics(any()));

    value::<Side>();
    display::<Side>();
    value::<Maneuver>();
    display::<Maneuver>();
    keep(Maneuver::cells(any()));
    keep(RunTimes::of(any(), any()));

    value::<RunError>();
    error::<RunError>();
    keep(RunTimes::time_of(any(), any::<Endless<Direction>>()));
    iterator(&RunTimes::maneuvers(any(), any::<Endless<Direction>>()));
    clone::<Maneuvers<Endless<Direction>>>();
}

#[inline(never)]
pub fn sized<const R: usize, const C: usize>() {
    keep((Racer::<R, C>::new(), Racer::<R, C>::default()));
    clone::<Racer<R, C>>();
    Racer::<R, C>::rewind(any());
    keep(Racer::<R, C>::heading(any()));
    keep(Racer::<R, C>::end(any()));

    debug::<Race<R, C>>();
    iterator(any::<&Race<R, C>>());
    keep(Race::<R, C>::time(any()));
    keep(Race::<R, C>::heading(any()));
    iterator(&Race::<R, C>::directions(any()));

    on_map::<R, C, Grid<R, C>>(any());
    on_map::<R, C, MazeView<R, C>>(any());
}

#[inline(never)]
fn on_map<const R: usize, const C: usize, M: Map<R, C>>(map: &M) {
    keep(Racer::race(any(), map, any(), any(), any()));
    keep(Racer::start(any(), map, any(), any(), any()));
    keep(Racer::resume(any(), map, any()));
    keep(Racer::next_maneuver(any(), map));
    keep(Racer::next_move(any(), map));
}
