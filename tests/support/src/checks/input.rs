//! What the fuzz targets take. Bytes that draw a puzzle are that puzzle, so seeds and past failures
//! are readable and outlive any change to the generators. All other bytes drive the generators.

use super::dice::Lot;
use super::generate::{self, Shape};
use super::puzzle::Puzzle;
use super::rig::CAPACITIES;
use arbitrary::{Arbitrary, Result, Unstructured};

/// A puzzle with a box or without, as asked. Every run can afford `FLOOR` cells of floor, and more
/// come [by lot](Lot).
#[derive(Debug)]
pub struct Input<const HAS_BOX: bool, const FLOOR: usize>(pub Puzzle);

pub type WalkInput = Input<false, 150>;
pub type PushInput = Input<true, 56>;
pub type PricedPushInput = Input<true, 22>;

impl<'a, const HAS_BOX: bool, const FLOOR: usize> Arbitrary<'a> for Input<HAS_BOX, FLOOR> {
    fn arbitrary(u: &mut Unstructured<'a>) -> Result<Self> {
        let is_wanted = |it: &Puzzle| it.start.box_at.is_some() == HAS_BOX && !it.is_large();
        if let Some(puzzle) = drawn(u).filter(is_wanted) {
            return Ok(Input(puzzle));
        }
        // The references take time in proportion to their states.
        let (lot, states) = (Lot::of(u), |floor: usize| floor.pow(1 + HAS_BOX as u32));
        let affords = |floor| lot.affords(states(floor), states(FLOOR));
        if HAS_BOX && affords(1100) {
            return generate::pillars(&mut Unstructured::new(&lot.noise())).map(Input);
        }
        let generate = [generate::walk, generate::push][usize::from(HAS_BOX)];
        let (is_placed, mut shape) = (u.ratio(1, 3)?, Shape::arbitrary(u)?);
        // A quarter of a map may be floor even so, but most large maps need not be made at all.
        if !affords(shape.cells() / 4) {
            shape = Shape::small(u)?;
        }
        let mut puzzle = generate(u, shape)?;
        if !is_wanted(&puzzle) || !affords(puzzle.board.floor_cells().len()) {
            let shape = Shape::small(u)?;
            puzzle = generate(u, shape)?;
        }
        match is_placed {
            true => generate::placed(u, &puzzle).map(Input),
            false => Ok(Input(puzzle)),
        }
    }
}

/// A walk that is sometimes very long.
#[derive(Debug)]
pub struct LongWalkInput(pub Puzzle);

impl<'a> Arbitrary<'a> for LongWalkInput {
    fn arbitrary(u: &mut Unstructured<'a>) -> Result<Self> {
        let lot = Lot::of(u);
        if drawn(u).is_some() || !lot.affords(61, 1) {
            return Ok(LongWalkInput(WalkInput::arbitrary(u)?.0));
        }
        let noise = lot.noise();
        let u = &mut Unstructured::new(&noise);
        let size = *u.choose(&CAPACITIES[2..])?;
        generate::serpentine(u, size).map(LongWalkInput)
    }
}

/// A walk or a push, for checks that run no reference and so can afford large maps.
#[derive(Debug)]
pub struct AnyInput(pub Puzzle);

impl<'a> Arbitrary<'a> for AnyInput {
    fn arbitrary(u: &mut Unstructured<'a>) -> Result<Self> {
        Ok(AnyInput(match drawn(u).filter(|it| !it.is_large()) {
            Some(puzzle) => puzzle,
            None if u.ratio(1, 3)? => WalkInput::arbitrary(u)?.0,
            None => Input::<true, 200>::arbitrary(u)?.0,
        }))
    }
}

/// The puzzle that the remaining bytes draw, if they draw one.
pub fn drawn(u: &Unstructured<'_>) -> Option<Puzzle> {
    text(u)?.parse().ok()
}

pub fn text<'a>(u: &Unstructured<'a>) -> Option<&'a str> {
    str::from_utf8(u.peek_bytes(u.len())?).ok()
}
