//! The calls of [`Search`] as values, so that one body serves every solver on either kind of map.

use crate::capacity::{Shrink, SmallGrid, Walker, WideView};
use crate::map::AnyMap;
use crate::maze_hooks;
use core::mem::MaybeUninit;
use core::task::Poll;
use gridstep::{Command, InputError, Pos, Pose, Search, Step, Unknown};

/// A solver that knows how to look at a C map.
pub(crate) trait Solver: Search<Self::Grid> {
    type Grid;

    fn make<C: Call>(&mut self, call: C, map: &AnyMap, unknown: Unknown) -> Reply<C>;
}

pub(crate) type Reply<C> = Result<<C as Call>::Output, InputError>;

pub(crate) trait Call: Sized {
    type Output;

    fn on<M>(self, solver: &mut impl Search<M, Step: Into<Step>>, map: &M) -> Reply<Self>;

    /// The same for the walker in a maze, whose code most programs do without.
    fn by_hook(self, walker: &mut Walker, maze: &WideView) -> Reply<Self>;

    /// The same for a pusher, whose plan cannot go on in a maze.
    fn on_grid(
        self,
        pusher: &mut impl Search<SmallGrid, Step = Step>,
        map: &AnyMap,
    ) -> Reply<Self> {
        match map {
            AnyMap::Grid(grid) => self.on(pusher, grid.small(&mut MaybeUninit::uninit())?),
            // A status holds no position, so any will do.
            AnyMap::Maze(..) => Err(InputError::MapChanged(Pos::new(0, 0))),
        }
    }
}

pub(crate) struct Resume(pub(crate) u16);

impl Call for Resume {
    type Output = Poll<Option<u32>>;

    fn on<M>(self, solver: &mut impl Search<M>, map: &M) -> Reply<Self> {
        solver.resume(map, self.0)
    }

    fn by_hook(self, walker: &mut Walker, maze: &WideView) -> Reply<Self> {
        maze_hooks::resume(walker, maze, self.0)
    }
}

pub(crate) struct NextStep;

impl Call for NextStep {
    type Output = Option<Step>;

    fn on<M>(self, solver: &mut impl Search<M, Step: Into<Step>>, map: &M) -> Reply<Self> {
        Ok(solver.next_step(map)?.map(Into::into))
    }

    fn by_hook(self, walker: &mut Walker, maze: &WideView) -> Reply<Self> {
        maze_hooks::next_step(walker, maze)
    }
}

pub(crate) struct NextCommand<'a>(pub(crate) &'a mut Pose);

impl Call for NextCommand<'_> {
    type Output = Option<Command>;

    fn on<M>(self, solver: &mut impl Search<M, Step: Into<Step>>, map: &M) -> Reply<Self> {
        solver.next_command(map, self.0)
    }

    fn by_hook(self, walker: &mut Walker, maze: &WideView) -> Reply<Self> {
        maze_hooks::next_command(walker, maze, self.0)
    }
}
