//! Geometry, errors, maps, replays and motor commands.

use chip::opaque::*;
use core::ops::{BitAndAssign, BitOrAssign, SubAssign};
use gridstep::*;

pub fn link() {
    geometry();
    motion();
    at_each_capacity!(mazes);
    any_width::<40, 65, 3>();
    if cfg!(capacities) {
        any_width::<255, 255, 8>();
    }
}

#[inline(never)]
fn geometry() {
    value::<Pos>();
    display::<Pos>();
    ordered::<Pos>();
    calls! { Pos: default, new, neighbor, from_xy, to_xy }

    value::<Direction>();
    display::<Direction>();
    ordered::<Direction>();
    calls! { Direction: opposite, turned_left, turned_right, quarter_turns_to }

    value::<Step>();
    display::<Step>();
    calls! { Step: direction }
    keep(Step::from(any::<Direction>()));

    value::<(
        Pose,
        Costs,
        BoxTask,
        Wall,
        Unknown,
        NextMove,
        Footprint,
        InputError,
    )>();
    calls! { Pose: new }
    calls! { Costs: new, walking }
    error::<InputError>();
}

#[inline(never)]
fn motion() {
    value::<(ReplayError, StepFault, Command)>();
    error::<ReplayError>();
    keep(ReplayError::from(any::<InputError>()));
    display::<StepFault>();
    display::<Command>();

    clone::<Commands<Endless<Step>>>();
    calls! { Commands<Endless<Step>>: pose }
    iterator(&Commands::new(any(), any::<Endless<Step>>()));
    iterator(&Commands::new(any(), any::<Endless<Direction>>()));
}

#[inline(never)]
fn mazes<const R: usize, const C: usize>() {
    any_width::<R, C, 1>();
    value::<Maze<R, C>>();
    display::<Maze<R, C>>();
    calls! { Maze<R, C>: new, reset, rows, cols, wall, set_wall, view }
    clone::<MazeView<R, C>>();
    map::<R, C, 1, MazeView<R, C>>();
}

#[inline(never)]
fn any_width<const R: usize, const C: usize, const W: usize>() {
    value::<CellSet<R, C, W>>();
    calls! {
        CellSet<R, C, W>: new, default, of, insert, remove, clear, contains, len, is_empty, union,
        intersection, difference, bitor_assign(_, _), bitand_assign(_, _), sub_assign(_, _), grown,
        nearest, set_row_bits,
    }
    exact_size(&CellSet::<R, C, W>::row_bits(any(), any()));
    iterator(&CellSet::<R, C, W>::iter(any()));
    iterator(&any::<CellSet<R, C, W>>().into_iter());
    iterator(&any::<&CellSet<R, C, W>>().into_iter());
    clone::<<CellSet<R, C, W> as IntoIterator>::IntoIter>();

    value::<Grid<R, C, W>>();
    display::<Grid<R, C, W>>();
    let is_floor = |_| any();
    calls! {
        Grid<R, C, W>: new, open, reset, from_fn(_, _, is_floor), from_floor, rows, cols, is_floor,
        set_wall, set_floor, floor, walls, with_walls, with_margin, nearest_floor, set_row_bits,
    }
    exact_size(&Grid::<R, C, W>::row_bits(any(), any()));
    map::<R, C, W, Grid<R, C, W>>();
    keep(replay_plan::<R, C, W>(any(), any(), any::<Endless<Step>>()));
}

fn map<const R: usize, const C: usize, const W: usize, M: Map<R, C, W>>() {
    calls! { M: rows, cols, is_floor, can_move }
    keep(replay_route(
        any::<&M>(),
        any(),
        any::<Endless<Direction>>(),
    ));
}
