//! The C map beside the reference's board.

use crate::calls::{Faults, Owned};
use crate::input::{Below, MapCall, Side, Spot};
use gridstep_c::*;
use std::ptr::null_mut;
use support::reference::board::{Board, Cell, Dir, Edge};

const EDGES: [Edge; 3] = [Edge::Open, Edge::Closed, Edge::Unknown];

pub struct Map {
    pub memory: Owned<gridstep_map>,
    pub model: Model,
}

/// What the map should hold. A change makes it unequal to what a solver saw.
#[derive(Clone, Debug, PartialEq)]
pub struct Model {
    pub is_initialized: bool,
    pub is_maze: bool,
    pub board: Board,
}

impl Model {
    fn new(is_maze: bool, rows: u8, cols: u8) -> Self {
        Self {
            is_initialized: true,
            is_maze,
            board: Board::new(rows.into(), cols.into()),
        }
    }

    /// The map as a solve sees it that has its own rule for unknown walls.
    pub fn under(&self, unknown_is_open: bool) -> Self {
        let mut map = self.clone();
        map.board.unknown_is_open = unknown_is_open;
        map
    }

    /// The rule of a solve that is given none.
    pub fn unknown_is_open(&self) -> bool {
        self.is_maze && self.board.unknown_is_open
    }

    pub fn faults(&self) -> Faults {
        let mut faults = Faults::default();
        faults.when(!self.is_initialized, GRIDSTEP_ERROR_NOT_INITIALIZED);
        faults
    }

    pub fn want_floor(&self, spot: Spot, faults: &mut Faults) {
        let (on_map, on_floor) = (
            self.board.contains(spot.cell()),
            self.board.is_floor(spot.cell()),
        );
        faults.when(!on_map, GRIDSTEP_ERROR_OFF_MAP);
        faults.when(on_map && !on_floor, GRIDSTEP_ERROR_ON_WALL);
    }
}

impl Map {
    pub fn new() -> Self {
        let mut map = Self {
            memory: Owned::painted(0),
            model: Model::new(false, 1, 1),
        };
        map.check(MapCall::Init);
        map
    }

    pub fn check(&mut self, call: MapCall) {
        let (map, model) = (self.memory.pointer(), &mut self.model);
        let mut faults = model.faults();
        // Checks the status, and says whether the model must follow.
        let done = |faults: &Faults, status| {
            !faults.explain(status) && {
                assert_eq!(status, GRIDSTEP_OK);
                true
            }
        };
        match call {
            MapCall::Init => {
                self.memory.init(gridstep_map_init_checked);
                // It starts at full size, where the reference would take too long.
                assert_eq!(unsafe { gridstep_map_make_grid(map, 4, 4) }, GRIDSTEP_OK);
                *model = Model::new(false, 4, 4);
            }
            MapCall::Paint(byte) => {
                self.memory = Owned::painted(byte);
                model.is_initialized = false;
            }
            MapCall::MakeGrid(rows, cols) => {
                let (rows, cols) = size(rows, cols, &mut faults);
                if done(&faults, unsafe { gridstep_map_make_grid(map, rows, cols) }) {
                    *model = Model::new(false, rows, cols);
                }
            }
            MapCall::MakeMaze(rows, cols, inner) => {
                let (rows, cols) = size(rows, cols, &mut faults);
                faults.when(inner.0 > 2, GRIDSTEP_ERROR_BAD_VALUE);
                if done(&faults, unsafe {
                    gridstep_map_make_maze(map, rows, cols, inner.0)
                }) {
                    *model = Model::new(true, rows, cols);
                    for (cell, dir) in model
                        .board
                        .cells()
                        .flat_map(|cell| Dir::ALL.map(|dir| (cell, dir)))
                    {
                        model.board.set_edge(cell, dir, EDGES[usize::from(inner.0)]);
                    }
                }
            }
            MapCall::SetCell(spot, cell) => {
                faults
                    .when(model.is_maze, GRIDSTEP_ERROR_WRONG_MAP)
                    .when(cell.0 > 1, GRIDSTEP_ERROR_BAD_VALUE)
                    .when(!model.board.contains(spot.cell()), GRIDSTEP_ERROR_OFF_MAP);
                if done(&faults, unsafe {
                    gridstep_map_set_cell(map, spot.pos(), cell.0)
                }) {
                    model.board.floor[spot.cell()] = cell.0 == GRIDSTEP_CELL_FLOOR;
                }
            }
            MapCall::SetWall(spot, side, wall) => {
                let (dir, on_map) = (
                    Dir::ALL[usize::from(side.0 % 4)],
                    model.board.contains(spot.cell()),
                );
                let is_outer = on_map && model.board.neighbor(spot.cell(), dir).is_none();
                faults
                    .when(!model.is_maze, GRIDSTEP_ERROR_WRONG_MAP)
                    .when(side.0 > 3 || wall.0 > 2, GRIDSTEP_ERROR_BAD_VALUE)
                    .when(!on_map, GRIDSTEP_ERROR_OFF_MAP)
                    .when(
                        is_outer && wall.0 != GRIDSTEP_WALL_CLOSED,
                        GRIDSTEP_ERROR_OUTER_WALL,
                    );
                if done(&faults, unsafe {
                    gridstep_map_set_wall(map, spot.pos(), side.0, wall.0)
                }) {
                    model
                        .board
                        .set_edge(spot.cell(), dir, EDGES[usize::from(wall.0)]);
                }
            }
            MapCall::TreatUnknownAs(wall) => {
                faults
                    .when(!model.is_maze, GRIDSTEP_ERROR_WRONG_MAP)
                    .when(wall.0 > 1, GRIDSTEP_ERROR_BAD_VALUE);
                if done(&faults, unsafe {
                    gridstep_map_treat_unknown_as(map, wall.0)
                }) {
                    model.board.unknown_is_open = wall.0 == GRIDSTEP_WALL_OPEN;
                }
                let mut told = GRIDSTEP_WALL_UNKNOWN;
                let status = unsafe { gridstep_map_get_unknown_as(map, &mut told) };
                assert_eq!(status == GRIDSTEP_OK, model.is_initialized && model.is_maze);
                if status == GRIDSTEP_OK {
                    assert_eq!(told == GRIDSTEP_WALL_OPEN, model.board.unknown_is_open);
                }
            }
            MapCall::WriteAndReadBack { capacity } => {
                let (mut text, mut length) = (vec![b'x'; capacity.into()], 0);
                let status = unsafe {
                    gridstep_map_write(map, text.as_mut_ptr().cast(), text.len(), &mut length)
                };
                faults.when(length > text.len(), GRIDSTEP_ERROR_BUFFER_TOO_SHORT);
                assert!(length == 0 || text.is_empty() || text.contains(&0));
                if done(&faults, status) {
                    assert_eq!(read(map, model.is_maze, &text[..length]), GRIDSTEP_OK);
                    model.board.unknown_is_open = false;
                }
            }
            MapCall::ReadAnything { as_maze, text } => {
                // A text that is a map would need a model, so this one ends in an error for sure.
                let text = [&text[..], b"?"].concat();
                faults
                    .when(true, GRIDSTEP_ERROR_BAD_TEXT)
                    .explain(read(map, as_maze, &text));
            }
        }
        if self.model.is_initialized {
            self.compare();
        }
    }

    /// Closes the way from `cell` to one side.
    pub fn block(&mut self, cell: Cell, side: Below<4>) {
        let dir = Dir::ALL[usize::from(side.0 % 4)];
        if self.model.is_maze {
            self.check(MapCall::SetWall(
                Spot::new(cell),
                side,
                Below(GRIDSTEP_WALL_CLOSED),
            ));
        } else if let Some(next) = self.model.board.neighbor(cell, dir) {
            self.check(MapCall::SetCell(Spot::new(next), Below(GRIDSTEP_CELL_WALL)));
        }
    }

    /// Reads the whole map back, which also shows that a failed call has changed nothing.
    fn compare(&mut self) {
        let (map, board) = (self.memory.pointer(), &self.model.board);
        let (mut rows, mut cols, mut value) = (0, 0, 0);
        assert_eq!(
            unsafe { gridstep_map_get_size(map, &mut rows, &mut cols) },
            GRIDSTEP_OK
        );
        assert_eq!((rows.into(), cols.into()), (board.rows, board.cols));
        for cell in board.cells() {
            let pos = gridstep_pos {
                row: cell.0 as u8,
                col: cell.1 as u8,
            };
            if !self.model.is_maze {
                let status = unsafe { gridstep_map_get_cell(map, pos, &mut value) };
                assert_eq!((status, value), (GRIDSTEP_OK, (!board.floor[cell]).into()));
                continue;
            }
            for dir in Dir::ALL {
                let status = unsafe { gridstep_map_get_wall(map, pos, dir as u8, &mut value) };
                assert_eq!(
                    (status, EDGES[usize::from(value)]),
                    (GRIDSTEP_OK, board.edge(cell, dir))
                );
            }
        }
    }
}

fn size(rows: Side, cols: Side, faults: &mut Faults) -> (u8, u8) {
    let (rows, cols) = (rows.get(), cols.get());
    faults.when(
        rows.min(cols) == 0 || rows.max(cols) > 32,
        GRIDSTEP_ERROR_BAD_SIZE,
    );
    (rows, cols)
}

fn read(map: *mut gridstep_map, as_maze: bool, text: &[u8]) -> gridstep_status {
    let (text, length) = (text.as_ptr().cast(), text.len());
    let mut error = Owned::<gridstep_text_error>::painted(0xFF);
    let (no_pos, error) = (null_mut(), error.pointer());
    unsafe {
        match as_maze {
            true => gridstep_map_read_maze(map, text, length, no_pos, no_pos, 0, null_mut(), error),
            false => gridstep_map_read_grid(map, text, length, null_mut(), error),
        }
    }
}
