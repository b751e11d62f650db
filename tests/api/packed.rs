//! The packed form, which is all `const`.

use crate::{END, LANE, Outcome};
use gridstep::{CellSet, Grid, Maze, PackedError, Wall, formats};

#[test]
fn maps_and_sets() -> Outcome {
    const BYTES: [u8; LANE.packed_len()] = {
        let mut bytes = [0; LANE.packed_len()];
        assert!(LANE.pack(&mut bytes).is_ok());
        bytes
    };
    const OPENED: Result<Grid, PackedError> = Grid::from_packed(&BYTES);
    assert_eq!(OPENED, Ok(LANE));
    assert_eq!(Grid::<1, 40, 2>::new(1, 1)?.load(&BYTES), Ok(13_usize));
    let lengths: [usize; 3] = [
        Maze::<16>::PACKED_LEN,
        <Grid>::PACKED_LEN,
        <CellSet>::PACKED_LEN,
    ];
    assert_eq!(lengths, [136, 72, 72]);

    let mut maze: Maze<16> = Maze::new(2, 3, Wall::Unknown)?;
    let mut goals: CellSet = CellSet::of(&[END])?;
    let mut eeprom = [0xFF; 64];
    let first: usize = maze.pack(&mut eeprom)?;
    let second: usize = goals.pack(&mut eeprom[first..])?;
    assert_eq!((first, second), (maze.packed_len(), goals.packed_len()));
    assert_eq!(Maze::from_packed(&eeprom)?, maze);
    assert_eq!(CellSet::from_packed(&eeprom[first..])?, goals);
    assert_eq!(
        (maze.load(&eeprom)?, goals.load(&eeprom[first..])?),
        (first, second)
    );
    Ok(())
}

#[test]
fn errors() {
    fn error<T: core::error::Error + Copy + Eq + core::hash::Hash + Send + Sync>(_: &[T]) {}
    error::<formats::PackedError>(&[
        PackedError::Erased,
        PackedError::Damaged,
        PackedError::LaterVersion { version: 2_u8 },
        PackedError::WrongKind { found: b'G' },
        PackedError::TooLarge {
            rows: 2_u8,
            cols: 2_u8,
            max_rows: 1_u8,
            max_cols: 1_u8,
        },
    ]);
    assert_eq!(
        LANE.pack(&mut []),
        Err(PackedError::ShortBuffer { needed: 13_usize })
    );
}
