//! A square maze of up to 32x32, which a mouse has yet to see.

use crate::puzzles::Cell;
use bytemuck::{Pod, Zeroable};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Contest {
    /// A byte a cell: bit `direction` is set where there is a wall, and [`Self::GOAL`] on a goal.
    pub cells: [[u8; 32]; 32],
    pub side: u8,
    /// The mouse starts here, facing up.
    pub start: Cell,
}

impl Contest {
    pub const GOAL: u8 = 1 << 4;

    #[inline]
    pub fn is_closed(&self, cell: Cell, direction: u8) -> bool {
        self.byte(cell) >> (direction % 4) & 1 != 0
    }

    pub fn is_goal(&self, cell: Cell) -> bool {
        self.byte(cell) & Self::GOAL != 0
    }

    pub fn goals(&self) -> impl Iterator<Item = Cell> {
        crate::puzzles::cells(self.side, self.side).filter(|&cell| self.is_goal(cell))
    }

    #[inline]
    fn byte(&self, cell: Cell) -> u8 {
        self.cells[usize::from(cell.row % 32)][usize::from(cell.col % 32)]
    }
}
