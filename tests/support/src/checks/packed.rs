//! The `packed` target: writing and opening records against the reference, whole and harmed.

use super::ShowOnPanic;
use super::convert::{grid_of, maze_of, set_of};
use crate::reference::board::{Board, Cell, Dir, Edge};
use crate::reference::packed::{self as reference, Kind, Refusal};
use arbitrary::{Arbitrary, Result, Unstructured};
use gridstep::{CellSet, Grid, Maze, PackedError};

/// What happens to a record between the writing and the opening. Places wrap round.
#[derive(Clone, Debug)]
pub enum Harm {
    None,
    /// Up to three bits are flipped.
    Flip([usize; 3]),
    /// The write stops after this many bytes, over erased memory.
    Tear(usize, u8),
    /// The same, over an older record.
    TearOverOlder(usize),
    Cut(usize),
    /// A byte is changed, and the checksums are made right again.
    Forge(usize, u8),
    Replace(Vec<u8>),
}

#[derive(Debug)]
pub struct Case {
    pub kind: Kind,
    pub board: Board,
    /// What the memory held before the write, and the value before the load.
    pub older: Board,
    pub harm: Harm,
    pub trailing: Vec<u8>,
}

impl<'a> Arbitrary<'a> for Case {
    fn arbitrary(u: &mut Unstructured<'a>) -> Result<Self> {
        let kind = *u.choose(&Kind::ALL)?;
        let mut place = || u.arbitrary::<u16>().map(usize::from);
        let places = [place()?, place()?, place()?];
        let harm = match u.int_in_range(0..=8)? {
            0 => Harm::None,
            1 => Harm::Flip([places[0]; 3]),
            2 => Harm::Flip(places),
            3 => Harm::Tear(places[0], *u.choose(&[0, 0xFF])?),
            4 => Harm::TearOverOlder(places[0]),
            5 => Harm::Cut(places[0]),
            6 => Harm::Forge(places[0] % 4, u.arbitrary()?),
            7 => Harm::Forge(places[0], u.arbitrary()?),
            _ => Harm::Replace(u.arbitrary()?),
        };
        Ok(Case {
            kind,
            board: board(u, kind)?,
            older: board(u, kind)?,
            harm,
            trailing: u.arbitrary()?,
        })
    }
}

fn board(u: &mut Unstructured<'_>, kind: Kind) -> Result<Board> {
    let mut side = || match u.ratio(1, 6)? {
        true if kind != Kind::Maze => u.choose(&[33, 63, 64, 65, 255]).copied(),
        _ => u.int_in_range(1..=32),
    };
    let mut board = Board::new(side()?, side()?);
    let pattern: [u8; 13] = u.arbitrary()?;
    let sparseness = u.int_in_range(1..=8)?;
    for (cell, index) in board.cells().zip(0..) {
        let draw = usize::from(pattern[index % 13]) + index / 13 * usize::from(pattern[0]);
        if kind == Kind::Maze {
            let edges = [Edge::Open, Edge::Closed, Edge::Unknown];
            board.set_edge(cell, Dir::Right, edges[draw % 3]);
            board.set_edge(cell, Dir::Down, edges[draw / 3 % 3]);
        } else {
            board.floor[cell] = draw % (sparseness * sparseness) == 0;
        }
    }
    Ok(board)
}

/// A maze, a grid or a set.
trait Packable: Clone + PartialEq {
    const CAPACITY: Cell;
    const MOST_BYTES: usize;
    /// `None` if it does not fit.
    fn from_board(board: &Board) -> Option<Self>;
    fn write(&self, buffer: &mut [u8]) -> (Result<usize, PackedError>, usize);
    fn read(&mut self, bytes: &[u8]) -> (Result<usize, PackedError>, Result<Self, PackedError>);
}

macro_rules! packable {
    ($type:ident [$($parameter:ident),*] |$board:ident| $build:block) => {
        impl<$(const $parameter: usize),*> Packable for $type<$($parameter),*> {
            const CAPACITY: Cell = (ROWS, COLS);
            const MOST_BYTES: usize = Self::PACKED_LEN;

            fn from_board($board: &Board) -> Option<Self> $build

            fn write(&self, buffer: &mut [u8]) -> (Result<usize, PackedError>, usize) {
                (self.pack(buffer), self.packed_len())
            }

            fn read(&mut self, bytes: &[u8]) -> (Result<usize, PackedError>, Result<Self, PackedError>) {
                (self.load(bytes), Self::from_packed(bytes))
            }
        }
    };
}

packable!(Maze [ROWS, COLS] |board| {
    (board.rows <= ROWS && board.cols <= COLS).then(|| maze_of(board))
});

packable!(Grid [ROWS, COLS, WORDS] |board| {
    (board.rows <= ROWS && board.cols <= COLS).then(|| grid_of(board))
});

packable!(CellSet [ROWS, COLS, WORDS] |board| {
    let cells = board.floor_cells();
    cells.iter().all(|&(row, col)| row < ROWS && col < COLS).then(|| set_of(&cells))
});

#[cfg_attr(fuzzing, inline)]
pub fn check(case: &Case) {
    let _shown = ShowOnPanic(case);
    let record = reference::pack(case.kind, &case.board);
    gridstep::__high_water::RECORD_BYTES.raise(record.len());
    let bytes = harmed(case, &record);
    let checks = match case.kind {
        Kind::Maze => [
            check_as::<Maze<16>>,
            check_as::<Maze<9, 25>>,
            check_as::<Maze<32>>,
        ],
        Kind::Grid => [
            check_as::<Grid<20>>,
            check_as::<Grid<33, 65, 3>>,
            check_as::<Grid<255, 255, 8>>,
        ],
        Kind::Set => [
            check_as::<CellSet<8, 32>>,
            check_as::<CellSet<65, 64, 2>>,
            check_as::<CellSet<255, 255, 8>>,
        ],
    };
    for check in checks {
        check(case, &record, &bytes);
    }
}

fn harmed(case: &Case, record: &[u8]) -> Vec<u8> {
    let (mut bytes, len) = (record.to_vec(), record.len());
    match case.harm {
        Harm::None => {}
        Harm::Flip(bits) => bits
            .iter()
            .for_each(|bit| bytes[bit / 8 % len] ^= 1 << (bit % 8)),
        Harm::Tear(written, erased) => bytes[written % len..].fill(erased),
        Harm::TearOverOlder(written) => {
            bytes = reference::pack(case.kind, &case.older);
            bytes.resize(bytes.len().max(len), 0xFF);
            bytes[..written % len].copy_from_slice(&record[..written % len]);
        }
        Harm::Cut(kept) => return record[..kept % len].to_vec(),
        Harm::Forge(place, byte) => {
            let mut content = [&record[..4], &record[8..len - 4]].concat();
            content[place % (len - 8)] = byte;
            bytes = reference::seal(&content[..4], &content[4..]);
        }
        Harm::Replace(ref other) => bytes.clone_from(other),
    }
    [&bytes, &case.trailing[..]].concat()
}

fn check_as<T: Packable>(case: &Case, record: &[u8], bytes: &[u8]) {
    let written = T::from_board(&case.board);
    if let Some(value) = &written {
        check_writing(value, record);
    }

    let before = T::from_board(&case.older).or_else(|| T::from_board(&Board::new(3, 5)));
    let before = before.expect("every capacity here holds 3 by 5");
    let expected = reference::open(case.kind, T::CAPACITY, bytes)
        .map(|(board, len)| (T::from_board(&board).expect("it fits"), len))
        .map_err(|refusal| as_error(refusal, T::CAPACITY));
    let mut loaded = before.clone();
    let (outcome, opened) = loaded.read(bytes);
    assert_eq!(outcome, expected.clone().map(|(_, len)| len));
    assert!(opened == expected.map(|(value, _)| value), "from_packed");
    assert!(
        &loaded == opened.as_ref().unwrap_or(&before),
        "after the load"
    );

    // What the format promises, whatever the reference says.
    let Some(written) = written else { return };
    let is_whole = bytes.starts_with(record);
    match case.harm {
        _ if is_whole => assert!(opened == Ok(written), "a whole record"),
        Harm::Tear(written, _) if written % record.len() == 0 => {
            assert_eq!(outcome, Err(PackedError::Erased));
        }
        Harm::Flip(_) | Harm::Tear(..) => assert_eq!(outcome, Err(PackedError::Damaged)),
        Harm::TearOverOlder(_) if !bytes.starts_with(&reference::pack(case.kind, &case.older)) => {
            assert!(outcome.is_err(), "a mix of two records opened");
        }
        _ => {}
    }
}

fn check_writing<T: Packable>(value: &T, record: &[u8]) {
    const UNTOUCHED: u8 = 0xA5;
    let needed = record.len();
    assert!(needed <= T::MOST_BYTES);
    for room in [0, 8, needed - 1, needed, needed + 9] {
        let mut buffer = vec![UNTOUCHED; room];
        let (expected, mut image) = match room >= needed {
            true => (Ok(needed), record.to_vec()),
            false => (Err(PackedError::ShortBuffer { needed }), Vec::new()),
        };
        image.resize(room, UNTOUCHED);
        assert_eq!(value.write(&mut buffer), (expected, needed));
        assert_eq!(buffer, image);
    }
}

fn as_error(refusal: Refusal, (max_rows, max_cols): Cell) -> PackedError {
    match refusal {
        Refusal::Erased => PackedError::Erased,
        Refusal::Damaged => PackedError::Damaged,
        Refusal::LaterVersion(version) => PackedError::LaterVersion { version },
        Refusal::WrongKind(found) => PackedError::WrongKind { found },
        Refusal::TooLarge(rows, cols) => PackedError::TooLarge {
            rows,
            cols,
            max_rows: max_rows as u8,
            max_cols: max_cols as u8,
        },
        Refusal::Short(needed) => PackedError::ShortBuffer { needed },
    }
}
