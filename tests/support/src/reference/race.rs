//! The speed run. [`pieces`] is its rules, word for word. [`least_time`] is Dijkstra's search a cell
//! at a time, over states that remember all that the rules could still ask.

use super::board::{Board, Cell, Dir};
use std::collections::{BTreeSet, HashSet};

/// Each pair is for a block of one cell and of two.
#[derive(Clone, Debug)]
pub struct Times {
    pub straight: [u16; 32],
    pub turn: [u16; 2],
    pub diagonals: Option<Diagonals>,
}

#[derive(Clone, Debug)]
pub struct Diagonals {
    pub diagonal: [u16; 64],
    pub first: [u16; 2],
    pub last: [u16; 2],
    pub diagonal90: u16,
}

/// `F`, `L` or `R`, or `None` for a half turn.
fn letter(entry: Dir, exit: Dir) -> Option<char> {
    [Some('F'), Some('R'), None, Some('L')][(4 + exit as usize - entry as usize) % 4]
}

/// The name and the time of each maneuver of `route`, or `None` if the rules forbid it.
pub fn pieces(times: &Times, route: &[Dir]) -> Option<Vec<(String, u16)>> {
    if route.is_empty() {
        return Some(Vec::new());
    }
    let inner = route.windows(2).map(|pair| letter(pair[0], pair[1]));
    let letters: Option<Vec<_>> = [Some('F')]
        .into_iter()
        .chain(inner)
        .chain([Some('F')])
        .collect();
    let mut pieces = Vec::new();
    for run in letters?.chunk_by(|&a, &b| (a == 'F') == (b == 'F')) {
        if run[0] == 'F' {
            let time = *times.straight.get(run.len() - 1)?;
            pieces.push((format!("straight {}", run.len()), time));
            continue;
        }
        let blocks = Vec::from_iter(run.chunk_by(|a, b| a == b));
        let turn = |names: [&str; 2], times: [u16; 2], block: &[char]| {
            let side = if block[0] == 'L' { "left" } else { "right" };
            let size = block.len() - 1;
            Some((format!("{} {side}", names.get(size)?), times[size]))
        };
        let (Some(zigzag), [first, between @ .., last]) = (&times.diagonals, &blocks[..]) else {
            for block in blocks {
                pieces.push(turn(["turn90", "turn180"], times.turn, block)?);
            }
            continue;
        };
        pieces.push(turn(["in45", "in135"], zigzag.first, first)?);
        for group in between.chunk_by(|a, b| a.len() == 1 && b.len() == 1) {
            pieces.push(if group[0].len() == 1 {
                let time = *zigzag.diagonal.get(group.len() - 1)?;
                (format!("diagonal {}", group.len()), time)
            } else {
                turn(["", "diagonal90"], [0, zigzag.diagonal90], group[0])?
            });
        }
        pieces.push(turn(["out45", "out135"], zigzag.last, last)?);
    }
    Some(pieces)
}

pub fn time_of(times: &Times, route: &[Dir]) -> Option<u64> {
    let pieces = pieces(times, route)?;
    Some(pieces.iter().map(|piece| u64::from(piece.1)).sum())
}

/// The last cells of a route, which have not been paid for because they may yet go on.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Unpaid {
    Straight(usize),
    Block {
        letter: char,
        cells: usize,
        /// The single blocks just before it, not counting a first one. `None` if it is the first.
        singles: Option<usize>,
    },
}

impl Unpaid {
    /// What is paid when a cell of `next` follows, and what is then unpaid.
    fn then(self, next: char, times: &Times) -> Option<(u64, Unpaid)> {
        let begin = |singles| match next {
            'F' => Unpaid::Straight(1),
            letter => Unpaid::Block {
                letter,
                cells: 1,
                singles,
            },
        };
        let (letter, cells, singles) = match self {
            Unpaid::Straight(cells) if next == 'F' => {
                return Some((0, Unpaid::Straight(cells + 1)));
            }
            Unpaid::Straight(cells) => {
                return Some((times.straight[cells - 1].into(), begin(None)));
            }
            Unpaid::Block {
                letter,
                cells,
                singles,
            } => (letter, cells, singles),
        };
        if next == letter {
            return (cells == 1).then_some((
                0,
                Unpaid::Block {
                    letter,
                    cells: 2,
                    singles,
                },
            ));
        }
        let zigzag = match &times.diagonals {
            Some(zigzag) if next != 'F' || singles.is_some() => zigzag,
            _ => return Some((times.turn[cells - 1].into(), begin(None))),
        };
        let diagonal = match singles {
            None | Some(0) => 0,
            Some(singles) => u64::from(zigzag.diagonal[singles - 1]),
        };
        let turn = match singles {
            None => zigzag.first[cells - 1],
            Some(_) if next == 'F' => zigzag.last[cells - 1],
            Some(_) if cells == 2 => zigzag.diagonal90,
            Some(singles) => return Some((0, begin(Some(singles + 1)))),
        };
        Some((diagonal + u64::from(turn), begin(Some(0))))
    }
}

/// The least time from `start` to any of `goals`, on a board of at most 32 by 32.
pub fn least_time(board: &Board, start: Cell, goals: &[Cell], times: &Times) -> Option<u64> {
    if goals.contains(&start) {
        return Some(0);
    }
    let leave = |dir| Some((0, board.step(start, dir)?, dir, Unpaid::Straight(1)));
    let mut waiting = BTreeSet::from_iter(Dir::ALL.into_iter().filter_map(leave));
    let (mut done, mut best) = (HashSet::new(), u64::MAX);
    while let Some((time, cell, entry, unpaid)) = waiting.pop_first().filter(|it| it.0 < best) {
        if goals.contains(&cell) {
            let (before, straight) = unpaid.then('F', times).expect("a straight cell is allowed");
            let (last, _) = straight.then('L', times).expect("a straight can end");
            best = best.min(time + before + last);
        } else if done.insert((cell, entry as u8, unpaid)) {
            waiting.extend(Dir::ALL.into_iter().filter_map(|exit| {
                let next = board.step(cell, exit)?;
                let (paid, unpaid) = unpaid.then(letter(entry, exit)?, times)?;
                Some((time + paid, next, exit, unpaid))
            }));
        }
    }
    (best != u64::MAX).then_some(best)
}
