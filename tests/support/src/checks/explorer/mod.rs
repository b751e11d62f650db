//! The `explore` target: any calls of `Explorer`, in any order, against a fresh flood.

mod script;

pub use script::{Call, Script};

use super::ShowOnPanic;
use super::convert::{cell, direction, maze_of, pos, pose, wall};
use super::pace::crawl;
use crate::reference::board::{Board, Cell, Dir, Edge};
use crate::reference::explorer::{Moves, Notebook, sides, unknown_maze};
use crate::reference::walk::fewest_moves;
use gridstep::{CellSet, Explorer, InputError, Maze, NextMove, Sensed, Wall};
use std::collections::BTreeSet;

#[cfg_attr(fuzzing, inline)]
pub fn check(script: &Script) {
    let _shown = ShowOnPanic(script);
    fn run<const ROWS: usize, const COLS: usize>(script: &Script) {
        Mouse::<ROWS, COLS>::run(script);
    }
    crate::at_one_of!(script.capacity, run(script),
        fuzzed: (1, 1) (32, 1) (9, 32),
        always: (5, 6) (16, 16) (32, 32));
}

struct Mouse<'a, const ROWS: usize, const COLS: usize> {
    explorer: Explorer<ROWS, COLS>,
    notebook: Notebook,
    /// The reference's flood, until the notebook changes.
    moves: Option<Moves>,
    /// How many more cells the reference may go through.
    fuel: usize,
    world: &'a Board,
    at: Cell,
    heading: Dir,
    saved: Option<(Vec<u8>, Board)>,
}

impl<const ROWS: usize, const COLS: usize> Mouse<'_, ROWS, COLS> {
    fn run(script: &Script) {
        let world = &script.world;
        let mut mouse = Mouse::<ROWS, COLS> {
            explorer: Explorer::new(),
            notebook: Notebook::new(unknown_maze(ROWS, COLS)),
            moves: None,
            fuel: script.fuel,
            world,
            at: (world.rows - 1, 0),
            heading: Dir::Up,
            saved: None,
        };
        // A maze of the full size must work straight from `new`.
        if world.size() != (ROWS, COLS) {
            mouse.reset(world.rows, world.cols);
        }
        mouse.set_goals(&script.goals, false);
        for call in &script.calls {
            if mouse.fuel > 0 {
                mouse.call(call);
            }
        }
        mouse.survey(script.calls.len());
        assert_eq!(mouse.explorer.maze(), maze_of(&mouse.notebook.board));
    }

    fn call(&mut self, call: &Call) {
        match *call {
            Call::Drive(steps) => (0..steps).for_each(|_| self.drive()),
            Call::PutDown(at, heading) => (self.at, self.heading) = (at, heading),
            Call::Misread(readings) => self.sense(readings),
            Call::SetWall(at, dir, edge) => self.set_wall(at, dir, edge),
            Call::SetGoals(ref goals, as_list) => self.set_goals(goals, as_list),
            Call::Resume(at, slices) => self.resume(at, slices),
            Call::Ask(at, heading) => self.ask(at, heading),
            Call::AskAlong(from, ref route) => self.ask_along(from, route),
            Call::Survey(pick) => self.survey(pick.into()),
            Call::Reset(rows, cols) => self.reset(rows, cols),
            Call::SetMaze => {
                self.explorer.set_maze(&maze_of(self.world));
                self.take_board(self.world.clone());
            }
            Call::Pack => self.pack(),
            Call::Load(flipped) => self.load(flipped),
        }
        let visited = self.explorer.visited().iter().map(cell);
        assert!(visited.eq(self.notebook.visited.iter().copied()), "visited");
        self.burn(4 + self.notebook.visited.len() / 8);
    }

    fn burn(&mut self, cells: usize) {
        self.fuel = self.fuel.saturating_sub(cells);
    }

    fn area(&self) -> usize {
        self.notebook.board.rows * self.notebook.board.cols
    }

    /// The reference's flood, if the explorer should have one too.
    fn flood(&mut self, at: Cell) -> Result<(&Notebook, &Moves), InputError> {
        self.on_map(at)?;
        self.notebook.goals.first().ok_or(InputError::NoGoals)?;
        self.burn(if self.moves.is_none() { self.area() } else { 1 });
        let Notebook { board, goals, .. } = &self.notebook;
        let moves = (self.moves).get_or_insert_with(|| fewest_moves(board, goals, None));
        Ok((&self.notebook, moves))
    }

    fn next_move(&mut self, at: Cell, heading: Dir) -> Result<NextMove, InputError> {
        let (notebook, moves) = self.flood(at)?;
        Ok(match (moves[at], notebook.step_down(moves, at, heading)) {
            (None, _) => NextMove::NoWay,
            (_, None) => NextMove::Arrived,
            (_, Some((_, dir))) => NextMove::Go(direction(dir)),
        })
    }

    fn drive(&mut self) {
        if self.fuel == 0 {
            return;
        }
        if self.world.contains(self.at) {
            self.sense(sides(self.heading).map(|dir| self.world.edge(self.at, dir)));
        }
        let next_move = self.explorer.next_move(pose(self.at, self.heading));
        assert_eq!(next_move, self.next_move(self.at, self.heading));
        if let Ok(NextMove::Go(way)) = next_move {
            self.heading = super::convert::dir(way);
            self.at = self.notebook.board.step(self.at, self.heading).unwrap();
        }
    }

    fn sense(&mut self, readings: [Edge; 3]) {
        let expected = self.on_map(self.at).map(|()| {
            let ways = |it: &Self| Dir::ALL.map(|dir| it.notebook.board.step(it.at, dir));
            let before = ways(self);
            let (learned, contradicted) = self.notebook.sense(self.at, self.heading, readings);
            if ways(self) != before {
                self.moves = None;
            }
            Sensed {
                learned,
                contradicted,
            }
        });
        let (mouse, [left, front, right]) = (pose(self.at, self.heading), readings.map(wall));
        assert_eq!(self.explorer.sense(mouse, left, front, right), expected);
    }

    fn set_wall(&mut self, at: Cell, dir: Dir, edge: Edge) {
        let (place, side, on_map) = (pos(at), direction(dir), self.on_map(at));
        let board = &mut self.notebook.board;
        let expected = on_map.and_then(|()| match board.neighbor(at, dir) {
            None if edge != Edge::Closed => Err(InputError::OuterWall(place, side)),
            _ => Ok(()),
        });
        if expected.is_ok() {
            board.set_edge(at, dir, edge);
        }
        assert_eq!(self.explorer.set_wall(place, side, wall(edge)), expected);
        let known = on_map.map(|()| wall(board.edge(at, dir)));
        assert_eq!(self.explorer.wall(place, side), known);
        self.moves = None;
    }

    fn set_goals(&mut self, goals: &[Cell], as_list: bool) {
        let (mut goals, mut set) = (goals.to_vec(), CellSet::new());
        let outcome = if as_list {
            self.explorer.set_goal_list(goals.iter().map(|&at| pos(at)))
        } else {
            // One beyond the capacity is refused here already.
            goals.retain(|&goal| set.insert(pos(goal)).is_ok());
            self.explorer.set_goals(&set)
        };
        let mut faults = Vec::from_iter(goals.iter().filter_map(|&at| self.on_map(at).err()));
        faults.extend(goals.is_empty().then_some(InputError::NoGoals));
        self.burn(goals.len());
        if let Err(error) = outcome {
            return assert!(faults.contains(&error), "{error:?}");
        }
        assert_eq!(faults, []);
        (self.notebook.goals, self.moves) = (goals, None);
    }

    fn resume(&mut self, at: Cell, slices: u16) {
        let progress = self.explorer.resume(pos(at), slices);
        let has_goals = self.notebook.goals.first().ok_or(InputError::NoGoals);
        assert_eq!(progress.map(drop), self.on_map(at).and(has_goals.map(drop)));
        let again = self.explorer.resume(pos(at), 0);
        assert_eq!(again, progress, "no slices do no work");
    }

    /// Asks a copy for the move from every cell. So all that the flood has marked is checked, and is
    /// still left as it was. The copy begins a slice at a time, for the cell that `pick` names.
    fn survey(&mut self, pick: usize) {
        let (mut copy, cells) = (self.explorer.clone(), self.notebook.board.floor_cells());
        let first = cells[pick * 37 % cells.len()];
        let start = |copy: &mut Explorer<ROWS, COLS>| {
            copy.clone_from(&self.explorer);
            Ok(())
        };
        let flooded = crawl(&mut copy, pick, start, |it, slices| {
            it.resume(pos(first), slices)
        });
        assert_eq!(flooded, self.flood(first).map(drop));
        for (at, nth) in [first].into_iter().chain(cells).zip(pick..) {
            let heading = Dir::ALL[nth % 4];
            let found = copy.next_move(pose(at, heading));
            assert_eq!(found, self.next_move(at, heading), "{at:?}, {heading:?}");
        }
    }

    fn ask(&mut self, at: Cell, heading: Dir) {
        // Each on a copy, so that each has to do the flooding for itself.
        let moves = self.explorer.clone().moves(pos(at));
        let unexplored = self.explorer.clone().unexplored(pose(at, heading));
        let next_move = self.explorer.next_move(pose(at, heading));
        assert_eq!(next_move, self.next_move(at, heading));
        let route = (self.flood(at)).map(|(notebook, moves)| notebook.downhill(moves, at, heading));
        assert_eq!(moves, route.clone().map(|it| Some(it?.len() as u32)));
        assert_eq!(
            unexplored.map(|cells| cells.as_ref().map(Self::cells)),
            route.map(|it| self.notebook.unexplored(at, &it?).ok())
        );
        self.burn(self.area() / 2);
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
            self.moves = None;
        }
    }

    fn pack(&mut self) {
        self.burn(2 * self.area());
        let maze = maze_of(&self.notebook.board);
        assert_eq!(self.explorer.maze(), maze);
        let len = self.explorer.packed_len();
        let (mut bytes, mut expected) = (vec![0xA5; len], vec![0xA5; len]);
        let short = self.explorer.pack(&mut bytes[1..]);
        assert_eq!(short, maze.pack(&mut expected[1..]));
        assert_eq!(self.explorer.pack(&mut bytes), maze.pack(&mut expected));
        assert_eq!(bytes, expected);
        self.saved = Some((bytes, self.notebook.board.clone()));
    }

    fn load(&mut self, flipped: usize) {
        let Some((mut bytes, board)) = self.saved.clone() else {
            return self.pack();
        };
        if let Some(byte) = bytes.get_mut(flipped / 8) {
            *byte ^= 1 << (flipped % 8);
        }
        let expected = maze_of::<ROWS, COLS>(&board).load(&bytes);
        assert_eq!(self.explorer.load(&bytes), expected);
        if expected.is_ok() {
            self.take_board(board);
        }
    }

    fn take_board(&mut self, board: Board) {
        self.notebook.replace_board(board);
        self.notebook.visited = self.notebook.cells_with_no_unknown_wall();
        self.moves = None;
        self.burn(2 * self.area());
    }

    fn on_map(&self, at: Cell) -> Result<(), InputError> {
        let is_on_map = self.notebook.board.contains(at);
        is_on_map.then_some(()).ok_or(InputError::OffMap(pos(at)))
    }

    fn cells(set: &CellSet<ROWS, COLS>) -> BTreeSet<Cell> {
        set.iter().map(cell).collect()
    }
}
