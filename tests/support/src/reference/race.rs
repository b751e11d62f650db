//! The speed run. [`pieces`] is its rules, word for word. [`least_time`] is Dijkstra's search a cell
//! at a time, over states that remember all that the rules could still ask.

use super::board::{Board, Cell, Dir, Table};
use std::collections::BTreeMap;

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
#[derive(Clone, Copy)]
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
    /// A different number for each, and low ones for short stretches.
    fn number(self) -> usize {
        match self {
            Unpaid::Straight(cells) => 5 * cells,
            Unpaid::Block {
                letter,
                cells,
                singles,
            } => 5 * singles.map_or(0, |it| it + 1) + 2 * usize::from(letter == 'L') + cells,
        }
    }

    /// What is owed if a new turn begins with `next`, and nothing for a turn that goes on.
    fn owed_before(self, next: char, times: &Times) -> Option<u64> {
        let (
            paid,
            Unpaid::Block {
                cells: 1, singles, ..
            },
        ) = self.then(next, times)?
        else {
            return None;
        };
        Some(match (singles, &times.diagonals) {
            (Some(singles @ 1..), Some(zigzag)) => paid + u64::from(zigzag.diagonal[singles - 1]),
            _ => paid,
        })
    }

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
    search(board, start, goals, times).least_time
}

pub struct Timings {
    pub least_time: Option<u64>,
    /// The least time at which the mouse can enter a cell and begin a turn in it, if that is at most
    /// `least_time`. By its heading, and then for a left turn in a zigzag, a right one, and any off a
    /// straight.
    pub before_turn: Table<[[u64; 3]; 4]>,
}

pub fn search(board: &Board, start: Cell, goals: &[Cell], times: &Times) -> Timings {
    let mut before_turn = board.table([[u64::MAX; 3]; 4]);
    let mut least = board.table([const { Vec::new() }; 4]);
    let mut best = if goals.contains(&start) { 0 } else { u64::MAX };
    let leave = |dir| Some((board.step(start, dir)?, dir, Unpaid::Straight(1)));
    let first = Vec::from_iter(Dir::ALL.into_iter().filter_map(leave));
    let mut waiting = BTreeMap::from([(0, first)]);
    while let Some((time, states)) = waiting.pop_first().filter(|it| it.0 <= best) {
        for (cell, entry, unpaid) in states {
            let known = least[cell][entry as usize].get(unpaid.number());
            if known.is_some_and(|&known| known < time) {
                continue;
            }
            if goals.contains(&cell) {
                let (before, straight) = unpaid.then('F', times).expect("a straight is allowed");
                let (last, _) = straight.then('L', times).expect("a straight can end");
                best = best.min(time + before + last);
                continue;
            }
            let (kind, turn) = match unpaid {
                Unpaid::Block { letter: 'R', .. } => (0, 'L'),
                Unpaid::Block { .. } => (1, 'R'),
                Unpaid::Straight(_) => (2, 'L'),
            };
            let earliest = &mut before_turn[cell][entry as usize][kind];
            *earliest =
                (*earliest).min(time + unpaid.owed_before(turn, times).expect("a new turn"));

            for exit in Dir::ALL {
                if let Some(next) = board.step(cell, exit)
                    && let Some(letter) = letter(entry, exit)
                    && let Some((paid, unpaid)) = unpaid.then(letter, times)
                {
                    let (known, time) = (&mut least[next][exit as usize], time + paid);
                    if known.len() <= unpaid.number() {
                        known.resize(unpaid.number() + 40, u64::MAX);
                    }
                    if time < known[unpaid.number()] {
                        known[unpaid.number()] = time;
                        waiting.entry(time).or_default().push((next, exit, unpaid));
                    }
                }
            }
        }
    }
    Timings {
        least_time: (best != u64::MAX).then_some(best),
        before_turn,
    }
}

/// The milliseconds for a way of `length` mm that begins and ends at `slow` mm/s, and is never faster
/// than `top`. `rate` is the acceleration, in mm/s².
pub fn sprint(length: f64, slow: f64, top: f64, rate: f64) -> f64 {
    let peak = (slow * slow + rate * length).sqrt().min(top);
    let cruise = length - (peak * peak - slow * slow) / rate;
    1000.0 * (2.0 * (peak - slow) / rate + cruise / peak)
}
