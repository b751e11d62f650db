//! The rules of movement, stated once for the searches and for the replay of a plan.

use super::board::{Board, Cell, Dir};

/// Where the player and the box stand. A walk has no box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct State {
    pub player: Cell,
    pub box_at: Option<Cell>,
}

impl State {
    /// The state after the player moves once, pushing the box if it is in the way.
    pub fn after(self, board: &Board, dir: Dir) -> Option<State> {
        let player = board.step(self.player, dir)?;
        let box_at = match self.box_at {
            Some(box_at) if box_at == player => Some(board.step(box_at, dir)?),
            unmoved => unmoved,
        };
        Some(State { player, box_at })
    }

    /// The cell that has to reach a goal: the box if there is one, else the player.
    pub fn cargo(self) -> Cell {
        self.box_at.unwrap_or(self.player)
    }

    /// A number below [`State::count`] that no other state of the same search has.
    pub fn index(self, board: &Board) -> usize {
        let number = |(row, col)| row * board.cols + col;
        self.box_at.map_or(0, number) * board.rows * board.cols + number(self.player)
    }

    /// How many states a search from this one has to tell apart.
    pub fn count(self, board: &Board) -> usize {
        let cells = board.rows * board.cols;
        self.box_at.map_or(cells, |_| cells * cells)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prices {
    pub step: u64,
    pub push: u64,
    pub turn: u64,
}

impl Prices {
    pub const fn new(step: u64, push: u64, turn: u64) -> Prices {
        Prices { step, push, turn }
    }

    /// The price of turning from `heading` to `dir` and moving once. With no heading yet, the
    /// turn is free.
    pub fn of_move(self, heading: Option<Dir>, dir: Dir, pushes: bool) -> u64 {
        let turns = heading.map_or(0, |heading| heading.quarter_turns_to(dir));
        turns * self.turn + if pushes { self.push } else { self.step }
    }
}
