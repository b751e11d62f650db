//! Straight legs, for a robot that can turn by any angle.

use crate::bearing::Bearing;
use crate::geometry::Pos;
use crate::maps::Grid;
use core::{iter, mem};

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> Grid<ROWS, COLS, WORDS> {
    /// Whether the straight line between the middles of two cells touches only floor. To touch a
    /// cell at a corner is enough. It is exact, and the same from either end.
    ///
    /// ```
    /// use gridstep::{Grid, Pos, grid};
    ///
    /// const FLOOR: Grid = grid!("..#..\n.....");
    /// assert!(FLOOR.has_line_of_sight(Pos::new(0, 0), Pos::new(1, 2)));
    /// // This line passes through a corner of the wall.
    /// assert!(!FLOOR.has_line_of_sight(Pos::new(0, 0), Pos::new(1, 3)));
    /// ```
    pub fn has_line_of_sight(&self, a: Pos, b: Pos) -> bool {
        let (down, right) = offset(a, b);
        let (rows, cols) = (down.abs(), right.abs());
        let onward = |line: u8, way: i32| line.wrapping_add(way.signum() as u8);
        // The line leaves its row `i` after (2i + 1) / 2 rows of its length, and its column `j` after
        // (2j + 1) / 2 cols. This is the first less the second, times 2 × rows × cols.
        let (mut at, mut row_ends_later) = (a, cols - rows);
        while self.is_floor(at) {
            if at == b {
                return true;
            }
            let in_next_row = Pos::new(onward(at.row, down), at.col);
            if row_ends_later < 0 {
                (at, row_ends_later) = (in_next_row, row_ends_later + 2 * cols);
            } else if row_ends_later > 0 || self.is_floor(in_next_row) {
                // Through a corner it goes on by the next column, but touches the other cell too.
                (at.col, row_ends_later) = (onward(at.col, right), row_ends_later - 2 * rows);
            } else {
                break;
            }
        }
        false
    }

    /// The ends of straight legs that shorten a route of [`Direction`](crate::Direction)s or
    /// [`Bearing`]s, with no buffer. The first leg begins at `from`, and the last ends where the route
    /// does. If a move is illegal on this grid, that is the cell before it.
    ///
    /// Each leg has a [line of sight](Self::has_line_of_sight), and ends at the last cell before the
    /// route first leaves sight. So the legs are never longer than the route, but need not be the
    /// shortest line. They know nothing of weights. The time for a leg grows with the square of its length.
    ///
    /// A leg can pass nearer to a wall than a route does. To keep a whole robot clear, plan and
    /// straighten on a grid whose [margin](Self::with_margin) has a radius of one more than the robot's.
    ///
    /// ```
    /// use gridstep::{Grid, Pos, Walker, grid};
    ///
    /// const FLOOR: Grid = grid!("......\n......\n#####.");
    /// let (from, mut walker) = (Pos::new(0, 0), Walker::new());
    /// let route = walker.route(&FLOOR, from, Pos::new(2, 5))?.expect("there is a way");
    /// assert!(FLOOR.waypoints(from, route).eq([Pos::new(1, 5), Pos::new(2, 5)]));
    /// # Ok::<(), gridstep::InputError>(())
    /// ```
    pub fn waypoints(
        &self,
        from: Pos,
        route: impl IntoIterator<Item: Into<Bearing>>,
    ) -> impl Iterator<Item = Pos> {
        // Between neighbours, a line of sight is a legal move.
        let cells = route.into_iter().scan(from, |at, step| {
            let next = step.into().lead_from(*at, 1);
            self.has_line_of_sight(mem::replace(at, next), next)
                .then_some(next)
        });
        let (mut cells, mut start, mut end) = (cells.fuse(), from, from);
        iter::from_fn(move || {
            for next in &mut cells {
                let last = mem::replace(&mut end, next);
                // A move along the leg's own line touches nothing but what the move does.
                if !are_in_line(start, last, next) && !self.has_line_of_sight(next, start) {
                    start = last;
                    return Some(last);
                }
            }
            (mem::replace(&mut start, end) != end).then_some(end)
        })
    }
}

/// The rows down and the columns right from `a` to `b`.
#[inline(always)]
fn offset(a: Pos, b: Pos) -> (i32, i32) {
    let change = |from: u8, to: u8| i32::from(to) - i32::from(from);
    (change(a.row, b.row), change(a.col, b.col))
}

#[inline(always)]
fn are_in_line(a: Pos, b: Pos, c: Pos) -> bool {
    let (first, second) = (offset(a, b), offset(b, c));
    first.0 * second.1 == first.1 * second.0
}
