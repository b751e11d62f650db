//! The arguments that the fuzzer chooses, as C and as Rust take them. Most are valid, so that solves
//! get far.

use crate::compare::{BAD_VALUE, Wanted};
use arbitrary::{Arbitrary, Result, Unstructured};
use gridstep::{CellSet, Direction, Footprint, Pos, Pose, Unknown, Wall};
use gridstep_c::*;

/// A number below `N` but for one time in eight, when it may be any.
#[derive(Clone, Copy, Debug)]
pub struct Below<const N: u8>(pub u8);

impl<const N: u8> Arbitrary<'_> for Below<N> {
    fn arbitrary(bytes: &mut Unstructured) -> Result<Self> {
        Ok(Self(match bytes.arbitrary()? {
            byte @ ..224u8 => byte % N,
            _ => bytes.arbitrary()?,
        }))
    }
}

impl<const N: u8> Below<N> {
    fn one_of<T: Copy>(self, values: &[T]) -> Wanted<T> {
        values.get(usize::from(self.0)).copied().ok_or(BAD_VALUE)
    }

    pub fn direction(self) -> Wanted<Direction> {
        use Direction::*;
        self.one_of(&[Up, Right, Down, Left])
    }

    pub fn wall(self) -> Wanted<Wall> {
        self.one_of(&[Wall::Open, Wall::Closed, Wall::Unknown])
    }

    pub fn unknown(self) -> Wanted<Unknown> {
        self.one_of(&[Unknown::Open, Unknown::Closed])
    }

    pub fn footprint(self, radius: u8) -> Wanted<Footprint> {
        use Footprint::*;
        self.one_of(&[Square(radius), Round(radius), Diamond(radius)])
    }

    pub fn first_of<T>(self, items: &[T]) -> &[T] {
        items.get(..self.0.into()).unwrap_or(items)
    }
}

/// The rows or columns of a map: few, which is quick, or none or too many.
#[derive(Clone, Copy, Debug)]
pub struct Side(pub u8);

impl Arbitrary<'_> for Side {
    fn arbitrary(bytes: &mut Unstructured) -> Result<Self> {
        Ok(Self(Below::<6>::arbitrary(bytes)?.0.wrapping_add(1)))
    }
}

#[derive(Clone, Copy, Debug, Arbitrary)]
pub struct Spot(Below<4>, Below<4>);

impl Spot {
    pub fn at(pos: Pos) -> Self {
        Self(Below(pos.row), Below(pos.col))
    }

    pub fn c(self) -> gridstep_pos {
        let (row, col) = (self.0.0, self.1.0);
        gridstep_pos { row, col }
    }

    pub fn pos(self) -> Pos {
        Pos::new(self.0.0, self.1.0)
    }

    pub fn facing(self, way: Below<4>) -> Wanted<Pose> {
        Ok(Pose::new(self.pos(), way.direction()?))
    }
}

#[derive(Clone, Copy, Debug, Arbitrary)]
pub struct Spots([Option<Spot>; 3]);

impl Spots {
    pub fn c(self) -> Vec<gridstep_pos> {
        self.0.into_iter().flatten().map(Spot::c).collect()
    }

    pub fn iter(self) -> impl Iterator<Item = Pos> + Clone {
        self.0.into_iter().flatten().map(Spot::pos)
    }

    pub fn set(self) -> Wanted<CellSet> {
        Ok(CellSet::of(&Vec::from_iter(self.iter()))?)
    }
}

#[derive(Clone, Copy, Debug, Arbitrary)]
pub struct Heading(pub Option<Below<4>>);

impl Heading {
    pub fn c(self) -> gridstep_direction {
        self.0.map_or(GRIDSTEP_ANY_HEADING, |direction| direction.0)
    }

    pub fn get(self) -> Wanted<Option<Direction>> {
        let given = self.0.filter(|way| way.0 != GRIDSTEP_ANY_HEADING);
        given.map(Below::direction).transpose()
    }

    pub fn at(self, spot: Spot) -> Wanted<Pose> {
        Ok(Pose::new(spot.pos(), self.get()?.unwrap_or(Direction::Up)))
    }
}

#[derive(Clone, Copy, Debug, Arbitrary)]
pub struct Route([Option<Below<4>>; 8]);

impl Route {
    pub fn c(self) -> Vec<gridstep_direction> {
        self.0.into_iter().flatten().map(|way| way.0).collect()
    }

    pub fn get(self) -> Wanted<Vec<Direction>> {
        self.0.into_iter().flatten().map(Below::direction).collect()
    }
}

/// Which pointer of a call is null, if any.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Null {
    None,
    Solver,
    Map,
}

impl Arbitrary<'_> for Null {
    fn arbitrary(bytes: &mut Unstructured) -> Result<Self> {
        Ok(match bytes.arbitrary()? {
            254u8 => Self::Solver,
            255 => Self::Map,
            _ => Self::None,
        })
    }
}
