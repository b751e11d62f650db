//! Each trick against the obvious loop.

use super::*;

/// Pairs of rows: a sparse one, and one with short runs, long runs, or runs that cross words.
fn samples<const WORDS: usize>() -> impl Iterator<Item = (Row<WORDS>, Row<WORDS>)> {
    let mut rng = fastrand::Rng::with_seed(1);
    let random = core::iter::repeat_with(move || {
        let sparse = Row([(); WORDS].map(|()| rng.u32(..) & rng.u32(..) & rng.u32(..)));
        let layers = rng.u8(1..8);
        let dense = Row([(); WORDS].map(|()| (0..layers).fold(0, |word, _| word | rng.u32(..))));
        (sparse, dense)
    });
    let ends = [0, (WORDS * WORD_COLS - 1) as u8].map(|col| (Row::only(col), Row::FULL));
    random
        .take(300)
        .chain(ends)
        .chain([(Row::EMPTY, Row::EMPTY)])
}

fn from_fn<const WORDS: usize>(has: impl Fn(u8) -> bool) -> Row<WORDS> {
    let mut row = Row::EMPTY;
    (0..=255)
        .filter(|&col| has(col))
        .for_each(|col| row.toggle(col));
    row
}

fn check<const WORDS: usize>() {
    let width = WORDS * WORD_COLS;
    for col in 0..=255 {
        assert!(Row::<WORDS>::only(col) == from_fn(|other| other == col));
        assert!(Row::<WORDS>::left_of(col) == from_fn(|other| other < col));
    }
    for (seeds, exits) in samples::<WORDS>() {
        assert!(seeds.moved_right() == from_fn(|col| col > 0 && seeds.has(col - 1)));
        assert!(seeds.moved_left() == from_fn(|col| col < 255 && seeds.has(col + 1)));

        let slide = |step: fn(Row<WORDS>) -> Row<WORDS>| {
            (0..width).fold(seeds, |cells, _| cells | step(cells & exits))
        };
        assert!(seeds.slide_right(exits) == slide(Row::moved_right));
        assert!(seeds.slide_left(exits) == slide(Row::moved_left));

        let present = || (0..=255).filter(|&col| seeds.has(col));
        assert!(seeds.columns().eq(present()));
        assert_eq!(seeds.last(), present().next_back());
        assert_eq!(seeds.len(), present().count());
        assert_eq!(seeds.is_empty(), present().count() == 0);

        assert!(Row::from_strips(|index| seeds.strip(index)) == seeds);
        assert!(seeds.strip(WORDS).is_empty());

        // No map has a column 255.
        let exits = exits & Row::left_of(255);
        for col in present().filter(|&col| col < 255) {
            assert!(Row::<WORDS>::left_of_own(col) == Row::left_of(col));
        }
        for group in 0..64 {
            let bytes = [0, 1, 2, 3].map(|col| u8::from(exits.has(4 * group + col)));
            assert_eq!(exits.four_as_bytes(group.into()).to_le_bytes(), bytes);
        }
    }
}

#[test]
fn rows_of_one_word() {
    check::<1>();
}

#[test]
fn rows_of_several_words() {
    check::<2>();
    check::<3>();
    check::<8>();
}

#[test]
fn runs_in_a_word() {
    for (_, row) in samples::<1>() {
        for col in 0..WORD_COLS as u8 {
            let right = (col..=255).take_while(|&col| row.has(col)).count();
            let left = (0..=col).rev().take_while(|&col| row.has(col)).count();
            assert_eq!(usize::from(row.run_right_from(col)), right);
            assert_eq!(usize::from(row.run_left_from(col)), left);
        }
    }
}

#[test]
fn two_words_side_by_side() {
    for (both, _) in samples::<2>() {
        let ([left, right], last) = (both.strips(), WORD_COLS as u8 - 1);
        for first in 0..=last {
            assert!(
                left.joined(right, first) == from_fn(|col| col <= last && both.has(first + col))
            );
        }
        assert!(left.spilled(true) == from_fn(|col| col == 0 && left.has(last)));
        assert!(right.spilled(false) == from_fn(|col| col == last && right.has(0)));
        assert_eq!(left.has_an_end(), left.has(0) || left.has(last));
        let ends = left.byte(0);
        let is_end = |col| col == 0 && ends & 1 != 0 || col == last && ends & 0x80 != 0;
        assert!(Row::from_ends(ends) == from_fn(is_end));
    }
}

#[test]
fn both_ways_to_slide_left_agree() {
    for (Row([seeds]), Row([exits])) in samples() {
        assert_eq!(
            slide_left_by_mirror(seeds, exits),
            slide_left_by_doubling(seeds, exits)
        );
    }
}

#[test]
fn both_ways_to_find_the_ends_agree() {
    for (row @ Row([word]), _) in samples() {
        assert_eq!(avr::lowest_bit(word), row.first());
        assert_eq!(avr::highest_bit(word), row.last());
    }
}

#[test]
fn bytes_past_the_end_are_ignored() {
    let row = Row::<1>::from_bytes(&[1, 2, 3, 4, 5]);
    assert_eq!(
        [0, 1, 2, 3, 4].map(|index| row.byte(index)),
        [1, 2, 3, 4, 0]
    );
}
