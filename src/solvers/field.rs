//! The moves from every cell to the nearest goal.

use crate::bits::{Row, columns, spread};
use crate::error::InputError;
use crate::geometry::{Direction, Pos, Pose};
use crate::maps::{CellSet, Map, Terrain, assert_capacity, check_goals};

/// A cell's flags. The four low bits, by [`Direction`], are the moves that the flood has yet to try.
const EXITS: u8 = 0xF;
const UNSEEN: u8 = 1 << 4;

/// What a [`DistanceField`] tells a robot to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum NextMove {
    /// This move leads nearer to a goal.
    Go(Direction),
    /// The robot is on a goal.
    Arrived,
    /// No goal can be reached from the robot's cell.
    NoWay,
}

/// Holds the fewest moves from every cell to the nearest of a set of goals: a maze mouse's
/// "flood fill". Once it is filled, each question about a cell takes constant time.
///
/// ```
/// use gridstep::{CellSet, Direction, DistanceField, Grid, NextMove, Pos, Pose, grid};
///
/// const FLOOR: Grid = grid!("..#.\n....");
/// let mut field: DistanceField = DistanceField::new();
/// field.fill(&FLOOR, &CellSet::of(&[Pos::new(0, 3)])?)?;
///
/// let robot = Pose::new(Pos::new(0, 0), Direction::Down);
/// assert_eq!(field.moves(robot.pos)?, Some(5));
/// assert_eq!(field.next_move(&FLOOR, robot)?, NextMove::Go(Direction::Down));
/// # Ok::<(), gridstep::InputError>(())
/// ```
#[derive(Clone)]
pub struct DistanceField<const ROWS: usize = 20, const COLS: usize = ROWS> {
    floor: CellSet<ROWS, COLS>,
    flags: [[u8; COLS]; ROWS],
    /// A reached cell's distance. While the cell waits in the flood's queue, the cell after it.
    moves: [[u16; COLS]; ROWS],
    /// The size of the map that was flooded; no rows if there is none.
    rows: u8,
    cols: u8,
}

impl<const ROWS: usize, const COLS: usize> DistanceField<ROWS, COLS> {
    /// For each set of exits, how far the first leads in the arrays.
    const OFFSETS: [i8; 16] = by_first_exit([-(COLS as i8), 1, COLS as i8, -1]);

    /// A field with nothing in it. It is all zero bytes, so a `static` one takes no flash.
    pub const fn new() -> Self {
        assert_capacity::<ROWS, COLS>();
        // As a constant it is zeroed in place, and never built in parts on the stack.
        const {
            Self {
                floor: CellSet::new(),
                flags: [[0; COLS]; ROWS],
                moves: [[0; COLS]; ROWS],
                rows: 0,
                cols: 0,
            }
        }
    }

    /// Floods `map` from `goals`, in place of whatever the field held.
    ///
    /// # Errors
    /// [`InputError::OffMap`] or [`InputError::OnWall`] if a goal is not floor, and
    /// [`InputError::NoGoals`]. The field is then empty.
    pub fn fill(
        &mut self,
        map: &impl Map<ROWS, COLS>,
        goals: &CellSet<ROWS, COLS>,
    ) -> Result<(), InputError> {
        (self.rows, self.cols) = (0, 0);
        check_goals(map, goals)?;
        self.survey(map.terrain());
        self.flood(goals);
        (self.rows, self.cols) = (map.rows(), map.cols());
        Ok(())
    }

    /// The fewest moves from `from` to a goal, or `None` if there is no way.
    ///
    /// # Errors
    /// [`InputError::OffMap`] or [`InputError::OnWall`] if `from` was not floor at the last
    /// [`fill`](Self::fill), and [`InputError::NothingToRead`] if the field is empty.
    pub fn moves(&self, from: Pos) -> Result<Option<u32>, InputError> {
        if self.rows == 0 {
            return Err(InputError::NothingToRead);
        }
        let (row, col) = (usize::from(from.row), usize::from(from.col));
        if from.row >= self.rows || from.col >= self.cols || row >= ROWS || col >= COLS {
            return Err(InputError::OffMap(from));
        }
        if !self.floor.contains(from) {
            return Err(InputError::OnWall(from));
        }
        Ok((self.flags[row][col] & UNSEEN == 0).then(|| self.moves[row][col].into()))
    }

    /// A move that brings `robot` nearer to a goal: straight ahead if that will do, and about only
    /// if nothing else will.
    ///
    /// # Errors
    /// As for [`moves`](Self::moves), and [`InputError::MapChanged`] if `map` has since closed
    /// every such move.
    pub fn next_move(
        &self,
        map: &impl Map<ROWS, COLS>,
        robot: Pose,
    ) -> Result<NextMove, InputError> {
        let nearer = match self.moves(robot.pos)? {
            None => return Ok(NextMove::NoWay),
            Some(0) => return Ok(NextMove::Arrived),
            Some(moves) => moves - 1,
        };
        let best = robot.heading.straight_first(|direction| {
            let is_nearer = self.moves(robot.pos.ahead(direction)) == Ok(Some(nearer));
            (is_nearer && map.can_move(robot.pos, direction)).then_some(direction)
        });
        best.map(NextMove::Go)
            .ok_or(InputError::MapChanged(robot.pos))
    }

    /// The cells that have a way to a goal; none if the field is empty.
    pub fn reachable(&self) -> CellSet<ROWS, COLS> {
        let mut cells = CellSet::new();
        let flags = self.flags.iter().take(self.rows.into());
        for (cells, flags) in cells.rows.iter_mut().zip(flags) {
            let is_reached = |&flags| Row::from(flags & UNSEEN == 0);
            *cells = flags
                .iter()
                .map(is_reached)
                .rfold(0, |cells, cell| cells << 1 | cell);
        }
        cells
    }

    /// Turns the map's rows of bits into a byte of flags for each cell, four cells at a time.
    #[inline]
    fn survey(&mut self, terrain: impl Terrain) {
        let mut up = 0;
        for (row, (flags, floor)) in self.flags.iter_mut().zip(&mut self.floor.rows).enumerate() {
            *floor = terrain.floor(row);
            let [down, right] = terrain.passages(row);
            for (chunk, flags) in flags.chunks_mut(4).enumerate() {
                let exits = |cells: Row, way: Direction| spread(cells >> (4 * chunk)) << way as u8;
                let word = exits(up, Direction::Up)
                    | exits(right, Direction::Right)
                    | exits(down, Direction::Down)
                    | exits(right << 1, Direction::Left)
                    | u32::from_le_bytes([UNSEEN; 4]);
                for (flags, byte) in flags.iter_mut().zip(word.to_le_bytes()) {
                    *flags = byte;
                }
            }
            up = down;
        }
    }

    /// Breadth-first search. In a maze a wave has too few cells for whole rows to pay.
    ///
    /// Capacity: the queue is a list through the cells' own slots, which each joins at most once.
    #[inline(never)]
    fn flood(&mut self, goals: &CellSet<ROWS, COLS>) -> Option<()> {
        let (flags, slots) = (self.flags.as_flattened_mut(), self.moves.as_flattened_mut());
        let (mut head, mut tail) = (None, 0);
        for (row, &cells) in goals.rows.iter().enumerate() {
            for goal in columns(cells).map(|col| row * COLS + usize::from(col)) {
                *flags.get_mut(goal)? &= !UNSEEN;
                *slots.get_mut(tail)? = goal as u16;
                tail = goal;
                head.get_or_insert(goal);
            }
        }
        // Every index is in range. Where a mask can say so, it saves the bounds checks.
        let cells = ROWS * COLS;
        let mask = if cells.is_power_of_two() {
            cells - 1
        } else {
            usize::MAX
        };
        tail &= mask;
        let (mut cell, mut distance, mut last_of_wave) = (head? & mask, 0, tail);
        loop {
            let mut exits = usize::from(*flags.get(cell)? & EXITS);
            while exits != 0 {
                let to = cell.wrapping_add_signed(Self::OFFSETS[exits % 16].into()) & mask;
                let flags = flags.get_mut(to)?;
                let was_unseen = *flags & UNSEEN != 0;
                *flags &= KEPT[exits % 16] as u8;
                if was_unseen {
                    *slots.get_mut(tail)? = to as u16;
                    tail = to;
                }
                exits &= exits - 1;
            }
            let next = core::mem::replace(slots.get_mut(cell)?, distance);
            if cell == last_of_wave {
                if cell == tail {
                    return Some(());
                }
                (distance, last_of_wave) = (distance + 1, tail);
            }
            cell = usize::from(next) & mask;
        }
    }
}

solver_traits!(DistanceField);

/// For each set of exits, the flags that the cell behind the first keeps: it is now seen, and need
/// not try the way back.
const KEPT: [i8; 16] = {
    const fn without(back: Direction) -> i8 {
        !(UNSEEN | 1 << back as u8) as i8
    }
    use Direction::{Down, Left, Right, Up};
    by_first_exit([without(Down), without(Left), without(Up), without(Right)])
};

/// Turns a table by direction into one by set of exits, which saves finding the first.
const fn by_first_exit(by_direction: [i8; 4]) -> [i8; 16] {
    let [up, right, down, left] = by_direction;
    [
        0, up, right, up, down, up, right, up, left, up, right, up, down, up, right, up,
    ]
}
