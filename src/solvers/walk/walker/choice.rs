//! Routes whose end is not known at first. One search from the start chooses it, its marks are
//! forgotten, and the plain search then finds the route.

use super::Walker;
use super::reach::Nearest;
use super::to_any::Met;
use super::word::Word;
use crate::error::InputError;
use crate::geometry::Pos;
use crate::maps::{CellSet, Map, Terrain};
use crate::solvers::shared::{Budget, Work};
use core::task::{Poll, ready};

/// How far the choice has come.
#[derive(Clone, Copy)]
#[repr(u8)]
pub(super) enum Choice {
    /// A wave looks for a goal. It comes first, to be the all-zero value.
    Spreading(Met),
    /// A search looks for the cell that is nearest to its aim.
    Nearing(Nearest),
    /// The rows before this one have been forgotten. The others should have no more than so many
    /// seen goals.
    Forgetting {
        row: u8,
        goals: u16,
        end: Option<Pos>,
    },
    Made(Pos),
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> Walker<ROWS, COLS, WORDS> {
    /// As [`resume`](Self::resume), but first has `choose` go on with the choice.
    #[inline(always)]
    pub(super) fn resume_choosing<M: Map<ROWS, COLS, WORDS>>(
        &mut self,
        map: &M,
        mut slices: u16,
        choose: impl Fn(&mut Self, &mut Budget) -> Poll<Result<(), InputError>>,
    ) -> Result<Poll<Option<u32>>, InputError> {
        if self.playhead.is_choosing() && !self.has_same_walls(map.terrain()) {
            return Err(self.playhead.fail());
        }
        while self.playhead.is_choosing() {
            if slices != 0
                && let Poll::Ready(Err(error)) = choose(self, &mut Budget::of(1))
            {
                return Err(error);
            }
            slices = slices.saturating_sub(1);
            if slices == 0 {
                return Ok(Poll::Pending);
            }
        }
        self.resume(map, slices)
    }

    /// Begins the plain search, on the floor that the first one had: a grid may have changed since.
    /// It fails if the first has passed more of `goals` than it met.
    pub(super) fn head_for_choice<T: Terrain<WORDS>>(
        &mut self,
        terrain: T,
        goals: Option<&CellSet<ROWS, COLS, WORDS>>,
        budget: &mut Budget,
    ) -> Poll<Result<(), InputError>> {
        let (rows, strips) = self.search.surveyed();
        while let Choice::Forgetting {
            row,
            goals: met,
            end,
        } = &mut self.choice
        {
            if usize::from(*row) == rows {
                match *end {
                    Some(end) => self.choice = Choice::Made(end),
                    None => return Poll::Ready(Ok(self.playhead.end_with_no_way())),
                }
                break;
            }
            ready!(budget.spend(if WORDS > 1 {
                Work::fitting::<2>()
            } else {
                Work::fitting::<20>()
            }));
            for strip in 0..strips {
                let word = Word {
                    strip,
                    row: (*row).into(),
                };
                if let Some(goals) = goals.and_then(|goals| goals.rows.get(word.row)) {
                    let seen = goals.strip(strip) & self.search.marks.at(word).seen();
                    let seen = if seen.is_empty() {
                        0
                    } else {
                        seen.len() as u16
                    };
                    match met.checked_sub(seen) {
                        Some(left) => *met = left,
                        None => return Poll::Ready(Err(self.playhead.fail())),
                    }
                }
                self.search
                    .reset(strip, word.row..word.row + 1, |_, marks| marks.floor());
            }
            *row += 1;
        }
        let Choice::Made(end) = self.choice else {
            return Poll::Ready(Err(InputError::GoalNotChosen));
        };
        ready!(budget.spend(Work::SLICE));
        self.begin_surveyed(terrain, self.playhead.start(), end);
        Poll::Ready(Ok(()))
    }
}
