//! Runs a probe over sets of trials, and collects the figures.

use crate::emulator::Emulator;
use crate::figures::Figures;
use crate::group::{Probe, Set};
use crate::image::Target;
use anyhow::{Context, Result, ensure};

/// Checks every answer. With `list`, prints a line for each solve.
pub fn run(
    probe: &Probe,
    target: Target,
    sets: &[Set],
    list: bool,
    figures: &mut Figures,
) -> Result<()> {
    let mut emulator = Emulator::start(probe, target)?;
    let mut raise = |figure, value| figures.raise(target, &probe.name, figure, value);
    for set in sets {
        ensure!(!set.trials.is_empty(), "{} has an empty set", probe.name);
        let mut log_sum = 0.0;
        for trial in &set.trials {
            let place = || format!("{} on {}", probe.name, trial.name);
            let outcome = emulator.solve(&trial.puzzle).with_context(place)?;
            (trial.check)(&outcome).with_context(place)?;
            let (count, bytes) = (outcome.instructions, outcome.stack_bytes);
            log_sum += (count as f64).ln();
            set.maxima.iter().for_each(|figure| raise(figure, count));
            raise("ram", bytes);
            if let Some(call) = outcome.longest_call {
                raise("call", call);
            }
            if list {
                let call = outcome
                    .longest_call
                    .map(|call| format!(" {call:>7} a call"));
                let call = call.unwrap_or_default();
                say!("{count:>10} instructions{call} {bytes:>7} B  {}", place());
            }
        }
        if let Some(figure) = set.mean {
            raise(
                figure,
                (log_sum / set.trials.len() as f64).exp().round() as u64,
            );
        }
    }
    Ok(())
}
