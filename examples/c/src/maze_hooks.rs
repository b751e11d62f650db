//! The walker's calls on a maze, under names that the builder can find.
//!
//! In a program that makes no maze, each is a stub that returns `false`, and the linker drops the
//! real code. `builder/src/split.rs` says how. `cbindgen.toml` lists the names.

use crate::capacity::{COLS, ROWS, WORDS, WideView as View};
use core::hint::black_box;
use core::task::Poll;
use gridstep::{Command, Direction, InputError, Pos, Pose};

type Walker = gridstep::Walker<ROWS, COLS, WORDS>;

#[unsafe(no_mangle)]
fn stub_of_the_maze_hooks() -> bool {
    false
}

#[unsafe(no_mangle)]
#[inline(never)]
fn gridstep_internal_has_mazes() -> bool {
    black_box(true)
}

/// As `either_map`, for one call of the walker's.
macro_rules! grid_or_hook {
    ($map:ident => $walker:ident.$method:ident($_map:ident $(, $argument:expr)*)) => {
        match $map {
            $crate::map::AnyMap::Grid(grid) => $walker.$method(grid $(, $argument)*),
            $crate::map::AnyMap::Maze(unknown, maze) => {
                $crate::maze_hooks::$method($walker, &$crate::capacity::wide_view(maze, *unknown) $(, $argument)*)
            }
        }
    };
}
pub(crate) use grid_or_hook;

/// Each hook is `$name` in the archive, and is called as `$method`.
macro_rules! hooks {
    ($($name:ident = fn $method:ident($walker:ident, $maze:ident $(, $argument:ident: $type:ty)*)
        -> $output:ty $body:block)*) => {$(
        #[unsafe(no_mangle)]
        #[inline(never)]
        fn $name($walker: &mut Walker, $maze: &View $(, $argument: $type)*)
            -> Result<$output, InputError> $body

        #[inline(always)]
        pub(crate) fn $method($walker: &mut Walker, $maze: &View $(, $argument: $type)*)
            -> Result<$output, InputError>
        {
            // Only bytes that were copied from another program can be a maze without the hooks.
            if !gridstep_internal_has_mazes() {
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
    gridstep_internal_maze_move = fn next_move(walker, maze) -> Option<Direction> {
        walker.next_move(maze)
    }
    gridstep_internal_maze_command = fn next_command(walker, maze, robot: &mut Pose) -> Option<Command> {
        walker.next_command(maze, robot)
    }
}
