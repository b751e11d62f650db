//! The walker's calls on a maze, under names that the builder can find.
//!
//! In a program that makes no maze, each is a stub that returns `false`, and the linker drops the
//! real code. `builder/src/split.rs` says how.
//!
//! On AVR they are plain calls. Grids and mazes share one search there, and hooks would need a copy.

use crate::capacity::{Walker, WideView as View};
use core::hint::black_box;
use core::task::Poll;
use gridstep::{Command, InputError, Pos, Pose, Step};

#[cfg_attr(not(target_arch = "avr"), unsafe(no_mangle))]
fn stub_of_the_maze_hooks() -> bool {
    false
}

#[cfg_attr(not(target_arch = "avr"), unsafe(no_mangle), inline(never))]
fn gridstep_internal_has_mazes() -> bool {
    black_box(true)
}

/// Each hook is `$name` in the archive, and is called as `$method`.
macro_rules! hooks {
    ($($name:ident = fn $method:ident($walker:ident, $maze:ident $(, $argument:ident: $type:ty)*)
        -> $output:ty $body:block)*) => {$(
        #[cfg_attr(not(target_arch = "avr"), unsafe(no_mangle), inline(never))]
        fn $name($walker: &mut Walker, $maze: &View $(, $argument: $type)*)
            -> Result<$output, InputError> $body

        #[inline(always)]
        pub(crate) fn $method($walker: &mut Walker, $maze: &View $(, $argument: $type)*)
            -> Result<$output, InputError>
        {
            // Only bytes that were copied from another program can be a maze without the hooks.
            if !cfg!(target_arch = "avr") && !gridstep_internal_has_mazes() {
                return Err(InputError::MapChanged(Pos::new(0, 0)));
            }
            $name($walker, $maze $(, $argument)*)
        }
    )*};
}

hooks! {
    gridstep_internal_maze_moves = fn moves(walker, maze, from: Pos, to: Pos) -> Option<u32> {
        walker.moves(maze, from, to)
    }
    gridstep_internal_maze_route = fn route(walker, maze, from: Pos, to: Pos) -> Option<u32> {
        Ok(walker.route(maze, from, to)?.map(|route| route.moves()))
    }
    gridstep_internal_maze_start = fn start(walker, maze, from: Pos, to: Pos) -> () {
        walker.start(maze, from, to)
    }
    gridstep_internal_maze_resume = fn resume(walker, maze, slices: u16) -> Poll<Option<u32>> {
        walker.resume(maze, slices)
    }
    gridstep_internal_maze_step = fn next_step(walker, maze) -> Option<Step> {
        Ok(walker.next_move(maze)?.map(Step::Walk))
    }
    gridstep_internal_maze_command = fn next_command(walker, maze, robot: &mut Pose) -> Option<Command> {
        walker.next_command(maze, robot)
    }
}
