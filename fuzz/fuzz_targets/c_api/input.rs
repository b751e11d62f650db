//! The calls that the fuzzer chooses from. Most arguments are valid, so that solves get far.

use arbitrary::{Arbitrary, Result, Unstructured};
use gridstep_c::*;

#[derive(Debug, Arbitrary)]
pub enum MapCall {
    Init,
    Paint(u8),
    MakeGrid(Side, Side),
    MakeMaze(Side, Side, Below<3>),
    SetCell(Spot, Below<2>),
    SetWall(Spot, Below<4>, Below<3>),
    TreatUnknownAs(Below<2>),
    WriteAndReadBack { capacity: u8 },
    ReadAnything { as_maze: bool, text: [u8; 6] },
}

#[derive(Debug, Arbitrary)]
pub enum SolverCall {
    Init(Solver),
    Paint(Solver, u8),
    Solve(Solver, Query, Want),
    Next(Solver, Item, Null),
    All(Solver, Item, Below<24>, Null),
    Resume(Solver, Below<3>, Null),
    Rewind(Solver),
    End(Solver),
}

#[derive(Debug, Arbitrary)]
pub enum FieldCall {
    Init,
    Paint(u8),
    Fill {
        goals: [Option<Spot>; 2],
        in_slices: bool,
    },
    Ask(Spot, Heading),
}

#[derive(Clone, Copy, Debug, PartialEq, Arbitrary)]
pub enum Solver {
    Walker,
    Pusher,
    HeadingWalker,
    HeadingPusher,
}

#[derive(Clone, Copy, Debug, PartialEq, Arbitrary)]
pub enum Want {
    Total,
    Steps,
    /// The same as `Steps`, by `_start` and `_resume`.
    Slices,
}

#[derive(Clone, Copy, Debug, PartialEq, Arbitrary)]
pub enum Item {
    Step,
    Command,
}

/// Each solver takes the parts that it needs.
#[derive(Clone, Copy, Debug, Arbitrary)]
pub struct Query {
    pub from: Spot,
    pub box_at: Spot,
    pub goals: [Spot; 2],
    pub goal_count: Below<3>,
    /// For the walker: use the `_to_any` functions, with this rule for unknown walls.
    pub to_any: Option<Below<2>>,
    pub heading: Heading,
    pub prices: [u16; 3],
    pub null: Null,
}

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

/// The rows or columns of a map: few, since the reference is slow on many, or none or too many.
#[derive(Clone, Copy, Debug, Arbitrary)]
pub struct Side(Below<6>);

impl Side {
    pub fn get(self) -> u8 {
        match self.0.0 {
            small @ ..32 => small % 6 + 1,
            255 => 0,
            large => large + 1,
        }
    }
}

#[derive(Clone, Copy, Debug, Arbitrary)]
pub struct Spot(Below<4>, Below<4>);

impl Spot {
    pub fn new((row, col): (usize, usize)) -> Self {
        Self(Below(row as u8), Below(col as u8))
    }

    pub fn pos(self) -> gridstep_pos {
        let (row, col) = (self.0.0, self.1.0);
        gridstep_pos { row, col }
    }

    pub fn cell(self) -> (usize, usize) {
        (self.0.0.into(), self.1.0.into())
    }
}

#[derive(Clone, Copy, Debug, Arbitrary)]
pub struct Heading(Option<Below<4>>);

impl Heading {
    pub fn get(self) -> gridstep_direction {
        self.0.map_or(GRIDSTEP_ANY_HEADING, |direction| direction.0)
    }

    pub fn is_valid(self) -> bool {
        matches!(self.get(), ..4 | GRIDSTEP_ANY_HEADING)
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

impl Solver {
    pub fn pushes(self) -> bool {
        matches!(self, Self::Pusher | Self::HeadingPusher)
    }
}

impl Query {
    pub fn goals_of(&self, solver: Solver) -> Vec<Spot> {
        let mut goals = self.goals[..usize::from(self.goal_count.0.min(2))].to_vec();
        match (solver, self.to_any) {
            (Solver::HeadingWalker, _) => {}
            // No set holds a cell beyond the capacity.
            (Solver::Walker, Some(_)) => goals.retain(|it| it.0.0 < 20 && it.1.0 < 20),
            _ => return vec![self.goals[0]],
        }
        goals
    }

    /// The `unknown_as` of a solve that takes one.
    pub fn rule_of(&self, solver: Solver) -> Option<gridstep_wall> {
        self.to_any
            .filter(|_| solver == Solver::Walker)
            .map(|rule| rule.0)
    }
}
