//! The nearest of several goals: a wave from the start chooses it, and the plain search then finds
//! the route.

use super::direct::has_direct_route;
use super::{Route, Walker};
use crate::error::InputError;
use crate::geometry::Pos;
use crate::maps::{CellSet, Map, Terrain, check_floor, check_goals, nearest_by};
use crate::row::Row;
use core::task::Poll;

/// How far the choice of a goal has come.
#[derive(Clone, Copy)]
#[repr(u8)]
pub(super) enum GoalChoice {
    /// The wave goes on. It comes first, to be the all-zero value.
    Spreading,
    /// The wave has met this many goals in its last level, and this one first.
    Met(Pos, u16),
    /// The wave has seen all that it can, and no goal.
    NoneInReach,
    /// No wall lengthens the way to this goal, so no wave was needed.
    Direct(Pos),
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> Walker<ROWS, COLS, WORDS> {
    /// The fewest moves from `from` to one of `goals`, or `None` if there is no way to any.
    ///
    /// # Errors
    /// [`InputError::OffMap`] or [`InputError::OnWall`] if `from` or a goal is not floor, and
    /// [`InputError::NoGoals`].
    pub fn moves_to_any(
        &mut self,
        map: &impl Map<ROWS, COLS, WORDS>,
        from: Pos,
        goals: &CellSet<ROWS, COLS, WORDS>,
    ) -> Result<Option<u32>, InputError> {
        let nearest = self.nearest_goal(map, from, goals)?;
        self.playhead.clear();
        Ok(nearest.map(|(_, moves)| moves))
    }

    /// A shortest route to the nearest of `goals`, or `None` if there is no way to any. It takes at
    /// most two searches, however many goals there are.
    ///
    /// Of goals that are equally near it takes the first in reading order, and [`end`](Self::end)
    /// says which. The route is the one that [`route`](Self::route) gives to that goal.
    ///
    /// ```
    /// use gridstep::{CellSet, Grid, Pos, Walker, grid};
    ///
    /// const FLOOR: Grid = grid!(".#....\n......");
    /// let chargers = CellSet::of(&[Pos::new(0, 0), Pos::new(0, 5)])?;
    ///
    /// let mut walker: Walker = Walker::new();
    /// let route = walker.route_to_any(&FLOOR, Pos::new(0, 2), &chargers)?;
    /// assert_eq!(route.map(|route| route.moves()), Some(3));
    /// assert_eq!(walker.end(), Some(Pos::new(0, 5)));
    /// # Ok::<(), gridstep::InputError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`moves_to_any`](Self::moves_to_any).
    pub fn route_to_any<'a, M: Map<ROWS, COLS, WORDS>>(
        &'a mut self,
        map: &'a M,
        from: Pos,
        goals: &CellSet<ROWS, COLS, WORDS>,
    ) -> Result<Option<Route<'a, ROWS, COLS, M, WORDS>>, InputError> {
        match self.nearest_goal(map, from, goals)? {
            Some((goal, _)) => self.route(map, from, goal),
            None => Ok(None),
        }
    }

    /// Begins what [`route_to_any`](Self::route_to_any) does, for
    /// [`resume_to_any`](Self::resume_to_any) to go on with.
    ///
    /// # Errors
    /// As for [`moves_to_any`](Self::moves_to_any).
    pub fn start_to_any(
        &mut self,
        map: &impl Map<ROWS, COLS, WORDS>,
        from: Pos,
        goals: &CellSet<ROWS, COLS, WORDS>,
    ) -> Result<(), InputError> {
        self.begin_choosing(map, from, goals)?;
        self.note_walls(map.terrain());
        Ok(())
    }

    /// As [`resume`](Self::resume), after [`start_to_any`](Self::start_to_any). A walker has no
    /// room for `goals`, so pass the same each time. Until the goal is chosen, the other calls fail
    /// with [`InputError::GoalNotChosen`].
    ///
    /// # Errors
    /// As for [`resume`](Self::resume). [`InputError::MapChanged`] also says that a cell has become
    /// a goal after the search had passed it.
    pub fn resume_to_any<M: Map<ROWS, COLS, WORDS>>(
        &mut self,
        map: &M,
        goals: &CellSet<ROWS, COLS, WORDS>,
        mut slices: u16,
    ) -> Result<Poll<Option<u32>>, InputError> {
        let terrain = map.terrain();
        if self.playhead.is_choosing() && !self.has_same_walls(terrain) {
            return Err(self.playhead.fail());
        }
        while self.playhead.is_choosing() {
            if slices == 0 {
                return Ok(Poll::Pending);
            }
            slices -= 1;
            match self.choice {
                GoalChoice::Spreading => self.spread(terrain, goals),
                GoalChoice::Direct(goal) => self.head_for(terrain, goal),
                GoalChoice::Met(goal, met) if self.has_seen_only(met, goals) => {
                    self.head_for(terrain, goal);
                }
                GoalChoice::NoneInReach
                    if self.has_seen_only(0, goals)
                        && (!M::Terrain::IS_MAZE || self.search.is_enclosed(terrain)) =>
                {
                    self.playhead.end_with_no_way();
                }
                GoalChoice::Met(..) | GoalChoice::NoneInReach => return Err(self.playhead.fail()),
            }
        }
        self.resume(map, slices)
    }

    fn begin_choosing(
        &mut self,
        map: &impl Map<ROWS, COLS, WORDS>,
        from: Pos,
        goals: &CellSet<ROWS, COLS, WORDS>,
    ) -> Result<(), InputError> {
        self.playhead.clear();
        check_floor(map, from)?;
        check_goals(map, goals)?;
        self.playhead.begin_choosing(from);
        self.search.start_wave(map.terrain(), from);
        // If no wall lengthens the way to the goal that looks nearest, no other can be nearer.
        self.choice = nearest_by(goals.rows.iter().copied(), from, Pos::manhattan)
            .filter(|&goal| has_direct_route(map.terrain(), from, goal))
            .map_or(GoalChoice::Spreading, GoalChoice::Direct);
        Ok(())
    }

    /// The nearest goal, and the moves to it.
    fn nearest_goal(
        &mut self,
        map: &impl Map<ROWS, COLS, WORDS>,
        from: Pos,
        goals: &CellSet<ROWS, COLS, WORDS>,
    ) -> Result<Option<(Pos, u32)>, InputError> {
        self.begin_choosing(map, from, goals)?;
        loop {
            match self.choice {
                GoalChoice::Spreading => self.spread(map.terrain(), goals),
                GoalChoice::Direct(goal) => return Ok(Some((goal, from.manhattan(goal)))),
                GoalChoice::Met(goal, _) => return Ok(Some((goal, self.search.level.into()))),
                GoalChoice::NoneInReach => {
                    self.playhead.end_with_no_way();
                    return Ok(None);
                }
            }
        }
    }

    /// One level of the wave.
    #[inline]
    fn spread(&mut self, terrain: impl Terrain<WORDS>, goals: &CellSet<ROWS, COLS, WORDS>) {
        let choice = &mut self.choice;
        if self.search.wave_is_over() {
            *choice = GoalChoice::NoneInReach;
            return;
        }
        self.search.advance_wave(terrain, |row, cells| {
            let met = goals
                .rows
                .get(row)
                .map_or(Row::EMPTY, |&goals| goals & cells);
            if let Some(col) = met.first() {
                *choice = match *choice {
                    GoalChoice::Met(first, before) => {
                        GoalChoice::Met(first, before + met.len() as u16)
                    }
                    _ => GoalChoice::Met(Pos::new(row as u8, col), met.len() as u16),
                };
            }
        });
    }

    /// Whether the wave has seen no more of `goals` than those that it has `met`.
    fn has_seen_only(&self, met: u16, goals: &CellSet<ROWS, COLS, WORDS>) -> bool {
        let seen =
            (goals.rows.iter().enumerate()).map(|(row, &goals)| goals & self.search.seen(row));
        let count: usize = seen
            .filter(|cells| !cells.is_empty())
            .map(|cells| cells.len())
            .sum();
        count <= met.into()
    }

    /// Begins the plain search, on the floor that the wave had: a grid may have changed since.
    fn head_for(&mut self, terrain: impl Terrain<WORDS>, goal: Pos) {
        self.search.forget();
        self.begin_surveyed(terrain, self.playhead.start(), goal);
    }
}
