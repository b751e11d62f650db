//! Holds the fuzz targets to their promises: they call every public function, and their seeds take
//! each number of a solver near its limit.

use crate::build::{in_checkout, run};
use crate::elf::Elf;
use crate::{public_api, tables};
use anyhow::{Context, Result, bail, ensure};
use std::fs;
use std::path::Path;
use std::process::Command;

const LIMITS_PAGE: &str = "docs/fuzzing.md";

pub fn check_calls() -> Result<()> {
    // Without optimisation, each function that is called stays a symbol.
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(in_checkout("fuzz"));
    run(cargo.args(["build", "--quiet", "--bins", "--target-dir=target"]))?;
    let mut symbols = Vec::new();
    for target in fs::read_dir(in_checkout("fuzz/fuzz_targets"))? {
        let name = Path::new(&target?.file_name()).with_extension("");
        symbols.extend(Elf::read(&in_checkout("fuzz/target/debug").join(name))?.symbols);
    }
    let count = public_api::check_own_are_in(&symbols, "a fuzz target")?;
    say!("The fuzz targets call all {count} public functions.");
    Ok(())
}

/// `marks` has a line for each input and each mark: its name, its limit and how far it got.
pub fn check_limits(marks: &Path, is_update: bool) -> Result<()> {
    let text = fs::read_to_string(marks).with_context(|| marks.display().to_string())?;
    let mut numbers: Vec<(&str, u64, u64)> = Vec::new();
    for line in text.lines() {
        let [name, limit, reached] = line.split('\t').collect::<Vec<_>>()[..] else {
            bail!("this is no mark: {line}");
        };
        match numbers.iter_mut().find(|number| number.0 == name) {
            Some((_, _, most)) => *most = reached.parse::<u64>()?.max(*most),
            None => numbers.push((name, limit.parse()?, reached.parse()?)),
        }
    }
    ensure!(!numbers.is_empty(), "{} has no marks", marks.display());

    let row = |&(name, limit, most): &(&str, u64, u64)| {
        let share = format!("{}%", 100 * most / limit);
        vec![
            name.into(),
            tables::number(limit),
            tables::number(most),
            share,
        ]
    };
    let rows = Vec::from_iter(numbers.iter().map(row));
    let table = tables::markdown("Number|Limit|Reached|Share", 1, &rows);
    say!("{table}");
    if is_update {
        tables::rewrite(LIMITS_PAGE, "limits", &table)?;
    }
    let page = fs::read_to_string(in_checkout(LIMITS_PAGE))?;
    ensure!(
        page.contains(&table),
        "the table of {LIMITS_PAGE} is stale: run fuzz/scripts/limits.sh --update"
    );
    for (name, limit, most) in numbers {
        ensure!(
            10 * most >= 9 * limit || page.contains(&format!("**{name}.**")),
            "no seed takes \"{name}\" to 90%, and {LIMITS_PAGE} gives no reason"
        );
    }
    Ok(())
}
