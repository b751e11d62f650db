//! `bench`, `budgets` and `update`: which probes each measures, and what it does with the figures.

use crate::build::{M0, M3, Target};
use crate::figures::{Figures, probe_of};
use crate::group::{Group, Probe};
use crate::{bench, budgets, flash, tables};
use anyhow::{Context, Result, bail, ensure};
use std::path::{Path, PathBuf};

/// Some probes of one group, or a group that has none.
pub struct Choice<'a> {
    all: &'a [Group],
    group: &'a Group,
    probes: Vec<&'a Probe>,
}

/// What these words stand for.
pub fn choose<'a>(all: &'a [Group], words: &[String]) -> Result<Vec<Choice<'a>>> {
    let stands_for = |word: &str, name: &str| format!("{name}-").starts_with(&format!("{word}-"));
    let takes = |word: &str, group: &Group, probe: Option<&Probe>| {
        word == "rust" && group.has_budgets && !group.probes.is_empty()
            || stands_for(word, group.name)
            || probe.is_some_and(|probe| stands_for(word, &probe.name))
    };
    let choose = |words: &[String]| {
        let choice = |group: &'a Group| {
            let is_named = |probe| words.iter().any(|word| takes(word, group, probe));
            let probes = Vec::from_iter(group.probes.iter().filter(|&it| is_named(Some(it))));
            (is_named(None) || !probes.is_empty()).then_some(Choice { all, group, probes })
        };
        Vec::from_iter(all.iter().filter_map(choice))
    };
    if let Some([word]) = words.chunks(1).find(|word| choose(word).is_empty()) {
        bail!("no solver or group `{word}`: try `list`");
    }
    Ok(choose(words))
}

pub fn choose_probes<'a>(groups: &'a [Group], words: &[String]) -> Result<Vec<&'a Probe>> {
    let choices = choose(groups, words)?;
    let is_rust = choices.iter().all(|it| !it.probes.is_empty());
    ensure!(is_rust, "this cannot be done from C");
    Ok(choices.into_iter().flat_map(|it| it.probes).collect())
}

impl Choice<'_> {
    fn has(&self, name: &str) -> bool {
        self.probes.iter().any(|probe| probe.name == name)
    }

    fn only_solvers(&self) -> Self {
        let probes = self.probes.iter().copied().filter(|it| !it.is_baseline);
        Self {
            probes: probes.collect(),
            ..*self
        }
    }

    fn run(
        &self,
        target: Target,
        folder: Option<&Path>,
        list: bool,
        figures: &mut Figures,
    ) -> Result<()> {
        for probe in &self.probes {
            let sets = match (folder, &probe.from_folder) {
                (None, _) => (probe.sets)(target),
                (Some(folder), Some(read)) => vec![read(folder)?],
                (Some(_), None) => bail!("{} reads no folder", probe.name),
            };
            if !sets.is_empty() {
                bench::run(probe, target, &sets, list, figures)?;
            }
        }
        let whole = self.group.measure_whole;
        whole.map_or(Ok(()), |measure| measure(folder, figures))
    }

    fn weigh(&self, target: Target, list: bool, figures: &mut Figures) -> Result<()> {
        let weigh = |probe: &&Probe| flash::weigh(self.all, probe, target, list, figures);
        self.probes.iter().try_for_each(weigh)
    }
}

#[derive(clap::Args)]
pub struct BenchOptions {
    /// On the Cortex-M0's instruction set, not the Cortex-M3's
    #[arg(long)]
    m0: bool,
    /// With a line for each solve
    #[arg(long)]
    cases: bool,
    /// With the flash of each function
    #[arg(long)]
    symbols: bool,
    /// Without flash, which takes a build for each solver
    #[arg(long)]
    no_flash: bool,
    /// On the maps in this folder. For `c-parts`, on the header and the archives there
    #[arg(long, value_name = "FOLDER")]
    from: Option<PathBuf>,
}

pub fn bench(choices: &[Choice], options: &BenchOptions) -> Result<()> {
    let target = if options.m0 { M0 } else { M3 };
    for choice @ Choice { group, .. } in choices {
        if !group.targets.contains(&target) {
            say!("{} is not measured on the {}.\n", group.name, target.title);
            continue;
        }
        let mut figures = Figures::default();
        choice.run(target, options.from.as_deref(), options.cases, &mut figures)?;
        if !options.no_flash {
            choice.weigh(target, options.symbols, &mut figures)?;
        }
        if options.from.is_none() {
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
    for (name, old) in Figures::recorded([choice.group])?.0 {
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
    for table in &group.tables {
        let text = (table.text)(group, figures);
        if !text.is_empty() {
            say!("{}:\n\n{text}", table.name);
        }
    }
}

/// To save time, flash and the baselines are measured only on the Cortex-M3.
pub fn budgets(groups: &[Group], choices: &[Choice]) -> Result<()> {
    tables::check_all(groups)?;
    let mut fresh = Figures::default();
    for choice in choices {
        let (solvers, mut figures) = (choice.only_solvers(), Figures::default());
        for &target in choice.group.targets {
            let measured = if target == M3 { choice } else { &solvers };
            measured.run(target, None, false, &mut figures)?;
        }
        solvers.weigh(M3, false, &mut figures)?;
        compare_with_record(choice, M3, &mut figures.clone())?;
        print_tables(choice.group, &figures);
        fresh.0.extend(figures.0);
    }
    budgets::enforce(groups, &fresh)
}

pub fn update(groups: &[Group], choices: &[Choice]) -> Result<()> {
    let mut fresh = Figures::default();
    for choice @ Choice { group, .. } in choices {
        let mut figures = Figures::default();
        for &target in group.targets {
            choice.run(target, None, false, &mut figures)?;
            choice.weigh(target, false, &mut figures)?;
        }
        fresh.0.extend(figures.0.clone());

        let is_kept = |name: &str| group.probe(name).is_some() && !choice.has(name);
        let recorded = Figures::recorded([*group])?.0.into_iter();
        figures
            .0
            .extend(recorded.filter(|(name, _)| is_kept(probe_of(name))));
        figures.record(group)?;
        tables::rewrite_all(groups)?;
        print_tables(group, &figures);
    }
    budgets::enforce(groups, &fresh)
}

/// Other people's maps are not in the checkout, so their figures have tables but no record.
pub fn update_from(folder: &Path, choices: &[Choice]) -> Result<()> {
    for choice @ Choice { group, .. } in choices {
        let mut figures = Figures::default();
        choice.run(M3, Some(folder), false, &mut figures)?;
        let table = group.tables.first().context("the group has no table")?;
        let name = format!("{}-public", group.name);
        tables::rewrite(table.page, &name, &(table.text)(group, &figures))?;
        print_tables(group, &figures);
    }
    Ok(())
}
