//! Replays and motor commands.

use crate::opaque::{Endless, any, clone, display, error, iterator, keep, value};
use gridstep::{
    Command, Commands, Direction, Grid, InputError, Map, MazeView, Pilot, ReplayError, Step,
    StepFault, replay_plan, replay_route,
};

#[inline(never)]
pub fn values() {
    value::<ReplayError>();
    error::<ReplayError>();
    keep(ReplayError::from(any::<InputError>()));
    value::<StepFault>();
    display::<StepFault>();

    value::<Command>();
    display::<Command>();
    clone::<Commands<Endless<Step>>>();
    keep(Commands::<Endless<Step>>::pose(any()));
    iterator(&Commands::new(any(), any::<Endless<Step>>()));
    iterator(&Commands::new(any(), any::<Endless<Direction>>()));

    clone::<Pilot>();
    keep(Pilot::new(any()));
    keep(Pilot::pose(any()));
}

#[inline(never)]
pub fn sized<const R: usize, const C: usize>() {
    keep(replay_plan::<R, C>(any(), any(), any::<Endless<Step>>()));
    on_map::<R, C, Grid<R, C>>();
    on_map::<R, C, MazeView<R, C>>();
}

fn on_map<const R: usize, const C: usize, M: Map<R, C>>() {
    let read = any::<Result<Option<Step>, InputError>>;
    keep(replay_route(
        any::<&M>(),
        any(),
        any::<Endless<Direction>>(),
    ));
    keep(Pilot::next_command(any(), any::<&M>(), read));
    keep(Pilot::next_step(any(), any::<&M>(), read));
}
