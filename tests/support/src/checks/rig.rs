//! One map and one of each solver, behind a trait that hides their capacity. The checks are thus
//! compiled once, and only this thin layer once for each capacity.

use super::puzzle::Puzzle;
use crate::reference::board::{Board, Cell, Dir, Edge};
use gridstep::{
    BoxTask, CellSet, Command, Costs, Direction, DistanceField, Graph, GraphError, Grid,
    HeadingPusher, HeadingWalker, InputError, Maze, NextMove, Pos, Pose, Pusher, Step, Unknown,
    Walker, Wall,
};
use std::task::Poll;

pub type Outcome<T> = Result<Option<T>, InputError>;

/// Has room for every edge of an open 32 by 32 map, and for no more.
pub type MapGraph = Graph<1024, 1984>;

macro_rules! capacities {
    ($(($rows:literal, $cols:literal)),*) => {
        /// The capacities under test, smallest first.
        pub const CAPACITIES: &[(usize, usize)] = &[$(($rows, $cols)),*];

        /// New solvers, with the puzzle's capacity and map.
        #[cfg_attr(not(fuzzing), inline)]
        pub fn rig_for(puzzle: &Puzzle) -> Box<dyn Rig> {
            let mut rig: Box<dyn Rig> = match puzzle.capacity {
                $(($rows, $cols) => Box::new(Solvers::<$rows, $cols>::new()),)*
                other => panic!("{other:?} is not one of {CAPACITIES:?}"),
            };
            rig.load(puzzle);
            rig
        }
    };
}
capacities!(
    (1, 1),
    (4, 4),
    (5, 32),
    (32, 5),
    (12, 16),
    (20, 20),
    (32, 32)
);

pub fn capacities_for(rows: usize, cols: usize) -> Vec<(usize, usize)> {
    let holds = |capacity: &(usize, usize)| rows <= capacity.0 && cols <= capacity.1;
    CAPACITIES.iter().copied().filter(holds).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solver {
    Walker,
    Pusher,
    HeadingWalker,
    HeadingPusher,
}

impl Solver {
    pub const ALL: [Solver; 4] = [
        Solver::Walker,
        Solver::Pusher,
        Solver::HeadingWalker,
        Solver::HeadingPusher,
    ];

    /// The solver that ignores turns, and the one that prices them.
    pub fn suited_to(puzzle: &Puzzle) -> [Solver; 2] {
        match puzzle.start.box_at {
            None => [Solver::Walker, Solver::HeadingWalker],
            Some(_) => [Solver::Pusher, Solver::HeadingPusher],
        }
    }

    /// The goals of `puzzle` that this solver is told of.
    pub fn goals(self, puzzle: &Puzzle) -> &[Cell] {
        match self {
            Solver::HeadingWalker => &puzzle.goals,
            _ => &puzzle.goals[..1],
        }
    }
}

/// A route or plan just after its solve.
#[derive(Debug, PartialEq, Eq)]
pub struct Opening {
    /// The moves, pushes or cost that it claims.
    pub total: u32,
    /// What was taken from its iterator.
    pub steps: Vec<Step>,
}

/// Questions take their positions and prices from the puzzle passed, and use the map last loaded.
pub trait Rig {
    fn load(&mut self, puzzle: &Puzzle);
    /// `moves`, `pushes` or `cost`.
    fn count(&mut self, solver: Solver, puzzle: &Puzzle) -> Outcome<u32>;
    /// `route` or `plan`, dropped after at most `take` steps.
    fn open(&mut self, solver: Solver, puzzle: &Puzzle, take: usize) -> Outcome<Opening>;
    fn start(&mut self, solver: Solver, puzzle: &Puzzle) -> Result<(), InputError>;
    fn resume(&mut self, solver: Solver, slices: u16) -> Result<Poll<Option<u32>>, InputError>;
    fn rewind(&mut self, solver: Solver);
    fn end(&self, solver: Solver) -> Option<Cell>;
    /// `next_move` or `next_step`.
    fn next(&mut self, solver: Solver) -> Outcome<Step>;
    fn next_command(&mut self, solver: Solver, robot: &mut Pose) -> Outcome<Command>;
    fn fill_field(&mut self, goals: &[Cell]) -> Result<(), InputError>;
    fn start_field(&mut self, goals: &[Cell]) -> Result<(), InputError>;
    fn resume_field(&mut self, slices: u16) -> Result<Poll<()>, InputError>;
    fn field_moves(&self, cell: Cell) -> Outcome<u32>;
    fn field_next_move(&self, cell: Cell, heading: Dir) -> Outcome<Dir>;
    fn field_reachable(&self) -> Vec<Cell>;
    fn graph(&self) -> Result<MapGraph, GraphError>;
}

pub fn pos((row, col): Cell) -> Pos {
    Pos::new(row as u8, col as u8)
}

pub fn cell(pos: Pos) -> Cell {
    (pos.row.into(), pos.col.into())
}

pub fn direction(dir: Dir) -> Direction {
    match dir {
        Dir::Up => Direction::Up,
        Dir::Right => Direction::Right,
        Dir::Down => Direction::Down,
        Dir::Left => Direction::Left,
    }
}

pub fn dir(of: Direction) -> Dir {
    Dir::ALL
        .into_iter()
        .find(|&dir| direction(dir) == of)
        .unwrap()
}

pub fn wall(edge: Edge) -> Wall {
    match edge {
        Edge::Open => Wall::Open,
        Edge::Closed => Wall::Closed,
        Edge::Unknown => Wall::Unknown,
    }
}

fn task(puzzle: &Puzzle) -> BoxTask {
    BoxTask {
        player: pos(puzzle.start.player),
        box_at: pos(puzzle.start.box_at.expect("a puzzle with a box")),
        target: pos(puzzle.goals[0]),
    }
}

fn robot(puzzle: &Puzzle) -> (Pos, Option<Direction>, Costs) {
    let prices = puzzle.prices;
    let costs = Costs::new(prices.step as u16, prices.push as u16, prices.turn as u16);
    (
        pos(puzzle.start.player),
        puzzle.heading.map(direction),
        costs,
    )
}

fn opening(total: u32, steps: &mut dyn Iterator<Item = Step>, take: usize) -> Opening {
    let steps = steps.take(take).collect();
    Opening { total, steps }
}

struct Solvers<const ROWS: usize, const COLS: usize> {
    grid: Grid<ROWS, COLS>,
    /// The walkers use this, if there is one. The pushers always use the last grid.
    maze: Option<(Maze<ROWS, COLS>, Unknown)>,
    walker: Walker<ROWS, COLS>,
    pusher: Pusher<ROWS, COLS>,
    heading_walker: HeadingWalker<ROWS, COLS>,
    heading_pusher: HeadingPusher<ROWS, COLS>,
    field: DistanceField<ROWS, COLS>,
}

/// Evaluates `$body` with `$map` as the maze's view or the grid.
macro_rules! with_map {
    ($rig:ident, $map:ident => $body:expr) => {
        match (&$rig.maze, &$rig.grid) {
            (Some((maze, unknown)), _) => {
                let $map = &maze.view(*unknown);
                $body
            }
            (None, $map) => $body,
        }
    };
}

impl<const ROWS: usize, const COLS: usize> Solvers<ROWS, COLS> {
    fn new() -> Self {
        Solvers {
            grid: Grid::new(1, 1).unwrap(),
            maze: None,
            walker: Walker::new(),
            pusher: Pusher::new(),
            heading_walker: HeadingWalker::new(),
            heading_pusher: HeadingPusher::new(),
            field: DistanceField::new(),
        }
    }

    fn set_of(cells: &[Cell]) -> Result<CellSet<ROWS, COLS>, InputError> {
        let mut set = CellSet::new();
        for &cell in cells {
            set.insert(pos(cell))?;
        }
        Ok(set)
    }

    fn maze_of(board: &Board) -> (Maze<ROWS, COLS>, Unknown) {
        let mut maze = Maze::new(board.rows as u8, board.cols as u8, Wall::Unknown).unwrap();
        for cell in board.cells() {
            for dir in [Dir::Right, Dir::Down] {
                maze.set_wall(pos(cell), direction(dir), wall(board.edge(cell, dir)))
                    .unwrap();
            }
        }
        (
            maze,
            if board.unknown_is_open {
                Unknown::Open
            } else {
                Unknown::Closed
            },
        )
    }
}

impl<const ROWS: usize, const COLS: usize> Rig for Solvers<ROWS, COLS> {
    fn load(&mut self, Puzzle { board, is_maze, .. }: &Puzzle) {
        self.maze = is_maze.then(|| Self::maze_of(board));
        if !is_maze {
            let is_floor = |pos| board.floor[cell(pos)];
            self.grid = Grid::from_fn(board.rows as u8, board.cols as u8, is_floor).unwrap();
        }
    }

    fn count(&mut self, solver: Solver, puzzle: &Puzzle) -> Outcome<u32> {
        let (from, heading, costs) = robot(puzzle);
        match solver {
            Solver::Walker => {
                with_map!(self, map => self.walker.moves(map, from, pos(puzzle.goals[0])))
            }
            Solver::Pusher => self.pusher.pushes(&self.grid, task(puzzle)),
            Solver::HeadingWalker => {
                let goals = Self::set_of(&puzzle.goals)?;
                with_map!(self, map => self.heading_walker.cost(map, from, heading, &goals, costs))
            }
            Solver::HeadingPusher => {
                self.heading_pusher
                    .cost(&self.grid, task(puzzle), heading, costs)
            }
        }
    }

    fn open(&mut self, solver: Solver, puzzle: &Puzzle, take: usize) -> Outcome<Opening> {
        let (from, heading, costs) = robot(puzzle);
        Ok(match solver {
            Solver::Walker => with_map!(self, map => {
                let route = self.walker.route(map, from, pos(puzzle.goals[0]))?;
                route.map(|route| opening(route.moves(), &mut route.map(Step::Walk), take))
            }),
            Solver::Pusher => {
                let plan = self.pusher.plan(&self.grid, task(puzzle))?;
                plan.map(|mut plan| opening(plan.pushes(), &mut plan, take))
            }
            Solver::HeadingWalker => with_map!(self, map => {
                let goals = Self::set_of(&puzzle.goals)?;
                let route = self.heading_walker.route(map, from, heading, &goals, costs)?;
                route.map(|route| opening(route.cost(), &mut route.map(Step::Walk), take))
            }),
            Solver::HeadingPusher => {
                let plan = self
                    .heading_pusher
                    .plan(&self.grid, task(puzzle), heading, costs)?;
                plan.map(|mut plan| opening(plan.cost(), &mut plan, take))
            }
        })
    }

    fn start(&mut self, solver: Solver, puzzle: &Puzzle) -> Result<(), InputError> {
        let (from, heading, costs) = robot(puzzle);
        match solver {
            Solver::Walker => {
                with_map!(self, map => self.walker.start(map, from, pos(puzzle.goals[0])))
            }
            Solver::Pusher => self.pusher.start(&self.grid, task(puzzle)),
            Solver::HeadingWalker => {
                let goals = Self::set_of(&puzzle.goals)?;
                with_map!(self, map => self.heading_walker.start(map, from, heading, &goals, costs))
            }
            Solver::HeadingPusher => {
                self.heading_pusher
                    .start(&self.grid, task(puzzle), heading, costs)
            }
        }
    }

    fn resume(&mut self, solver: Solver, slices: u16) -> Result<Poll<Option<u32>>, InputError> {
        match solver {
            Solver::Walker => with_map!(self, map => self.walker.resume(map, slices)),
            Solver::Pusher => self.pusher.resume(&self.grid, slices),
            Solver::HeadingWalker => {
                with_map!(self, map => self.heading_walker.resume(map, slices))
            }
            Solver::HeadingPusher => self.heading_pusher.resume(&self.grid, slices),
        }
    }

    fn rewind(&mut self, solver: Solver) {
        match solver {
            Solver::Walker => self.walker.rewind(),
            Solver::Pusher => self.pusher.rewind(),
            Solver::HeadingWalker => self.heading_walker.rewind(),
            Solver::HeadingPusher => self.heading_pusher.rewind(),
        }
    }

    fn end(&self, solver: Solver) -> Option<Cell> {
        let end = match solver {
            Solver::Walker => self.walker.end(),
            Solver::Pusher => self.pusher.end(),
            Solver::HeadingWalker => self.heading_walker.end(),
            Solver::HeadingPusher => self.heading_pusher.end(),
        };
        end.map(cell)
    }

    fn next(&mut self, solver: Solver) -> Outcome<Step> {
        let direction = match solver {
            Solver::Walker => with_map!(self, map => self.walker.next_move(map)),
            Solver::HeadingWalker => with_map!(self, map => self.heading_walker.next_move(map)),
            Solver::Pusher => return self.pusher.next_step(&self.grid),
            Solver::HeadingPusher => return self.heading_pusher.next_step(&self.grid),
        };
        Ok(direction?.map(Step::Walk))
    }

    fn next_command(&mut self, solver: Solver, robot: &mut Pose) -> Outcome<Command> {
        match solver {
            Solver::Walker => with_map!(self, map => self.walker.next_command(map, robot)),
            Solver::HeadingWalker => {
                with_map!(self, map => self.heading_walker.next_command(map, robot))
            }
            Solver::Pusher => self.pusher.next_command(&self.grid, robot),
            Solver::HeadingPusher => self.heading_pusher.next_command(&self.grid, robot),
        }
    }

    fn fill_field(&mut self, goals: &[Cell]) -> Result<(), InputError> {
        with_map!(self, map => self.field.fill(map, &Self::set_of(goals)?))
    }

    fn start_field(&mut self, goals: &[Cell]) -> Result<(), InputError> {
        with_map!(self, map => self.field.start(map, &Self::set_of(goals)?))
    }

    fn resume_field(&mut self, slices: u16) -> Result<Poll<()>, InputError> {
        with_map!(self, map => self.field.resume(map, slices))
    }

    fn field_moves(&self, cell: Cell) -> Outcome<u32> {
        self.field.moves(pos(cell))
    }

    fn field_next_move(&self, cell: Cell, heading: Dir) -> Outcome<Dir> {
        let pose = Pose::new(pos(cell), direction(heading));
        let moves = match with_map!(self, map => self.field.next_move(map, pose))? {
            NextMove::Go(direction) => return Ok(Some(dir(direction))),
            NextMove::Arrived => Some(0),
            NextMove::NoWay => None,
        };
        assert_eq!(self.field_moves(cell), Ok(moves), "why there is no move");
        Ok(None)
    }

    fn field_reachable(&self) -> Vec<Cell> {
        self.field.reachable().iter().map(cell).collect()
    }

    fn graph(&self) -> Result<MapGraph, GraphError> {
        with_map!(self, map => MapGraph::from_map(map))
    }
}
