//! Numbers from a fuzzer's bytes.

use crate::reference::board::Cell;
use arbitrary::{Result, Unstructured};

/// Any number of up to `bits` bits. Small ones make routes tie. One at or just past a power of two
/// looks small to code that has cut off its high bits.
pub fn number(u: &mut Unstructured<'_>, bits: u32) -> Result<u32> {
    let most = u32::MAX >> (u32::BITS - bits);
    Ok(match u.int_in_range(0..=9)? {
        0 => 1,
        1 => 0,
        2 => most,
        3 => u.int_in_range(0..=most)?,
        4 => u.int_in_range(0..=255)?,
        5 | 6 => most.min((2 << u.int_in_range(0..=bits - 2)?) - 1 + u.int_in_range(0..=3)?),
        _ => u.int_in_range(1..=10)?,
    })
}

pub fn short(u: &mut Unstructured<'_>) -> Result<u16> {
    Ok(number(u, u16::BITS)? as u16)
}

pub fn cell_on(u: &mut Unstructured<'_>, (rows, cols): (usize, usize)) -> Result<Cell> {
    Ok((u.choose_index(rows)?, u.choose_index(cols)?))
}

/// `cell`, or a position that looks like it once its high bits are cut off, or one just off a map of
/// this size, or any.
pub fn stray(u: &mut Unstructured<'_>, cell: Cell, size: (usize, usize)) -> Result<Cell> {
    let mut line = |line: usize, lines: usize| {
        Ok(match u.int_in_range(0..=7)? {
            0..5 => line,
            5 => line | 16 << u.int_in_range(0..=3)?,
            6 => lines,
            _ => number(u, u8::BITS)? as usize,
        })
    };
    Ok((line(cell.0, size.0)?, line(cell.1, size.1)?))
}

/// A hash of an input, which decides whether it may be a slow one.
///
/// A slow map is then as rare as it is slow, whatever the corpus holds. So runs are quick on
/// average, and yet the largest maps keep their share of the time.
#[derive(Clone, Copy)]
pub struct Lot(u64);

impl Lot {
    pub fn of(u: &Unstructured<'_>) -> Lot {
        let bytes = u.peek_bytes(u.len()).unwrap_or_default();
        let word = |bytes: &[u8]| {
            bytes
                .iter()
                .fold(1, |word, &byte| word << 8 | u64::from(byte))
        };
        Lot(bytes
            .chunks(7)
            .fold(mix(0), |hash, bytes| mix(hash ^ word(bytes))))
    }

    /// True for so many inputs that their mean `cost` is the `budget`.
    pub fn affords(self, cost: usize, budget: usize) -> bool {
        self.0 % (cost.max(1) as u64) < budget as u64
    }

    /// Fresh bytes, for a slow input that owes nothing to the corpus.
    pub fn noise(self) -> Vec<u8> {
        Vec::from_iter((0..128).map(|nth| mix(self.0 ^ nth) as u8))
    }
}

/// Each bit of the result depends on all bits of `number`.
pub fn mix(number: u64) -> u64 {
    (0..2).fold(number, |number, _| {
        let product = number.wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        product ^ product >> 32
    })
}
