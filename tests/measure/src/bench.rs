//! Runs a probe over sets of trials, and collects the figures.

use crate::build::{M3, Target};
use crate::cache;
use crate::emulator::{Emulator, Outcome};
use crate::figures::Figures;
use crate::group::{Probe, Set, Trial};
use anyhow::{Context, Result, ensure};

/// Checks every answer. With `list`, prints a line for each solve.
pub fn run(
    probe: &Probe,
    target: Target,
    sets: &[Set],
    list: bool,
    figures: &mut Figures,
) -> Result<()> {
    let place = |trial: &Trial| format!("{} on {}", probe.name, trial.name);
    let image = probe.to_run(target)?.build()?;
    let trials = Vec::from_iter(sets.iter().flat_map(|set| &set.trials));
    // The emulator repeats itself exactly, so firmware that has not changed by a byte is not run again.
    let puzzles = Vec::from_iter(trials.iter().map(|trial| &trial.puzzle));
    let replies = cache::bytes(&(&image.flash, probe.painted_bytes, puzzles), || {
        let (mut emulator, mut replies) = (Emulator::start(&image.path)?, Vec::new());
        for trial in trials {
            let outcome = emulator.solve(&trial.puzzle, probe.painted_bytes);
            outcome.with_context(|| place(trial))?.write(&mut replies);
        }
        Ok(replies)
    })?;

    let replies = &mut replies.as_slice();
    let mut raise = |figure, value| figures.raise(target, &probe.name, figure, value);
    for set in sets {
        ensure!(!set.trials.is_empty(), "{} has an empty set", probe.name);
        let (mut log_sum, mut outcomes) = (0.0, Vec::new());
        for trial in &set.trials {
            let outcome = Outcome::read(replies)?;
            (trial.check)(&outcome).with_context(|| place(trial))?;
            let (count, bytes) = (outcome.reply.instructions.into(), outcome.reply.stack_bytes);
            let call = Some(outcome.reply.longest_call).filter(|&call| call > 0);
            if let Some(bound) = probe.bound.filter(|_| target == M3) {
                let (most, place) = (bound.for_trial(trial, outcome.answer), place(trial));
                ensure!(count <= most, "{place}: {count} passes the bound of {most}");
            }
            log_sum += (count as f64).ln();
            set.maxima.iter().for_each(|figure| raise(figure, count));
            raise("ram", bytes.into());
            call.into_iter().for_each(|call| raise("call", call.into()));
            if list {
                let call = call.map_or(String::new(), |call| format!(" {call:>7} a call"));
                say!(
                    "{count:>10} instructions{call} {bytes:>7} B  {}",
                    place(trial)
                );
            }
            outcomes.push(outcome);
        }
        for (figure, tally) in probe.tallies {
            let mean = outcomes.iter().map(tally).sum::<u64>() as f64 / outcomes.len() as f64;
            raise(figure, mean.round() as u64);
        }
        if let Some(figure) = set.mean {
            let mean = (log_sum / set.trials.len() as f64).exp();
            raise(figure, mean.round() as u64);
        }
    }
    Ok(())
}
