//! The packed form: saving and loading maps and sets.

#[cfg(feature = "host")]
pub mod host {
    use crate::cases::{answers, generate};
    use crate::prelude::*;

    const COLUMNS: &[Column] = &[
        Figure("Slowest", "slowest"),
        Figure("RAM", "ram"),
        Figure("Flash", "flash"),
        OnM0("Slowest, M0", "slowest"),
        OnM0("RAM, M0", "ram"),
    ];

    pub fn cases() -> Vec<CaseFile> {
        Vec::new()
    }

    pub fn groups() -> Vec<Group> {
        let probes = [
            probe("maze-pack", "Maze::pack", true),
            probe("maze-load", "Maze::load", false),
        ];
        let table = Table::of_probes("packed", "Maze|Call", COLUMNS);
        vec![Group::new("packed", probes, [table]).also_on_m0()]
    }

    fn probe(name: &str, title: &'static str, sends_record: bool) -> Probe {
        let trial = move |maze| {
            Trial::new(maze, move |maze, outcome| {
                let record = Vec::from_iter(answers::packed(maze).into_iter().map(u16::from));
                let is_right = !sends_record || outcome.details == record;
                ensure!(is_right, "the bytes are wrong");
                outcome.expect(Some(record.len() as u32))
            })
        };
        let sets = move |_| vec![Set::new(generate::mazes(), trial).toward(None, &["slowest"])];
        Probe {
            parts: Some(Parts::borrowed(&["formats"])),
            ..Probe::new(name, title, "16×16", sets)
        }
    }
}

/// The maze and the buffer are on the stack, and count as RAM.
#[cfg(feature = "probes")]
pub mod probes {
    use crate::puzzles::{MAZE_SIDE, MazePuzzle};
    use chip::probing::{Details, Input};
    use core::hint::black_box;
    use gridstep::{InputError, Maze};

    chip::probes! { maze_pack, maze_load }

    const LEN: usize = Maze::<MAZE_SIDE>::PACKED_LEN;

    struct Saved {
        maze: Maze<MAZE_SIDE>,
        record: [u8; LEN],
    }

    impl Input for Saved {
        type Puzzle = MazePuzzle;

        fn new(puzzle: &MazePuzzle) -> Result<Self, InputError> {
            let (maze, mut record) = (puzzle.maze()?, [0; LEN]);
            maze.pack(&mut record).unwrap();
            Ok(Self { maze, record })
        }
    }

    fn maze_pack(saved: &Saved, details: &mut Details) -> Option<u32> {
        let mut record = [0; LEN];
        let len = saved.maze.pack(black_box(&mut record)).ok()?;
        details.stop_timer();
        details.write(record.iter().map(|&byte| byte.into()));
        Some(len as u32)
    }

    fn maze_load(saved: &Saved, details: &mut Details) -> Option<u32> {
        let mut maze = Maze::new(1, 1, gridstep::Wall::Closed).ok()?;
        let len = black_box(&mut maze).load(black_box(&saved.record)).ok()?;
        details.stop_timer();
        // The comparison is no part of the flash.
        (SERVED.is_none() || maze == saved.maze).then_some(len as u32)
    }
}

/// The chip opens the stored files, writes the same bytes, and sees every flipped bit.
#[cfg(feature = "self-test")]
pub mod self_test {
    use crate::puzzles;
    use chip::score::{Score, Test};
    use gridstep::{CellSet, Direction, Grid, Maze, PackedError, Wall};

    pub const TESTS: &[Test] = &[test];

    macro_rules! test_file {
        ($score:ident, $name:literal, $type:ty, $count:expr, $known:literal) => {
            let stored = include_bytes!(concat!("../../../stored/packed-1/", $name, ".bin"));
            let mut value = <$type>::from_packed(stored).unwrap();
            $score
                .begin($name)
                .expect("contents", Some($count(&value) as u32), $known);

            let mut bytes = [0; <$type>::PACKED_LEN];
            let len = value.pack(&mut bytes).unwrap();
            $score.expect("the same bytes", Some((bytes[..len] == *stored).into()), 1);

            let refused = (0..len).filter(|&index| {
                bytes[index] ^= 1 << (index % 8);
                let outcome = value.load(&bytes);
                bytes[index] ^= 1 << (index % 8);
                outcome == Err(PackedError::Damaged)
            });
            $score.expect("damage", Some(refused.count() as u32), len as u32);
        };
    }

    fn test() -> Score {
        let mut score = Score::new("The packed form");
        test_file!(score, "maze-16x16", Maze<16>, open_below, 86);
        test_file!(score, "grid-40x70", Grid<40, 70, 3>, floor_cells, 1917);
        test_file!(score, "set-goals", CellSet<16>, CellSet::len, 4);
        score
    }

    fn open_below(maze: &Maze<16>) -> usize {
        let walls = puzzles::maze_cells().map(|cell| maze.wall(cell.into(), Direction::Down));
        walls.filter(|&wall| wall == Ok(Wall::Open)).count()
    }

    fn floor_cells(grid: &Grid<40, 70, 3>) -> usize {
        let cells = puzzles::cells(grid.rows(), grid.cols());
        cells.filter(|&cell| grid.is_floor(cell.into())).count()
    }
}

#[cfg(feature = "no-panic")]
pub mod no_panic {
    use chip::opaque::*;
    use gridstep::{CellSet, Grid, Maze, PackedError};

    pub fn link() {
        value::<PackedError>();
        error::<PackedError>();
        calls! { Grid<40, 70, 3>: packed_len, pack, load, from_packed, check_packed }
        calls! { CellSet<255, 255, 8>: packed_len, pack, load, from_packed }
        at_each_capacity!(sized);
    }

    #[inline(never)]
    fn sized<const R: usize, const C: usize>() {
        calls! { Maze<R, C>: packed_len, pack, load, from_packed, check_packed }
        calls! { Grid<R, C>: packed_len, pack, load, from_packed, check_packed }
        calls! { CellSet<R, C>: packed_len, pack, load, from_packed }
    }
}
