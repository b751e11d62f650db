//! Searches for the grids on which a solver runs the most instructions: in all, or if its probe times
//! each call, in one call.

use crate::build::M3;
use crate::cases::files::{self, Case};
use crate::cases::trials::{Details, Problem, SIDE};
use crate::emulator::Emulator;
use crate::group::Probe;
use crate::puzzles::{Cell, GridPuzzle};
use anyhow::{Context, Result};
use bytemuck::bytes_of;
use fastrand::Rng;
use std::cmp::Reverse;
use std::time::{Duration, Instant};

pub const DEFAULT_PROBES: &[&str] = &[
    "walker",
    "queue-bfs",
    "pusher",
    "biconnected",
    "heading-pusher-plan",
    "slices",
];

/// How many grids climb in each round, the slowest going on to the next.
const ROUNDS: [usize; 3] = [8, 2, 1];

/// How many of the first round are the slowest known. The others are drawn at random, for variety.
const SEEDED: usize = 4;

#[derive(Clone, Copy)]
struct Find {
    puzzle: GridPuzzle,
    instructions: u32,
}

struct Climber {
    emulator: Emulator,
    problem: Problem,
    rng: Rng,
    tried: u64,
}

/// Climbs for `time` against the probe, and keeps its slowest grid in `worst.jsonl`.
pub fn run(probe: &Probe, time: Duration) -> Result<()> {
    let name = &probe.name;
    let problem = probe.climb;
    let problem = problem.with_context(|| format!("{name} cannot take every grid"))?;
    let mut climber = Climber {
        emulator: Emulator::start(&probe.to_run(M3)?.build()?.path)?,
        problem,
        rng: Rng::new(),
        tried: 0,
    };
    let mut finds = climber.known_grids()?;
    let before = finds[0].instructions;
    climber.rng.shuffle(&mut finds[SEEDED..]);
    for climbers in ROUNDS {
        finds.truncate(climbers);
        for find in &mut finds {
            *find = climber.climb(*find, time / (ROUNDS.len() * climbers) as u32)?;
        }
        finds.sort_by_key(|find| Reverse(find.instructions));
    }
    let (after, puzzle, tried) = (finds[0].instructions, finds[0].puzzle, climber.tried);
    let case = Case::solve(format!("worst-for-{name}"), puzzle);
    let trial = problem.trial(Details::Nothing, (case.name.clone(), puzzle));
    keep(case)?;
    say!("{name}: {before} to {after} instructions, in {tried} grids");
    say!("{}\n", files::picture(&puzzle).join("\n"));
    (trial.check)(&climber.emulator.solve(&trial.puzzle, 0)?)
}

/// Replaces the case of the same name.
fn keep(case: Case) -> Result<()> {
    let mut cases = files::read("worst");
    cases.retain(|old| old.name != case.name);
    cases.push(case);
    cases.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(files::write("worst", &cases)?)
}

impl Climber {
    fn weigh(&mut self, puzzle: GridPuzzle) -> Result<Find> {
        self.tried += 1;
        let outcome = self.emulator.solve(bytes_of(&puzzle), 0);
        let outcome = outcome.with_context(|| files::picture(&puzzle).join("\n"))?;
        let instructions = match outcome.reply.longest_call {
            0 => outcome.reply.instructions,
            call => call,
        };
        Ok(Find {
            puzzle,
            instructions,
        })
    }

    /// Each full-size case in its slowest orientation, slowest first.
    fn known_grids(&mut self) -> Result<Vec<Find>> {
        let mut finds = Vec::new();
        for Case { puzzle, .. } in ["bench", "hard", "worst"].into_iter().flat_map(files::read) {
            let is_full_size = (puzzle.rows, puzzle.cols) == (SIDE, SIDE);
            if is_full_size && puzzle.has_box() == self.problem.has_box() {
                let ways = puzzle.orientations().map(|(puzzle, _)| self.weigh(puzzle));
                let ways = ways.collect::<Result<Vec<_>>>()?;
                finds.extend(ways.into_iter().max_by_key(|find| find.instructions));
            }
        }
        finds.sort_by_key(|find| Reverse(find.instructions));
        Ok(finds)
    }

    /// Takes every change for the slower, and now and then a small one for the faster, to get
    /// across dips. "Small" shrinks to nothing as the time runs out.
    fn climb(&mut self, start: Find, time: Duration) -> Result<Find> {
        let (mut best, mut current) = (start, start);
        let began = Instant::now();
        while let Some(left) = time.checked_sub(began.elapsed()) {
            let Some(changed) = mutate(&mut self.rng, current.puzzle) else {
                continue;
            };
            let find = self.weigh(changed)?;
            let temperature = best.instructions as f64 / 2000.0 * left.div_duration_f64(time);
            let loss = current.instructions as f64 - find.instructions as f64;
            if self.rng.f64() < (-loss / temperature).exp() {
                current = find;
            }
            if find.instructions > best.instructions {
                best = find;
            }
        }
        Ok(best)
    }
}

/// Moves a mark, or flips a few neighbouring cells. `None` if that leaves no valid puzzle.
fn mutate(rng: &mut Rng, mut puzzle: GridPuzzle) -> Option<GridPuzzle> {
    let mut cell = Cell::new(rng.u8(..SIDE), rng.u8(..SIDE));
    if rng.u8(..10) == 0 {
        let mark = match rng.u8(..2 + u8::from(puzzle.has_box())) {
            0 => &mut puzzle.start,
            1 => &mut puzzle.target,
            _ => &mut puzzle.box_at,
        };
        *mark = if rng.bool() {
            cell
        } else {
            mark.ahead(rng.u8(..4))
        };
    } else {
        for _ in 0..rng.choice([1, 1, 1, 2, 2, 3, 4])? {
            if cell.is_within(SIDE) {
                puzzle.floor[usize::from(cell.row)] ^= 1 << cell.col;
            }
            cell = cell.ahead(rng.u8(..4));
        }
    }
    let (start, box_at, target) = (puzzle.start, puzzle.box_at, puzzle.target);
    let are_apart = start != target && start != box_at && box_at != target;
    let box_is_on_floor = puzzle.is_floor(box_at);
    let are_on_floor = puzzle.is_floor(start) && puzzle.is_floor(target);
    (are_apart && are_on_floor && (box_is_on_floor || !puzzle.has_box())).then_some(puzzle)
}
