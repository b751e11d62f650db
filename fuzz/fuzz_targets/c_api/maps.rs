//! Building a map, changing it, and its text.

use crate::compare::*;
use crate::input::{Below, Side, Spot};
use crate::twin::{AnyMap, PAINTED, Shared, Twin};
use arbitrary::Arbitrary;
use gridstep::{Grid, Maze, ParseError, Pos, formats};
use gridstep_c::*;
use std::ffi::CStr;

#[derive(Debug, Arbitrary)]
pub enum Call {
    /// After painting it, if there is a byte.
    Init(Option<u8>),
    MakeGrid(Side, Side),
    MakeMaze(Side, Side, Below<3>),
    SetCell(Spot, Below<2>),
    SetWall(Spot, Below<4>, Below<3>),
    SetRow(Below<4>, [u8; 2], Below<3>),
    TreatUnknownAs(Below<2>),
    Look(Spot, Spot, Below<4>),
    Floor,
    Walls,
    FromFloor(Side, Side),
    WithWalls,
    WithMargin(Below<3>, Below<2>),
    WriteAndReadBack {
        capacity: u8,
    },
    Read {
        as_maze: bool,
        text: [u8; 6],
    },
}

pub fn check(call: Call, shared: &mut Shared) {
    use Call::*;
    let ((it, map), (set, cells)) = (shared.map.split(), shared.sets[1].split());
    match call {
        Init(paint) => {
            if let Some(byte) = paint {
                shared.map.paint(byte);
                same!(gridstep_map_make_grid(shared.map.split().0, 1, 1) => PAINTED?);
            }
            shared.map.init();
            shared.map.rust = AnyMap::Grid(Grid::open());
        }
        MakeGrid(Side(rows), Side(cols)) => same!(gridstep_map_make_grid(it, rows, cols) =>
            *map = AnyMap::Grid(Grid::new(rows, cols)?)),
        MakeMaze(Side(rows), Side(cols), inner) => {
            same!(gridstep_map_make_maze(it, rows, cols, inner.0) =>
                *map = Maze::new(rows, cols, inner.wall()?)?.into())
        }
        SetCell(at, Below(cell)) => same!(gridstep_map_set_cell(it, at.c(), cell) =>
        match (map.grid()?, cell) {
            (grid, GRIDSTEP_CELL_FLOOR) => grid.set_floor(at.pos())?,
            (grid, GRIDSTEP_CELL_WALL) => grid.set_wall(at.pos())?,
            _ => return Err(BAD_VALUE),
        }),
        SetWall(at, side, wall) => same!(gridstep_map_set_wall(it, at.c(), side.0, wall.0) =>
            map.maze()?.0.set_wall(at.pos(), side.direction()?, wall.wall()?)?),
        SetRow(Below(row), bits, count) => {
            let bits = count.first_of(&bits);
            same!(gridstep_map_set_row_bits(it, row, bits.as_ptr(), bits.len()) =>
                map.grid()?.set_row_bits(row, bits)?)
        }
        TreatUnknownAs(wall) => same!(gridstep_map_treat_unknown_as(it, wall.0) => {
            let (_, unknown) = map.maze()?;
            *unknown = wall.unknown()?;
        }),
        Look(at, to, side) => look(it, map, at, to, side),
        Floor => same!(gridstep_map_get_floor(it, set) => *cells = map.grid()?.floor().clone()),
        Walls => same!(gridstep_map_get_walls(it, set) => *cells = map.grid()?.walls()),
        FromFloor(Side(rows), Side(cols)) => same!(gridstep_map_from_floor(it, rows, cols, set) =>
            *map = AnyMap::Grid(Grid::from_floor(rows, cols, cells)?)),
        WithWalls | WithMargin(..) => {
            let mut twin = Twin::new(gridstep_map_init_checked, AnyMap::Grid(Grid::open()));
            let (c_copy, mut copy) = (twin.split().0, None);
            match call {
                WithMargin(shape, Below(radius)) => {
                    same!(gridstep_map_with_margin(it, shape.0, radius, c_copy) =>
                        copy = Some(map.grid()?.with_margin(shape.footprint(radius)?)))
                }
                _ => same!(gridstep_map_with_walls(it, set, c_copy) =>
                    copy = Some(map.grid()?.with_walls(cells))),
            }
            if let Some(grid) = copy {
                twin.rust = AnyMap::Grid(grid);
                shared.map = twin;
            }
        }
        WriteAndReadBack { capacity } => {
            let (text, as_maze) = match map {
                AnyMap::Grid(grid) => (format!("{grid}\0"), false),
                AnyMap::Maze(maze, _) => (format!("{maze}\0"), true),
            };
            fills!(capacity, gridstep_map_write(it) => {
                let mut letters = Vec::from_iter(text.bytes().map(|byte| byte as _));
                if let Some(last) = letters.get_mut(usize::from(capacity).wrapping_sub(1)) {
                    *last = 0;
                }
                letters
            });
            read(it, map, as_maze, text.as_bytes());
        }
        Read { as_maze, text } => read(it, map, as_maze, &text),
    }
}

fn look(it: *mut gridstep_map, map: &mut AnyMap, at: Spot, to: Spot, side: Below<4>) {
    let (pos, mut size) = (at.pos(), (0, 0));
    let status = unsafe { gridstep_map_get_size(it, &mut size.0, &mut size.1) };
    output(status, size, || match map {
        AnyMap::Grid(grid) => Ok((grid.rows(), grid.cols())),
        AnyMap::Maze(maze, _) => Ok((maze.rows(), maze.cols())),
    });
    gives!(gridstep_map_get_cell(it, at.c()) => match map.grid()?.is_floor(pos) {
        true => GRIDSTEP_CELL_FLOOR,
        false if pos.row < size.0 && pos.col < size.1 => GRIDSTEP_CELL_WALL,
        false => return Err(Status(GRIDSTEP_ERROR_OFF_MAP)),
    });
    gives!(gridstep_map_get_wall(it, at.c(), side.0) =>
        map.maze()?.0.wall(pos, side.direction()?)? as u8);
    fills!(side.0, gridstep_map_get_row_bits(it, pos.row) =>
        map.grid()?.row_bits(pos.row).collect());
    gives!(gridstep_map_nearest_floor(it, at.c()) =>
        map.grid()?.nearest_floor(pos).ok_or(NO_ROUTE)?.into());
    gives!(gridstep_map_has_line_of_sight(it, at.c(), to.c()) =>
        map.grid()?.has_line_of_sight(pos, to.pos()));
}

fn read(it: *mut gridstep_map, map: &mut AnyMap, as_maze: bool, text: &[u8]) {
    let (c_text, length) = (text.as_ptr().cast(), text.len());
    let end = text.iter().rposition(|&byte| byte != 0);
    let text = &text[..end.map_or(0, |last| last + 1)];
    let mut c_error = Box::new(gridstep_text_error {
        line: 0,
        column: 0,
        cause: [1; 80],
    });
    let error = &raw mut *c_error;
    let bad_text = |wanted: ParseError| {
        let got = unsafe { &*error };
        let cause = unsafe { CStr::from_ptr(got.cause.as_ptr()) }.to_str();
        assert_eq!((got.line, got.column), (wanted.line, wanted.column));
        assert_eq!(cause, Ok(wanted.cause.summary()));
        Status(GRIDSTEP_ERROR_BAD_TEXT)
    };
    let (mut marks, none) = (gridstep_box_task::default(), std::ptr::null_mut());
    if as_maze {
        let start = &mut marks.player;
        same!(gridstep_map_read_maze(it, c_text, length, start, none, 0, none.cast(), error) => {
            let puzzle = formats::read_maze_text(text).map_err(bad_text)?;
            assert_eq!(*start, puzzle.start.into());
            *map = puzzle.maze.into();
        })
    } else {
        same!(gridstep_map_read_grid(it, c_text, length, &mut marks, error) => {
            let puzzle = formats::read_rows(text).map_err(bad_text)?;
            let nowhere = Pos::new(GRIDSTEP_NOWHERE, GRIDSTEP_NOWHERE);
            let wanted = [puzzle.source, puzzle.box_at, puzzle.target];
            let wanted = wanted.map(|mark| mark.unwrap_or(nowhere).into());
            assert_eq!([marks.player, marks.box_at, marks.target], wanted);
            *map = AnyMap::Grid(puzzle.grid);
        })
    }
}

/// Closes the way from `pos` to one side.
pub fn block(pos: Pos, side: Below<4>, shared: &mut Shared) {
    let call = match (
        &shared.map.rust,
        side.direction().map(|it| pos.neighbor(it)),
    ) {
        (AnyMap::Grid(_), Ok(Some(next))) => {
            Call::SetCell(Spot::at(next), Below(GRIDSTEP_CELL_WALL))
        }
        _ => Call::SetWall(Spot::at(pos), side, Below(GRIDSTEP_WALL_CLOSED)),
    };
    check(call, shared);
}
