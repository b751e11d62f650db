//! Routes that end with the robot facing a given way, as for docking.

use super::{HeadingRoute, HeadingWalker, NO_LIMIT, Robot};
use crate::error::InputError;
use crate::geometry::{Costs, Direction, Pos, Pose};
use crate::maps::{Map, check_floor};
use crate::solvers::shared::{Steps, answer};

impl<const ROWS: usize, const COLS: usize> HeadingWalker<ROWS, COLS> {
    /// The cost of the cheapest route from `from` that ends at `to` and facing its way, or `None`
    /// if there is no way. It includes any last turn on the spot.
    ///
    /// # Errors
    /// [`InputError::OffMap`] or [`InputError::OnWall`] if either end is not floor.
    pub fn cost_to_pose(
        &mut self,
        map: &impl Map<ROWS, COLS>,
        from: Pos,
        heading: Option<Direction>,
        to: Pose,
        costs: Costs,
    ) -> Result<Option<u32>, InputError> {
        self.start_to_pose(map, from, heading, to, costs)?;
        answer::total(self, map)
    }

    /// A cheapest such route, or `None` if there is no way.
    ///
    /// The last turn is no move, so the iterator and [`next_move`](Self::next_move) leave it out.
    /// [`next_command`](Self::next_command) ends with it.
    ///
    /// ```
    /// use gridstep::{Command, Costs, Direction, Grid, HeadingWalker, Pos, Pose, grid};
    ///
    /// const FLOOR: Grid = grid!("...");
    /// let mut robot = Pose::new(Pos::new(0, 0), Direction::Right);
    /// let (dock, costs) = (Pose::new(Pos::new(0, 2), Direction::Up), Costs::new(10, 0, 15));
    ///
    /// let mut walker: HeadingWalker = HeadingWalker::new();
    /// let route = walker.route_to_pose(&FLOOR, robot.pos, Some(robot.heading), dock, costs)?;
    /// assert_eq!(route.map(|route| route.cost()), Some(2 * 10 + 15));
    /// assert_eq!(walker.next_command(&FLOOR, &mut robot)?, Some(Command::Forward(2)));
    /// assert_eq!(walker.next_command(&FLOOR, &mut robot)?, Some(Command::TurnLeft));
    /// assert_eq!(robot, dock);
    /// # Ok::<(), gridstep::InputError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`cost_to_pose`](Self::cost_to_pose).
    pub fn route_to_pose<'a, M: Map<ROWS, COLS>>(
        &'a mut self,
        map: &'a M,
        from: Pos,
        heading: Option<Direction>,
        to: Pose,
        costs: Costs,
    ) -> Result<Option<HeadingRoute<'a, ROWS, COLS, M>>, InputError> {
        self.start_to_pose(map, from, heading, to, costs)?;
        Steps::found_by(self, map)
    }

    /// Begins what [`route_to_pose`](Self::route_to_pose) does, for [`resume`](Self::resume) to go
    /// on with.
    ///
    /// # Errors
    /// As for [`cost_to_pose`](Self::cost_to_pose).
    pub fn start_to_pose(
        &mut self,
        map: &impl Map<ROWS, COLS>,
        from: Pos,
        heading: Option<Direction>,
        to: Pose,
        costs: Costs,
    ) -> Result<(), InputError> {
        self.playhead.clear();
        check_floor(map, from)?;
        check_floor(map, to.pos)?;
        self.playhead.begin(from);
        let robot = Robot {
            at: from.into(),
            heading,
            costs,
        };
        let pose = (to.pos.into(), to.heading);
        (self.search).start_to_pose(map.terrain(), robot, None, pose, NO_LIMIT);
        Ok(())
    }
}
