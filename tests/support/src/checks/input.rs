//! What the fuzz targets take. Bytes that draw a puzzle are that puzzle, so seeds and past failures
//! are readable and outlive any change to the generators. All other bytes drive the generators.

use super::generate::{self, Shape};
use super::puzzle::Puzzle;
use super::rig::CAPACITIES;
use arbitrary::{Arbitrary, Result, Unstructured};
use std::fmt;

/// A puzzle with a box or without, as asked. `FULL_IN_64` of 64 fill a whole capacity.
pub struct Input<const HAS_BOX: bool, const FULL_IN_64: u8>(pub Puzzle);

pub type WalkInput = Input<false, 12>;
pub type PushInput = Input<true, 1>;
/// For checks that run no reference, and so can afford large maps.
pub type LargePushInput = Input<true, 12>;

impl<'a, const HAS_BOX: bool, const FULL_IN_64: u8> Arbitrary<'a> for Input<HAS_BOX, FULL_IN_64> {
    fn arbitrary(u: &mut Unstructured<'a>) -> Result<Self> {
        if let Some(puzzle) = drawn(u).filter(|it| it.start.box_at.is_some() == HAS_BOX) {
            return Ok(Input(puzzle));
        }
        // Half of the bytes that would choose the largest shape.
        if HAS_BOX && matches!(u.peek_bytes(1), Some([191 | 255])) {
            u.bytes(1)?;
            return generate::pillars(u).map(Input);
        }
        if HAS_BOX && let Some(dice) = lottery(u, 256) {
            return generate::pillars(&mut Unstructured::new(&dice)).map(Input);
        }
        let shape = Shape::arbitrary(u, FULL_IN_64)?;
        if !HAS_BOX {
            return generate::walk(u, shape).map(Input);
        }
        let mut puzzle = generate::push(u, shape)?;
        if puzzle.start.box_at.is_none() {
            puzzle = generate::push(u, Shape::exactly((4, 4), (4, 4)))?;
        }
        Ok(Input(puzzle))
    }
}

impl<const HAS_BOX: bool, const FULL_IN_64: u8> fmt::Debug for Input<HAS_BOX, FULL_IN_64> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A walk that is sometimes very long.
pub struct LongWalkInput(pub Puzzle);

impl<'a> Arbitrary<'a> for LongWalkInput {
    fn arbitrary(u: &mut Unstructured<'a>) -> Result<Self> {
        if drawn(u).is_some() || u.ratio(15, 16)? {
            return Ok(LongWalkInput(WalkInput::arbitrary(u)?.0));
        }
        let size = *u.choose(CAPACITIES)?;
        generate::serpentine(u, size).map(LongWalkInput)
    }
}

impl fmt::Debug for LongWalkInput {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A walk or a push.
pub struct AnyInput(pub Puzzle);

impl<'a> Arbitrary<'a> for AnyInput {
    fn arbitrary(u: &mut Unstructured<'a>) -> Result<Self> {
        Ok(AnyInput(match drawn(u) {
            Some(puzzle) => puzzle,
            None if u.ratio(1, 3)? => WalkInput::arbitrary(u)?.0,
            None => LargePushInput::arbitrary(u)?.0,
        }))
    }
}

impl fmt::Debug for AnyInput {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A map, and edges for a graph that is no map.
#[derive(Debug)]
pub struct GraphInput {
    pub map: WalkInput,
    pub pairs: Vec<(u8, u8)>,
    /// Now and then, how many edges to offer the largest graph.
    pub crowd: Option<u16>,
}

impl<'a> Arbitrary<'a> for GraphInput {
    fn arbitrary(u: &mut Unstructured<'a>) -> Result<Self> {
        let crowd = match drawn(u).is_none() && u.arbitrary::<u8>()? >= 254 {
            true => Some(u.arbitrary()?),
            false => None,
        };
        let map = u.arbitrary()?;
        let pairs = (0..u.len().min(64) / 2).map(|_| u.arbitrary());
        let pairs = pairs.collect::<Result<_>>()?;
        Ok(GraphInput { map, pairs, crowd })
    }
}

/// Fresh dice for one in so many inputs, by a hash of the remaining bytes.
///
/// A fuzzer seldom returns to a slow input. This way any mutation of a quick one may give a slow one,
/// so the largest maps keep their share of the runs.
pub fn lottery(u: &Unstructured<'_>, one_in: u64) -> Option<Vec<u8>> {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let hash =
        (u.peek_bytes(u.len())?.iter()).fold(1, |hash, &byte| mix(hash, byte).rotate_left(32));
    let dice = || Vec::from_iter((0..64).map(|nth| (mix(hash, nth) >> 56) as u8));
    hash.is_multiple_of(one_in).then(dice)
}

/// The puzzle that the remaining bytes draw, if they draw one.
pub fn drawn(u: &Unstructured<'_>) -> Option<Puzzle> {
    text(u)?.parse().ok()
}

pub fn text<'a>(u: &Unstructured<'a>) -> Option<&'a str> {
    str::from_utf8(u.peek_bytes(u.len())?).ok()
}
