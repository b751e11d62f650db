//! Calls, and changes to the puzzle between them.

use crate::checks::answer::MOST_STEPS;
use crate::checks::dice::{cell_on, short, stray};
use crate::checks::generate::{self, Shape};
use crate::checks::input::{Input, drawn};
use crate::checks::puzzle::Puzzle;
use crate::reference::board::{Cell, Dir};
use arbitrary::{Arbitrary, Result, Unstructured};

#[derive(Debug)]
pub struct Script {
    pub first: Puzzle,
    pub actions: Vec<Action>,
}

#[derive(Clone, Debug)]
pub enum Action {
    Count,
    /// Solves, and takes so many steps from the iterator.
    Open(usize),
    /// Asks one of the solver's two questions about cells, if it has any.
    Survey(bool),
    Start,
    /// One call, of this many slices.
    Resume(u16),
    /// So many calls. Before each, `resume` is called at this pace until it is ready, or with a pace
    /// of 0 not at all.
    Read(Unit, usize, u16),
    Rewind,
    Change(Change),
}

/// What one call reads.
#[derive(Clone, Copy, Debug)]
pub enum Unit {
    Step,
    Command,
}

/// A piece may land on a wall, or off the map.
#[derive(Clone, Debug)]
pub enum Change {
    Flip(Cell, Dir),
    /// A maze's unknown walls count the other way.
    Hope,
    Player(Cell),
    Box(Cell),
    Goal(Cell),
    Replace(Box<Puzzle>),
}

impl Change {
    pub fn apply(&self, puzzle: &mut Puzzle) {
        match *self {
            Change::Flip(cell, dir) => puzzle.flip(cell, dir),
            Change::Hope => puzzle.board.unknown_is_open ^= puzzle.is_maze,
            Change::Player(cell) => puzzle.start.player = cell,
            Change::Box(cell) => puzzle.start.box_at = puzzle.start.box_at.and(Some(cell)),
            Change::Goal(cell) => puzzle.goals[0] = cell,
            Change::Replace(ref other) => puzzle.clone_from(other),
        }
    }
}

fn first_puzzle(u: &mut Unstructured<'_>) -> Result<Puzzle> {
    Ok(match drawn(u).filter(|puzzle| !puzzle.is_large()) {
        Some(puzzle) => puzzle,
        None if u.arbitrary()? => Input::<false, 48>::arbitrary(u)?.0,
        None => Input::<true, 48>::arbitrary(u)?.0,
    })
}

/// Mostly near the start or the goal, since the rest of the map may be solid.
fn cell_of(u: &mut Unstructured<'_>, puzzle: &Puzzle) -> Result<Cell> {
    let (size, pick) = (puzzle.board.size(), u.int_in_range(0..=4)?);
    let Some(&centre) = [puzzle.start.cargo(), puzzle.goals[0]].get(pick / 2) else {
        return cell_on(u, size);
    };
    let near = |line: usize, by: usize, lines: usize| (line + by).saturating_sub(3).min(lines - 1);
    let by = cell_on(u, (7, 7))?;
    Ok((near(centre.0, by.0, size.0), near(centre.1, by.1, size.1)))
}

fn flip(u: &mut Unstructured<'_>, puzzle: &Puzzle) -> Result<Action> {
    let change = Change::Flip(cell_of(u, puzzle)?, *u.choose(&Dir::ALL)?);
    Ok(Action::Change(change))
}

/// A walk for a walk, perhaps with a maze in place of a grid, and a push for a push.
fn of_the_same_kind(u: &mut Unstructured<'_>, like: &Puzzle) -> Result<Puzzle> {
    let (rows, cols) = like.capacity;
    let size = match u.arbitrary()? {
        true if like.board.rows * like.board.cols <= 200 => like.board.size(),
        _ => cell_on(u, (rows.min(10), cols.min(10))).map(|last| (last.0 + 1, last.1 + 1))?,
    };
    let shape = Shape::exactly(size, like.capacity);
    if like.start.box_at.is_none() {
        return generate::walk(u, shape);
    }
    let puzzle = Some(generate::push(u, shape)?).filter(|it| it.start.box_at.is_some());
    Ok(puzzle.unwrap_or_else(|| like.clone()))
}

impl<'a> Arbitrary<'a> for Script {
    fn arbitrary(u: &mut Unstructured<'a>) -> Result<Self> {
        let first = first_puzzle(u)?;
        let (mut last, mut actions) = (first.clone(), vec![Action::Start]);
        let amount = |u: &mut Unstructured<'_>| u.choose_iter([1, 0, 2, 5, MOST_STEPS]);
        while !u.is_empty() && actions.len() < 32 {
            actions.push(match u.int_in_range(0..=27)? {
                0..3 => Action::Start,
                3..6 => Action::Open(amount(u)?),
                6 => Action::Count,
                7 => Action::Survey(u.arbitrary()?),
                8..12 => Action::Resume(short(u)?),
                12..15 => Action::Read(Unit::Step, amount(u)?, u.int_in_range(0..=1)?),
                15..17 => Action::Read(Unit::Command, amount(u)?, u.int_in_range(0..=1)?),
                17 => Action::Rewind,
                18..23 => flip(u, &last)?,
                23 => Action::Change(Change::Hope),
                24..26 => {
                    let (piece, cell) = (u.choose_index(3)?, cell_of(u, &last)?);
                    let place = [Change::Player, Change::Box, Change::Goal][piece];
                    Action::Change(place(stray(u, cell, last.board.size())?))
                }
                _ => {
                    last = of_the_same_kind(u, &last)?;
                    Action::Change(Change::Replace(Box::new(last.clone())))
                }
            });
        }
        Ok(Script { first, actions })
    }
}

/// A script in which walls change in the middle of every search, and may change back.
#[derive(Debug)]
pub struct Interrupted(pub Script);

impl<'a> Arbitrary<'a> for Interrupted {
    fn arbitrary(u: &mut Unstructured<'a>) -> Result<Self> {
        let (first, mut actions) = (first_puzzle(u)?, Vec::new());
        while !u.is_empty() && actions.len() < 32 {
            let flips = (0..u.int_in_range(1..=4)?).map(|_| flip(u, &first));
            let mut flips = flips.collect::<Result<Vec<_>>>()?;
            if u.ratio(1, 8)? {
                flips.push(Action::Change(Change::Hope));
            }
            let pause = |u: &mut Unstructured<'_>| {
                let most = *u.choose(&[2, 8, 40, 255])?;
                Ok(Action::Resume(u.int_in_range(0..=most)?))
            };
            actions.extend([Action::Start, pause(u)?]);
            if u.ratio(1, 4)? {
                actions.push(Action::Read(Unit::Step, u.int_in_range(1..=8)?, 1));
            }
            actions.extend_from_slice(&flips);
            let undone = u
                .choose_index(2 * flips.len())?
                .saturating_sub(flips.len() - 1);
            actions.push(pause(u)?);
            actions.extend_from_slice(&flips[..undone]);
            let unit = *u.choose(&[Unit::Step, Unit::Command])?;
            actions.push(Action::Read(unit, MOST_STEPS, 1));
            actions.extend_from_slice(&flips[undone..]);
        }
        Ok(Interrupted(Script { first, actions }))
    }
}
