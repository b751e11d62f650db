//! Replays and motor commands.

use crate::opaque::{Endless, any, clone, display, error, iterator, keep, value};
use gridstep::{
    Command, Commands, Direction, Grid, HeadingPusher, HeadingWalker, InputError, Map, MazeView,
    Pusher, ReplayError, Step, StepFault, Walker, replay_plan, replay_route,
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
}

#[inline(never)]
pub fn sized<const R: usize, const C: usize>() {
    keep(replay_plan::<R, C, 1>(any(), any(), any::<Endless<Step>>()));
    keep(Pusher::<R, C>::next_command(any(), any(), any()));
    keep(HeadingPusher::<R, C>::next_command(any(), any(), any()));
    on_map::<R, C, Grid<R, C>>();
    on_map::<R, C, MazeView<R, C>>();
}

fn on_map<const R: usize, const C: usize, M: Map<R, C>>() {
    keep(replay_route(
        any::<&M>(),
        any(),
        any::<Endless<Direction>>(),
    ));
    keep(Walker::next_command(any(), any::<&M>(), any()));
    keep(HeadingWalker::next_command(any(), any::<&M>(), any()));
}
