//! Runs probes over sets of puzzles, and collects the figures.

use crate::emulator::Emulator;
use crate::image::Target;
use crate::trials::{Set, Trial, trials};
use anyhow::{Context, Result};
use puzzles::protocol::{Probe, Problem, Role};
use std::collections::BTreeMap;

/// The capacity that the baselines and the cases are made for.
pub const SIDE: u8 = 20;

/// The sides at which growth is measured.
pub const GROWTH_SIDES: [u8; 3] = [10, 20, 32];

/// Everything measured, by names such as `m3.walker-moves.mean`.
#[derive(Default)]
pub struct Figures(pub BTreeMap<String, u64>);

impl Figures {
    pub fn get(&self, group: &str, probe: &str, figure: &str) -> Option<u64> {
        self.0.get(&format!("{group}.{probe}.{figure}")).copied()
    }

    /// Keeps the larger of the old value and the new.
    pub fn raise(&mut self, group: &str, probe: &str, figure: &str, value: u64) {
        let kept = self
            .0
            .entry(format!("{group}.{probe}.{figure}"))
            .or_default();
        *kept = value.max(*kept);
    }
}

#[derive(Default)]
pub struct Bench {
    pub figures: Figures,
    /// Whether to print a line for each solve.
    pub print_cases: bool,
    /// The reference is slow, so its answers are kept.
    trials: BTreeMap<(Problem, Set), Vec<Trial>>,
}

struct Summary {
    geometric_mean: u64,
    slowest: u64,
    stack_bytes: u64,
}

impl Bench {
    /// Records `mean` over the benchmark, `slowest` over the hard cases too, `worst` over the
    /// hill climb's finds as well, and `ram` over them all.
    pub fn speed_and_ram(&mut self, target: Target, probes: &[Probe]) -> Result<()> {
        let mut emulator = Emulator::start(target, SIDE)?;
        for &probe in probes {
            let mut slowest = 0;
            for set in [Set::Bench, Set::Hard, Set::Worst] {
                // Its 16-bit costs overflow on the long plans.
                if probe == Probe::FullDijkstra && set != Set::Bench {
                    continue;
                }
                let Some(summary) = self.run(&mut emulator, probe, set)? else {
                    continue;
                };
                slowest = summary.slowest.max(slowest);
                let mut raise =
                    |figure, value| self.figures.raise(target.name, probe.name(), figure, value);
                raise("ram", summary.stack_bytes);
                match set {
                    Set::Bench => raise("mean", summary.geometric_mean),
                    Set::Worst => raise("worst", slowest),
                    _ => {}
                }
                if set != Set::Worst {
                    raise("slowest", slowest);
                }
            }
        }
        Ok(())
    }

    /// Records `mean` and `ram` under `10x10` and the like, with the capacity equal to the grid.
    pub fn growth(&mut self, target: Target, probes: &[Probe]) -> Result<()> {
        // The baselines need a spare column, so they are wrong at 32.
        let is_measured =
            |probe: &&Probe| !probe.problem().is_in_maze() && probe.role() != Role::Baseline;
        for side in GROWTH_SIDES {
            let mut emulator = Emulator::start(target, side)?;
            let size = format!("{side}x{side}");
            for &probe in probes.iter().filter(is_measured) {
                let summary = self.run(&mut emulator, probe, Set::Scattered(side))?;
                let summary = summary.context("no grids were generated")?;
                let figures = &mut self.figures;
                figures.raise(&size, probe.name(), "mean", summary.geometric_mean);
                figures.raise(&size, probe.name(), "ram", summary.stack_bytes);
            }
        }
        Ok(())
    }

    /// `None` if the set has no puzzle for this probe.
    fn run(&mut self, emulator: &mut Emulator, probe: Probe, set: Set) -> Result<Option<Summary>> {
        let problem = probe.problem();
        let trials = self
            .trials
            .entry((problem, set))
            .or_insert_with(|| trials(problem, set));
        let (mut log_sum, mut slowest, mut stack_bytes) = (0.0, 0, 0);
        for trial in trials.iter() {
            let place = || format!("{} on {}", probe.name(), trial.name);
            let outcome = emulator.solve(probe, &trial.puzzle).with_context(place)?;
            trial.check(probe, &outcome).with_context(place)?;
            if self.print_cases {
                let (count, bytes) = (outcome.instructions, outcome.stack_bytes);
                println!("{count:>10} instructions {bytes:>7} B  {}", place());
            }
            log_sum += (outcome.instructions as f64).ln();
            slowest = slowest.max(outcome.instructions);
            stack_bytes = stack_bytes.max(outcome.stack_bytes);
        }
        Ok((!trials.is_empty()).then(|| Summary {
            geometric_mean: (log_sum / trials.len() as f64).exp().round() as u64,
            slowest,
            stack_bytes,
        }))
    }
}
