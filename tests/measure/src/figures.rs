//! What was measured, and its record in `tests/measure/figures`.

use crate::build::{Target, in_checkout};
use crate::group::Group;
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

const HEADING: &str = "# Written by `measure update`. CI lets gridstep's figures grow by 2%.\n";

/// By names such as `m3.walker-moves.mean`.
#[derive(Clone, Default)]
pub struct Figures(pub BTreeMap<String, u64>);

/// The middle part of a figure's name.
pub fn probe_of(name: &str) -> &str {
    name.split('.').nth(1).unwrap_or_default()
}

fn path(group: &Group) -> PathBuf {
    in_checkout(format!("tests/measure/figures/{}.txt", group.name))
}

impl Figures {
    pub fn get(&self, target: Target, probe: &str, figure: &str) -> Option<u64> {
        let name = format!("{}.{probe}.{figure}", target.name);
        self.0.get(&name).copied()
    }

    /// Keeps the larger of the old value and the new.
    pub fn raise(&mut self, target: Target, probe: &str, figure: &str, value: u64) {
        let name = format!("{}.{probe}.{figure}", target.name);
        let kept = self.0.entry(name).or_default();
        *kept = value.max(*kept);
    }

    /// A group that has never been updated adds none.
    pub fn recorded<'a>(groups: impl IntoIterator<Item = &'a Group>) -> Result<Self> {
        let mut figures = Self::default();
        for path in groups.into_iter().map(path).filter(|path| path.exists()) {
            let text = fs::read_to_string(&path)?;
            for line in text.lines().filter(|line| !line.starts_with('#')) {
                let (name, value) = line.split_once(' ').unwrap_or_default();
                let place = || format!("{}: bad line `{line}`", path.display());
                figures
                    .0
                    .insert(name.into(), value.parse().with_context(place)?);
            }
        }
        Ok(figures)
    }

    pub fn record(&self, group: &Group) -> Result<()> {
        let mut figures = Vec::from_iter(&self.0);
        figures.sort_by_key(|(name, _)| probe_of(name));
        let lines = figures
            .iter()
            .map(|(name, value)| format!("{name} {value}\n"));
        let text = HEADING.to_owned() + &lines.collect::<String>();
        Ok(fs::write(path(group), text)?)
    }
}
