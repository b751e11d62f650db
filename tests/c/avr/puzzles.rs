//! Writes the hard cases, the fuzz seeds and some of the fuzzer's own puzzles to standard output,
//! in the bytes that `harness.c` reads. Usage: `puzzles ROWS COLS`, the archive's capacity.

use arbitrary::{Arbitrary, Unstructured};
use std::io::{self, Write};
use std::{env, fs, path::Path};
use support::checks::generate::{self, Shape};
use support::checks::input::AnyInput;
use support::checks::puzzle::Puzzle;
use support::reference::board::{Board, Cell, Dir, Edge};

type Size = (usize, usize);

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../..");

/// As many goals as `harness.h` has room for.
const MOST_GOALS: usize = 4;

fn main() -> io::Result<()> {
    let side = |index| env::args().nth(index).unwrap().parse().unwrap();
    let capacity = (side(1), side(2));
    let (hard, seeds) = (hard_cases()?, fuzz_seeds()?);
    assert!(hard.len() >= 60 && seeds.len() >= 15, "files are missing");
    let mut out = io::stdout().lock();
    for puzzle in hard.iter().chain(&seeds).chain(&generated(capacity)) {
        for window in windows(puzzle, capacity) {
            out.write_all(&encode(&window))?;
        }
    }
    Ok(())
}

fn hard_cases() -> io::Result<Vec<Puzzle>> {
    let text = fs::read_to_string(Path::new(ROOT).join("tests/cases/hard.jsonl"))?;
    let puzzle = |line| {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let rows: Vec<String> = serde_json::from_value(case["grid"].clone()).unwrap();
        rows.join("\n").parse().unwrap()
    };
    Ok(text.lines().map(puzzle).collect())
}

fn fuzz_seeds() -> io::Result<Vec<Puzzle>> {
    let mut paths = Vec::new();
    for folder in ["walks", "pushes"] {
        for entry in Path::new(ROOT).join("fuzz/seeds").join(folder).read_dir()? {
            paths.push(entry?.path());
        }
    }
    paths.sort();
    let puzzle = |bytes: Vec<u8>| {
        AnyInput::arbitrary(&mut Unstructured::new(&bytes))
            .unwrap()
            .0
    };
    paths.iter().map(|it| fs::read(it).map(puzzle)).collect()
}

/// Most hard cases are too large to stay hard, so some of these fill the capacity.
fn generated(capacity: Size) -> Vec<Puzzle> {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut bytes = [0; 2048];
    let mut puzzle = |index| {
        rng.fill(&mut bytes);
        let (dice, full) = (
            &mut Unstructured::new(&bytes),
            Shape::exactly(capacity, capacity),
        );
        match index % 6 {
            0 | 1 => generate::walk(dice, full),
            2 => generate::push(dice, full),
            _ => AnyInput::arbitrary(dice).map(|input| input.0),
        }
    };
    (0..180).map(|index| puzzle(index).unwrap()).collect()
}

/// The puzzle if it fits, or else as much as fits from each of its corners.
fn windows(puzzle: &Puzzle, capacity: Size) -> Vec<Puzzle> {
    let Board { rows, cols, .. } = puzzle.board;
    let size = (rows.min(capacity.0), cols.min(capacity.1));
    let (bottom, right) = (rows - size.0, cols - size.1);
    let mut corners = vec![(0, 0), (0, right), (bottom, 0), (bottom, right)];
    corners.sort();
    corners.dedup();
    let windows = corners.into_iter().map(|it| window(puzzle, it, size));
    windows.collect()
}

/// A mark outside the window moves to the nearest cell inside, which becomes floor.
fn window(puzzle: &Puzzle, (top, left): Cell, (rows, cols): Size) -> Puzzle {
    let mut board = Board::new(rows, cols);
    board.unknown_is_open = puzzle.board.unknown_is_open;
    for cell in board.cells() {
        let source = (top + cell.0, left + cell.1);
        board.floor[cell] = puzzle.board.floor[source];
        for dir in [Dir::Right, Dir::Down] {
            if board.neighbor(cell, dir).is_some() {
                board.set_edge(cell, dir, puzzle.board.edge(source, dir));
            }
        }
    }
    let mut window = puzzle.clone();
    let start = &mut window.start;
    for mark in (window.goals.iter_mut().chain(&mut start.box_at)).chain([&mut start.player]) {
        let row = mark.0.saturating_sub(top).min(rows - 1);
        *mark = (row, mark.1.saturating_sub(left).min(cols - 1));
        board.floor[*mark] = true;
    }
    Puzzle { board, ..window }
}

/// Values are those of `gridstep.h`.
fn encode(puzzle: &Puzzle) -> Vec<u8> {
    let Puzzle { board, prices, .. } = puzzle;
    let mut bytes = vec![board.rows as u8, board.cols as u8, puzzle.is_maze.into()];
    bytes.push((!board.unknown_is_open).into());
    bytes.push(puzzle.heading.map_or(128, |dir| dir as u8));
    for price in [prices.step, prices.push, prices.turn] {
        bytes.extend((price as u16).to_le_bytes());
    }
    let goals = &puzzle.goals[..puzzle.goals.len().min(MOST_GOALS)];
    bytes.push(goals.len() as u8);
    let marks = [
        puzzle.start.player,
        puzzle.start.box_at.unwrap_or((255, 255)),
    ];
    for &(row, col) in marks.iter().chain(goals) {
        bytes.extend([row as u8, col as u8]);
    }
    for cell in board.cells() {
        if !puzzle.is_maze {
            bytes.push((!board.floor[cell]).into());
            continue;
        }
        for dir in [Dir::Right, Dir::Down] {
            let edge = board.neighbor(cell, dir).map(|_| board.edge(cell, dir));
            bytes.push(match edge {
                Some(Edge::Open) => 0,
                Some(Edge::Closed) | None => 1,
                Some(Edge::Unknown) => 2,
            });
        }
    }
    bytes
}
