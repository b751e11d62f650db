//! Readers, writers and pictures.

use crate::opaque::{Endless, any, clone, display, error, keep, value};
use gridstep::formats::{self, Cause, MazePuzzle, ParseError, Picture, Puzzle, SokobanLevel};
use gridstep::{Direction, Grid, Maze, Step, grid, min_moves, min_pushes};

#[inline(never)]
pub fn values() {
    value::<ParseError>();
    error::<ParseError>();
    value::<Cause>();
    display::<Cause>();
    keep(Cause::summary(any()));

    keep(formats::count_sokoban_levels(any()));
    keep(min_moves(any::<&[&[u8]]>()));
    keep(min_pushes(any::<&[&str]>()));
    keep::<Grid>(grid!(".#\n.."));
}

#[inline(never)]
pub fn sized<const R: usize, const C: usize>() {
    keep(formats::read_rows::<R, C, 1>(any()));
    keep(formats::read_typed::<R, C, 1>(any()));
    keep(formats::read_occupancy::<R, C, 1>(any()));
    keep(formats::read_sokoban::<R, C>(any(), any()));
    keep(formats::read_movingai::<R, C, 1>(any()));
    keep(formats::read_maze_text::<R, C>(any()));
    clone::<formats::MazeText<R, C>>();
    keep(formats::MazeText::<R, C>::check(any()));
    formats::MazeText::<R, C>::read_into(any(), any());
    keep(formats::read_maze_list::<R, C>(any()));
    keep(formats::read_maze_binary::<R, C>(any()));

    value::<Puzzle<R, C>>();
    display::<Puzzle<R, C>>();
    keep(Puzzle::<R, C>::walk_ends(any()));
    keep(Puzzle::<R, C>::box_task(any()));

    value::<SokobanLevel<R, C>>();
    display::<SokobanLevel<R, C>>();

    value::<MazePuzzle<R, C>>();
    display::<MazePuzzle<R, C>>();
    keep(MazePuzzle::<R, C>::new(any()));

    keep(Grid::<R, C>::picture(any()));
    keep(Maze::<R, C>::picture(any()));
    clone::<Picture<R, C>>();
    display::<Picture<R, C>>();
    keep(Picture::<R, C>::mark(any(), any(), any()));
    keep(Picture::<R, C>::route(
        any(),
        any(),
        any::<Endless<Direction>>(),
    ));
    keep(Picture::<R, C>::plan(any(), any(), any::<Endless<Step>>()));
}
