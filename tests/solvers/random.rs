//! Seeded noise through the fuzz targets' own generators and checks, and then through every
//! capacity at its full size.

use crate::noise;
use arbitrary::{Arbitrary, Result, Unstructured};
use support::checks::answer::reference_totals;
use support::checks::generate::{self, Shape};
use support::checks::input::{AnyInput, LongWalkInput, PricedPushInput, WalkInput};
use support::checks::puzzle::Puzzle;
use support::checks::rig::{CAPACITIES, Solver};
use support::checks::seeds::decode;
use support::checks::{check_puzzle, field, graph, invariants, solve};

pub fn inputs<T: for<'a> Arbitrary<'a>>(count: u64) -> impl Iterator<Item = T> {
    (0..count).map(|seed| decode(&noise(seed)))
}

type Generator = fn(&mut Unstructured<'_>, Shape) -> Result<Puzzle>;

fn full_size(generate: Generator, each: u64) -> impl Iterator<Item = Puzzle> {
    CAPACITIES.iter().flat_map(move |&size| {
        let shape = Shape::exactly(size, size);
        (0..each).map(move |seed| generate(&mut Unstructured::new(&noise(seed)), shape).unwrap())
    })
}

fn walks(count: u64) -> impl Iterator<Item = Puzzle> {
    let mixed = inputs(count).map(|input: WalkInput| input.0);
    mixed.chain(full_size(generate::walk, 20))
}

fn pushes(count: u64, each_capacity: u64) -> impl Iterator<Item = Puzzle> {
    let mixed = inputs(count).map(|input: PricedPushInput| input.0);
    let full = full_size(generate::push, each_capacity);
    mixed.chain(full.filter(|puzzle| puzzle.start.box_at.is_some()))
}

#[test]
fn walker() {
    walks(2000).for_each(|puzzle| solve::check(Solver::Walker, &puzzle));
}

#[test]
fn pusher() {
    pushes(2000, 6).for_each(|puzzle| solve::check(Solver::Pusher, &puzzle));
}

#[test]
fn field() {
    walks(1000).for_each(|puzzle| field::check(&puzzle));
}

#[test]
fn long_walks() {
    let is_long = |puzzle: &Puzzle| {
        let totals = reference_totals(Solver::Walker, puzzle);
        totals[puzzle.goals[0]] > Some(255)
    };
    let puzzles = inputs(3000).map(|input: LongWalkInput| input.0);
    let long = Vec::from_iter(puzzles.filter(is_long));
    assert!(long.len() >= 3, "only {} are long", long.len());
    long.iter().for_each(check_puzzle);
}

#[test]
fn a_drawn_box_never_reaches_a_target_for_walks() {
    assert_eq!(decode::<WalkInput>(b"SBT").0.start.box_at, None);
    assert_eq!(decode::<LongWalkInput>(b"SBT").0.start.box_at, None);
}

#[test]
fn heading_walker() {
    walks(1500).for_each(|puzzle| solve::check(Solver::HeadingWalker, &puzzle));
}

#[test]
fn heading_pusher() {
    pushes(1000, 2).for_each(|puzzle| solve::check(Solver::HeadingPusher, &puzzle));
}

#[test]
fn graph() {
    inputs(500).for_each(|input| graph::check(&input));
}

#[test]
fn invariants() {
    inputs(500).for_each(|input: AnyInput| invariants::check(&input.0));
}
