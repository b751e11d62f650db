//! `grid!` reads the largest map within the compiler's limit on constants. That takes the compiler
//! several seconds, so `.ci/library` runs this test and plain `cargo test` does not.

use gridstep::{Grid, Pos, grid, words};

static TEXT: [u8; 255 * 256] = {
    let mut row = [b'#'; 256];
    (row[254], row[255]) = (b'.', b'\n');
    *[row; 255].as_flattened().first_chunk().unwrap()
};

const LANE: Grid<255, 255, { words(255) }> = grid!(match str::from_utf8(&TEXT) {
    Ok(text) => text,
    Err(_) => "",
});

#[test]
fn the_macro_takes_the_largest_map() {
    let last_column = (0..255).map(|row| Pos::new(row, 254));
    assert!(LANE.floor().iter().eq(last_column));
}
