//! What happens between the calls of a sliced solve.

use crate::checks::generate::{self, Shape};
use crate::checks::input::{AnyInput, drawn};
use crate::checks::puzzle::Puzzle;
use crate::reference::board::{Cell, Dir};
use arbitrary::{Arbitrary, Result, Unstructured};

#[derive(Debug)]
pub struct Script {
    pub(super) first: Puzzle,
    pub(super) actions: Vec<Action>,
}

#[derive(Debug)]
pub(super) enum Action {
    /// Starts afresh on the present puzzle, whatever was under way.
    Start,
    /// One call, of this many slices.
    Resume(u16),
    /// This many steps, each after `resume` is ready or with no call of it.
    Read {
        steps: usize,
        resumes: bool,
    },
    Rewind,
    /// Flips the cell of a grid, or the wall on one side of it in a maze.
    Flip(Cell, Dir),
    /// Another map and other positions, for the same solvers.
    Replace(Box<Puzzle>),
}

impl<'a> Arbitrary<'a> for Script {
    fn arbitrary(u: &mut Unstructured<'a>) -> Result<Self> {
        if let Some(first) = drawn(u) {
            let actions = Vec::new();
            return Ok(Script { first, actions });
        }
        let AnyInput(first) = u.arbitrary()?;
        let mut size = (first.board.rows, first.board.cols);
        let mut actions = Vec::new();
        while !u.is_empty() && actions.len() < 48 {
            actions.push(match u.int_in_range(0..=15)? {
                0..3 => Action::Start,
                3..7 => Action::Resume(*u.choose(&[1, 1, 1, 0, 2, 5, 40])?),
                7..10 => Action::Read {
                    steps: *u.choose(&[1, 2, 5, 100])?,
                    resumes: u.arbitrary()?,
                },
                10 => Action::Rewind,
                11..15 => {
                    let cell = (u.choose_index(size.0)?, u.choose_index(size.1)?);
                    Action::Flip(cell, *u.choose(&Dir::ALL)?)
                }
                _ => {
                    let Some(puzzle) = of_the_same_kind(u, &first)? else {
                        continue;
                    };
                    size = (puzzle.board.rows, puzzle.board.cols);
                    Action::Replace(Box::new(puzzle))
                }
            });
        }
        Ok(Script { first, actions })
    }
}

/// A walk for a walk, perhaps with a maze in place of a grid, and a push for a push.
fn of_the_same_kind(u: &mut Unstructured<'_>, first: &Puzzle) -> Result<Option<Puzzle>> {
    let (rows, cols) = first.capacity;
    let size = match u.arbitrary()? {
        true => (first.board.rows, first.board.cols),
        false => (u.int_in_range(1..=rows)?, u.int_in_range(1..=cols)?),
    };
    let shape = Shape::exactly(size, first.capacity);
    if first.start.box_at.is_none() {
        return generate::walk(u, shape).map(Some);
    }
    Ok(Some(generate::push(u, shape)?).filter(|it| it.start.box_at.is_some()))
}
