//! The mouse's one search: a breadth-first flood from where it wants to be, back to one cell.
//!
//! ```text
//! unmark every cell, and queue the seeds
//! until the cell has left the queue:
//!     take the next, and queue its unmarked neighbours
//!     count the fewest unproven passages on any of its ways downhill
//! ```
//!
//! Of all shortest routes, that count leads along the one that needs the least proving.
//!
//! A flood outlives the walls that close after it. Those lie beside cells that the mouse has been
//! in since, all uphill of it. So while a move leads downhill, it begins a shortest route.

use super::slots::{Slot, Slots};
use super::walls::{Belief, Walls, sides};
use crate::avr::IS_SHORT_OF_FLASH;
use crate::geometry::Direction;
use crate::solvers::shared::batch;

/// The cells of a slice: to pass over, to flood from, and to seed, follow or doubt.
const QUICK_BATCH: usize = batch(64, 3);
const FLOOD_BATCH: usize = batch(16, 2);
const SLOW_BATCH: usize = batch(8, 2);

/// Where a flood starts, and which passages it takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    /// No flood is worth keeping. It comes first, to be the all-zero value.
    Nothing,
    Goal,
    /// A goal too. The flood ends by making the route from its cell the *hoped-for run*.
    BestRun,
    /// Either end of a passage of that run which has not been driven.
    Unproven,
    Home,
    /// A goal, through proven passages only.
    SafeRun,
}

impl Aim {
    /// What a passage adds to the count, or `None` if this flood may not take it. Only the run's are
    /// counted: on its other ways, the mouse learns more by not keeping to what it knows.
    #[inline(always)]
    fn counts(self, belief: Belief) -> Option<u16> {
        let is_unproven = belief != Belief::PROVEN;
        let is_barred = belief.is_closed() || is_unproven && self == Self::SafeRun;
        (!is_barred).then_some((is_unproven && self == Self::BestRun).into())
    }
}

/// What a slice has come to.
pub(super) enum Lead {
    Pending,
    Go(Direction),
    /// The run is noted, or has no unproven passage left.
    Finished,
    /// The flood has seen all that it can, and not the cell.
    CutOff,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Unmark,
    Seed,
    Spread,
    Follow,
    Reached,
    CutOff,
}

const NO_CELL: usize = usize::MAX;

#[derive(Clone)]
#[repr(C)] // The small fields come first, where short instructions reach them.
pub(super) struct Flood<const ROWS: usize, const COLS: usize> {
    aim: Aim,
    phase: Phase,
    /// The way that the run entered the cell in hand.
    heading: Direction,
    /// Whether the run passes a wall that no sensor has seen.
    pub(super) is_run_unseen: bool,
    /// The cell that the flood is for.
    cell: usize,
    /// The cell in hand, in a pass over all of them or along the run.
    cursor: usize,
    /// Capacity: the queue is a list through the slots, which a cell joins when it gets its mark.
    head: usize,
    tail: usize,
    pub(super) slots: Slots<ROWS, COLS>,
}

impl<const ROWS: usize, const COLS: usize> Flood<ROWS, COLS> {
    pub(super) const fn new() -> Self {
        Self {
            aim: Aim::Nothing,
            phase: Phase::Unmark,
            heading: Direction::Up,
            is_run_unseen: false,
            cell: 0,
            cursor: 0,
            head: 0,
            tail: 0,
            slots: Slots::NEW,
        }
    }

    #[inline(always)]
    pub(super) fn discard(&mut self) {
        self.aim = Aim::Nothing;
    }

    /// Discards a flood that is under way, or is for the run: it may not outlive a changed wall.
    #[inline(always)]
    pub(super) fn note_change(&mut self) {
        if self.phase != Phase::Reached || self.aim == Aim::SafeRun {
            self.discard();
        }
    }

    /// Does a slice of what it takes to lead a mouse in `cell` toward `aim`. It is not there yet.
    #[inline(never)]
    pub(super) fn lead(
        &mut self,
        walls: &Walls<ROWS, COLS>,
        aim: Aim,
        (cell, heading): (usize, Direction),
        home: usize,
    ) -> Lead {
        if (aim, Phase::Reached) == (self.aim, self.phase) {
            match self.downhill(walls, cell, heading) {
                Some((way, _)) => return Lead::Go(way),
                None => self.discard(),
            }
        }
        if (aim, cell) != (self.aim, self.cell) {
            (self.aim, self.cell, self.heading) = (aim, cell, heading);
            self.head = NO_CELL;
            self.is_run_unseen &= aim != Aim::BestRun;
            self.enter(Phase::Unmark, 0);
        }
        match self.phase {
            Phase::Unmark => self.unmark(),
            Phase::Seed => self.seed(walls, home),
            Phase::Spread if self.head == NO_CELL => return Lead::Finished,
            Phase::Spread => self.spread(walls),
            Phase::Follow => return self.follow(walls),
            Phase::Reached => {}
            Phase::CutOff => return Lead::CutOff,
        }
        Lead::Pending
    }

    /// After [`Lead::CutOff`], does a slice of forgetting the closed walls that are no surer than
    /// `surest`: those that stopped the flood, or all of them. Says whether it has finished.
    #[inline]
    pub(super) fn doubt(
        &mut self,
        walls: &mut Walls<ROWS, COLS>,
        surest: Belief,
        all: bool,
    ) -> bool {
        for cell in self.next_batch(2 * SLOW_BATCH) {
            for side in [Direction::Right, Direction::Down] {
                let is_marked = |cell| self.slots.at(cell).mark() != 0;
                let is_border =
                    is_marked(cell) != is_marked(Walls::<ROWS, COLS>::beside(cell, side));
                if (all || is_border) && (Belief::SOFT..=surest).contains(&walls.get(cell, side)) {
                    walls.set(cell, side, Belief::UNKNOWN);
                }
            }
        }
        self.cursor == ROWS * COLS
    }

    /// Adds a move to the hoped-for run.
    #[inline]
    pub(super) fn hope_for(&mut self, walls: &Walls<ROWS, COLS>, cell: usize, way: Direction) {
        let belief = walls.get(cell, way);
        if belief != Belief::PROVEN {
            self.slots.change(cell, 0, Slot::to_prove(way));
        }
        self.is_run_unseen |= belief == Belief::UNKNOWN;
    }

    #[inline(always)]
    fn unmark(&mut self) {
        let kept = if self.aim == Aim::BestRun {
            0
        } else {
            Slot::TO_PROVE
        };
        let batch = self.next_batch(2 * QUICK_BATCH);
        for slot in self.slots.all().get_mut(batch).unwrap_or_default() {
            slot.0 &= kept;
        }
        if self.cursor == ROWS * COLS {
            self.enter(Phase::Seed, 0);
        }
    }

    #[inline(always)]
    fn seed(&mut self, walls: &Walls<ROWS, COLS>, home: usize) {
        let mut seeds = 0;
        for cell in self.next_batch(QUICK_BATCH) {
            let is_seed = match self.aim {
                Aim::Unproven => self.slots.at(cell).0 & Slot::TO_PROVE != 0,
                Aim::Home => cell == home,
                _ => walls.is_goal(cell),
            };
            if !is_seed {
                continue;
            }
            self.add_seed(cell);
            for side in sides() {
                if self.aim == Aim::Unproven && self.slots.leaves_to_prove(cell, side) {
                    self.add_seed(Walls::<ROWS, COLS>::beside(cell, side));
                }
            }
            seeds += 1;
            if seeds == SLOW_BATCH {
                self.cursor = cell + 1;
                break;
            }
        }
        if self.cursor == ROWS * COLS {
            self.phase = Phase::Spread;
        }
    }

    #[inline(never)]
    fn spread(&mut self, walls: &Walls<ROWS, COLS>) {
        // Where there is flash for it, each kind of flood gets its own loop, which is a fifth quicker.
        match self.aim {
            aim if IS_SHORT_OF_FLASH => self.spread_for(aim, walls),
            Aim::BestRun => self.spread_for(Aim::BestRun, walls),
            Aim::SafeRun => self.spread_for(Aim::SafeRun, walls),
            _ => self.spread_for(Aim::Goal, walls),
        }
    }

    #[inline(always)]
    fn spread_for(&mut self, aim: Aim, walls: &Walls<ROWS, COLS>) {
        let (slots, mut cell, mut tail) = (self.slots.all(), self.head, self.tail);
        for _ in 0..FLOOD_BATCH {
            let Some(&slot) = slots.get(cell) else { break };
            let (further, nearer, mut count) = (slot.further(), slot.nearer(), u16::MAX);
            each_side!(rolled up on a small chip |side| {
                if let Some(unproven) = aim.counts(walls.get(cell, side))
                    && let next = Walls::<ROWS, COLS>::beside(cell, side)
                    && let Some(neighbor) = slots.get_mut(next)
                {
                    if neighbor.mark() == nearer {
                        count = count.min((neighbor.0 & Slot::NUMBER) + unproven);
                    } else if neighbor.mark() == 0 {
                        neighbor.0 |= further;
                        if let Some(last) = slots.get_mut(tail) {
                            last.0 |= next as u16;
                        }
                        tail = next;
                    }
                }
            });
            // A seed has no way downhill, and nothing to prove.
            let count = if count == u16::MAX || aim != Aim::BestRun {
                0
            } else {
                count
            };
            high_water!(MOUSE_UNPROVEN, count);
            let Some(slot) = slots.get_mut(cell) else {
                break;
            };
            let next = usize::from(slot.0 & Slot::NUMBER);
            slot.0 = slot.0 & !Slot::NUMBER | count;
            if cell == self.cell {
                let phase = if aim == Aim::BestRun {
                    Phase::Follow
                } else {
                    Phase::Reached
                };
                return self.enter(phase, cell);
            }
            if cell == tail {
                return self.enter(Phase::CutOff, 0);
            }
            cell = next;
        }
        (self.head, self.tail) = (cell, tail);
    }

    #[inline(always)]
    fn follow(&mut self, walls: &Walls<ROWS, COLS>) -> Lead {
        for _ in 0..SLOW_BATCH {
            let Some((way, next)) = self.downhill(walls, self.cursor, self.heading) else {
                self.discard();
                return Lead::Finished;
            };
            self.hope_for(walls, self.cursor, way);
            (self.cursor, self.heading) = (next, way);
        }
        Lead::Pending
    }

    /// The way downhill with the least to prove and then to turn, and the cell there. A seed has
    /// none, and nor has a cell with no mark.
    #[inline(never)]
    fn downhill(
        &self,
        walls: &Walls<ROWS, COLS>,
        cell: usize,
        heading: Direction,
    ) -> Option<(Direction, usize)> {
        let nearer = self.slots.at(cell).nearer();
        let (mut best, mut least) = (None, u16::MAX);
        // Straight on, right, left, back.
        for way in (0..4).map(|nth| heading.turned(nth ^ nth >> 1)) {
            if let Some(unproven) = self.aim.counts(walls.get(cell, way))
                && let next = Walls::<ROWS, COLS>::beside(cell, way)
                && let neighbor = self.slots.at(next)
                && neighbor.mark() == nearer
                && (neighbor.0 & Slot::NUMBER) + unproven < least
            {
                (best, least) = (Some((way, next)), (neighbor.0 & Slot::NUMBER) + unproven);
            }
        }
        best
    }

    #[inline(never)]
    fn add_seed(&mut self, cell: usize) {
        if self.head == NO_CELL {
            (self.head, self.tail) = (cell, NO_CELL);
        }
        if self.slots.at(cell).mark() == 0 {
            self.slots.change(cell, 0, Slot::MARK);
            self.slots.change(self.tail, 0, cell as u16);
            self.tail = cell;
        }
    }

    #[inline(always)]
    fn enter(&mut self, phase: Phase, cursor: usize) {
        (self.phase, self.cursor) = (phase, cursor);
    }

    #[inline(always)]
    fn next_batch(&mut self, len: usize) -> core::ops::Range<usize> {
        let start = self.cursor;
        self.cursor = (ROWS * COLS).min(start + len);
        start..self.cursor
    }
}
