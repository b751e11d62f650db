//! The packed form, which is also how each struct is compared with its twin.

use crate::twin::{AnyMap, Shared};
use arbitrary::Arbitrary;
use gridstep::{Grid, Maze, PackedError, Wall};
use gridstep_c::*;

#[derive(Clone, Copy, Debug, Arbitrary)]
enum Holder {
    Grid,
    Maze,
    Set(bool),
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

type Pack<C> = unsafe extern "C" fn(*const C, *mut u8, usize, *mut usize) -> gridstep_status;

/// The twin's record, which C must write too. Into a buffer that is too short it writes nothing.
pub fn record<C>(
    (pack, it): (Pack<C>, *mut C),
    twin: impl FnOnce(&mut [u8]) -> Result<usize, PackedError>,
) -> Vec<u8> {
    let mut record = vec![0; Maze::<20>::PACKED_LEN];
    let needed = twin(&mut record).unwrap();
    record.truncate(needed);
    let untouched = vec![0xEE; needed - 1];
    for (status, wanted) in [
        (GRIDSTEP_ERROR_BUFFER_TOO_SHORT, &untouched),
        (GRIDSTEP_OK, &record),
    ] {
        let (mut bytes, mut length) = (vec![0xEE; wanted.len()], 0);
        let got = unsafe { pack(it, bytes.as_mut_ptr(), bytes.len(), &mut length) };
        assert_eq!((got, length, &bytes), (status, needed, wanted));
    }
    record
}

fn record_of(holder: Holder, shared: &mut Shared) -> Vec<u8> {
    match (holder, shared.map.split()) {
        (Holder::Set(which), _) => {
            let (it, set) = shared.sets[usize::from(which)].split();
            record((gridstep_cell_set_pack, it), |to| set.pack(to))
        }
        (Holder::Explorer, _) => {
            let (it, explorer) = shared.explorer.split();
            record((gridstep_explorer_pack, it), |to| explorer.pack(to))
        }
        (_, (it, AnyMap::Grid(grid))) => record((gridstep_map_pack, it), |to| grid.pack(to)),
        (_, (it, AnyMap::Maze(maze, _))) => record((gridstep_map_pack, it), |to| maze.pack(to)),
    }
}

/// Fails unless each struct holds what its twin does.
pub fn compare(shared: &mut Shared) {
    use Holder::*;
    for holder in [Grid, Set(false), Set(true), Explorer] {
        record_of(holder, shared);
    }
    let (it, map) = shared.map.split();
    gives!(gridstep_map_get_unknown_as(it) => *map.maze()?.1 as u8);
}

pub fn check(call: Load, shared: &mut Shared) {
    let mut bytes = record_of(call.from, shared);
    if let Some((index, flips)) = call.damage
        && let Some(byte) = bytes.get_mut(usize::from(index))
    {
        *byte ^= flips;
    }
    bytes.truncate(call.cut.map_or(usize::MAX, Into::into));
    let (from, length, mut used) = (bytes.as_ptr(), bytes.len(), 0);
    let ((c_map, map), (c_explorer, explorer)) = (shared.map.split(), shared.explorer.split());
    let (mut grid, mut maze) = (Grid::open(), Maze::new(1, 1, Wall::Open).unwrap());
    let (status, wanted) = unsafe {
        match call.into {
            Holder::Grid => (
                gridstep_map_load_grid(c_map, from, length, &mut used),
                grid.load(&bytes).inspect(|_| *map = AnyMap::Grid(grid)),
            ),
            Holder::Maze => (
                gridstep_map_load_maze(c_map, from, length, &mut used),
                maze.load(&bytes).inspect(|_| *map = maze.into()),
            ),
            Holder::Set(which) => {
                let (it, set) = shared.sets[usize::from(which)].split();
                let status = gridstep_cell_set_load(it, from, length, &mut used);
                (status, set.load(&bytes))
            }
            Holder::Explorer => (
                gridstep_explorer_load(c_explorer, from, length, &mut used),
                explorer.load(&bytes),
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
