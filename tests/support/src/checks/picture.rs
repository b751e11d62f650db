//! The text form of a puzzle: what a failure prints, a test shows and a seed file holds.
//!
//! ```text
//! capacity 8x8         unknown open
//! prices 10,10,15      +-+-+-+
//! heading up           |S  ?T|
//! .#T.                 + +-+ +
//! SB..                 |     |
//!                      +-+-+-+
//! ```
//!
//! Every setting is optional, and `dock up` is the way to face at the end.
//! `s` and `b` are the player and the box when they start on a goal.

use super::puzzle::Puzzle;
use super::rig::{CAPACITIES, LARGE_CAPACITIES, capacities_for};
use crate::reference::board::{Board, Cell, Dir, Edge};
use crate::reference::rules::Prices;
use std::fmt::{self, Write};
use std::str::FromStr;

const HEADINGS: [&str; 4] = ["up", "right", "down", "left"];

impl Puzzle {
    fn symbol(&self, cell: Cell) -> char {
        let (is_player, is_box) = (self.start.player == cell, self.start.box_at == Some(cell));
        match self.goals.contains(&cell) {
            true if is_player => 's',
            true if is_box => 'b',
            true => 'T',
            false if is_player => 'S',
            false if is_box => 'B',
            false if self.is_maze => ' ',
            false if self.board.floor[cell] => '.',
            false => '#',
        }
    }

    fn draw_row(&self, row: usize, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut cells = (0..self.board.cols).map(|col| (row, col));
        if !self.is_maze {
            cells.try_for_each(|cell| f.write_char(self.symbol(cell)))?;
            return writeln!(f);
        }
        let wall = |cell, dir, closed| match self.board.edge(cell, dir) {
            Edge::Open => ' ',
            Edge::Closed => closed,
            Edge::Unknown => '?',
        };
        let (mut middle, mut below) = (String::from("|"), String::from("+"));
        for cell in cells {
            middle.extend([self.symbol(cell), wall(cell, Dir::Right, '|')]);
            below.extend([wall(cell, Dir::Down, '-'), '+']);
        }
        writeln!(f, "{middle}\n{below}")
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Prices { step, push, turn } = self.prices;
        writeln!(f, "capacity {}x{}", self.capacity.0, self.capacity.1)?;
        writeln!(f, "prices {step},{push},{turn}")?;
        for (name, dir) in [("heading", self.heading), ("dock", self.last_heading)] {
            if let Some(dir) = dir {
                writeln!(f, "{name} {}", HEADINGS[dir as usize])?;
            }
        }
        if self.board.unknown_is_open {
            writeln!(f, "unknown open")?;
        }
        if self.is_maze {
            writeln!(f, "+{}", "-+".repeat(self.board.cols))?;
        }
        (0..self.board.rows).try_for_each(|row| self.draw_row(row, f))
    }
}

/// Prints a line of a test.
impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "check_picture(\"")?;
        let text = self.to_string();
        text.lines()
            .try_for_each(|line| writeln!(f, "    {line}"))?;
        write!(f, "\");")
    }
}

impl FromStr for Puzzle {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Puzzle, &'static str> {
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        let is_setting = |line: &&str| line.contains(' ') && line.starts_with(char::is_alphabetic);
        let (settings, rows): (Vec<&str>, Vec<&str>) = lines.partition(is_setting);
        let mut puzzle = read_map(&rows).ok_or("bad map")?;
        for setting in settings {
            apply(setting, &mut puzzle).ok_or("bad setting")?;
        }
        let is_walk_on_grid = !puzzle.is_maze && puzzle.start.box_at.is_none();
        (is_walk_on_grid || !puzzle.is_large())
            .then_some(puzzle)
            .ok_or("too large")
    }
}

fn read_map(lines: &[&str]) -> Option<Puzzle> {
    let width = lines.first()?.len();
    let is_maze = lines[0].starts_with('+');
    let scale = if is_maze { 2 } else { 1 };
    let margin = scale - 1;
    let (rows, cols) = ((lines.len() - margin) / scale, (width - margin) / scale);
    let fits = (1..=255).contains(&rows) && (1..=255).contains(&cols);
    if !fits || lines.iter().any(|line| line.len() != width) {
        return None;
    }

    let mut board = Board::new(rows, cols);
    let (mut players, mut boxes, mut goals) = (Vec::new(), Vec::new(), Vec::new());
    for cell in board.cells() {
        let (y, x) = (cell.0 * scale + margin, cell.1 * scale + margin);
        let symbol = lines[y].as_bytes()[x];
        match symbol {
            b'#' if !is_maze => board.floor[cell] = false,
            b'B' | b'b' if !is_maze => boxes.push(cell),
            b'S' | b's' => players.push(cell),
            b'.' | b' ' | b'T' => {}
            _ => return None,
        }
        if b"Tsb".contains(&symbol) {
            goals.push(cell);
        }
        if is_maze {
            board.set_edge(cell, Dir::Right, read_edge(lines[y].as_bytes()[x + 1])?);
            board.set_edge(cell, Dir::Down, read_edge(lines[y + 1].as_bytes()[x])?);
        }
    }
    let (&[player], [] | [_], [goal, ..]) = (&players[..], &boxes[..], &goals[..]) else {
        return None;
    };
    let mut puzzle = Puzzle::new(board, player, *goal);
    (puzzle.is_maze, puzzle.start.box_at, puzzle.goals) = (is_maze, boxes.pop(), goals);
    Some(puzzle)
}

fn read_edge(symbol: u8) -> Option<Edge> {
    match symbol {
        b' ' => Some(Edge::Open),
        b'|' | b'-' => Some(Edge::Closed),
        b'?' => Some(Edge::Unknown),
        _ => None,
    }
}

fn apply(setting: &str, puzzle: &mut Puzzle) -> Option<()> {
    let (name, value) = setting.split_once(' ')?;
    let numbers = value.split(['x', ',']).map(|number| number.parse().ok());
    let numbers: Vec<u16> = numbers.collect::<Option<_>>().unwrap_or_default();
    let heading = HEADINGS.iter().position(|&name| name == value);
    let heading = heading.map(|nth| Dir::ALL[nth]);
    match (name, &numbers[..]) {
        ("capacity", &[rows, cols]) => {
            let all = [CAPACITIES, LARGE_CAPACITIES].concat();
            let fitting = capacities_for(&all, puzzle.board.size());
            let wanted = (rows.into(), cols.into());
            puzzle.capacity = fitting.contains(&wanted).then_some(wanted)?;
        }
        ("prices", &[step, push, turn]) => {
            puzzle.prices = Prices::new(step.into(), push.into(), turn.into());
        }
        ("heading", _) => puzzle.heading = Some(heading?),
        ("dock", _) => puzzle.last_heading = Some(heading?),
        ("unknown", _) if value == "open" => puzzle.board.unknown_is_open = true,
        _ => return None,
    }
    Some(())
}
