//! Turns any route into maneuvers, and times it.

use super::maneuver::{Course, Maneuver, Side, Turn};
use super::times::{LONGEST_DIAGONAL, LONGEST_STRAIGHT, RunTimes};
use crate::geometry::Direction;
use core::fmt;
use core::iter::{Fuse, FusedIterator};

/// Why a route cannot be driven as a speed run. Steps are counted from 0.
///
/// A shortest route on a map of up to 32×32 cells has none of these faults.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum RunError {
    /// This step goes back the way that the mouse came.
    TurnsAbout(u32),
    /// This step makes the third turn running to one side.
    ThirdTurn(u32),
    /// The straight or the diagonal that begins with this step is longer than its table of times.
    TooLong(u32),
    /// The time does not fit in 32 bits.
    TimeOverflow,
}

impl fmt::Display for RunError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (step, fault) = match self {
            Self::TurnsAbout(step) => (step, "turns about"),
            Self::ThirdTurn(step) => (step, "is the third turn running to one side"),
            Self::TooLong(step) => (
                step,
                "begins a straight or a diagonal too long to have a time",
            ),
            Self::TimeOverflow => return f.write_str("the time does not fit in 32 bits"),
        };
        write!(f, "step {step} {fault}")
    }
}

impl core::error::Error for RunError {}

impl RunTimes {
    /// The maneuvers with which this mouse drives `route`, as an iterator with no buffer.
    ///
    /// ```
    /// use gridstep::{Direction::*, Maneuver, RunTimes, Side};
    ///
    /// let times = RunTimes { straight: [10; 32], turn90: 3, turn180: 5, diagonals: None };
    /// let route = [Up, Up, Right];
    /// let maneuvers = [Maneuver::Straight(2), Maneuver::Turn90(Side::Right), Maneuver::Straight(1)];
    /// assert!(times.maneuvers(route).eq(maneuvers.map(Ok)));
    /// assert_eq!(times.time_of(route), Ok(23));
    /// ```
    pub fn maneuvers<I: IntoIterator<Item = Direction>>(&self, route: I) -> Maneuvers<I::IntoIter> {
        let mut route = route.into_iter().fuse();
        let heading = route.next();
        let mut maneuvers = Maneuvers {
            route,
            heading,
            ahead: [heading.map(|_| Crossing::Straight), None],
            step: 0,
            course: Course::Straight,
            has_diagonals: self.diagonals.is_some(),
        };
        maneuvers.ahead[1] = maneuvers.read();
        maneuvers
    }

    /// The time that this mouse takes for `route`. An empty route takes none.
    ///
    /// # Errors
    /// The first fault of a route that is no speed run.
    pub fn time_of(&self, route: impl IntoIterator<Item = Direction>) -> Result<u32, RunError> {
        self.maneuvers(route).try_fold(0, |total: u32, maneuver| {
            let total = (self.of(maneuver?)).and_then(|time| total.checked_add(time.into()));
            total.ok_or(RunError::TimeOverflow)
        })
    }
}

/// What a route does in one cell.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Crossing {
    Straight,
    Turn(Side),
    About,
}

/// The maneuvers of any route, from [`RunTimes::maneuvers`]. An error is the last item.
#[derive(Clone)]
#[must_use]
pub struct Maneuvers<I> {
    route: Fuse<I>,
    /// The last direction read, until the route's end.
    heading: Option<Direction>,
    /// The next two cells.
    ahead: [Option<Crossing>; 2],
    /// The step that leaves the first of them.
    step: u32,
    course: Course,
    has_diagonals: bool,
}

impl<I: Iterator<Item = Direction>> Maneuvers<I> {
    fn read(&mut self) -> Option<Crossing> {
        let entry = self.heading?;
        self.heading = self.route.next();
        Some(match entry.clockwise_to(self.heading.unwrap_or(entry)) {
            0 => Crossing::Straight,
            1 => Crossing::Turn(Side::Right),
            2 => Crossing::About,
            _ => Crossing::Turn(Side::Left),
        })
    }

    fn advance(&mut self) {
        self.ahead = [self.ahead[1], self.read()];
        self.step = self.step.saturating_add(1);
    }

    fn is_on_straight(&self) -> bool {
        self.ahead[0] == Some(Crossing::Straight)
    }

    fn is_on_diagonal(&self) -> bool {
        let [Some(Crossing::Turn(side)), Some(Crossing::Turn(next))] = self.ahead else {
            return false;
        };
        self.has_diagonals && self.course == Course::Zigzag && side != next
    }

    /// Takes cells for as long as it `is_on` one stretch, and counts them.
    fn stretch(&mut self, is_on: fn(&Self) -> bool, longest: usize) -> Result<u8, RunError> {
        let (first, mut cells) = (self.step, 0);
        while is_on(self) {
            if usize::from(cells) == longest {
                return Err(RunError::TooLong(first));
            }
            self.advance();
            cells += 1;
        }
        Ok(cells)
    }

    fn turn(&mut self, side: Side) -> Result<Maneuver, RunError> {
        self.advance();
        let is_double = self.ahead[0] == Some(Crossing::Turn(side));
        if is_double {
            self.advance();
        }
        let to = match self.ahead[0] {
            Some(Crossing::Turn(next)) if next == side => {
                return Err(RunError::ThirdTurn(self.step));
            }
            Some(Crossing::Turn(_)) => Course::Zigzag,
            Some(Crossing::About) => return Err(RunError::TurnsAbout(self.step)),
            Some(Crossing::Straight) | None => Course::Straight,
        };
        let from = core::mem::replace(&mut self.course, to);
        let turn = Turn {
            side,
            is_double,
            from,
            to,
        };
        Ok(turn.maneuver(self.has_diagonals))
    }
}

impl<I: Iterator<Item = Direction>> Iterator for Maneuvers<I> {
    type Item = Result<Maneuver, RunError>;

    fn next(&mut self) -> Option<Self::Item> {
        let maneuver = match self.ahead[0]? {
            Crossing::Straight => {
                (self.stretch(Self::is_on_straight, LONGEST_STRAIGHT)).map(Maneuver::Straight)
            }
            Crossing::Turn(_) if self.is_on_diagonal() => {
                (self.stretch(Self::is_on_diagonal, LONGEST_DIAGONAL)).map(Maneuver::Diagonal)
            }
            Crossing::Turn(side) => self.turn(side),
            Crossing::About => Err(RunError::TurnsAbout(self.step)),
        };
        if maneuver.is_err() {
            self.ahead[0] = None;
        }
        Some(maneuver)
    }
}

impl<I: Iterator<Item = Direction>> FusedIterator for Maneuvers<I> {}

impl<I> fmt::Debug for Maneuvers<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Maneuvers { .. }")
    }
}
