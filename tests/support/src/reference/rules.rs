//! The rules of movement, stated once for the searches and for the replay of a plan.

use super::board::{Board, Cell, Dir, Table};

/// Where the player and the box stand. A walk has no box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct State {
    pub player: Cell,
    pub box_at: Option<Cell>,
}

impl State {
    /// The state after the player moves once, pushing the box if it is in the way.
    #[inline]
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
}

/// A value for each state. The part for one place of the box is made when the box first gets there.
pub struct StateTable<T> {
    /// The floor cells are numbered, so that solid rock takes no room.
    numbers: Table<usize>,
    by_box: Vec<Vec<T>>,
    blank: T,
}

impl<T: Clone> StateTable<T> {
    pub fn new(board: &Board, blank: T) -> Self {
        let (floor, mut numbers) = (board.floor_cells(), board.table(0));
        (floor.iter().enumerate()).for_each(|(number, &cell)| numbers[cell] = number);
        StateTable {
            numbers,
            by_box: vec![Vec::new(); floor.len()],
            blank,
        }
    }

    #[inline]
    pub fn at(&mut self, state: State) -> &mut T {
        let cells = self.by_box.len();
        let part = &mut self.by_box[state.box_at.map_or(0, |cell| self.numbers[cell])];
        if part.is_empty() {
            part.resize(cells, self.blank.clone());
        }
        &mut part[self.numbers[state.player]]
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
