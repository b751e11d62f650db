//! Breadth-first search from all goals at once. In a maze a wave has too few cells for whole rows
//! to pay, so it goes cell by cell.
//!
//! ```text
//! for each row: turn its bits into a byte of exits for each cell, and queue its goals
//! while a cell is queued:
//!     give it the present wave's distance
//!     through each of its exits, strike out the way back, and queue the cell if it is unseen
//! ```

use crate::geometry::Direction;
use crate::maps::{CellSet, Floor, MAX_SIDE, Openings, Terrain};
use crate::row::Row;
use crate::solvers::shared::{Budget, Work};
use core::task::{Poll, ready};

/// A cell's flags. The four low bits, by [`Direction`], are the moves that the flood has yet to try.
const EXITS: u8 = 0xF;
const UNSEEN: u8 = 1 << 4;

const _: () = assert!(
    MAX_SIDE as u32 * MAX_SIDE as u32 <= u16::MAX as u32,
    "a cell's index and its distance each fit a slot"
);

/// Turns a table by direction into one by set of exits, which saves finding the first.
macro_rules! by_first_exit {
    ($up:expr, $right:expr, $down:expr, $left:expr) => {{
        let (up, right, down, left) = ($up, $right, $down, $left);
        [
            0, up, right, up, down, up, right, up, left, up, right, up, down, up, right, up,
        ]
    }};
}

/// The state of one flood, and its result.
#[derive(Clone)]
pub(super) struct Flood<const ROWS: usize, const COLS: usize, const WORDS: usize> {
    pub(super) floor: CellSet<ROWS, COLS, WORDS>,
    flags: [[u8; COLS]; ROWS],
    /// A reached cell's distance. While the cell waits in the queue, the cell after it.
    ///
    /// Capacity: the queue is a list through these slots, which each cell joins at most once.
    slots: [[u16; COLS]; ROWS],
    queue: WaveQueue,
    surveyed_rows: u8,
    /// The cells of the next row to survey from which a move leads up.
    open_above: Row<WORDS>,
}

/// The ends of the queue, as indices of cells.
#[derive(Clone, Copy)]
struct WaveQueue {
    head: u16,
    tail: u16,
    /// The last cell that is `distance` from a goal.
    last_of_wave: u16,
    distance: u16,
    has_cells: bool,
}

impl WaveQueue {
    const EMPTY: Self = Self {
        head: 0,
        tail: 0,
        last_of_wave: 0,
        distance: 0,
        has_cells: false,
    };
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> Flood<ROWS, COLS, WORDS> {
    /// For each set of exits, how far the first leads in the arrays.
    const OFFSETS: [i16; 16] = by_first_exit!(-(COLS as i16), 1, COLS as i16, -1);

    /// Every index is in range. Where a mask can say so, it saves the bounds checks.
    const INDEX_MASK: usize = match (ROWS * COLS).is_power_of_two() {
        true => ROWS * COLS - 1,
        false => usize::MAX,
    };

    const ROW_BYTES: usize = COLS.div_ceil(8);

    pub(super) const fn new() -> Self {
        Self {
            floor: CellSet::new(),
            flags: [[0; COLS]; ROWS],
            slots: [[0; COLS]; ROWS],
            queue: WaveQueue::EMPTY,
            surveyed_rows: 0,
            open_above: Row::EMPTY,
        }
    }

    /// The whole flood. A cell takes so few instructions that counting them would show.
    #[inline(always)]
    pub(super) fn fill(
        &mut self,
        terrain: impl Terrain<WORDS>,
        goals: &CellSet<ROWS, COLS, WORDS>,
    ) {
        self.begin();
        for (row, &goals) in goals.rows.iter().enumerate() {
            if let Some(floor) = self.floor.rows.get_mut(row) {
                *floor = terrain.floor(row);
            }
            self.survey(row, terrain.passages(row), goals);
        }
        self.surveyed_rows = ROWS as u8;
        _ = self.finish(|_| Poll::Ready(()));
    }

    /// Begins a flood in slices. The map may change meanwhile, so each row's goals and inner walls
    /// wait as bits in its own flags and slots, which are free until it is surveyed.
    #[inline]
    pub(super) fn start(
        &mut self,
        terrain: impl Terrain<WORDS>,
        goals: &CellSet<ROWS, COLS, WORDS>,
    ) {
        self.begin();
        let rows = self
            .floor
            .rows
            .iter_mut()
            .zip(&mut self.flags)
            .zip(&mut self.slots);
        for (row, (((floor, flags), slots), goals)) in rows.zip(&goals.rows).enumerate() {
            *floor = terrain.floor(row);
            let Openings { down, right } = terrain.openings(row);
            for (index, (flags, slot)) in flags
                .iter_mut()
                .zip(slots)
                .enumerate()
                .take(Self::ROW_BYTES)
            {
                *flags = goals.byte(index);
                *slot = u16::from_le_bytes([down.byte(index), right.byte(index)]);
            }
        }
    }

    #[inline(always)]
    pub(super) fn resume(&mut self, budget: &mut Budget) -> Poll<()> {
        while let row = usize::from(self.surveyed_rows)
            && let (Some(flags), Some(slots)) = (self.flags.get(row), self.slots.get(row))
        {
            ready!(budget.spend(Work::fitting::<4>()));
            let parked = |byte: usize| {
                Row::from_byte_iter(
                    slots
                        .iter()
                        .take(Self::ROW_BYTES)
                        .map(|slot| (slot >> (8 * byte)) as u8),
                )
            };
            let goals = Row::from_byte_iter(flags.iter().take(Self::ROW_BYTES).copied());
            let Openings { down, right } = Floor(&self.floor.rows).passages(row);
            let (down, right) = (down & parked(0), right & parked(1));
            self.survey(row, Openings { down, right }, goals);
            self.surveyed_rows += 1;
        }
        self.finish(|work| budget.spend(work))
    }

    #[inline(always)]
    fn begin(&mut self) {
        (self.queue, self.surveyed_rows, self.open_above) = (WaveQueue::EMPTY, 0, Row::EMPTY);
    }

    #[inline(always)]
    fn finish(&mut self, spend: impl FnMut(Work) -> Poll<()>) -> Poll<()> {
        if self.queue.has_cells {
            ready!(self.spread(spend));
            self.queue.has_cells = false;
        }
        Poll::Ready(())
    }

    /// The distance of a floor cell, or `None` if the flood did not reach it.
    #[inline]
    pub(super) fn distance(&self, row: usize, col: usize) -> Option<u16> {
        let is_reached = self.flags.get(row)?.get(col)? & UNSEEN == 0;
        is_reached.then_some(*self.slots.get(row)?.get(col)?)
    }

    /// Sets the flags of one row, four cells at a time, and queues its goals.
    #[inline(always)]
    fn survey(&mut self, row: usize, Openings { down, right }: Openings<WORDS>, goals: Row<WORDS>) {
        let Some(flags) = self.flags.get_mut(row) else {
            return;
        };
        let up = core::mem::replace(&mut self.open_above, down);
        let left = right.moved_right();
        for (group, flags) in flags.chunks_mut(4).enumerate() {
            let exits =
                |cells: &Row<WORDS>, way: Direction| cells.four_as_bytes(group) << way as u8;
            let word = exits(&up, Direction::Up)
                | exits(&right, Direction::Right)
                | exits(&down, Direction::Down)
                | exits(&left, Direction::Left)
                | u32::from_le_bytes([UNSEEN; 4]);
            for (flags, byte) in flags.iter_mut().zip(word.to_le_bytes()) {
                *flags = byte;
            }
        }
        for col in goals.columns() {
            self.queue_goal(row * COLS + usize::from(col));
        }
    }

    #[inline(always)]
    fn queue_goal(&mut self, goal: usize) {
        let queue = &mut self.queue;
        if let Some(flags) = self.flags.as_flattened_mut().get_mut(goal) {
            *flags &= !UNSEEN;
        }
        if !queue.has_cells {
            (queue.head, queue.has_cells) = (goal as u16, true);
        } else if let Some(link) = self
            .slots
            .as_flattened_mut()
            .get_mut(usize::from(queue.tail))
        {
            *link = goal as u16;
        }
        (queue.tail, queue.last_of_wave) = (goal as u16, goal as u16);
    }

    /// Empties the queue.
    #[inline(never)]
    fn spread(&mut self, mut spend: impl FnMut(Work) -> Poll<()>) -> Poll<()> {
        let (flags, slots) = (self.flags.as_flattened_mut(), self.slots.as_flattened_mut());
        let index = |cell: u16| usize::from(cell) & Self::INDEX_MASK;
        let queue = &mut self.queue;
        let (mut cell, mut tail) = (index(queue.head), index(queue.tail));
        let (mut distance, mut last_of_wave) = (queue.distance, index(queue.last_of_wave));
        while spend(Work::fitting::<20>()).is_ready() {
            let Some(&cell_flags) = flags.get(cell) else {
                return Poll::Ready(());
            };
            let mut exits = usize::from(cell_flags & EXITS);
            while exits != 0 {
                let to = cell.wrapping_add_signed(Self::OFFSETS[exits % 16].into());
                let Some(flags) = flags.get_mut(to & Self::INDEX_MASK) else {
                    return Poll::Ready(());
                };
                let was_unseen = *flags & UNSEEN != 0;
                *flags &= KEPT[exits % 16];
                if was_unseen && let Some(link) = slots.get_mut(tail) {
                    tail = to & Self::INDEX_MASK;
                    *link = tail as u16;
                    high_water!(FIELD_LINK, tail);
                }
                // Drops the lowest bit.
                exits &= exits - 1;
            }
            let Some(slot) = slots.get_mut(cell) else {
                return Poll::Ready(());
            };
            let next = core::mem::replace(slot, distance);
            if cell == last_of_wave {
                if cell == tail {
                    return Poll::Ready(());
                }
                (distance, last_of_wave) = (distance + 1, tail);
                high_water!(FIELD_DISTANCE, distance);
            }
            cell = index(next);
        }
        (queue.head, queue.tail) = (cell as u16, tail as u16);
        (queue.distance, queue.last_of_wave) = (distance, last_of_wave as u16);
        Poll::Pending
    }
}

/// For each set of exits, the flags that the cell behind the first keeps: it is now seen, and need
/// not try the way back.
const KEPT: [u8; 16] = {
    const fn without(back: Direction) -> u8 {
        !(UNSEEN | 1 << back as u8)
    }
    use Direction::{Down, Left, Right, Up};
    by_first_exit!(without(Down), without(Left), without(Up), without(Right))
};
