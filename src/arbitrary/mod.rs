//! [`Arbitrary`] for the maps and the plain types, so that users can fuzz their own firmware.

#[allow(missing_docs)]
pub mod layout;

use crate::geometry::{BoxTask, Costs, Direction, Pos, Pose, Step};
use crate::maps::{CellSet, Grid, Map, Maze, Unknown, Wall};
use ::arbitrary::{Arbitrary, Error, Result, Unstructured};

impl Pos {
    /// A floor cell of `map`, chosen by a fuzzer. Needs the `arbitrary` feature.
    ///
    /// ```
    /// use arbitrary::Unstructured;
    /// use gridstep::{Grid, Pos};
    ///
    /// let mut u = Unstructured::new(b"bytes from a fuzzer");
    /// let grid: Grid = u.arbitrary()?;
    /// assert!(grid.is_floor(Pos::arbitrary_on(&grid, &mut u)?));
    /// # Ok::<(), arbitrary::Error>(())
    /// ```
    ///
    /// # Errors
    /// `arbitrary::Error::EmptyChoose` if the map has no floor. An arbitrary map always has some.
    pub fn arbitrary_on<const ROWS: usize, const COLS: usize, const WORDS: usize>(
        map: &impl Map<ROWS, COLS, WORDS>,
        u: &mut Unstructured<'_>,
    ) -> Result<Self> {
        choose(u, map.rows(), map.cols(), |pos| map.is_floor(pos))
    }
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize> CellSet<ROWS, COLS, WORDS> {
    /// A valid set of goals, chosen by a fuzzer: from one to eight floor cells of `map`. Needs the
    /// `arbitrary` feature.
    ///
    /// # Errors
    /// As for [`Pos::arbitrary_on`].
    pub fn arbitrary_on(
        map: &impl Map<ROWS, COLS, WORDS>,
        u: &mut Unstructured<'_>,
    ) -> Result<Self> {
        let mut set = Self::new();
        for _ in 0..u.int_in_range(1..=8)? {
            let pos = Pos::arbitrary_on(map, u)?;
            set.insert(pos).map_err(|_| Error::IncorrectFormat)?;
        }
        Ok(set)
    }
}

impl BoxTask {
    /// A valid task on `grid`, chosen by a fuzzer. It may have no solution. Needs the `arbitrary`
    /// feature.
    ///
    /// # Errors
    /// `arbitrary::Error::EmptyChoose` if the grid has fewer than two floor cells.
    pub fn arbitrary_on<const ROWS: usize, const COLS: usize, const WORDS: usize>(
        grid: &Grid<ROWS, COLS, WORDS>,
        u: &mut Unstructured<'_>,
    ) -> Result<Self> {
        let box_at = Pos::arbitrary_on(grid, u)?;
        let is_free = |pos| grid.is_floor(pos) && pos != box_at;
        Ok(Self {
            player: choose(u, grid.rows(), grid.cols(), is_free)?,
            box_at,
            target: Pos::arbitrary_on(grid, u)?,
        })
    }
}

fn cells(rows: u8, cols: u8) -> impl Iterator<Item = Pos> + Clone {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Pos::new(row, col)))
}

fn choose(
    u: &mut Unstructured<'_>,
    rows: u8,
    cols: u8,
    is_wanted: impl Fn(Pos) -> bool,
) -> Result<Pos> {
    let mut wanted = cells(rows, cols).filter(|&pos| is_wanted(pos));
    let index = u.choose_index(wanted.clone().count())?;
    wanted.nth(index).ok_or(Error::EmptyChoose)
}

/// The whole capacity a quarter of the time, since faults gather at its edges.
fn size<const ROWS: usize, const COLS: usize>(u: &mut Unstructured<'_>) -> Result<(u8, u8)> {
    let (rows, cols) = (ROWS as u8, COLS as u8);
    let (rows, cols) = match u.int_in_range(0..=3)? {
        0 => return Ok((rows, cols)),
        1 => (rows, cols),
        _ => (rows.min(8), cols.min(8)),
    };
    Ok((u.int_in_range(1..=rows)?, u.int_in_range(1..=cols)?))
}

/// Cuts a side into the starts and lengths of pieces that [`layout`] can draw. Corridors reach both
/// ends of an odd length, and so join those of the next piece.
fn tiles(side: u8) -> impl Iterator<Item = (u8, u8)> {
    let length = if side <= 32 { side } else { 31 };
    let starts = (0..side).step_by(length.into());
    starts.map(move |start| (start, length.min(side - start)))
}

/// Scattered walls, rooms or corridors, of any size that fits, with at least one floor cell.
impl<'a, const ROWS: usize, const COLS: usize, const WORDS: usize> Arbitrary<'a>
    for Grid<ROWS, COLS, WORDS>
{
    fn arbitrary(u: &mut Unstructured<'a>) -> Result<Self> {
        let (rows, cols) = size::<ROWS, COLS>(u)?;
        let mut grid = Self::new(rows, cols).map_err(|_| Error::IncorrectFormat)?;
        for (top, height) in tiles(rows) {
            for (left, width) in tiles(cols) {
                let floor = layout::floor(u, height, width)?;
                for wall in cells(height, width).filter(|pos| !floor.get(pos.row, pos.col)) {
                    grid.floor.remove(Pos::new(top + wall.row, left + wall.col));
                }
            }
        }
        let spared = choose(u, rows, cols, |_| true)?;
        grid.set_floor(spared).map_err(|_| Error::IncorrectFormat)?;
        Ok(grid)
    }
}

/// Winding or loose, fully known or partly sensed, of any size that fits.
impl<'a, const ROWS: usize, const COLS: usize> Arbitrary<'a> for Maze<ROWS, COLS> {
    fn arbitrary(u: &mut Unstructured<'a>) -> Result<Self> {
        let (rows, cols) = size::<ROWS, COLS>(u)?;
        let walls = layout::maze_walls(u, rows, cols)?;
        let mut maze = Self::new(rows, cols, Wall::Closed).map_err(|_| Error::IncorrectFormat)?;
        let right = cells(rows, cols - 1).map(|pos| (pos, Direction::Right));
        let below = cells(rows - 1, cols).map(|pos| (pos, Direction::Down));
        for (pos, side) in right.chain(below) {
            let wall = match walls.is_open(pos.row, pos.col, side == Direction::Down) {
                Some(true) => Wall::Open,
                Some(false) => continue,
                None => Wall::Unknown,
            };
            (maze.set_wall(pos, side, wall)).map_err(|_| Error::IncorrectFormat)?;
        }
        Ok(maze)
    }
}

/// Up to eight cells anywhere within the capacity. For goals that are valid, see
/// [`CellSet::arbitrary_on`].
impl<'a, const ROWS: usize, const COLS: usize, const WORDS: usize> Arbitrary<'a>
    for CellSet<ROWS, COLS, WORDS>
{
    fn arbitrary(u: &mut Unstructured<'a>) -> Result<Self> {
        let mut set = Self::new();
        for _ in 0..u.int_in_range(0..=8)? {
            let pos = choose(u, ROWS as u8, COLS as u8, |_| true)?;
            set.insert(pos).map_err(|_| Error::IncorrectFormat)?;
        }
        Ok(set)
    }
}

/// Any position, mostly near the top left. For one that is valid, see [`Pos::arbitrary_on`].
impl<'a> Arbitrary<'a> for Pos {
    fn arbitrary(u: &mut Unstructured<'a>) -> Result<Self> {
        let most = *u.choose(&[7, 7, 32, u8::MAX])?;
        Ok(Self::new(
            u.int_in_range(0..=most)?,
            u.int_in_range(0..=most)?,
        ))
    }
}

impl<'a> Arbitrary<'a> for Pose {
    fn arbitrary(u: &mut Unstructured<'a>) -> Result<Self> {
        Ok(Self::new(u.arbitrary()?, u.arbitrary()?))
    }
}

/// Any three positions. For a task that is valid, see [`BoxTask::arbitrary_on`].
impl<'a> Arbitrary<'a> for BoxTask {
    fn arbitrary(u: &mut Unstructured<'a>) -> Result<Self> {
        Ok(Self {
            player: u.arbitrary()?,
            box_at: u.arbitrary()?,
            target: u.arbitrary()?,
        })
    }
}

/// Any prices, but mostly small ones, and often 0 or 65535.
impl<'a> Arbitrary<'a> for Costs {
    fn arbitrary(u: &mut Unstructured<'a>) -> Result<Self> {
        Ok(Self::new(
            layout::price(u)?,
            layout::price(u)?,
            layout::price(u)?,
        ))
    }
}

impl<'a> Arbitrary<'a> for Direction {
    fn arbitrary(u: &mut Unstructured<'a>) -> Result<Self> {
        u.choose_iter(Self::ALL)
    }
}

impl<'a> Arbitrary<'a> for Step {
    fn arbitrary(u: &mut Unstructured<'a>) -> Result<Self> {
        let direction = u.arbitrary()?;
        u.choose_iter([Self::Walk(direction), Self::Push(direction)])
    }
}

impl<'a> Arbitrary<'a> for Wall {
    fn arbitrary(u: &mut Unstructured<'a>) -> Result<Self> {
        u.choose_iter([Self::Open, Self::Closed, Self::Unknown])
    }
}

impl<'a> Arbitrary<'a> for Unknown {
    fn arbitrary(u: &mut Unstructured<'a>) -> Result<Self> {
        u.choose_iter([Self::Open, Self::Closed])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Walker;

    /// Input of every length up to 99 bytes, none included.
    fn for_each_input(mut check: impl FnMut(&mut Unstructured<'_>)) {
        let (mut rng, mut bytes) = (fastrand::Rng::with_seed(1), [0; 99]);
        for run in 0..1000 {
            rng.fill(&mut bytes);
            check(&mut Unstructured::new(&bytes[..run % 100]));
        }
    }

    fn needs_a_detour(map: &impl Map<12, 32>, u: &mut Unstructured<'_>) -> bool {
        let [from, to] = [(); 2].map(|()| Pos::arbitrary_on(map, u).unwrap());
        Walker::new().moves(map, from, to).unwrap() > Some(from.manhattan(to))
    }

    #[test]
    fn maps_are_valid_and_worth_solving() {
        let (mut grids, mut mazes) = (0, 0);
        for_each_input(|u| {
            grids += u32::from(needs_a_detour(&u.arbitrary::<Grid<12, 32>>().unwrap(), u));
        });
        for_each_input(|u| {
            let maze: Maze<12, 32> = u.arbitrary().unwrap();
            mazes += u32::from(needs_a_detour(&maze.view(u.arbitrary().unwrap()), u));
        });
        assert!(grids > 80 && mazes > 80, "{grids} {mazes}");
    }

    #[test]
    fn large_grids_are_worth_solving_and_their_goals_valid() {
        let (mut detours, mut far_walls) = (0, 0);
        for_each_input(|u| {
            let grid: Grid<34, 70, 3> = u.arbitrary().unwrap();
            let goals = CellSet::arbitrary_on(&grid, u).unwrap();
            assert_eq!(crate::maps::check_goals(&grid, &goals), Ok(()));
            let [from, to] = [(); 2].map(|()| Pos::arbitrary_on(&grid, u).unwrap());
            let moves = Walker::new().moves(&grid, from, to).unwrap();
            detours += u32::from(moves > Some(from.manhattan(to)));
            far_walls += u32::from(grid.walls().iter().any(|pos| pos.row > 32 && pos.col > 64));
        });
        assert!(detours > 80 && far_walls > 50, "{detours} {far_walls}");
    }

    #[test]
    fn the_smallest_capacity_works() {
        for_each_input(|u| {
            let (grid, maze, set): (Grid<1>, Maze<1>, CellSet<1>) = u.arbitrary().unwrap();
            assert!(grid.is_floor(Pos::new(0, 0)) && maze.rows() == 1 && set.len() <= 1);
            assert_eq!(BoxTask::arbitrary_on(&grid, u), Err(Error::EmptyChoose));
        });
    }

    #[test]
    fn a_task_on_a_grid_is_valid() {
        for_each_input(|u| {
            let grid: Grid<4, 5> = u.arbitrary().unwrap();
            let floor = cells(4, 5).filter(|&pos| grid.is_floor(pos)).count();
            match BoxTask::arbitrary_on(&grid, u) {
                Ok(task) => assert!(crate::Pusher::new().pushes(&grid, task).is_ok()),
                Err(_) => assert_eq!(floor, 1),
            }
        });
    }

    #[test]
    fn plain_types_reach_their_extremes() {
        let mut seen = [false; 6];
        for_each_input(|u| {
            let (costs, step, wall, task, pose): (Costs, Step, Wall, BoxTask, Pose) =
                u.arbitrary().unwrap();
            let hits = [
                costs.turn == 0,
                costs.push == u16::MAX,
                step == Step::Push(Direction::Left),
                wall == Wall::Unknown,
                task.target.row > 32,
                pose.pos.col == 32,
            ];
            seen = core::array::from_fn(|index| seen[index] || hits[index]);
        });
        assert_eq!(seen, [true; 6]);
    }
}
