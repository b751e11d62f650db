//! Tricks on one row of cells. Bit `c` is column `c`; pictures show column 0 on the left.

/// One bit for each cell of a row.
pub(crate) type Row = u32;

/// The most rows or columns that a map can have.
pub(crate) const MAX_SIDE: usize = Row::BITS as usize;

/// Column `col` alone, or no cell if the row has no such column.
#[inline]
pub(crate) const fn only(col: u8) -> Row {
    (1 as Row).unbounded_shl(col as u32)
}

/// Whether `row` has column `col`.
#[inline]
pub(crate) const fn has(row: Row, col: u8) -> bool {
    row.unbounded_shr(col as u32) & 1 != 0
}

/// Every column left of `col`.
#[inline]
pub(crate) const fn left_of(col: u8) -> Row {
    only(col).wrapping_sub(1)
}

/// The columns of `row`, from the left.
#[inline]
pub(crate) fn columns(mut row: Row) -> impl Iterator<Item = u8> + Clone {
    core::iter::from_fn(move || {
        let col = (row != 0).then(|| row.trailing_zeros() as u8)?;
        row &= row - 1;
        Some(col)
    })
}

/// The first four columns of `row`, each as the lowest bit of a byte.
///
/// ```text
/// row     ab.d
/// result  a.......b...............d.......
/// ```
#[inline]
pub(crate) const fn spread(row: Row) -> u32 {
    #[rustfmt::skip]
    const SPREAD: [u32; 16] = [
        0x0000_0000, 0x0000_0001, 0x0000_0100, 0x0000_0101,
        0x0001_0000, 0x0001_0001, 0x0001_0100, 0x0001_0101,
        0x0100_0000, 0x0100_0001, 0x0100_0100, 0x0100_0101,
        0x0101_0000, 0x0101_0001, 0x0101_0100, 0x0101_0101,
    ];
    SPREAD[(row % 16) as usize]
}

/// `seeds`, and all that they reach by moving right. `passes` has the cells that may be left
/// rightward. Adding a seed to a run of passes sends a carry along it, into the cell after.
///
/// ```text
/// passes  .####.##.
/// seeds   ..#......
/// result  ..####...
/// ```
#[inline]
pub(crate) const fn slide_right(seeds: Row, passes: Row) -> Row {
    (passes.wrapping_add(seeds & passes) ^ passes) | seeds
}

/// The mirror image of [`slide_right`]: `passes` has the cells that may be left leftward.
#[inline]
pub(crate) const fn slide_left(seeds: Row, passes: Row) -> Row {
    // Stable Rust cannot ask for `rbit`. Nearly all Arm cores with atomics have it.
    const REVERSES_BITS: bool = cfg!(any(
        target_arch = "aarch64",
        all(target_arch = "arm", target_has_atomic = "32")
    ));
    if REVERSES_BITS {
        slide_left_by_mirror(seeds, passes)
    } else {
        slide_left_by_doubling(seeds, passes)
    }
}

#[inline]
const fn slide_left_by_mirror(seeds: Row, passes: Row) -> Row {
    slide_right(seeds.reverse_bits(), passes.reverse_bits()).reverse_bits()
}

/// Jumps 1, 2, 4… cells, and keeps in `passes` the cells that can jump that far.
#[inline]
const fn slide_left_by_doubling(mut seeds: Row, mut passes: Row) -> Row {
    let mut jump = 1;
    while seeds & passes != 0 && jump < Row::BITS {
        seeds |= (seeds & passes) >> jump;
        passes &= passes << jump;
        jump *= 2;
    }
    seeds
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Rows with short runs, long runs, and runs that touch either end.
    fn samples() -> impl Iterator<Item = (Row, Row)> {
        let mut rng = fastrand::Rng::with_seed(1);
        let random = core::iter::repeat_with(move || {
            let seeds = rng.u32(..) & rng.u32(..) & rng.u32(..);
            let passes = (0..rng.u8(1..6)).fold(0, |passes, _| passes | rng.u32(..));
            (seeds, passes)
        });
        random.take(10_000).chain([(1, !0), (1 << 31, !0)])
    }

    fn slide_cell_by_cell(seeds: Row, passes: Row, shift: fn(Row) -> Row) -> Row {
        (0..Row::BITS).fold(seeds, |cells, _| cells | shift(cells & passes))
    }

    #[test]
    fn slides_match_the_obvious_loop() {
        for (seeds, passes) in samples() {
            let right = slide_cell_by_cell(seeds, passes, |cells| cells << 1);
            let left = slide_cell_by_cell(seeds, passes, |cells| cells >> 1);
            assert_eq!(slide_right(seeds, passes), right);
            assert_eq!(slide_left_by_mirror(seeds, passes), left);
            assert_eq!(slide_left_by_doubling(seeds, passes), left);
        }
    }

    #[test]
    fn spread_matches_the_obvious_loop() {
        for row in 0..64 {
            let bytes = [0, 1, 2, 3].map(|col| u8::from(has(row, col)));
            assert_eq!(spread(row).to_le_bytes(), bytes);
        }
    }

    #[test]
    fn columns_match_the_obvious_loop() {
        for (row, _) in samples().take(200) {
            assert!(columns(row).eq((0..=255).filter(|&col| has(row, col))));
        }
        for col in 0..=32 {
            assert!(columns(left_of(col)).eq(0..col));
            assert!(columns(only(col)).eq((col < 32).then_some(col)));
        }
    }
}
