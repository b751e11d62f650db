//! Enforces the floors of `budgets.txt`, and the budgets that the recorded figures set.

use crate::figures::{Figures, probe_of};
use crate::group::Group;
use crate::image::checks_dir;
use anyhow::{Context, Result, ensure};
use std::fs;

/// How far a figure may grow past its record.
const LEEWAY_PERCENT: u64 = 2;

/// Prints each rule that the `fresh` figures break, and fails if there is one.
///
/// If only some probes were measured, a floor takes its other figures from the record. A floor that
/// names none of those probes is left out.
pub fn enforce(groups: &[Group], fresh: &Figures, is_partial: bool) -> Result<()> {
    let mut recorded = Figures::default();
    for group in groups {
        recorded.0.extend(Figures::recorded(group)?.0);
    }
    let mut known = fresh.clone();
    if is_partial {
        known.0 = recorded.0.clone().into_iter().chain(known.0).collect();
    }
    let mut verdicts = Vec::new();

    let floors = fs::read_to_string(checks_dir().join("../measure/budgets.txt"))?;
    let is_rule = |line: &&str| !line.is_empty() && !line.starts_with('#');
    for rule in floors.lines().filter(is_rule) {
        if is_partial && !rule.split(' ').any(|word| fresh.0.contains_key(word)) {
            continue;
        }
        let sides = rule.split_once("<=");
        let (left, right) = sides.with_context(|| format!("no `<=` in `{rule}`"))?;
        verdicts.push(holds(rule, product(left, &known)?, product(right, &known)?));
    }

    for (name, &value) in &fresh.0 {
        if groups.iter().any(|group| is_budgeted(group, name)) {
            let record = recorded.0.get(name);
            let record =
                record.with_context(|| format!("no record of {name}: `measure update`"))?;
            let budget = record + (record * LEEWAY_PERCENT).div_ceil(100);
            let rule = format!("{name} <= {record} and {LEEWAY_PERCENT}%");
            verdicts.push(holds(&rule, value, budget));
        }
    }

    let (count, broken) = (verdicts.len(), verdicts.iter().filter(|&it| !it).count());
    ensure!(count > 0 || is_partial, "there are no rules");
    ensure!(broken == 0, "{broken} of {count} rules are broken");
    say!("All {count} floors and budgets hold.");
    Ok(())
}

fn holds(rule: &str, left: u64, right: u64) -> bool {
    if left > right {
        say!("broken: {rule}   ({left} > {right})");
    }
    left <= right
}

/// Whether this is a figure of one of the group's solvers. `memcpy` is only a part of `flash`.
fn is_budgeted(group: &Group, name: &str) -> bool {
    let mut solvers = group.probes.iter().filter(|probe| !probe.is_baseline);
    group.has_budgets
        && !name.ends_with(".memcpy")
        && solvers.any(|probe| probe.name == probe_of(name))
}

fn product(factors: &str, figures: &Figures) -> Result<u64> {
    let value = |factor: &str| {
        let value = factor.parse().ok().or(figures.0.get(factor).copied());
        value.with_context(|| format!("`{factor}` is no number and was not measured"))
    };
    factors.split('*').map(str::trim).map(value).product()
}
