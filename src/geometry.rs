//! Positions, directions and steps.

use core::fmt::{self, Write};

/// A cell. Row 0 is on top and column 0 on the left; rows come first everywhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Pos {
    /// Counted from 0, downward.
    pub row: u8,
    /// Counted from 0, rightward.
    pub col: u8,
}

impl Pos {
    /// The cell at `row` and `col`.
    pub const fn new(row: u8, col: u8) -> Self {
        Self { row, col }
    }

    /// The cell that mouse builders call (`x`, `y`) in a maze of `rows` rows. They count from the
    /// bottom left, with `y` upward, and their north is [`Direction::Up`]. It is `None` if `y` lies
    /// above the maze.
    ///
    /// ```
    /// use gridstep::Pos;
    ///
    /// assert_eq!(Pos::from_xy(2, 0, 16), Some(Pos::new(15, 2)));
    /// assert_eq!(Pos::new(15, 2).to_xy(16), Some((2, 0)));
    /// ```
    pub const fn from_xy(x: u8, y: u8, rows: u8) -> Option<Self> {
        if y < rows {
            Some(Self::new(rows - 1 - y, x))
        } else {
            None
        }
    }

    /// The reverse of [`from_xy`](Self::from_xy). It is `None` if the cell lies below the maze.
    pub const fn to_xy(self, rows: u8) -> Option<(u8, u8)> {
        if self.row < rows {
            Some((self.col, rows - 1 - self.row))
        } else {
            None
        }
    }

    /// The next cell in `direction`, or `None` where a coordinate would leave `0..=255`.
    ///
    /// ```
    /// use gridstep::{Direction, Pos};
    ///
    /// assert_eq!(Pos::new(0, 3).neighbor(Direction::Down), Some(Pos::new(1, 3)));
    /// assert_eq!(Pos::new(0, 3).neighbor(Direction::Up), None);
    /// ```
    pub const fn neighbor(self, direction: Direction) -> Option<Self> {
        let next = self.ahead(direction);
        if self.manhattan(next) == 1 {
            Some(next)
        } else {
            None
        }
    }

    /// The next cell in `direction`. Before 0 comes 255, which is off every map.
    #[inline]
    pub(crate) const fn ahead(self, direction: Direction) -> Self {
        self.ahead_by(direction, 1)
    }

    /// The cell after `moves` moves in `direction`, wrapping as [`ahead`](Self::ahead) does.
    #[inline]
    pub(crate) const fn ahead_by(self, direction: Direction, moves: u8) -> Self {
        let change = match direction {
            Direction::Right | Direction::Down => moves,
            Direction::Up | Direction::Left => moves.wrapping_neg(),
        };
        if direction.is_vertical() {
            Self::new(self.row.wrapping_add(change), self.col)
        } else {
            Self::new(self.row, self.col.wrapping_add(change))
        }
    }

    /// The moves to `other` if there were no walls.
    #[inline]
    pub(crate) const fn manhattan(self, other: Self) -> u32 {
        self.row.abs_diff(other.row) as u32 + self.col.abs_diff(other.col) as u32
    }

    /// The square of the straight line to `other`.
    #[inline]
    pub(crate) const fn squared_distance(self, other: Self) -> u32 {
        (self.row.abs_diff(other.row) as u32).pow(2) + (self.col.abs_diff(other.col) as u32).pow(2)
    }
}

/// Every cell of a map, in reading order.
#[inline]
pub(crate) fn positions(rows: u8, cols: u8) -> impl Iterator<Item = Pos> {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Pos::new(row, col)))
}

/// Prints as `row 1, column 2`.
impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row, self.col)
    }
}

/// One of the four ways to move, as seen on the printed map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Direction {
    /// Toward row 0.
    Up,
    /// Away from column 0.
    Right,
    /// Away from row 0.
    Down,
    /// Toward column 0.
    Left,
}

impl Direction {
    /// All four, clockwise from `Up`.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The direction after a half turn.
    #[must_use]
    #[inline]
    pub const fn opposite(self) -> Self {
        self.turned(2)
    }

    /// The direction after a quarter turn anticlockwise.
    #[must_use]
    #[inline]
    pub const fn turned_left(self) -> Self {
        self.turned(3)
    }

    /// The direction after a quarter turn clockwise.
    #[must_use]
    #[inline]
    pub const fn turned_right(self) -> Self {
        self.turned(1)
    }

    /// The fewest quarter turns from this heading to `other`: 0, 1 or 2.
    #[inline]
    pub const fn quarter_turns_to(self, other: Self) -> u8 {
        match self.clockwise_to(other) {
            3 => 1,
            turns => turns,
        }
    }

    /// Its place in [`ALL`](Self::ALL). The remainder is free where the compiler still knows the
    /// range, and removes a panic path where inlining has made it forget.
    #[inline(always)]
    pub(crate) const fn index(self) -> usize {
        self as usize % 4
    }

    /// The direction after `quarters` quarter turns clockwise.
    #[inline]
    pub(crate) const fn turned(self, quarters: u8) -> Self {
        match (self as u8).wrapping_add(quarters) % 4 {
            0 => Self::Up,
            1 => Self::Right,
            2 => Self::Down,
            _ => Self::Left,
        }
    }

    /// The clockwise quarter turns to `other`, 0 to 3.
    #[inline]
    pub(crate) const fn clockwise_to(self, other: Self) -> u8 {
        (other as u8).wrapping_sub(self as u8) % 4
    }

    /// The first success of `attempt`, trying straight on, then either side, then back.
    #[inline(always)]
    pub(crate) fn straight_first<T>(self, mut attempt: impl FnMut(Self) -> Option<T>) -> Option<T> {
        const CLOCKWISE_QUARTERS: [u8; 4] = [0, 1, 3, 2];
        (0..4).find_map(|nth| attempt(self.turned(CLOCKWISE_QUARTERS[nth])))
    }

    /// Up or down.
    #[inline]
    pub(crate) const fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    const fn letter(self) -> u8 {
        match self {
            Self::Up => b'u',
            Self::Right => b'r',
            Self::Down => b'd',
            Self::Left => b'l',
        }
    }
}

/// Prints as `u`, `r`, `d` or `l`.
impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.letter().into())
    }
}

/// One move of the player in a box-pushing plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Step {
    /// The player moves alone.
    Walk(Direction),
    /// The player moves into the box's cell, and the box one cell further.
    Push(Direction),
}

impl Step {
    /// The way that the player moves.
    pub const fn direction(self) -> Direction {
        match self {
            Self::Walk(direction) | Self::Push(direction) => direction,
        }
    }
}

/// A move of a route is a step that pushes nothing.
impl From<Direction> for Step {
    fn from(direction: Direction) -> Self {
        Self::Walk(direction)
    }
}

/// Prints in Sokoban's LURD notation: lower case walks, upper case pushes.
impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Walk(direction) => direction.fmt(f),
            Self::Push(direction) => f.write_char(direction.letter().to_ascii_uppercase().into()),
        }
    }
}

/// Where a robot stands and which way it faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Pose {
    /// The robot's cell.
    pub pos: Pos,
    /// The way that it faces.
    pub heading: Direction,
}

impl Pose {
    /// A robot at `pos` that faces `heading`.
    pub const fn new(pos: Pos, heading: Direction) -> Self {
        Self { pos, heading }
    }
}

/// A box to bring to its target, and where the player starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct BoxTask {
    /// The player's cell.
    pub player: Pos,
    /// The box's cell.
    pub box_at: Pos,
    /// Where the box must end. It is floor to the player and to the box.
    pub target: Pos,
}

/// What a robot pays, in a unit of your choice such as milliseconds. Any price may be 0.
///
/// | Prices | The cheapest plan has |
/// |---|---|
/// | `1, 1, 0` | the fewest moves in all |
/// | `0, 1, 0` | the fewest pushes |
/// | `1, 65535, 0` | the fewest pushes, and then the least walking |
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Costs {
    /// A move that pushes nothing.
    pub step: u16,
    /// A move that pushes the box. It costs this price alone.
    pub push: u16,
    /// A quarter turn on the spot. A half turn is two.
    pub turn: u16,
}

impl Costs {
    /// The prices of a step, a push and a quarter turn.
    pub const fn new(step: u16, push: u16, turn: u16) -> Self {
        Self { step, push, turn }
    }

    /// The prices of a step and a quarter turn, for a walker. A push, if there is one, costs a step.
    pub const fn walking(step: u16, turn: u16) -> Self {
        Self::new(step, step, turn)
    }
}
