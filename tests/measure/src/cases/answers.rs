//! Puts puzzles to the solvers of `tests/support`.

use super::files::Case;
use crate::puzzles::known::PUSHES_FIRST;
use crate::puzzles::{Cell, GridPuzzle, MAZE_GOALS, MAZE_SIDE, MazePuzzle, cells};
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

pub fn grid_board(rows: u8, cols: u8, is_floor: impl Fn(Cell) -> bool) -> Board {
    let mut board = Board::new(rows.into(), cols.into());
    cells(rows, cols).for_each(|cell| board.floor[place(cell)] = is_floor(cell));
    board
}

pub fn maze_board(side: u8, is_closed: impl Fn(Cell, u8) -> bool) -> Board {
    let mut board = Board::new(side.into(), side.into());
    set_edges(&mut board, Edge::Closed, is_closed);
    board
}

fn set_edges(board: &mut Board, edge: Edge, is_set: impl Fn(Cell, u8) -> bool) {
    for cell in cells(board.rows as u8, board.cols as u8) {
        for dir in Dir::ALL.into_iter().filter(|&dir| is_set(cell, dir as u8)) {
            board.set_edge(place(cell), dir, edge);
        }
    }
}

/// On a grid, the robot starts facing up.
impl From<&GridPuzzle> for Question {
    fn from(puzzle: &GridPuzzle) -> Self {
        let board = grid_board(puzzle.rows, puzzle.cols, |cell| puzzle.is_floor(cell));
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
        let board = maze_board(MAZE_SIDE as u8, |cell, way| puzzle.is_closed(cell, way));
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
    set_edges(&mut board, Edge::Unknown, |it, way| {
        puzzle.is_unknown(it, way)
    });
    pack(Kind::Maze, &board)
}

impl Question {
    /// The fewest moves, or with a box the fewest pushes, to each cell.
    pub fn fewest_to_each_cell(&self) -> Table<Option<u64>> {
        match self.start.box_at {
            Some(_) => push::fewest_pushes(&self.board, self.start),
            None => walk::fewest_moves(&self.board, &[self.start.player], None),
        }
    }

    pub fn fewest(&self) -> Option<u32> {
        self.at_best_goal(&self.fewest_to_each_cell())
    }

    pub fn least_cost(&self, step_push_turn: [u16; 3]) -> Option<u32> {
        let (heading, prices) = (Some(self.heading), prices(step_push_turn));
        let costs = heading::least_cost(&self.board, self.start, heading, prices);
        self.at_best_goal(&costs)
    }

    pub fn moves_to_goals(&self) -> Table<Option<u64>> {
        walk::fewest_moves(&self.board, &self.goals, None)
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

    fn at_best_goal(&self, table: &Table<Option<u64>>) -> Option<u32> {
        narrow(self.goals.iter().filter_map(|&goal| table[goal]).min())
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
