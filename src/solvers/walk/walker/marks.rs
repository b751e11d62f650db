//! The walker's visited set: two bits a cell.

use super::due::DueWords;
use super::word::Word;
use crate::row::Row;

/// The marks of one word. A floor cell starts with both of its bits set, and loses the one for the
/// parity of the level that reaches it. A wall has neither.
///
/// | `[0]` | `[1]` | The cell |
/// |---|---|---|
/// | 0 | 0 | is a wall |
/// | 1 | 1 | is unseen |
/// | 0 | 1 | was reached by an even level |
/// | 1 | 0 | was reached by an odd level |
#[derive(Clone, Copy)]
pub(super) struct Marks(pub(super) [Row; 2]);

impl Marks {
    #[inline(always)]
    pub(super) fn fresh(floor: Row) -> Self {
        Self([floor; 2])
    }

    #[inline(always)]
    pub(super) fn floor(&self) -> Row {
        self.0[0] | self.0[1]
    }

    #[inline(always)]
    pub(super) fn seen(&self) -> Row {
        self.0[0] ^ self.0[1]
    }

    /// Of the cells that are seen, those that an odd level reached.
    #[inline(always)]
    pub(super) fn odd(&self) -> Row {
        self.0[0]
    }
}

/// What the levels of one parity own: one bit of each cell's marks, and the words that are due.
#[derive(Clone)]
#[repr(C)]
pub(super) struct Parity<const ROWS: usize, const WORDS: usize> {
    bits: [[Row; ROWS]; WORDS],
    pub(super) due: DueWords<ROWS, WORDS>,
}

impl<const ROWS: usize, const WORDS: usize> Parity<ROWS, WORDS> {
    #[inline(always)]
    pub(super) const fn new() -> Self {
        Self {
            bits: [[Row::EMPTY; ROWS]; WORDS],
            due: DueWords::new(),
        }
    }

    /// The floor cells of `word` that no level of this parity has reached.
    #[inline(always)]
    pub(super) fn get(&self, word: Word) -> Option<Row> {
        if word.strip < WORDS && word.row < ROWS {
            Some(self.bits[word.strip][word.row])
        } else {
            None
        }
    }

    #[inline(always)]
    pub(super) fn set(&mut self, word: Word, cells: Row) {
        if let Some(bits) = self
            .bits
            .get_mut(word.strip)
            .and_then(|it| it.get_mut(word.row))
        {
            *bits = cells;
        }
    }
}

/// The marks of a map: the even levels' part, and the odd ones'.
#[derive(Clone)]
pub(super) struct MapMarks<const ROWS: usize, const WORDS: usize>(
    pub(super) [Parity<ROWS, WORDS>; 2],
);

impl<const ROWS: usize, const WORDS: usize> MapMarks<ROWS, WORDS> {
    /// Off the map, all is wall.
    #[inline(always)]
    pub(super) fn at(&self, word: Word) -> Marks {
        let wall = crate::avr::built_in_place(Row::EMPTY);
        self.get(word).unwrap_or(Marks([wall; 2]))
    }

    #[inline(always)]
    pub(super) fn get(&self, word: Word) -> Option<Marks> {
        Some(Marks([self.0[0].get(word)?, self.0[1].get(word)?]))
    }

    #[inline(always)]
    pub(super) fn set(&mut self, word: Word, Marks([even, odd]): Marks) {
        self.0[0].set(word, even);
        self.0[1].set(word, odd);
    }
}
