//! The `explore` target: any calls of `Explorer`, in any order, against a fresh flood.

mod script;

pub use script::{CAPACITIES, Call, Script};

use super::ShowOnPanic;
use super::rig::{cell, direction, pos, wall};
use crate::reference::board::{Board, Cell, Dir, Edge};
use crate::reference::explorer::{Notebook, sides, unknown_maze};
use gridstep::{CellSet, Explorer, InputError, Maze, NextMove, Pose, Sensed, Wall};
use std::collections::BTreeSet;

#[inline]
pub fn check(script: &Script) {
    let _shown = ShowOnPanic(script);
    match script.capacity {
        (1, 1) => Mouse::<1, 1>::run(script),
        (32, 1) => Mouse::<32, 1>::run(script),
        (5, 6) => Mouse::<5, 6>::run(script),
        (16, 16) => Mouse::<16, 16>::run(script),
        (9, 32) => Mouse::<9, 32>::run(script),
        (32, 32) => Mouse::<32, 32>::run(script),
        other => panic!("{other:?} is not one of {CAPACITIES:?}"),
    }
}

struct Mouse<'a, const ROWS: usize, const COLS: usize> {
    explorer: Explorer<ROWS, COLS>,
    notebook: Notebook,
    world: &'a Board,
    at: Cell,
    heading: Dir,
    saved: (Vec<u8>, Board),
}

impl<const ROWS: usize, const COLS: usize> Mouse<'_, ROWS, COLS> {
    fn run(script: &Script) {
        let world = &script.world;
        let mut mouse = Mouse::<ROWS, COLS> {
            explorer: Explorer::new(),
            notebook: Notebook::new(unknown_maze(ROWS, COLS)),
            world,
            at: (world.rows - 1, 0),
            heading: Dir::Up,
            saved: (Vec::new(), world.clone()),
        };
        mouse.pack();
        // A maze of the full size must work straight from `new`.
        if (world.rows, world.cols) != (ROWS, COLS) {
            mouse.reset(world.rows, world.cols);
        }
        mouse.set_goals(&script.goals);
        script.calls.iter().for_each(|call| mouse.call(call));
        mouse.ask((0, 0), Dir::Up);
        mouse.pack();
    }

    fn call(&mut self, call: &Call) {
        match *call {
            Call::Drive(steps) => (0..steps).for_each(|_| self.drive()),
            Call::PutDown(at, heading) => (self.at, self.heading) = (at, heading),
            Call::Misread(readings) => self.sense(readings),
            Call::SetWall(at, dir, edge) => self.set_wall(at, dir, edge),
            Call::SetGoals(ref goals) => self.set_goals(goals),
            Call::Resume(at, slices) => self.resume(at, slices),
            Call::Ask(at, heading) => self.ask(at, heading),
            Call::AskAlong(from, ref route) => self.ask_along(from, route),
            Call::Reset(rows, cols) => self.reset(rows, cols),
            Call::SetMaze => {
                self.explorer.set_maze(&Self::maze_of(self.world));
                self.take_board(self.world.clone());
            }
            Call::Pack => self.pack(),
            Call::Load(flipped) => self.load(flipped),
        }
        assert_eq!(Self::cells(self.explorer.visited()), self.notebook.visited);
    }

    fn drive(&mut self) {
        if self.world.contains(self.at) {
            self.sense(sides(self.heading).map(|dir| self.world.edge(self.at, dir)));
        }
        if let Ok(Some(route)) = self.next_move(self.at, self.heading)
            && let Some(&dir) = route.first()
        {
            self.at = self.notebook.board.step(self.at, dir).unwrap();
            self.heading = dir;
        }
    }

    fn sense(&mut self, readings: [Edge; 3]) {
        let expected = self.on_map(self.at).map(|()| {
            let (learned, contradicted) = self.notebook.sense(self.at, self.heading, readings);
            Sensed {
                learned,
                contradicted,
            }
        });
        let (mouse, [left, front, right]) = (pose(self.at, self.heading), readings.map(wall));
        assert_eq!(self.explorer.sense(mouse, left, front, right), expected);
    }

    fn set_wall(&mut self, at: Cell, dir: Dir, edge: Edge) {
        let mut maze = Self::maze_of(&self.notebook.board);
        let (place, side) = (pos(at), direction(dir));
        let expected = maze.set_wall(place, side, wall(edge));
        assert_eq!(self.explorer.set_wall(place, side, wall(edge)), expected);
        assert_eq!(self.explorer.wall(place, side), maze.wall(place, side));
        if expected.is_ok() {
            self.notebook.board.set_edge(at, dir, edge);
        }
    }

    fn set_goals(&mut self, goals: &[Cell]) {
        let mut set = CellSet::new();
        for &goal in goals {
            // One beyond the capacity is refused here already.
            _ = set.insert(pos(goal));
        }
        let goals = Vec::from_iter(Self::cells(&set));
        let expected = match goals[..] {
            [] => Err(InputError::NoGoals),
            // It names the last goal of the first row that has one off the map.
            _ => (goals.chunk_by(|one, other| one.0 == other.0))
                .try_for_each(|row| self.on_map(row[row.len() - 1])),
        };
        assert_eq!(self.explorer.set_goals(&set), expected);
        if expected.is_ok() {
            self.notebook.goals = goals;
        }
    }

    fn resume(&mut self, at: Cell, slices: u16) {
        let progress = self.explorer.resume(pos(at), slices);
        assert_eq!(progress.map(|_| ()), self.can_flood(at));
        let again = self.explorer.resume(pos(at), 0);
        assert_eq!(again, progress, "no slices do no work");

        // Even a whole wind back and a whole flood take fewer slices than this.
        let mut copy = self.explorer.clone();
        let end = copy.resume(pos(at), (ROWS * COLS / 8 + 8) as u16);
        assert_eq!(end.map(|it| it.is_ready()), progress.map(|_| true));
    }

    /// Checks the move, and gives the whole route that it begins.
    fn next_move(&mut self, at: Cell, heading: Dir) -> Result<Option<Vec<Dir>>, InputError> {
        let route = (self.can_flood(at)).map(|()| self.notebook.route(at, heading));
        let expected = route.clone().map(|route| match route.as_deref() {
            None => NextMove::NoWay,
            Some([]) => NextMove::Arrived,
            Some(&[first, ..]) => NextMove::Go(direction(first)),
        });
        let found = self.explorer.next_move(pose(at, heading));
        assert_eq!(found, expected, "from {at:?} facing {heading:?}");
        route
    }

    fn ask(&mut self, at: Cell, heading: Dir) {
        // Each on a copy, so that each has to do the flooding for itself.
        let moves = self.explorer.clone().moves(pos(at));
        let unexplored = self.explorer.clone().unexplored(pose(at, heading));
        let route = self.next_move(at, heading);
        let route = route.as_ref().map(Option::as_ref).map_err(|&error| error);
        assert_eq!(moves, route.map(|it| Some(it?.len() as u32)));
        assert_eq!(
            unexplored.map(|cells| cells.as_ref().map(Self::cells)),
            route.map(|it| self.notebook.unexplored(at, it?).ok())
        );
    }

    fn ask_along(&self, from: Cell, route: &[Dir]) {
        let blocked = |at| InputError::MapChanged(pos(at));
        let expected = (self.on_map(from))
            .and_then(|()| self.notebook.unexplored(from, route).map_err(blocked));
        let route = route.iter().map(|&dir| direction(dir));
        let found = self.explorer.unexplored_along(pos(from), route);
        assert_eq!(found.map(|cells| Self::cells(&cells)), expected);
    }

    fn reset(&mut self, rows: usize, cols: usize) {
        let expected = Maze::<ROWS, COLS>::new(rows as u8, cols as u8, Wall::Unknown).map(|_| ());
        assert_eq!(self.explorer.reset(rows as u8, cols as u8), expected);
        if expected.is_ok() {
            self.notebook.replace_board(unknown_maze(rows, cols));
        }
    }

    fn pack(&mut self) {
        let maze = Self::maze_of(&self.notebook.board);
        assert_eq!(self.explorer.maze(), maze);
        let len = self.explorer.packed_len();
        let (mut bytes, mut expected) = (vec![0xA5; len], vec![0xA5; len]);
        let short = self.explorer.pack(&mut bytes[1..]);
        assert_eq!(short, maze.pack(&mut expected[1..]));
        assert_eq!(self.explorer.pack(&mut bytes), maze.pack(&mut expected));
        assert_eq!(bytes, expected);
        self.saved = (bytes, self.notebook.board.clone());
    }

    fn load(&mut self, flipped: usize) {
        let (mut bytes, board) = self.saved.clone();
        if let Some(byte) = bytes.get_mut(flipped / 8) {
            *byte ^= 1 << (flipped % 8);
        }
        let expected = Self::maze_of(&board).load(&bytes);
        assert_eq!(self.explorer.load(&bytes), expected);
        if expected.is_ok() {
            self.take_board(board);
        }
    }

    fn take_board(&mut self, board: Board) {
        self.notebook.replace_board(board);
        self.notebook.visited = self.notebook.cells_with_no_unknown_wall();
    }

    fn on_map(&self, at: Cell) -> Result<(), InputError> {
        let is_on_map = self.notebook.board.contains(at);
        is_on_map.then_some(()).ok_or(InputError::OffMap(pos(at)))
    }

    fn can_flood(&self, at: Cell) -> Result<(), InputError> {
        self.on_map(at)?;
        let goal = self.notebook.goals.first();
        goal.map(|_| ()).ok_or(InputError::NoGoals)
    }

    fn cells(set: &CellSet<ROWS, COLS>) -> BTreeSet<Cell> {
        set.iter().map(cell).collect()
    }

    fn maze_of(board: &Board) -> Maze<ROWS, COLS> {
        let mut maze = Maze::new(board.rows as u8, board.cols as u8, Wall::Open).unwrap();
        for at in board.cells() {
            for dir in [Dir::Right, Dir::Down] {
                let edge = wall(board.edge(at, dir));
                maze.set_wall(pos(at), direction(dir), edge).unwrap();
            }
        }
        maze
    }
}

fn pose(at: Cell, heading: Dir) -> Pose {
    Pose::new(pos(at), direction(heading))
}
