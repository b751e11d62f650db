//! Puts puzzles to the solvers of `tests/support`.

use super::files::Case;
use crate::puzzles::known::PUSHES_FIRST;
use crate::puzzles::{Cell, GridPuzzle, MAZE_GOALS, MAZE_SIDE, MazePuzzle, cells, maze_cells};
use support::reference::board::{self, Board, Dir, Edge, Table};
use support::reference::packed::{Kind, pack};
use support::reference::rules::{Prices, State};
use support::reference::{heading, push, walk};

/// A puzzle of either kind, as the reference takes it.
pub struct Question {
    pub(super) board: Board,
    pub(super) start: State,
    heading: Dir,
    goals: Vec<board::Cell>,
}

pub fn place(cell: Cell) -> board::Cell {
    (cell.row.into(), cell.col.into())
}

pub(super) fn prices([step, push, turn]: [u16; 3]) -> Prices {
    Prices::new(step.into(), push.into(), turn.into())
}

pub(super) fn narrow(count: Option<u64>) -> Option<u32> {
    count.map(|count| count.try_into().unwrap())
}

/// On a grid, the robot starts facing up.
impl From<&GridPuzzle> for Question {
    fn from(puzzle: &GridPuzzle) -> Self {
        let mut board = Board::new(puzzle.rows.into(), puzzle.cols.into());
        for cell in cells(puzzle.rows, puzzle.cols) {
            board.floor[place(cell)] = puzzle.is_floor(cell);
        }
        let start = State {
            player: place(puzzle.start),
            box_at: puzzle.has_box().then(|| place(puzzle.box_at)),
        };
        Self {
            board,
            start,
            heading: Dir::Up,
            goals: vec![place(puzzle.target)],
        }
    }
}

impl From<&MazePuzzle> for Question {
    fn from(puzzle: &MazePuzzle) -> Self {
        let mut board = Board::new(MAZE_SIDE, MAZE_SIDE);
        for cell in maze_cells() {
            for dir in Dir::ALL {
                if puzzle.is_closed(cell, dir as u8) {
                    board.set_edge(place(cell), dir, Edge::Closed);
                }
            }
        }
        let start = State {
            player: place(puzzle.start),
            box_at: None,
        };
        Self {
            board,
            start,
            heading: Dir::ALL[usize::from(puzzle.heading)],
            goals: MAZE_GOALS.map(place).to_vec(),
        }
    }
}

/// A maze in the packed form.
pub fn packed(puzzle: &MazePuzzle) -> Vec<u8> {
    let mut board = Question::from(puzzle).board;
    for cell in maze_cells() {
        for dir in Dir::ALL
            .into_iter()
            .filter(|&dir| puzzle.is_unknown(cell, dir as u8))
        {
            board.set_edge(place(cell), dir, Edge::Unknown);
        }
    }
    pack(Kind::Maze, &board)
}

impl Question {
    /// The fewest moves, or with a box the fewest pushes, to each cell, row by row.
    pub fn fewest_to_each_cell(&self) -> Vec<Option<u32>> {
        self.row_by_row(&self.fewest_table())
    }

    /// The fewest moves, or with a box the fewest pushes.
    pub fn fewest(&self) -> Option<u32> {
        self.at_best_goal(&self.fewest_table())
    }

    pub fn least_cost(&self, step_push_turn: [u16; 3]) -> Option<u32> {
        let (heading, prices) = (Some(self.heading), prices(step_push_turn));
        self.at_best_goal(&heading::least_cost(
            &self.board,
            self.start,
            heading,
            prices,
        ))
    }

    /// The moves from each cell to the nearest goal, row by row.
    pub fn field(&self) -> Vec<Option<u32>> {
        self.row_by_row(&walk::fewest_moves(&self.board, &self.goals, None))
    }

    /// What these steps cost, if they are all legal and end on a goal.
    pub fn replay(&self, directions: &[u16], step_push_turn: [u16; 3]) -> Option<u32> {
        let (mut state, mut heading, mut cost) = (self.start, self.heading, 0);
        for &direction in directions {
            let dir = *Dir::ALL.get(usize::from(direction))?;
            let next = state.after(&self.board, dir)?;
            cost += prices(step_push_turn).of_move(Some(heading), dir, next.box_at != state.box_at);
            (state, heading) = (next, dir);
        }
        narrow(self.goals.contains(&state.cargo()).then_some(cost))
    }

    fn fewest_table(&self) -> Table<Option<u64>> {
        match self.start.box_at {
            Some(_) => push::fewest_pushes(&self.board, self.start),
            None => walk::fewest_moves(&self.board, &[self.start.player], None),
        }
    }

    fn at_best_goal(&self, table: &Table<Option<u64>>) -> Option<u32> {
        narrow(self.goals.iter().filter_map(|&goal| table[goal]).min())
    }

    fn row_by_row(&self, table: &Table<Option<u64>>) -> Vec<Option<u32>> {
        self.board.cells().map(|cell| narrow(table[cell])).collect()
    }
}

impl Case {
    /// Names a puzzle and works out its answers.
    pub fn solve(name: String, puzzle: GridPuzzle) -> Self {
        let question = Question::from(&puzzle);
        let expected = question.fewest();
        let moves = match expected {
            Some(pushes) if puzzle.has_box() => {
                let cost = question.least_cost(PUSHES_FIRST);
                cost.map(|cost| cost - pushes * u32::from(u16::MAX) + pushes)
            }
            _ => expected,
        };
        Self {
            name,
            puzzle,
            expected,
            moves,
        }
    }
}
