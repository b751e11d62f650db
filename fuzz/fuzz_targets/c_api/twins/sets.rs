//! Sets, the sets and margins of a grid, and the packed form.

use super::{compare::*, shared::*};
use crate::input::{Below, Side, Spot};
use arbitrary::Arbitrary;
use gridstep::*;
use gridstep_c::*;

/// The `bool` picks one of the two sets.
#[derive(Debug, Arbitrary)]
pub enum SetCall {
    Clear(bool),
    Insert(bool, Spot),
    InsertAll(bool, [Option<Spot>; 3]),
    Remove(bool, Spot),
    Look(bool, Spot, Below<8>),
    Combine(bool, bool, Below<3>),
    Grow(bool, bool, Below<3>, Below<3>),
    SetRow(bool, Below<4>, [u8; 4], Below<5>),
}

#[derive(Debug, Arbitrary)]
pub enum MapCall {
    MakeGrid(Side, Side),
    FromFloor(Side, Side),
    SetRow(Below<4>, [u8; 2], Below<3>),
    Look(Spot, Below<4>),
    Floor,
    Walls,
    WithWalls,
    WithMargin(Below<3>, Below<2>),
    /// No call here may notice this.
    TreatUnknownAs(bool),
}

#[derive(Clone, Copy, Debug, Arbitrary)]
enum Holder {
    Grid,
    Maze,
    Set,
    Explorer,
}

/// Loads one struct's record into another, perhaps damaged or cut short.
#[derive(Debug, Arbitrary)]
pub struct Load {
    from: Holder,
    into: Holder,
    damage: Option<(u8, u8)>,
    cut: Option<u8>,
}

fn footprint(shape: Below<3>, radius: u8) -> Wanted<Footprint> {
    let shapes = [Footprint::Square, Footprint::Round, Footprint::Diamond];
    Ok(one_of(&shapes, shape)?(radius))
}

fn first<T, const N: u8>(items: &[T], count: Below<N>) -> &[T] {
    items.get(..count.0.into()).unwrap_or(items)
}

fn record(pack: impl FnOnce(&mut [u8]) -> Result<usize, PackedError>) -> Vec<u8> {
    let mut bytes = vec![0; Maze::<20>::PACKED_LEN];
    let length = pack(&mut bytes).unwrap();
    bytes[..length].into()
}

impl Shared {
    pub(super) fn check_set(&mut self, call: SetCall) {
        let copies = self
            .sets
            .each_mut()
            .map(|set| (set.memory.pointer(), set.rust.clone()));
        use SetCall::*;
        let (Clear(which)
        | Insert(which, _)
        | InsertAll(which, _)
        | Remove(which, _)
        | Look(which, ..)
        | Combine(which, ..)
        | Grow(which, ..)
        | SetRow(which, ..)) = call;
        let (set, twin) = self.sets[usize::from(which)].split();
        unsafe {
            match call {
                Clear(_) => {
                    twin.clear();
                    same(gridstep_cell_set_clear(set), || Ok(()))
                }
                Insert(_, at) => same(gridstep_cell_set_insert(set, at.pos()), || {
                    Ok(twin.insert(pos(at)).map(drop)?)
                }),
                InsertAll(_, spots) => {
                    let (list, cells): (Vec<_>, Vec<_>) = spots
                        .into_iter()
                        .flatten()
                        .map(|at| (at.pos(), pos(at)))
                        .unzip();
                    same(
                        gridstep_cell_set_insert_all(set, list.as_ptr(), list.len()),
                        || {
                            *twin |= &CellSet::of(&cells)?;
                            Ok(())
                        },
                    )
                }
                Remove(_, at) => {
                    twin.remove(pos(at));
                    same(gridstep_cell_set_remove(set, at.pos()), || Ok(()))
                }
                Look(_, at, capacity) => {
                    let row = at.pos().row;
                    fills(
                        capacity.0,
                        |to, most, length| gridstep_cell_set_all_cells(set, to, most, length),
                        || Ok(twin.iter().map(Into::into).collect()),
                    );
                    fills(
                        capacity.0,
                        |to, most, length| {
                            gridstep_cell_set_get_row_bits(set, row, to, most, length)
                        },
                        || Ok(twin.row_bits(row).collect()),
                    );
                    gives(|out| gridstep_cell_set_len(set, out), || Ok(twin.len()));
                    gives(
                        |out| gridstep_cell_set_contains(set, at.pos(), out),
                        || Ok(twin.contains(pos(at))),
                    );
                    gives(
                        |out| gridstep_cell_set_nearest(set, at.pos(), out),
                        || Ok(twin.nearest(pos(at)).ok_or(NO_ROUTE)?.into()),
                    )
                }
                Combine(_, other, operation) => {
                    let ((other, other_twin), index) =
                        (&copies[usize::from(other)], usize::from(operation.0 % 3));
                    *twin = [CellSet::union, CellSet::intersection, CellSet::difference][index](
                        twin, other_twin,
                    );
                    let call = [
                        gridstep_cell_set_union,
                        gridstep_cell_set_intersection,
                        gridstep_cell_set_difference,
                    ][index];
                    same(call(set, *other), || Ok(()))
                }
                Grow(_, other, shape, radius) => {
                    let (from, from_twin) = &copies[usize::from(other)];
                    same(
                        gridstep_cell_set_grown(*from, shape.0, radius.0, set),
                        || {
                            if which == other {
                                return Err(Status(GRIDSTEP_ERROR_BAD_POINTER));
                            }
                            *twin = from_twin.grown(footprint(shape, radius.0)?);
                            Ok(())
                        },
                    )
                }
                SetRow(_, row, bits, count) => {
                    let bits = first(&bits, count);
                    same(
                        gridstep_cell_set_set_row_bits(set, row.0, bits.as_ptr(), bits.len()),
                        || Ok(twin.set_row_bits(row.0, bits)?),
                    )
                }
            };
        }
    }

    pub(super) fn check_map(&mut self, call: MapCall) {
        let ((map, twin), (set, cells)) = (self.map.split(), self.sets[1].split());
        let mut copy = Twin::new(gridstep_map_init_checked, twin.clone());
        let (c_copy, copy_twin) = copy.split();
        let is_done = unsafe {
            match call {
                MapCall::MakeGrid(rows, cols) => same(
                    gridstep_map_make_grid(c_copy, rows.get(), cols.get()),
                    || {
                        *copy_twin = AnyMap::Grid(Grid::new(rows.get(), cols.get())?);
                        Ok(())
                    },
                ),
                MapCall::FromFloor(rows, cols) => same(
                    gridstep_map_from_floor(map, rows.get(), cols.get(), set),
                    || {
                        *twin = AnyMap::Grid(Grid::from_floor(rows.get(), cols.get(), cells)?);
                        Ok(())
                    },
                ),
                MapCall::SetRow(row, bits, count) => {
                    let bits = first(&bits, count);
                    same(
                        gridstep_map_set_row_bits(map, row.0, bits.as_ptr(), bits.len()),
                        || match twin {
                            AnyMap::Grid(grid) => Ok(grid.set_row_bits(row.0, bits)?),
                            AnyMap::Maze(_) => Err(WRONG_MAP),
                        },
                    )
                }
                MapCall::Look(at, capacity) => {
                    let row = at.pos().row;
                    fills(
                        capacity.0,
                        |to, most, length| gridstep_map_get_row_bits(map, row, to, most, length),
                        || Ok(twin.grid()?.row_bits(row).collect()),
                    );
                    gives(
                        |out| gridstep_map_nearest_floor(map, at.pos(), out),
                        || Ok(twin.grid()?.nearest_floor(pos(at)).ok_or(NO_ROUTE)?.into()),
                    )
                }
                MapCall::Floor => same(gridstep_map_get_floor(map, set), || {
                    twin.grid().map(|grid| *cells = grid.floor().clone())
                }),
                MapCall::Walls => same(gridstep_map_get_walls(map, set), || {
                    twin.grid().map(|grid| *cells = grid.walls())
                }),
                MapCall::WithWalls => same(gridstep_map_with_walls(map, set, c_copy), || {
                    twin.grid()
                        .map(|grid| *copy_twin = AnyMap::Grid(grid.with_walls(cells)))
                }),
                MapCall::WithMargin(shape, radius) => same(
                    gridstep_map_with_margin(map, shape.0, radius.0, c_copy),
                    || {
                        *copy_twin =
                            AnyMap::Grid(twin.grid()?.with_margin(footprint(shape, radius.0)?));
                        Ok(())
                    },
                ),
                MapCall::TreatUnknownAs(wall) => {
                    same(gridstep_map_treat_unknown_as(map, wall.into()), || {
                        twin.grid().map_or(Ok(()), |_| Err(WRONG_MAP))
                    })
                }
            }
        };
        if is_done
            && matches!(
                call,
                MapCall::MakeGrid(..) | MapCall::WithWalls | MapCall::WithMargin(..)
            )
        {
            self.map = copy;
        }
    }

    /// The twin's record, which C must write too.
    fn pack(&mut self, holder: Holder) -> Vec<u8> {
        let wanted = record(|to| match (holder, &self.map.rust) {
            (Holder::Set, _) => self.sets[1].rust.pack(to),
            (Holder::Explorer, _) => self.explorer.rust.pack(to),
            (_, AnyMap::Grid(grid)) => grid.pack(to),
            (_, AnyMap::Maze(maze)) => maze.pack(to),
        });
        for (capacity, status) in [
            (wanted.len() - 1, GRIDSTEP_ERROR_BUFFER_TOO_SHORT),
            (wanted.len(), GRIDSTEP_OK),
        ] {
            let (mut bytes, mut length) = (vec![0xEE; capacity], 0);
            let to = bytes.as_mut_ptr();
            let got = unsafe {
                match holder {
                    Holder::Set => {
                        gridstep_cell_set_pack(self.sets[1].split().0, to, capacity, &mut length)
                    }
                    Holder::Explorer => {
                        gridstep_explorer_pack(self.explorer.split().0, to, capacity, &mut length)
                    }
                    _ => gridstep_map_pack(self.map.split().0, to, capacity, &mut length),
                }
            };
            assert_eq!((got, length), (status, wanted.len()));
            assert!(if got == GRIDSTEP_OK {
                bytes == wanted
            } else {
                bytes == vec![0xEE; capacity]
            });
        }
        wanted
    }

    pub(super) fn check_load(&mut self, call: Load) {
        let mut bytes = self.pack(call.from);
        if let Some((index, flips)) = call.damage
            && let Some(byte) = bytes.get_mut(usize::from(index))
        {
            *byte ^= flips;
        }
        bytes.truncate(call.cut.map_or(usize::MAX, Into::into));
        let (from, length, mut used) = (bytes.as_ptr(), bytes.len(), 0);
        let ((map, twin), (set, cells)) = (self.map.split(), self.sets[1].split());
        let (explorer, explorer_twin) = self.explorer.split();
        let (mut grid, mut maze) = (Grid::open(), Maze::new(1, 1, Wall::Open).unwrap());
        let (status, wanted) = unsafe {
            match call.into {
                Holder::Grid => (
                    gridstep_map_load_grid(map, from, length, &mut used),
                    grid.load(&bytes).inspect(|_| *twin = AnyMap::Grid(grid)),
                ),
                Holder::Maze => (
                    gridstep_map_load_maze(map, from, length, &mut used),
                    maze.load(&bytes).inspect(|_| *twin = AnyMap::Maze(maze)),
                ),
                Holder::Set => (
                    gridstep_cell_set_load(set, from, length, &mut used),
                    cells.load(&bytes),
                ),
                Holder::Explorer => (
                    gridstep_explorer_load(explorer, from, length, &mut used),
                    explorer_twin.load(&bytes),
                ),
            }
        };
        let wanted = match wanted {
            Ok(length) => (GRIDSTEP_OK, length),
            Err(PackedError::ShortBuffer { needed }) => (GRIDSTEP_ERROR_BUFFER_TOO_SHORT, needed),
            Err(PackedError::WrongKind { .. }) => (GRIDSTEP_ERROR_WRONG_KIND, 0),
            Err(_) => (GRIDSTEP_ERROR_DAMAGED, 0),
        };
        assert_eq!((status, used), wanted);
    }

    /// Fails unless each struct holds what its twin does.
    pub(super) fn compare(&mut self) {
        for holder in [Holder::Grid, Holder::Set, Holder::Explorer] {
            self.pack(holder);
        }
        self.check_set(SetCall::Look(false, Spot::new((0, 0)), Below(16)));
    }
}
