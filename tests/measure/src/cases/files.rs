//! The `.jsonl` files of `tests/cases`.

use super::generate::unmarked;
use crate::puzzles::{Cell, GridPuzzle, cells};
use serde_json::{Value, json};
use std::path::PathBuf;
use std::{fs, io};

/// One line of a file.
#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub puzzle: GridPuzzle,
    /// The fewest moves, or with a box the fewest pushes.
    pub expected: Option<u32>,
    /// The fewest steps among the plans with the fewest pushes.
    pub moves: Option<u32>,
}

/// Where the set `bench`, `bench2`, `hard` or `worst` is kept.
fn path(set: &str) -> PathBuf {
    crate::build::in_checkout(format!("tests/cases/{set}.jsonl"))
}

/// Panics if the file is missing or malformed.
pub fn read(set: &str) -> Vec<Case> {
    let path = path(set);
    let text = fs::read_to_string(&path).unwrap_or_else(|e| panic!("{}: {e}", path.display()));
    let parse = |line| Case::parse(line).unwrap_or_else(|| panic!("{set}: bad line {line}"));
    text.lines().map(parse).collect()
}

pub fn write(set: &str, cases: &[Case]) -> io::Result<()> {
    let lines: String = cases.iter().map(|case| case.to_line() + "\n").collect();
    fs::write(path(set), lines)
}

impl Case {
    fn parse(line: &str) -> Option<Self> {
        let line: Value = serde_json::from_str(line).ok()?;
        let rows: Vec<String> = serde_json::from_value(line["grid"].clone()).ok()?;
        let count = |field: &str| Some(u32::try_from(line[field].as_i64()?).ok());
        Some(Self {
            name: line["name"].as_str()?.to_owned(),
            puzzle: from_picture(&rows)?,
            expected: count("expected")?,
            moves: count("moves")?,
        })
    }

    fn to_line(&self) -> String {
        let count = |count: Option<u32>| count.map_or(-1, i64::from);
        let (name, grid) = (json!(self.name), picture(&self.puzzle));
        let (expected, moves) = (count(self.expected), count(self.moves));
        let kind = ["walk", "push"][usize::from(self.puzzle.has_box())];
        format!(
            r#"{{"name": {name}, "kind": "{kind}", "grid": {grid:?}, "expected": {expected}, "moves": {moves}}}"#
        )
    }
}

fn from_picture(rows: &[String]) -> Option<GridPuzzle> {
    let (height, width) = (rows.len().try_into(), rows.first()?.len().try_into());
    let mut puzzle = unmarked(height.ok()?, width.ok()?, &[]);
    for cell in cells(puzzle.rows, puzzle.cols) {
        let (row, col) = (usize::from(cell.row), usize::from(cell.col));
        match rows[row].as_bytes().get(col)? {
            b'#' => continue,
            b'.' => {}
            b'S' => puzzle.start = cell,
            b'B' => puzzle.box_at = cell,
            b'T' => puzzle.target = cell,
            _ => return None,
        }
        puzzle.floor[row] |= 1 << col;
    }
    Some(puzzle)
}

/// Rows of `.#SBT`.
pub fn picture(puzzle: &GridPuzzle) -> Vec<String> {
    let symbol = |cell| match cell {
        _ if cell == puzzle.start => 'S',
        _ if cell == puzzle.box_at => 'B',
        _ if cell == puzzle.target => 'T',
        _ if puzzle.is_floor(cell) => '.',
        _ => '#',
    };
    let line = |row| {
        (0..puzzle.cols)
            .map(|col| symbol(Cell::new(row, col)))
            .collect()
    };
    (0..puzzle.rows).map(line).collect()
}
