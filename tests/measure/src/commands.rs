//! `bench`, `budgets` and `update`: which probes each measures, and what it does with the figures.

use crate::figures::{Figures, probe_of};
use crate::flash::Scales;
use crate::group::{Group, Probe};
use crate::image::{M3, Target};
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};

/// Some probes of one group.
pub struct Choice<'a> {
    pub group: &'a Group,
    pub probes: Vec<&'a Probe>,
}

/// The probes that these words stand for, or if there are none, those of the `default` groups.
pub fn choose<'a>(
    groups: &'a [Group],
    words: &[String],
    default: fn(&Group) -> bool,
) -> Result<Vec<Choice<'a>>> {
    let names = |word: &String, group: &Group, probe: &Probe| {
        *word == group.name || probe.name.starts_with(word)
    };
    for word in words {
        let has_it = |group: &Group| group.probes.iter().any(|it| names(word, group, it));
        let is_known = groups.iter().any(has_it);
        ensure!(is_known, "no solver or option `{word}`: try `measure help`");
    }
    let choices = groups.iter().map(|group| {
        let is_chosen = |probe: &&Probe| match words {
            [] => default(group),
            _ => words.iter().any(|word| names(word, group, probe)),
        };
        let probes = group.probes.iter().filter(is_chosen).collect();
        Choice { group, probes }
    });
    Ok(choices.filter(|it| !it.probes.is_empty()).collect())
}

impl Choice<'_> {
    fn has(&self, name: &str) -> bool {
        self.probes.iter().any(|probe| probe.name == name)
    }

    fn only_solvers(&self) -> Self {
        let probes = self.probes.iter().copied().filter(|it| !it.is_baseline);
        Self {
            group: self.group,
            probes: probes.collect(),
        }
    }

    fn run(&self, target: Target, figures: &mut Figures) -> Result<()> {
        let run = |probe: &&Probe| {
            crate::bench::run(probe, target, &(probe.sets)(target), false, figures)
        };
        self.probes.iter().try_for_each(run)
    }

    /// Each probe, and each bundle that has one of them.
    fn weigh(&self, target: Target, scales: &mut Scales, figures: &mut Figures) -> Result<()> {
        for &probe in self.probes.iter().filter(|probe| probe.parts.is_some()) {
            scales.weigh(&probe.name, &[probe], target, figures)?;
        }
        for bundle in self.group.bundles {
            if bundle.probes.iter().any(|name| self.has(name)) {
                let find = |name| self.group.probes.iter().find(|probe| probe.name == name);
                let probes: Option<Vec<_>> = bundle.probes.iter().copied().map(find).collect();
                let probes = probes.with_context(|| format!("{} lacks a probe", bundle.name))?;
                scales.weigh(bundle.name, &probes, target, figures)?;
            }
        }
        Ok(())
    }
}

pub struct BenchOptions {
    pub target: Target,
    pub lists_cases: bool,
    /// `None` leaves flash out.
    pub scales: Option<Scales>,
    pub folder: Option<PathBuf>,
}

pub fn bench(choices: &[Choice], mut options: BenchOptions) -> Result<()> {
    let target = options.target;
    for choice @ Choice { group, probes } in choices {
        if !group.targets.contains(&target) {
            say!("{} is not measured on the {}.\n", group.name, target.title);
            continue;
        }
        let mut figures = Figures::default();
        for probe in probes {
            let sets = match &options.folder {
                None => (probe.sets)(target),
                Some(folder) => vec![probe.set_in(folder)?],
            };
            crate::bench::run(probe, target, &sets, options.lists_cases, &mut figures)?;
        }
        if let Some(scales) = &mut options.scales {
            choice.weigh(target, scales, &mut figures)?;
        }
        say!("{}, {}: instructions and bytes\n", group.name, target.title);
        if options.folder.is_none() {
            compare_with_record(choice, target, &mut figures)?;
        }
        print_tables(group, &figures);
    }
    Ok(())
}

/// Prints what has changed, and adds the baselines that were not measured but are to be beaten.
fn compare_with_record(choice: &Choice, target: Target, figures: &mut Figures) -> Result<()> {
    let is_rival = |probe: &&Probe| {
        let has_problem = choice.probes.iter().any(|it| it.problem == probe.problem);
        probe.is_baseline && has_problem && !choice.has(&probe.name)
    };
    let rivals = choice.group.probes.iter().filter(is_rival);
    let rivals = Vec::from_iter(rivals.map(|probe| probe.name.as_str()));
    let mut notes = String::new();
    for (name, old) in Figures::recorded(choice.group)?.0 {
        if let Some(&new) = figures.0.get(&name).filter(|&&new| new != old) {
            let percent = 100.0 * (new as f64 / old as f64 - 1.0);
            notes += &format!("{name} has gone from {old} to {new}, {percent:+.1}%\n");
        } else if name.starts_with(target.name) && rivals.contains(&probe_of(&name)) {
            figures.0.insert(name, old);
        }
    }
    if !rivals.is_empty() {
        notes += &format!("As recorded, not measured now: {}\n", rivals.join(", "));
    }
    if !notes.is_empty() {
        say!("{notes}");
    }
    Ok(())
}

fn print_tables(group: &Group, figures: &Figures) {
    for table in (group.tables)(group, figures) {
        if !table.text.is_empty() {
            say!("{}:\n\n{}", table.name, table.text);
        }
    }
}

/// To save time, flash and the baselines are measured only on the Cortex-M3.
pub fn budgets(groups: &[Group], choices: &[Choice], is_partial: bool) -> Result<()> {
    let mut scales = Scales::new(groups, false);
    let mut fresh = Figures::default();
    for choice in choices {
        let mut figures = Figures::default();
        for &target in choice.group.targets {
            if target == M3 {
                choice.run(M3, &mut figures)?;
                choice.only_solvers().weigh(M3, &mut scales, &mut figures)?;
            } else {
                choice.only_solvers().run(target, &mut figures)?;
            }
        }
        print_tables(choice.group, &figures);
        fresh.0.extend(figures.0);
    }
    crate::budgets::enforce(groups, &fresh, is_partial)
}

pub fn update(groups: &[Group], choices: &[Choice], is_partial: bool) -> Result<()> {
    let mut scales = Scales::new(groups, false);
    let mut fresh = Figures::default();
    for choice @ Choice { group, .. } in choices {
        let mut figures = Figures::default();
        for &target in group.targets {
            choice.run(target, &mut figures)?;
            choice.weigh(target, &mut scales, &mut figures)?;
        }
        fresh.0.extend(figures.0.clone());

        let is_kept = |name: &str| {
            group.probes.iter().any(|probe| probe.name == name) && !choice.has(name)
                || group.bundles.iter().any(|bundle| bundle.name == name)
        };
        for (name, value) in Figures::recorded(group)?.0 {
            if is_kept(probe_of(&name)) {
                figures.0.entry(name).or_insert(value);
            }
        }
        figures.record(group)?;
        for table in (group.tables)(group, &figures) {
            table.rewrite()?;
        }
        print_tables(group, &figures);
    }
    crate::budgets::enforce(groups, &fresh, is_partial)
}

/// Other people's maps are not in the checkout, so their figures have tables but no record.
pub fn update_from(folder: &Path, choices: &[Choice]) -> Result<()> {
    ensure!(!choices.is_empty(), "name a group: try `measure help`");
    for Choice { group, probes } in choices {
        let mut figures = Figures::default();
        for probe in probes {
            crate::bench::run(probe, M3, &[probe.set_in(folder)?], false, &mut figures)?;
        }
        let tables = (group.tables)(group, &figures);
        let table = tables.first().context("the group has no table")?;
        table.rewrite_under(&format!("{}-public", group.name))?;
        print_tables(group, &figures);
    }
    Ok(())
}
