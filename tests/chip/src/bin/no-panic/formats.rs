//! Readers, writers and pictures.

use chip::opaque::*;
use gridstep::formats::{
    self, Cause, Legend, MazePuzzle, MazeText, ParseError, Picture, Puzzle, SokobanLevel, Tile,
};
use gridstep::{Direction, Grid, Maze, Step, grid, min_moves, min_pushes};

/// It has the trait's own methods.
struct AnyLegend;

impl Legend for AnyLegend {
    fn tile(&self, _: &str) -> Option<Tile> {
        any()
    }
}

pub fn link() {
    value::<(ParseError, Cause, Tile)>();
    error::<ParseError>();
    display::<Cause>();
    calls! { Cause: summary }

    keep(formats::count_sokoban_levels(any()));
    keep(min_moves(any::<&[&[u8]]>()));
    keep(min_pushes(any::<&[&str]>()));
    keep(min_moves(any::<&[&[i64]]>()));
    keep(min_pushes(any::<&[&[char]]>()));
    calls! { AnyLegend: tile, names, needs_separators }
    keep::<Grid>(grid!(".#\n.."));

    at_each_capacity!(narrow);
    any_width::<40, 65, 3>();
}

#[inline(never)]
fn narrow<const R: usize, const C: usize>() {
    any_width::<R, C, 1>();
    keep(formats::read_sokoban::<R, C>(any(), any()));
    value::<SokobanLevel<R, C>>();
    display::<SokobanLevel<R, C>>();

    keep(formats::read_maze_text::<R, C>(any()));
    keep(formats::read_maze_list::<R, C>(any()));
    keep(formats::read_maze_binary::<R, C>(any()));
    clone::<MazeText<R, C>>();
    calls! { MazeText<R, C>: check, read_into }
    value::<MazePuzzle<R, C>>();
    display::<MazePuzzle<R, C>>();
    calls! { MazePuzzle<R, C>: new }
    calls! { Maze<R, C>: picture }
}

#[inline(never)]
fn any_width<const R: usize, const C: usize, const W: usize>() {
    keep(formats::read_rows::<R, C, W>(any()));
    keep(formats::read_typed::<R, C, W>(any()));
    keep(formats::read_with_legend::<R, C, W>(
        any(),
        any(),
        |pos, symbol| keep((pos, symbol)),
    ));
    keep(formats::read_occupancy::<R, C, W>(any()));
    keep(formats::read_movingai::<R, C, W>(any()));
    value::<Puzzle<R, C, W>>();
    display::<Puzzle<R, C, W>>();
    calls! { Puzzle<R, C, W>: walk_ends, box_task }

    let (moves, steps) = any::<(Endless<Direction>, Endless<Step>)>();
    clone::<Picture<R, C, W>>();
    display::<Picture<R, C, W>>();
    calls! { Grid<R, C, W>: picture }
    calls! { Picture<R, C, W>: mark, route(_, _, moves), plan(_, _, steps) }
}
