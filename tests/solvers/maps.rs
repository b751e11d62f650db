//! `CellSet`, `Grid` and `Maze` behave as plain models of them do, under any edits.

use fastrand::Rng;
use gridstep::{CellSet, Direction, Grid, InputError, Map, Maze, Pos, Step, Unknown, Wall};
use std::collections::BTreeSet;
use support::checks::convert::{cell, direction, pos, wall};
use support::reference::board::{Board, Cell, Dir, Edge};

const EDGES: [Edge; 3] = [Edge::Open, Edge::Closed, Edge::Unknown];

macro_rules! at_each_capacity {
    ($check:ident) => {
        let rng = &mut Rng::with_seed(1);
        $check::<1, 1>(rng);
        $check::<5, 32>(rng);
        $check::<32, 32>(rng);
    };
}

/// On a map of this size, just off it, or far off it.
fn cell_near(rng: &mut Rng, rows: usize, cols: usize) -> Cell {
    let mut near = |size| {
        if rng.u8(..16) == 0 {
            rng.usize(..256)
        } else {
            rng.usize(..=size)
        }
    };
    (near(rows), near(cols))
}

fn sizes<const ROWS: usize, const COLS: usize>() -> [(usize, usize); 3] {
    [(ROWS, COLS), (ROWS.div_ceil(2), COLS.div_ceil(2)), (1, 1)]
}

fn assert_same_moves<const ROWS: usize, const COLS: usize>(
    map: &impl Map<ROWS, COLS>,
    board: &Board,
) {
    assert_eq!(
        (map.rows().into(), map.cols().into()),
        (board.rows, board.cols)
    );
    let lines = || (0..=33).chain([255]);
    for cell in lines().flat_map(|row| lines().map(move |col| (row, col))) {
        assert_eq!(map.is_floor(pos(cell)), board.is_floor(cell), "{cell:?}");
        for dir in Dir::ALL {
            let can_move = board.is_floor(cell) && board.step(cell, dir).is_some();
            assert_eq!(
                map.can_move(pos(cell), direction(dir)),
                can_move,
                "{cell:?} {dir:?}"
            );
        }
    }
}

#[test]
fn a_cell_set_is_a_set() {
    fn check<const ROWS: usize, const COLS: usize>(rng: &mut Rng) {
        let (mut set, mut model) = (CellSet::<ROWS, COLS>::default(), BTreeSet::new());
        for _ in 0..300 {
            assert_eq!((set.len(), set.is_empty()), (model.len(), model.is_empty()));
            let at = pos(cell_near(rng, ROWS, COLS));
            assert_eq!(set.contains(at), model.contains(&at));
            if rng.u8(..3) == 0 {
                assert_eq!(set.remove(at), model.remove(&at));
            } else if cell(at).0 < ROWS && cell(at).1 < COLS {
                assert_eq!(set.insert(at), Ok(model.insert(at)));
            } else {
                assert_eq!(set.insert(at), Err(InputError::OffMap(at)));
                assert_eq!(
                    CellSet::<ROWS, COLS>::of(&[at]),
                    Err(InputError::OffMap(at))
                );
            }
        }
        assert!(set.iter().eq(model.iter().copied()));
        assert_eq!(CellSet::of(&Vec::from_iter(model)), Ok(set));
    }
    at_each_capacity!(check);
}

#[test]
fn a_grid_keeps_its_walls() {
    fn check<const ROWS: usize, const COLS: usize>(rng: &mut Rng) {
        for (rows, cols) in sizes::<ROWS, COLS>() {
            let open = Grid::<ROWS, COLS>::new(rows as u8, cols as u8).unwrap();
            let (mut grid, mut board) = (open.clone(), Board::new(rows, cols));
            for _ in 0..400 {
                let (at, is_floor) = (cell_near(rng, rows, cols), rng.bool());
                let result = if is_floor {
                    grid.set_floor(pos(at))
                } else {
                    grid.set_wall(pos(at))
                };
                if board.contains(at) {
                    assert_eq!(result, Ok(()));
                    board.floor[at] = is_floor;
                } else {
                    assert_eq!(result, Err(InputError::OffMap(pos(at))));
                }
                assert_eq!(grid.is_floor(pos(at)), board.is_floor(at));
            }
            assert_same_moves(&grid, &board);

            let mut asked = Vec::new();
            let rebuilt = Grid::from_fn(grid.rows(), grid.cols(), |pos| {
                asked.push(cell(pos));
                board.floor[cell(pos)]
            });
            assert!(rebuilt.unwrap() == grid);
            assert!(
                board.cells().eq(asked),
                "each cell is asked once, in reading order"
            );

            let everywhere = Board::new(ROWS, COLS).cells();
            let walls = Vec::from_iter(everywhere.filter(|&at| !board.is_floor(at)).map(pos));
            assert!(open.with_walls(&CellSet::of(&walls).unwrap()) == grid);
            assert!(grid.with_walls(&CellSet::new()) == grid);
        }
    }
    at_each_capacity!(check);
}

#[test]
fn a_maze_keeps_its_walls_from_both_sides() {
    fn check<const ROWS: usize, const COLS: usize>(rng: &mut Rng) {
        for (rows, cols) in sizes::<ROWS, COLS>() {
            for inner in EDGES {
                let mut maze =
                    Maze::<ROWS, COLS>::new(rows as u8, cols as u8, wall(inner)).unwrap();
                let mut board = Board::new(rows, cols);
                for (at, dir) in sides(&board) {
                    board.set_edge(at, dir, inner);
                }
                (0..200).for_each(|_| edit_maze(rng, &mut maze, &mut board));
                assert_eq!((maze.rows(), maze.cols()), (rows as u8, cols as u8));
                let mut rebuilt = Maze::new(maze.rows(), maze.cols(), Wall::Closed).unwrap();
                for (at, dir) in sides(&board) {
                    let expected = wall(board.edge(at, dir));
                    assert_eq!(maze.wall(pos(at), direction(dir)), Ok(expected));
                    rebuilt.set_wall(pos(at), direction(dir), expected).unwrap();
                }
                assert!(rebuilt == maze, "the same walls make equal mazes");
                assert_same_moves(&maze.view(Unknown::Closed), &board);
                board.unknown_is_open = true;
                assert_same_moves(&maze.view(Unknown::Open), &board);
            }
        }
    }
    at_each_capacity!(check);
}

fn sides(board: &Board) -> impl Iterator<Item = (Cell, Dir)> + use<> {
    board
        .cells()
        .flat_map(|cell| Dir::ALL.map(|dir| (cell, dir)))
}

fn edit_maze<const ROWS: usize, const COLS: usize>(
    rng: &mut Rng,
    maze: &mut Maze<ROWS, COLS>,
    board: &mut Board,
) {
    let at = cell_near(rng, board.rows, board.cols);
    let (dir, edge) = (Dir::ALL[rng.usize(..4)], EDGES[rng.usize(..3)]);
    let result = maze.set_wall(pos(at), direction(dir), wall(edge));
    if !board.contains(at) {
        assert_eq!(result, Err(InputError::OffMap(pos(at))));
        assert_eq!(
            maze.wall(pos(at), direction(dir)),
            Err(InputError::OffMap(pos(at)))
        );
    } else if board.neighbor(at, dir).is_none() && edge != Edge::Closed {
        assert_eq!(result, Err(InputError::OuterWall(pos(at), direction(dir))));
    } else {
        assert_eq!(result, Ok(()));
        board.set_edge(at, dir, edge);
    }
}

#[test]
fn a_size_must_be_within_the_capacity() {
    for (rows, cols) in [(0, 1), (1, 0), (4, 1), (1, 6), (5, 3), (255, 255)] {
        let error = Some(InputError::BadSize {
            rows,
            cols,
            max_rows: 3,
            max_cols: 5,
        });
        assert_eq!(Grid::<3, 5>::new(rows, cols).err(), error);
        assert_eq!(
            Grid::<3, 5>::from_fn(rows, cols, |_| unreachable!()).err(),
            error
        );
        assert_eq!(Maze::<3, 5>::new(rows, cols, Wall::Open).err(), error);
    }
}

#[test]
fn a_set_and_a_view_print() {
    let set = CellSet::<4>::of(&[Pos::new(3, 0), Pos::new(1, 2)]).unwrap();
    assert_eq!(format!("{set:?}"), "{row 1, column 2; row 3, column 0}");
    let maze = Maze::<1>::new(1, 1, Wall::Open).unwrap();
    assert!(format!("{:?}", maze.view(Unknown::Open)).starts_with("MazeView"));
}

#[test]
fn directions_turn_and_lead_as_on_the_printed_map() {
    let board = Board::new(256, 256);
    for (index, dir) in Dir::ALL.into_iter().enumerate() {
        let (way, right) = (direction(dir), direction(Dir::ALL[(index + 1) % 4]));
        assert_eq!(Direction::ALL[index], way);
        assert_eq!((way.turned_right(), right.turned_left()), (right, way));
        assert_eq!(way.opposite(), direction(dir.opposite()));
        for other in Dir::ALL {
            let turns = way.quarter_turns_to(direction(other));
            assert_eq!(u64::from(turns), dir.quarter_turns_to(other));
        }
        for at in [(0, 0), (7, 9), (255, 255), (0, 255)] {
            assert_eq!(pos(at).neighbor(way), board.neighbor(at, dir).map(pos));
        }
        let lurd = format!("{way}{}{}", Step::from(way), Step::Push(way));
        assert_eq!(lurd, ["uuU", "rrR", "ddD", "llL"][index]);
    }
}

#[test]
fn a_reset_leaves_nothing_of_the_old_map_unless_it_fails() {
    for (rows, cols) in [(1, 1), (2, 5), (4, 3), (4, 5), (0, 1), (5, 1), (1, 6)] {
        let old = Grid::<4, 5>::from_fn(4, 5, |pos| pos.row != pos.col).unwrap();
        let (mut grid, new) = (old.clone(), Grid::new(rows, cols));
        assert_eq!(grid.reset(rows, cols).err(), new.clone().err());
        assert_eq!(grid, new.unwrap_or(old));

        for inner in EDGES.map(wall) {
            let old = Maze::<4, 5>::new(4, 5, Wall::Open).unwrap();
            let (mut maze, new) = (old.clone(), Maze::new(rows, cols, inner));
            assert_eq!(maze.reset(rows, cols, inner).err(), new.clone().err());
            assert_eq!(maze, new.unwrap_or(old));
        }
    }
}
