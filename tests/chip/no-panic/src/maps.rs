//! Geometry, errors and maps.

use crate::opaque::{any, clone, display, error, iterator, keep, ordered, value};
use gridstep::{
    BoxTask, CellSet, Costs, Direction, Grid, InputError, Map, Maze, MazeView, NextMove, Pos, Pose,
    Step, Unknown, Wall,
};

#[inline(never)]
pub fn values() {
    value::<Pos>();
    display::<Pos>();
    ordered::<Pos>();
    keep(Pos::default());
    keep(Pos::new(any(), any()));
    keep(Pos::neighbor(any(), any()));

    value::<Direction>();
    display::<Direction>();
    ordered::<Direction>();
    keep(Direction::opposite(any()));
    keep(Direction::turned_left(any()));
    keep(Direction::turned_right(any()));
    keep(Direction::quarter_turns_to(any(), any()));

    value::<Step>();
    display::<Step>();
    keep(Step::direction(any()));
    keep(Step::from(any::<Direction>()));

    value::<Pose>();
    keep(Pose::new(any(), any()));
    value::<Costs>();
    keep(Costs::new(any(), any(), any()));
    value::<BoxTask>();
    value::<Wall>();
    value::<Unknown>();
    value::<NextMove>();
    value::<InputError>();
    error::<InputError>();
}

#[inline(never)]
pub fn sized<const R: usize, const C: usize>() {
    value::<CellSet<R, C>>();
    keep(CellSet::<R, C>::new());
    keep(CellSet::<R, C>::default());
    keep(CellSet::<R, C>::of(any()));
    keep(CellSet::<R, C>::insert(any(), any()));
    keep(CellSet::<R, C>::remove(any(), any()));
    keep(CellSet::<R, C>::contains(any(), any()));
    keep(CellSet::<R, C>::len(any()));
    keep(CellSet::<R, C>::is_empty(any()));
    iterator(&CellSet::<R, C>::iter(any()));

    //value::<Grid<R, C>>();
    //display::<Grid<R, C>>();
    map::<R, C, Grid<R, C>>();
    keep(Grid::<R, C>::new(any(), any()));
    keep(Grid::<R, C>::reset(any(), any(), any()));
    keep(Grid::<R, C>::from_fn(any(), any(), |_| any()));
    keep(Grid::<R, C>::rows(any()));
    keep(Grid::<R, C>::cols(any()));
    keep(Grid::<R, C>::is_floor(any(), any()));
    keep(Grid::<R, C>::set_wall(any(), any()));
    keep(Grid::<R, C>::set_floor(any(), any()));
    keep(Grid::<R, C>::with_walls(any(), any()));

    //value::<Maze<R, C>>();
    //display::<Maze<R, C>>();
    keep(Maze::<R, C>::new(any(), any(), any()));
    keep(Maze::<R, C>::reset(any(), any(), any(), any()));
    keep(Maze::<R, C>::rows(any()));
    keep(Maze::<R, C>::cols(any()));
    keep(Maze::<R, C>::wall(any(), any(), any()));
    keep(Maze::<R, C>::set_wall(any(), any(), any(), any()));
    keep(Maze::<R, C>::view(any(), any()));

    clone::<MazeView<R, C>>();
    map::<R, C, MazeView<R, C>>();
}

fn map<const R: usize, const C: usize, M: Map<R, C>>() {
    keep((M::rows(any()), M::cols(any())));
    keep(M::is_floor(any(), any()));
    keep(M::can_move(any(), any(), any()));
}
