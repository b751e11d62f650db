//! The nearest of several goals: a wave from the start chooses it, and the plain search then finds
//! the route.

use super::choice::Choice;
use super::pour::has_direct_route;
use super::search::Watcher;
use super::word::Word;
use super::{Route, Walker};
use crate::error::InputError;
use crate::geometry::Pos;
use crate::maps::{CellSet, Map, Terrain, check_floor, check_goals, nearest_by};
use crate::row::Row;
use crate::solvers::shared::{Work, block_on};
use core::task::{Poll, ready};

/// How many goals a wave has met, and the first of them in reading order.
#[derive(Clone, Copy)]
pub(super) struct Met {
    goals: u16,
    first: Pos,
}

impl Met {
    pub(super) const NONE: Self = Self {
        goals: 0,
        first: Pos::new(0, 0),
    };

    fn first(self) -> Option<Pos> {
        (self.goals != 0).then_some(self.first)
    }
}

/// Ends a wave with the first level that has a goal.
struct Lookout<'a, const WORDS: usize>(&'a [Row<WORDS>], &'a mut Met);

impl<const WORDS: usize> Watcher for Lookout<'_, WORDS> {
    const IS_AIMED: bool = false;
    const IS_SLOW: bool = true;

    #[inline(always)]
    fn see(&mut self, word: Word, cells: Row, _: u16) {
        let Self(goals, met) = self;
        let goals = goals
            .get(word.row)
            .map_or(Row::EMPTY, |it| it.strip(word.strip) & cells);
        if let Some(goal) = goals.first().map(|col| word.pos(col)) {
            met.first = met.first().map_or(goal, |first| first.min(goal));
            met.goals += goals.len() as u16;
        }
    }

    #[inline(always)]
    fn goes_past(&self, _: u16) -> bool {
        self.1.goals == 0
    }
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
        Ok(self.nearest_goal(map, from, goals)?.map(|(_, moves)| moves))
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
            None => {
                self.playhead.end_with_no_way();
                Ok(None)
            }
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
        let direct = self.direct_goal(map, from, goals)?;
        self.begin_watched(map, from, from);
        self.playhead.begin_choosing(from);
        self.choice = direct.map_or(Choice::Spreading(Met::NONE), Choice::Made);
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
        slices: u16,
    ) -> Result<Poll<Option<u32>>, InputError> {
        let terrain = map.terrain();
        self.resume_choosing(map, slices, |walker, budget| {
            if let Choice::Spreading(met) = &mut walker.choice {
                let lookout = &mut Lookout(&goals.rows, met);
                ready!(
                    walker
                        .search
                        .resume_watched(terrain.inner_walls(), lookout, budget)
                );
                let (goals, end) = (met.goals, met.first());
                if M::Terrain::IS_MAZE && end.is_none() {
                    ready!(budget.spend(Work::SLICE));
                    if !walker.search.is_enclosed(terrain) {
                        return Poll::Ready(Err(walker.playhead.fail()));
                    }
                }
                walker.choice = Choice::found(end, goals);
            }
            walker.head_for_choice(terrain, Some(goals), budget)
        })
    }

    /// Checks the question. If no wall lengthens the way to the goal that looks nearest, no other
    /// can be nearer, and this returns it.
    fn direct_goal(
        &mut self,
        map: &impl Map<ROWS, COLS, WORDS>,
        from: Pos,
        goals: &CellSet<ROWS, COLS, WORDS>,
    ) -> Result<Option<Pos>, InputError> {
        self.playhead.clear();
        check_floor(map, from)?;
        check_goals(map, goals)?;
        let goal = nearest_by(goals.rows.iter().copied(), from, Pos::manhattan);
        Ok(goal.filter(|&goal| has_direct_route(map, from, goal)))
    }

    /// The nearest goal, and the moves to it.
    fn nearest_goal(
        &mut self,
        map: &impl Map<ROWS, COLS, WORDS>,
        from: Pos,
        goals: &CellSet<ROWS, COLS, WORDS>,
    ) -> Result<Option<(Pos, u32)>, InputError> {
        if let Some(goal) = self.direct_goal(map, from, goals)? {
            return Ok(Some((goal, from.manhattan(goal))));
        }
        self.begin_watched(map, from, from);
        let (walls, mut met) = (map.terrain().inner_walls(), Met::NONE);
        let lookout = &mut Lookout(&goals.rows, &mut met);
        block_on(|budget| self.search.resume_watched(walls, lookout, budget));
        Ok(met.first().map(|goal| (goal, self.search.level.into())))
    }
}
