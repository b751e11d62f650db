//! The flood-fill mouse that most builders write, with care but without tricks.
//!
//! It keeps a byte of walls and a distance for each cell, and floods only for a wall that is closed
//! and new. The side is a power of two and the outer wall is closed, so nothing needs a bounds check.

use crate::puzzles::Cell;

const FAR: u16 = u16::MAX;

/// `Number` holds a cell's number: a byte at 16x16.
pub struct FloodMouse<Number, const SIDE: usize> {
    /// Bit `direction` is set where a wall has been seen.
    walls: [[u8; SIDE]; SIDE],
    distances: [[u16; SIDE]; SIDE],
    /// It begins with the goals.
    queue: [[Number; SIDE]; SIDE],
    goals: usize,
}

impl<Number, const SIDE: usize> FloodMouse<Number, SIDE>
where
    Number: Copy + Default + Into<usize> + TryFrom<usize>,
{
    const CELLS: usize = SIDE * SIDE;

    #[inline(always)]
    #[expect(clippy::new_without_default, reason = "nothing would call it")]
    pub fn new() -> Self {
        const { assert!(SIDE.is_power_of_two()) };
        Self {
            walls: [[0; SIDE]; SIDE],
            distances: [[0; SIDE]; SIDE],
            queue: [[Number::default(); SIDE]; SIDE],
            goals: 0,
        }
    }

    pub fn close_outer_wall(&mut self) {
        for nth in 0..SIDE {
            self.walls[0][nth] |= 1;
            self.walls[nth][SIDE - 1] |= 2;
            self.walls[SIDE - 1][nth] |= 4;
            self.walls[nth][0] |= 8;
        }
    }

    pub fn set_goals(&mut self, goals: &[Cell]) {
        for (nth, &goal) in goals.iter().enumerate() {
            self.enqueue(nth, Self::number(goal));
        }
        self.goals = goals.len();
        self.flood();
    }

    /// Notes the walls to the left, in front and to the right, and says whether any is new.
    #[inline(always)]
    pub fn sense(&mut self, at: Cell, heading: u8, closed: [bool; 3]) -> bool {
        let (cell, walls, mut is_new) = (Self::number(at), self.walls.as_flattened_mut(), false);
        for (quarters, is_closed) in [3, 0, 1].into_iter().zip(closed) {
            let side = (heading + quarters) % 4;
            if is_closed && walls[cell] >> side & 1 == 0 {
                walls[cell] |= 1 << side;
                walls[Self::beside(cell, side)] |= 1 << (side ^ 2);
                is_new = true;
            }
        }
        is_new
    }

    #[inline(always)]
    pub fn has_arrived(&self, at: Cell) -> bool {
        self.distances.as_flattened()[Self::number(at)] == 0
    }

    /// Straight on, right, left or back: the first that leads downhill.
    #[inline(always)]
    pub fn downhill(&self, at: Cell, heading: u8) -> Option<u8> {
        let (cell, distances) = (Self::number(at), self.distances.as_flattened());
        let mut sides = [0, 1, 3, 2].into_iter().map(|turn| (heading + turn) % 4);
        sides.find(|&side| {
            self.walls.as_flattened()[cell] >> side & 1 == 0
                && distances[Self::beside(cell, side)] < distances[cell]
        })
    }

    #[inline(never)]
    pub fn flood(&mut self) {
        self.distances = [[FAR; SIDE]; SIDE];
        for nth in 0..self.goals {
            let goal = self.queued(nth);
            self.distances.as_flattened_mut()[goal] = 0;
        }
        let (mut head, mut tail) = (0, self.goals);
        while head != tail {
            let cell = self.queued(head);
            head += 1;
            let walls = self.walls.as_flattened()[cell];
            let next = self.distances.as_flattened()[cell] + 1;
            for side in 0..4 {
                let to = Self::beside(cell, side);
                if walls >> side & 1 == 0 && self.distances.as_flattened()[to] == FAR {
                    self.distances.as_flattened_mut()[to] = next;
                    self.enqueue(tail, to);
                    tail += 1;
                }
            }
        }
    }

    #[inline(always)]
    fn number(cell: Cell) -> usize {
        (usize::from(cell.row) * SIDE + usize::from(cell.col)) % Self::CELLS
    }

    #[inline(always)]
    fn beside(cell: usize, side: u8) -> usize {
        (cell + [Self::CELLS - SIDE, 1, SIDE, Self::CELLS - 1][usize::from(side)]) % Self::CELLS
    }

    #[inline(always)]
    fn queued(&self, nth: usize) -> usize {
        self.queue.as_flattened()[nth % Self::CELLS].into() % Self::CELLS
    }

    #[inline(always)]
    fn enqueue(&mut self, nth: usize, cell: usize) {
        let number = Number::try_from(cell).unwrap_or_default();
        self.queue.as_flattened_mut()[nth % Self::CELLS] = number;
    }
}
