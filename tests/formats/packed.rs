//! The packed form: the files of version 1, and each way in which a record can be refused.

use arbitrary::Unstructured;
use gridstep::Direction::{Down, Right};
use gridstep::{CellSet, Grid, Maze, PackedError, Pos, Wall};
use std::collections::HashSet;
use support::checks::packed::{Case, Harm, check};
use support::reference::board::Board;
use support::reference::packed::{Kind, checksum, seal};

/// Users have such files, so these must never change.
macro_rules! stored {
    ($name:literal) => {
        include_bytes!(concat!("../stored/packed-1/", $name, ".bin"))
    };
}

const MAZE: &[u8; 136] = stored!("maze-16x16");

/// The number, from 0 to 8, that decides each cell of the stored maps.
fn draw(pos: Pos) -> usize {
    let (row, col) = (usize::from(pos.row), usize::from(pos.col));
    (row * row + 7 * col + row * col / 3) % 9
}

fn stored_maze<const ROWS: usize, const COLS: usize>(rows: u8, cols: u8) -> Maze<ROWS, COLS> {
    let walls = [Wall::Open, Wall::Closed, Wall::Unknown];
    let mut maze = Maze::new(rows, cols, Wall::Open).unwrap();
    for pos in (0..rows).flat_map(|row| (0..cols).map(move |col| Pos::new(row, col))) {
        if pos.col + 1 < cols {
            maze.set_wall(pos, Right, walls[draw(pos) % 3]).unwrap();
        }
        if pos.row + 1 < rows {
            maze.set_wall(pos, Down, walls[draw(pos) / 3]).unwrap();
        }
    }
    maze
}

#[test]
fn files_of_version_1_open_and_are_written_alike() {
    macro_rules! is_stored_as {
        ($name:literal, $type:ty, $value:expr) => {{
            const OPENED: Result<$type, PackedError> = <$type>::from_packed(stored!($name));
            let (value, mut buffer): ($type, _) = ($value, [0; <$type>::PACKED_LEN]);
            let len = value.pack(&mut buffer).unwrap();
            assert_eq!(&buffer[..len], stored!($name));
            assert!(OPENED == Ok(value), $name);
        }};
    }
    let is_floor = |pos| draw(pos) < 6;
    let goals = [(7, 7), (7, 8), (8, 7), (8, 8)].map(|(row, col)| Pos::new(row, col));
    is_stored_as!("maze-16x16", Maze<16>, stored_maze(16, 16));
    is_stored_as!("maze-16x16", Maze<32>, stored_maze(16, 16));
    is_stored_as!("maze-5x27", Maze<5, 27>, stored_maze(5, 27));
    is_stored_as!("grid-20x20", Grid, Grid::from_fn(20, 20, is_floor).unwrap());
    is_stored_as!("grid-40x70", Grid<70, 70, 3>, Grid::from_fn(40, 70, is_floor).unwrap());
    is_stored_as!("set-goals", CellSet<9>, CellSet::of(&goals).unwrap());
    is_stored_as!("set-goals", CellSet<255, 255, 8>, CellSet::of(&goals).unwrap());
    is_stored_as!("set-empty", CellSet<1>, CellSet::new());
}

#[test]
fn the_largest_grid_packs_and_opens_at_compile_time() {
    type Largest = Grid<255, 255, 8>;
    static OPENED: Result<Largest, PackedError> = {
        let mut bytes = [0; Largest::PACKED_LEN];
        match Largest::new(255, 255) {
            Ok(grid) if matches!(grid.pack(&mut bytes), Ok(8172)) => Largest::from_packed(&bytes),
            _ => panic!("it does not pack"),
        }
    };
    assert!(OPENED == Ok(Largest::new(255, 255).unwrap()));
}

#[test]
fn each_refusal_names_its_cause() {
    let refusals: [(&[u8], &str); 10] = [
        (&[0xFF; 1024], "the memory is erased, and holds no record"),
        (&[0; 1024], "the memory is erased, and holds no record"),
        (
            b"+---+---+\n",
            "the bytes are damaged, or are no packed record",
        ),
        (
            &seal(b"M\x02\xFF\xFF", &[]),
            "the record is of version 2, and needs a later release of gridstep",
        ),
        (
            stored!("grid-20x20"),
            "the record holds a grid, which this type cannot open",
        ),
        (
            stored!("set-empty"),
            "the record holds a set of cells, which this type cannot open",
        ),
        (
            stored!("maze-5x27"),
            "the record is 5 rows by 27 columns, but at most 16 by 16 fit",
        ),
        (&MAZE[..135], "the buffer is too short: it needs 136 bytes"),
        (&[], "the buffer is too short: it needs 8 bytes"),
        // Right checksums, but a gap in the outer wall.
        (
            &seal(b"M\x01\x01\x01", &[1, 1]),
            "the bytes are damaged, or are no packed record",
        ),
    ];
    let before: Maze<16> = stored_maze(9, 12);
    for (bytes, message) in refusals {
        let mut maze = before.clone();
        assert_eq!(maze.load(bytes).unwrap_err().to_string(), message);
        assert_eq!(maze, before);
        assert_eq!(Maze::<16>::check_packed(bytes), maze.load(bytes));
    }

    let as_grid = |bytes: &[u8]| Grid::<16>::check_packed(bytes).unwrap_err().to_string();
    assert_eq!(
        as_grid(MAZE),
        "the record holds a maze, which this type cannot open"
    );
    for no_cells in [b"G\x01\x00\x03", b"G\x01\x03\x00"] {
        assert_eq!(
            as_grid(&seal(no_cells, &[])),
            PackedError::Damaged.to_string()
        );
    }
}

#[test]
fn every_flipped_bit_and_every_torn_write_is_damage() {
    for bit in 0..8 * MAZE.len() {
        let mut bytes = *MAZE;
        bytes[bit / 8] ^= 1 << (bit % 8);
        assert_eq!(Maze::<16>::from_packed(&bytes), Err(PackedError::Damaged));
    }
    for (written, erased) in (1..MAZE.len()).flat_map(|written| [(written, 0), (written, 0xFF)]) {
        let mut bytes = *MAZE;
        bytes[written..].fill(erased);
        assert_eq!(Maze::<16>::from_packed(&bytes), Err(PackedError::Damaged));
    }
}

#[test]
fn a_new_header_on_old_lines_is_damage() {
    check(&Case {
        kind: Kind::Grid,
        board: Board::new(4, 8),
        older: Board::new(4, 7),
        harm: Harm::TearOverOlder(8),
        trailing: Vec::new(),
    });
}

/// Flipped bits go unseen only if their powers of x add up to a multiple of the polynomial. Dividing
/// by the lowest power leaves `1 + x^i` or `1 + x^i + x^j`.
#[test]
fn three_flipped_bits_show_at_the_largest_length() {
    assert_eq!(checksum(b"123456789"), 0xCBF4_3926_u32.to_le_bytes());
    let times_x = |power: &u32| Some((power << 1) ^ ((power >> 31) * 0x04C1_1DB7));
    let bits = 8 * Grid::<255, 255, 8>::PACKED_LEN;
    let powers: HashSet<u32> = std::iter::successors(Some(1), times_x).take(bits).collect();
    assert_eq!(powers.len(), bits);
    assert!(powers.iter().all(|power| !powers.contains(&(power ^ 1))));
}

#[test]
fn random_records_agree_with_the_reference() {
    let mut rng = fastrand::Rng::with_seed(13);
    for _ in 0..1500 {
        let noise: Vec<u8> = (0..80).map(|_| rng.u8(..)).collect();
        check(&Unstructured::new(&noise).arbitrary().unwrap());
    }
}
