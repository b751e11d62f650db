//! Enforces the floors of `budgets.txt`, and the budgets that the recorded figures set.

use crate::build::in_checkout;
use crate::figures::{Figures, probe_of};
use crate::group::Group;
use anyhow::{Context, Result, ensure};
use std::collections::BTreeSet;
use std::fs;

/// How far a figure may grow past its record.
const LEEWAY_PERCENT: u64 = 2;

/// Prints each rule that the `fresh` figures break, and fails if there is one. A floor takes from the
/// record the figures of whatever was not measured now.
pub fn enforce(groups: &[Group], fresh: &Figures) -> Result<()> {
    let recorded = Figures::recorded(groups)?;
    let owner = |name: &str| name.rsplit_once('.').map(|(owner, _)| owner.to_owned());
    let mut known = fresh.clone();
    // Group by group, since two may each have a figure of the same C function.
    for group in groups {
        let mut record = Figures::recorded([group])?.0;
        let measured = record.keys().filter(|&name| fresh.0.contains_key(name));
        let measured = BTreeSet::from_iter(measured.map(|name| owner(name)));
        record.retain(|name, _| !measured.contains(&owner(name)));
        known.0.extend(record);
    }

    let mut verdicts = Vec::new();
    for rule in floors(&known)? {
        let sides = rule.split_once("<=");
        let (left, right) = sides.with_context(|| format!("no `<=` in `{rule}`"))?;
        let (left, right) = (value(left, &known)?, value(right, &known)?);
        if rule.split(' ').any(|word| fresh.0.contains_key(word)) {
            verdicts.push(holds(&rule, left, right));
        }
    }
    for (name, &value) in fresh.0.iter().filter(|(name, _)| is_budgeted(groups, name)) {
        let record = recorded.0.get(name);
        let record =
            record.with_context(|| format!("no record of {name}: `cargo measure update`"))?;
        let budget = record + (record * LEEWAY_PERCENT).div_ceil(100);
        let rule = format!("{name} <= {record} and {LEEWAY_PERCENT}%");
        verdicts.push(holds(&rule, value, budget));
    }

    let (count, broken) = (verdicts.len(), verdicts.iter().filter(|&it| !it).count());
    ensure!(broken == 0, "{broken} of {count} rules are broken");
    say!("All {count} floors and budgets hold.");
    Ok(())
}

/// The rules, with one for each figure that a pattern is the first to match.
fn floors(figures: &Figures) -> Result<Vec<String>> {
    let text = fs::read_to_string(in_checkout("tests/measure/budgets.txt"))?;
    let is_rule = |line: &&str| !line.is_empty() && !line.starts_with('#');
    let (mut rules, mut covered) = (Vec::new(), BTreeSet::new());
    for rule in text
        .lines()
        .filter(is_rule)
        .flat_map(|line| line.split(", "))
    {
        let (first, rest) = rule.split_once(' ').unwrap_or((rule, ""));
        let Some((head, tail)) = first.split_once('*') else {
            covered.insert(first);
            rules.push(rule.to_owned());
            continue;
        };
        let names = figures.0.keys();
        let names = Vec::from_iter(names.filter(|it| it.starts_with(head) && it.ends_with(tail)));
        ensure!(!names.is_empty(), "`{first}` matches no figure");
        let names = names.into_iter().filter(|name| covered.insert(name));
        rules.extend(names.map(|name| format!("{name} {rest}")));
    }
    Ok(rules)
}

fn holds(rule: &str, left: u64, right: u64) -> bool {
    if left > right {
        say!("broken: {rule}   ({left} > {right})");
    }
    left <= right
}

/// `memcpy` is only a part of `flash`.
fn is_budgeted(groups: &[Group], name: &str) -> bool {
    let is_exempt = |group: &Group| {
        let probe = group.probe(probe_of(name));
        probe.is_some_and(|probe| probe.is_baseline || !group.has_budgets)
    };
    !name.ends_with(".memcpy") && !groups.iter().any(is_exempt)
}

/// Of a sum of products.
fn value(sum: &str, figures: &Figures) -> Result<u64> {
    let factor = |factor: &str| {
        let value = factor.parse().ok().or(figures.0.get(factor).copied());
        value.with_context(|| format!("`{factor}` is no number and was not measured"))
    };
    let product = |term: &str| {
        term.split('*')
            .map(str::trim)
            .map(factor)
            .product::<Result<u64>>()
    };
    sum.split('+').map(product).sum()
}
