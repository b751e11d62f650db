//! Enforces and rewrites `budgets.txt`.

use crate::bench::Figures;
use crate::image::{M0, M3, checks_dir};
use anyhow::{Context, Result, ensure};
use puzzles::protocol::{Probe, Role};
use std::fmt::Write;
use std::fs;
use std::path::PathBuf;

/// What follows this line is generated.
const GENERATED: &str = "# Budgets, 2% above what was measured. `measure update` rewrites them.\n";

fn path() -> PathBuf {
    checks_dir().join("../budgets.txt")
}

/// Prints each rule that is broken, and fails if there is one.
pub fn enforce(figures: &Figures) -> Result<()> {
    let text = fs::read_to_string(path())?;
    let rules = text
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'));
    let (mut count, mut broken) = (0, 0);
    for rule in rules {
        let (left, right) = rule
            .split_once("<=")
            .with_context(|| format!("no `<=` in `{rule}`"))?;
        let (left, right) = (product(left, figures)?, product(right, figures)?);
        if left > right {
            println!("broken: {rule}   ({left} > {right})");
            broken += 1;
        }
        count += 1;
    }
    ensure!(count > 0, "budgets.txt has no rules");
    ensure!(
        broken == 0,
        "{broken} of {count} rules in budgets.txt are broken"
    );
    println!("All {count} rules in budgets.txt hold.");
    Ok(())
}

fn product(factors: &str, figures: &Figures) -> Result<u64> {
    let value = |factor: &str| {
        let value = factor.parse().ok().or(figures.0.get(factor).copied());
        value.with_context(|| format!("`{factor}` is no number and was not measured"))
    };
    factors.split('*').map(str::trim).map(value).product()
}

/// Sets the budgets from these figures, and leaves the floors above them alone.
pub fn rewrite(figures: &Figures) -> Result<()> {
    let text = fs::read_to_string(path())?;
    let (floors, _) = text
        .split_once(GENERATED)
        .context("budgets.txt has lost a heading")?;
    let mut text = floors.to_owned() + GENERATED;
    let probes = Probe::ALL
        .iter()
        .filter(|probe| probe.role() != Role::Baseline);
    for probe in probes.map(|probe| probe.name()) {
        text.push('\n');
        for (target, names) in [
            (M3, "mean slowest worst ram flash"),
            (M0, "mean slowest ram"),
        ] {
            for name in names.split(' ') {
                if let Some(value) = figures.get(target.name, probe, name) {
                    let budget = value + value.div_ceil(50);
                    writeln!(text, "{}.{probe}.{name} <= {budget}", target.name)?;
                }
            }
        }
    }
    Ok(fs::write(path(), text)?)
}
