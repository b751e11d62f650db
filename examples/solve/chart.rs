//! A map with whatever marks its file has, and the problem that the options make of it.

use crate::failure::Failure;
use crate::options::Options;
use crate::problem::{Floor, Problem};
use crate::read::weights::Weights;
use gridstep::formats::{Cause, MazePuzzle, Puzzle};
use gridstep::{Direction, Footprint, Grid, InputError, Maze, Pos, Wall, words};

pub const SIDE: usize = 255;

pub type AnyGrid = Grid<SIDE, SIDE, { words(SIDE) }>;
pub type AnyPuzzle = Puzzle<SIDE, SIDE, { words(SIDE) }>;

/// The capacity for mazes, boxes, turns and races.
pub const SMALL: usize = 32;

pub const LIMITS: &str =
    "a walk on a grid takes up to 255x255; mazes, boxes, --costs and --race take up to 32x32";

pub struct Chart {
    pub floor: Floor,
    pub start: Option<Pos>,
    pub boxes: Vec<Pos>,
    pub goals: Vec<Pos>,
    pub is_sokoban: bool,
    /// Why a cell may be a wall that does not look like one in the file.
    pub wall_hints: Vec<&'static str>,
    /// Whether `--unknown open` would take walls away.
    pub has_unknown_walls: bool,
    /// The symbols of `--legend` that no cell has.
    pub unused_symbols: Vec<String>,
}

impl Chart {
    pub fn inflated(mut self, radius: Option<u8>) -> Result<Self, Failure> {
        let Some(radius) = radius else {
            return Ok(self);
        };
        let Floor::Grid(grid) = &mut self.floor else {
            return Err(Failure::new("--inflate needs a grid, and this is a maze"));
        };
        **grid = grid.with_margin(Footprint::Round(radius));
        self.wall_hints
            .push("--inflate has grown the walls, and the edge of the map");
        Ok(self)
    }

    /// Puts the marks of `--from`, `--to` and `--box` in place of the file's.
    pub fn with_marks_of(mut self, options: &Options) -> Result<Self, Failure> {
        if options.box_at.is_some() && matches!(self.floor, Floor::Maze(_)) {
            return Err(Failure::new("--box needs a grid, and this is a maze"));
        }
        self.start = options.from.or(self.start);
        self.goals = options.to.map_or(self.goals, |to| vec![to]);
        if let (Some(box_at), 0..=1) = (options.box_at, self.boxes.len()) {
            self.boxes = vec![box_at];
        }
        for &mark in self.start.iter().chain(&self.boxes).chain(&self.goals) {
            self.check_on_floor(mark)?;
        }
        Ok(self)
    }

    fn check_on_floor(&self, pos: Pos) -> Result<(), Failure> {
        let (rows, cols) = self.floor.size();
        let error = match &self.floor {
            _ if pos.row >= rows || pos.col >= cols => InputError::OffMap(pos),
            Floor::Grid(grid) if !grid.is_floor(pos) => InputError::OnWall(pos),
            _ => return Ok(()),
        };
        Err(self.wall_hints.iter().fold(error.into(), Failure::hint))
    }

    pub fn problem(self, options: &Options) -> Result<Problem, Failure> {
        if self.is_sokoban {
            self.check_one_push(options)?;
        }
        let chart = self.with_marks_of(options)?;
        let from = chart.start.ok_or(Cause::MissingSource)?;
        if chart.goals.is_empty() {
            return Err(Cause::MissingTarget.into());
        }
        let box_at = options.box_at.or(chart.boxes.first().copied());
        let other_boxes = chart.boxes.into_iter().filter(|&pos| Some(pos) != box_at);
        Ok(Problem {
            floor: chart.floor,
            from,
            goals: chart.goals,
            box_at,
            other_boxes: other_boxes.collect(),
            weights: Weights::default(),
        })
    }

    /// A level may have any number of boxes and goals, and the options must leave one of each.
    fn check_one_push(&self, options: &Options) -> Result<(), Failure> {
        let (boxes, goals) = (self.boxes.len(), self.goals.len());
        if boxes > 1 {
            let hint = format!(
                "push one, with the rest standing still: --box ROW,COL --to ROW,COL\nboxes: {}\ngoals: {}",
                positions(&self.boxes),
                positions(&self.goals),
            );
            let (Some(chosen), Some(to)) = (options.box_at, options.to) else {
                return Err(Failure::new(format!("the level has {boxes} boxes")).hint(hint));
            };
            if !self.boxes.contains(&chosen) {
                return Err(Failure::new(format!("there is no box at {chosen}")).hint(hint));
            }
            let mut ends = options.from.into_iter().chain([to]);
            if let Some(taken) = ends.find(|&pos| pos != chosen && self.boxes.contains(&pos)) {
                return Err(Failure::new(format!("another box stands at {taken}")).hint(hint));
            }
        } else if options.to.is_none() && goals > 1 {
            let failure = Failure::new(format!(
                "the level has {goals} goals, since `.` is a goal in Sokoban"
            ));
            return Err(failure.hint(
                "choose one with --to ROW,COL; if `.` is floor, write S, B and T for the marks, or pass --legend",
            ));
        } else if options.to.is_none() && options.box_at.is_none() && boxes == 0 {
            return Err(Cause::MissingBox.into());
        }
        Ok(())
    }
}

/// In the form that the options take.
pub fn positions(cells: &[Pos]) -> String {
    let cells = cells.iter().map(|pos| format!("{},{}", pos.row, pos.col));
    cells.collect::<Vec<_>>().join(" ")
}

impl From<Floor> for Chart {
    fn from(floor: Floor) -> Self {
        Self {
            floor,
            start: None,
            boxes: Vec::new(),
            goals: Vec::new(),
            is_sokoban: false,
            wall_hints: Vec::new(),
            has_unknown_walls: false,
            unused_symbols: Vec::new(),
        }
    }
}

impl From<AnyGrid> for Chart {
    fn from(grid: AnyGrid) -> Self {
        Floor::Grid(Box::new(grid)).into()
    }
}

impl From<AnyPuzzle> for Chart {
    fn from(puzzle: AnyPuzzle) -> Self {
        Self {
            start: puzzle.source,
            boxes: Vec::from_iter(puzzle.box_at),
            goals: Vec::from_iter(puzzle.target),
            ..puzzle.grid.into()
        }
    }
}

impl From<MazePuzzle<SMALL>> for Chart {
    fn from(puzzle: MazePuzzle<SMALL>) -> Self {
        let has_unknown_walls = sides(&puzzle.maze).any(|(.., wall)| wall == Wall::Unknown);
        Self {
            start: Some(puzzle.start),
            goals: puzzle.goals.iter().collect(),
            has_unknown_walls,
            ..Floor::Maze(Box::new(puzzle.maze)).into()
        }
    }
}

/// `needed_by` is what cannot have a larger grid.
pub fn small(grid: &AnyGrid, needed_by: &str) -> Result<Grid<SMALL>, Failure> {
    Grid::from_fn(grid.rows(), grid.cols(), |pos| grid.is_floor(pos)).map_err(|_| {
        let cause = over_limit(grid.rows().into(), grid.cols().into(), SMALL);
        Failure::new(format!("{cause} with {needed_by}")).hint(LIMITS)
    })
}

/// The refusal of a map of this size, unless it fits.
pub fn too_large(rows: usize, cols: usize) -> Option<Failure> {
    (rows.max(cols) > SIDE).then(|| over_limit(rows, cols, SIDE).into())
}

pub fn over_limit(rows: usize, cols: usize, limit: usize) -> Cause {
    let [rows, cols] = [rows, cols].map(|side| side.try_into().unwrap_or(u32::MAX));
    let (max_rows, max_cols) = (limit as u8, limit as u8);
    Cause::TooLarge {
        rows,
        cols,
        max_rows,
        max_cols,
    }
}

pub fn cells(rows: u8, cols: u8) -> impl Iterator<Item = Pos> {
    let (rows, cols) = (u16::from(rows), u16::from(cols));
    (0..rows * cols).map(move |index| Pos::new((index / cols) as u8, (index % cols) as u8))
}

/// The upper and the left side of each cell, and so each inner wall once.
pub fn sides(maze: &Maze<SMALL>) -> impl Iterator<Item = (Pos, Direction, Wall)> {
    let side = |pos, side| (pos, side, maze.wall(pos, side).unwrap_or(Wall::Closed));
    cells(maze.rows(), maze.cols())
        .flat_map(move |pos| [side(pos, Direction::Up), side(pos, Direction::Left)])
}
