//! Every grid of up to 12 cells and every maze of up to 9, with every placement. The priced solvers
//! meet each placement once, with a heading and prices that vary from one to the next.

use support::checks::answer::{check_answer, check_count, reference_totals};
use support::checks::puzzle::Puzzle;
use support::checks::rig::{Rig, Solver, rig_for};
use support::checks::{ShowOnPanic, field};
use support::reference::board::{Board, Dir, Edge};
use support::reference::rules::Prices;

const PRICES: [Prices; 7] = [
    Prices::new(10, 10, 15),
    Prices::new(1, 1, 0),
    Prices::new(0, 0, 1),
    Prices::new(0, 0, 0),
    Prices::new(7, 1, 2),
    Prices::new(1, 9, 3),
    Prices::new(65535, 65535, 65535),
];

fn shapes(most_cells: usize) -> impl Iterator<Item = Board> {
    (1..=most_cells)
        .flat_map(move |rows| (1..=most_cells / rows).map(move |cols| Board::new(rows, cols)))
}

fn grids() -> impl Iterator<Item = Board> {
    shapes(12).flat_map(|open| {
        (0..1 << (open.rows * open.cols)).map(move |walls: u32| {
            let mut board = open.clone();
            for (bit, cell) in open.cells().enumerate() {
                board.floor[cell] = walls >> bit & 1 == 0;
            }
            board
        })
    })
}

fn mazes() -> impl Iterator<Item = Board> {
    shapes(9).flat_map(|open| {
        let inner = Vec::from_iter(open.inner_sides());
        (0..1 << inner.len()).map(move |walls: u32| {
            let mut board = open.clone();
            for (bit, &(cell, dir)) in inner.iter().enumerate() {
                let edge = [Edge::Open, Edge::Closed][walls as usize >> bit & 1];
                board.set_edge(cell, dir, edge);
            }
            board
        })
    })
}

/// Returns the number of placements that it has checked.
fn check_placements(board: Board, is_maze: bool, turn: &mut usize) -> usize {
    let floor = board.floor_cells();
    let mut puzzle = Puzzle {
        is_maze,
        ..Puzzle::new(board, (0, 0), (0, 0))
    };
    let boxes = floor.iter().filter(|_| !is_maze).copied().map(Some);
    let mut placements = 0;
    for box_at in boxes.chain([None]) {
        puzzle.start.box_at = box_at;
        let solvers = Solver::suited_to(&puzzle).iter();
        let mut rigs = Vec::from_iter(solvers.map(|&it| (it, rig_for(it, &puzzle))));
        for &player in floor.iter().filter(|&&player| Some(player) != box_at) {
            *turn += 1;
            puzzle.start.player = player;
            puzzle.prices = PRICES[*turn % PRICES.len()];
            puzzle.heading = Dir::ALL.get(*turn % 5).copied();
            for (solver, rig) in &mut rigs {
                check_goals(&mut **rig, *solver, &mut puzzle);
            }
            if box_at.is_none() {
                field::check(&puzzle);
            }
            placements += floor.len();
        }
    }
    placements
}

fn check_goals(rig: &mut dyn Rig, solver: Solver, puzzle: &mut Puzzle) {
    let totals = reference_totals(solver, puzzle);
    for goal in puzzle.board.floor_cells() {
        puzzle.goals[0] = goal;
        let _shown = ShowOnPanic(&*puzzle);
        match totals[goal] {
            None => check_count(rig, puzzle, None),
            total => drop(check_answer(rig, solver, puzzle, total)),
        }
    }
}

fn check_all(boards: impl Iterator<Item = Board>, is_maze: bool) -> usize {
    let mut turn = 0;
    boards
        .map(|board| check_placements(board, is_maze, &mut turn))
        .sum()
}

#[test]
fn a_sample_of_the_grids_and_mazes() {
    assert!(check_all(grids().step_by(61), false) > 100_000);
    assert!(check_all(mazes().step_by(31), true) > 10_000);
}

#[test]
#[ignore = "complete, so slow; .ci/fuzz runs it"]
fn every_grid() {
    // With `floor` cells there are `floor²` walks and `floor² (floor - 1)` pushes.
    let placements: usize = grids().map(|board| board.floor_cells().len().pow(3)).sum();
    assert_eq!(check_all(grids(), false), placements);
    println!("{} grids, {placements} placements", grids().count());
}

#[test]
#[ignore = "complete, so slow; .ci/fuzz runs it"]
fn every_maze() {
    let placements: usize = mazes().map(|board| board.cells().count().pow(2)).sum();
    assert_eq!(check_all(mazes(), true), placements);
    println!("{} mazes, {placements} placements", mazes().count());
}
