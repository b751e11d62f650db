//! Routes whose end is not known at first. One search from the start chooses it, its marks are
//! forgotten, and the plain search then finds the route.

use super::Walker;
use super::reach::Nearest;
use super::search::DetourSearch;
use super::to_any::Met;
use super::word::Word;
use crate::error::InputError;
use crate::geometry::Pos;
use crate::maps::{CellSet, Map, Terrain};
use crate::row::Row;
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
    Forgetting(Forgetting),
    Made(Pos),
}

/// A pass that makes the floor unseen again.
#[derive(Clone, Copy)]
pub(super) struct Forgetting {
    row: u8,
    /// The cell that was chosen, if any was in reach.
    end: Option<Pos>,
    /// The most goals that the rows from `row` on should have among their seen cells.
    goals_met: u16,
}

impl Forgetting {
    /// Says whether the search has passed no more of `goals` than it met.
    #[inline]
    fn resume<const ROWS: usize, const WORDS: usize>(
        &mut self,
        search: &mut DetourSearch<ROWS, WORDS>,
        goals: &[Row<WORDS>],
        budget: &mut Budget,
    ) -> Poll<bool> {
        let (rows, strips) = search.surveyed();
        for row in self.row.into()..rows {
            ready!(budget.spend(match WORDS {
                1 => Work::fitting::<20>(),
                _ => Work::fitting::<2>(),
            }));
            for strip in 0..strips {
                let goals = goals.get(row).map_or(Row::EMPTY, |it| it.strip(strip));
                let seen = goals & search.marks.at(Word { strip, row }).seen();
                if !seen.is_empty() {
                    match self.goals_met.checked_sub(seen.len() as u16) {
                        Some(left) => self.goals_met = left,
                        None => return Poll::Ready(false),
                    }
                }
                search.reset(strip, row..row + 1, |_, marks| marks.floor());
                search.clear_due(strip, row..row + 1);
            }
            self.row += 1;
        }
        Poll::Ready(true)
    }
}

impl Choice {
    #[inline]
    pub(super) fn found(end: Option<Pos>, goals_met: u16) -> Self {
        Self::Forgetting(Forgetting {
            row: 0,
            end,
            goals_met,
        })
    }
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
        if let Choice::Forgetting(pass) = &mut self.choice {
            if !ready!(pass.resume(&mut self.search, goals.map_or(&[], |it| &it.rows), budget)) {
                return Poll::Ready(Err(self.playhead.fail()));
            }
            let Some(end) = pass.end else {
                self.playhead.end_with_no_way();
                return Poll::Ready(Ok(()));
            };
            self.choice = Choice::Made(end);
        }
        let Choice::Made(end) = self.choice else {
            return Poll::Ready(Err(InputError::GoalNotChosen));
        };
        ready!(budget.spend(Work::SLICE));
        self.begin_surveyed(terrain, self.playhead.start(), end);
        Poll::Ready(Ok(()))
    }
}
