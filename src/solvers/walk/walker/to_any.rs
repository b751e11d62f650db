//! The nearest of several goals: a wave from the start chooses it, and the plain search then finds
//! the route.

use super::direct::has_direct_route;
use super::{Route, Walker};
use crate::error::InputError;
use crate::geometry::Pos;
use crate::maps::{CellSet, Map, Terrain, check_floor, check_goals, nearest_by};
use core::task::Poll;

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
        let goal = self.nearest_goal(map, from, goals)?;
        self.playhead.clear();
        Ok(goal.map(|_| self.search.level.into()))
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
            Some(goal) => self.route(map, from, goal),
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
        self.playhead.clear();
        check_floor(map, from)?;
        check_goals(map, goals)?;
        self.playhead.begin_choosing();
        self.search.start_wave(map.terrain(), from);
        // The aim is the goal that is chosen, and until then a cell that is no goal.
        self.search.aim = from;
        // If no wall lengthens the way to the goal that looks nearest, no other can be nearer.
        if let Some(goal) = nearest_by(goals.rows.iter().copied(), from, Pos::manhattan)
            && has_direct_route(map.terrain(), from, goal)
        {
            (self.search.aim, self.search.level) = (goal, from.manhattan(goal) as u16);
        }
        Ok(())
    }

    /// As [`resume`](Self::resume), after [`start_to_any`](Self::start_to_any). A walker has no
    /// room for `goals`, so pass the same each time. Read the route only after `Ready`: until the
    /// goal is chosen, the other calls find nothing to read.
    ///
    /// If the map or the goals change before `Ready`, the goal may not be the nearest: start again.
    /// Every move that is read is still legal.
    ///
    /// # Errors
    /// As for [`resume`](Self::resume).
    pub fn resume_to_any(
        &mut self,
        map: &impl Map<ROWS, COLS, WORDS>,
        goals: &CellSet<ROWS, COLS, WORDS>,
        mut slices: u16,
    ) -> Result<Poll<Option<u32>>, InputError> {
        while self.playhead.is_choosing() {
            if slices == 0 {
                return Ok(Poll::Pending);
            }
            slices -= 1;
            if let Poll::Ready(Some(goal)) = self.choose_goal(map.terrain(), goals) {
                let from = self.search.root;
                (self.start(map, from, goal)).map_err(|_| InputError::MapChanged(from))?;
            }
        }
        self.resume(map, slices)
    }

    fn nearest_goal(
        &mut self,
        map: &impl Map<ROWS, COLS, WORDS>,
        from: Pos,
        goals: &CellSet<ROWS, COLS, WORDS>,
    ) -> Result<Option<Pos>, InputError> {
        self.start_to_any(map, from, goals)?;
        loop {
            if let Poll::Ready(goal) = self.choose_goal(map.terrain(), goals) {
                return Ok(goal);
            }
        }
    }

    /// One slice of the wave, unless it has met a goal or never will.
    #[inline]
    fn choose_goal(
        &mut self,
        terrain: impl Terrain<WORDS>,
        goals: &CellSet<ROWS, COLS, WORDS>,
    ) -> Poll<Option<Pos>> {
        if goals.contains(self.search.aim) {
            return Poll::Ready(Some(self.search.aim));
        }
        if self.search.wave_is_over() {
            self.playhead.end_with_no_way();
            return Poll::Ready(None);
        }
        let mut met = None;
        self.search.advance_wave(terrain, |row, cells| {
            let col = goals.rows.get(row).and_then(|&it| (it & cells).first());
            if let Some(col) = col {
                met.get_or_insert(Pos::new(row as u8, col));
            }
        });
        if let Some(goal) = met {
            self.search.aim = goal;
        }
        Poll::Pending
    }
}
