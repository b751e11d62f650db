//! The states of the search, and the legs between them.

use super::maneuver::{Course, Side, Turn};
use crate::geometry::{Direction, Pos};
use crate::maps::MAX_SMALL_SIDE;

/// A cell's number, row by row. Moves pass only open sides, so they never leave the map.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct CellNumber(pub(super) usize);

impl CellNumber {
    #[inline]
    pub(super) fn of<const COLS: usize>(pos: Pos) -> Self {
        Self(usize::from(pos.row) * COLS + usize::from(pos.col))
    }

    #[inline]
    pub(super) fn pos<const COLS: usize>(self) -> Pos {
        Pos::new((self.0 / COLS) as u8, (self.0 % COLS) as u8)
    }

    #[inline]
    pub(super) fn ahead<const COLS: usize>(self, direction: Direction) -> Self {
        self.plus(Self::step::<COLS>(direction))
    }

    /// What a move adds to a cell's number.
    #[inline]
    pub(super) const fn step<const COLS: usize>(direction: Direction) -> i8 {
        (const { &[-(COLS as i8), 1, COLS as i8, -1] })[direction.index()]
    }

    #[inline]
    pub(super) fn plus(self, step: i8) -> Self {
        Self(self.0.wrapping_add_signed(step.into()))
    }
}

/// The mouse as it begins a turn, or enters a goal.
///
/// Off a straight, it is about to enter the turn's first cell. In a zigzag it has no choice of side,
/// so it has crossed that cell already, and is about to enter the next.
#[derive(Clone, Copy)]
pub(super) struct State(pub(super) u16);

const _: () = assert!(Slot::COUNT <= 16 && 16 * MAX_SMALL_SIDE.pow(2) <= u16::MAX as usize);

impl State {
    pub(super) const ZERO: Self = Self(0);

    #[inline]
    pub(super) fn new(place: CellNumber, slot: Slot) -> Self {
        Self((place.0 as u16) << 4 | u16::from(slot.0))
    }

    #[inline]
    pub(super) fn place(self) -> CellNumber {
        CellNumber((self.0 >> 4).into())
    }

    #[inline]
    pub(super) const fn slot(self) -> Slot {
        Slot(self.0 as u8 % 16)
    }
}

/// Which of a cell's states: one of four headings, off a straight or just turned to a given side.
#[derive(Clone, Copy)]
pub(super) struct Slot(pub(super) u8);

impl Slot {
    pub(super) const COUNT: usize = 12;

    #[inline]
    pub(super) const fn off_straight(heading: Direction) -> Self {
        Self(8 + heading as u8)
    }

    #[inline]
    pub(super) const fn in_zigzag(heading: Direction, side: Side) -> Self {
        Self(4 * side as u8 + heading as u8)
    }

    #[inline]
    pub(super) const fn heading(self) -> Direction {
        Direction::Up.turned(self.0)
    }

    /// The way that a zigzag has just turned.
    #[inline]
    pub(super) const fn side(self) -> Option<Side> {
        match self.0 / 4 {
            0 => Some(Side::Left),
            1 => Some(Side::Right),
            _ => None,
        }
    }

    #[inline]
    pub(super) fn course(self) -> Course {
        if self.0 & 8 == 0 {
            Course::Zigzag
        } else {
            Course::Straight
        }
    }
}

/// A turn, and the straight or the diagonal after it: the way from one state to the next.
#[derive(Clone, Copy)]
pub(super) struct Leg {
    /// `None` for the first leg, which is a straight from the start.
    pub(super) turn: Option<Turn>,
    /// The cells after the turn. A goal is one of them, and the cell of any other state is not.
    pub(super) stretch: u8,
}

impl Leg {
    pub(super) const ZERO: Self = Self {
        turn: Some(Turn {
            side: Side::Left,
            is_double: false,
            from: Course::Straight,
            to: Course::Straight,
        }),
        stretch: 0,
    };

    #[inline]
    pub(super) fn course(self) -> Course {
        self.turn.map_or(Course::Straight, |turn| turn.to)
    }

    #[inline]
    pub(super) fn turn_cells(self) -> u8 {
        self.turn.map_or(0, Turn::cells)
    }

    #[inline]
    pub(super) fn cells(self) -> u8 {
        self.turn_cells() + self.stretch
    }

    /// The way that the route turns in the leg's `nth` cell, from 0.
    #[inline]
    fn side_in(self, nth: u8) -> Option<Side> {
        let turn = self.turn?;
        match nth.checked_sub(turn.cells()) {
            None => Some(turn.side),
            Some(_) if turn.to == Course::Straight => None,
            Some(along) => Some(turn.side.opposite().alternated(along)),
        }
    }

    /// The way out of its `nth` cell, which is entered with `heading`.
    #[inline]
    pub(super) fn heading_after(self, nth: u8, heading: Direction) -> Direction {
        self.side_in(nth).map_or(heading, |side| side.of(heading))
    }

    /// The state in which it began, if it ends in `end`, or `None` for the first leg.
    #[inline]
    pub(super) fn origin<const COLS: usize>(self, end: State, is_goal: bool) -> Option<State> {
        let turn = self.turn?;
        let (mut place, mut heading) = (end.place(), end.slot().heading());
        // A state in a zigzag lies one cell into its turn.
        let [first, beyond] = [turn.from, turn.to].map(|it| u8::from(it == Course::Zigzag));
        for nth in (first..self.cells() + beyond - u8::from(is_goal)).rev() {
            place = place.ahead::<COLS>(heading.turned(2));
            heading = (self.side_in(nth)).map_or(heading, |side| side.opposite().of(heading));
        }
        Some(State::new(
            place,
            match turn.from {
                Course::Straight => Slot::off_straight(heading),
                Course::Zigzag => Slot::in_zigzag(heading, turn.side),
            },
        ))
    }
}

/// The leg that led to a state, in one byte. The state's [`Slot`] tells the rest.
///
/// ```text
/// off a straight   stretch - 1 (5 bits), side, from, is_double
/// in a zigzag      stretch (6 bits),           from, is_double
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct LegLink(u8);

const _: () = assert!(
    MAX_SMALL_SIDE - 1 < 1 << 5 && 2 * MAX_SMALL_SIDE - 1 < 1 << 6,
    "a straight shares its line with a turn, and a zigzag gains a row or a column with each cell"
);

impl LegLink {
    pub(super) const ZERO: Self = Self(0);
    /// For the first leg, however it is stretched. After a turn, no stretch is as long as this says.
    pub(super) const FIRST: Self = Self(u8::MAX);

    /// For `turn`, whose stretch is yet to be added.
    #[inline]
    pub(super) fn of(turn: Turn) -> Self {
        let side = match turn.to {
            Course::Straight => turn.side as u8,
            Course::Zigzag => 0,
        };
        Self(side << 2 | (turn.from as u8) << 1 | u8::from(turn.is_double))
    }

    #[inline]
    pub(super) fn stretched(self, course: Course, moves: u8) -> Self {
        Self(self.0 | moves << Self::turn_bits(course))
    }

    /// The stretch's entry in its table of times, or `None` for the first leg.
    #[inline]
    pub(super) fn moves(self, course: Course) -> Option<u8> {
        (self != Self::FIRST).then_some(self.0 >> Self::turn_bits(course))
    }

    #[inline]
    fn turn_bits(course: Course) -> u8 {
        2 + u8::from(course == Course::Straight)
    }

    /// The leg into `slot`, or `None` for the first.
    #[inline]
    pub(super) fn leg(self, slot: Slot) -> Option<Leg> {
        let to = slot.course();
        let stretch = self.moves(to)? + u8::from(to == Course::Straight);
        let side = match slot.side() {
            Some(next) => next.opposite().alternated(stretch),
            None => Side::Left.alternated(self.0 >> 2),
        };
        let turn = Some(Turn {
            side,
            is_double: self.0 & 1 != 0,
            from: [Course::Straight, Course::Zigzag][usize::from(self.0 & 2 != 0)],
            to,
        });
        Some(Leg { turn, stretch })
    }
}
