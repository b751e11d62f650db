//! Proves that the public API has no panic path and no allocator, by linking `no-panic`.

use crate::image::{Image, M0, M3, RV32, Target, target_dir};
use crate::public_api;
use anyhow::{Result, bail, ensure};
use std::collections::BTreeSet;
use std::fs;

/// What the firmware's panic handler calls, and nothing defines.
const MISSING_SYMBOL: &str = "a_panic_path_is_left";

/// A target, a profile, and the features of `no-panic`.
type Build = (Target, &'static str, &'static str);

/// Both optimisation levels and both kinds of Cortex-M, in about a minute.
const QUICK: &[Build] = &[(M0, "release", "capacities"), (M3, "fast", "")];

const ALL: &[Build] = &[
    (M0, "release", "capacities"),
    (M3, "release", "capacities"),
    (RV32, "release", "capacities"),
    (M0, "fast", "capacities"),
    (M3, "fast", "capacities"),
    (RV32, "fast", "capacities"),
];

pub fn run(all: bool) -> Result<()> {
    // Without optimisation, each function that is called stays a symbol.
    let unoptimised = Image::new("no-panic", "no-panic", M0, "dev").build()?;
    let count = public_api::check_all_are_in(&unoptimised.symbols()?)?;
    say!("The firmware calls all {count} public functions.");

    for &build in if all { ALL } else { QUICK } {
        let (target, profile, _) = build;
        let level = if profile == "fast" { "3" } else { "\"s\"" };
        let place = format!("{}, opt-level {level}", target.title);
        match link(build)? {
            Ok(image) => check_symbols(&image)?,
            Err(calls) => bail!("{place}: these can panic:\n{calls}"),
        }
        say!("{place}: no panic path, no allocator, static solvers in .bss.");
    }

    let planted = link((M0, "release", "planted"))?;
    ensure!(planted.is_err(), "a planted panic went unseen");
    say!("A planted panic fails the link.");
    Ok(())
}

/// The image, or if a panic path stops it from linking, the calls that lead to panics.
fn link((target, profile, features): Build) -> Result<Result<Image, String>> {
    let assembly = target_dir().join("no-panic.s");
    let mut image = Image::new("no-panic", "no-panic", target, profile);
    image.command.args(["--features", features, "--"]);
    image
        .command
        .arg(format!("--emit=asm={}", assembly.display()));
    let output = image.command.output()?;
    let errors = String::from_utf8_lossy(&output.stderr);
    if output.status.success() {
        return Ok(Ok(image));
    }
    ensure!(
        errors.contains(&format!("undefined symbol: {MISSING_SYMBOL}")),
        "{errors}"
    );
    Ok(Err(panicking_calls(&fs::read_to_string(assembly)?)))
}

/// A guide for whoever must mend it: each call to a function named like one of `core`'s panics.
fn panicking_calls(assembly: &str) -> String {
    let demangle = |name| format!("{:#}", rustc_demangle::demangle(name));
    let is_panic = |name: &str| {
        name.starts_with("core::") && ["panic", "_fail"].iter().any(|word| name.contains(word))
    };
    let mut calls = BTreeSet::new();
    let mut caller = String::new();
    for line in assembly.lines() {
        if let Some(label) = line
            .strip_suffix(':')
            .filter(|label| !label.starts_with('.'))
        {
            caller = demangle(label);
        } else if let ["bl" | "b" | "call" | "tail", callee] =
            line.split_whitespace().collect::<Vec<_>>()[..]
            && is_panic(&demangle(callee))
            && !is_panic(&caller)
        {
            calls.insert(format!("  {caller} calls {}\n", demangle(callee)));
        }
    }
    calls.into_iter().collect()
}

fn check_symbols(image: &Image) -> Result<()> {
    let symbols = image.symbols()?;
    for symbol in &symbols {
        let allocates = ["alloc", "sbrk"]
            .iter()
            .any(|word| symbol.name.contains(word));
        ensure!(!allocates, "{} is an allocator's symbol", symbol.name);
    }
    let solvers = symbols
        .iter()
        .find(|symbol| symbol.name.ends_with("::NEW_SOLVERS"));
    let section = solvers.map(|symbol| symbol.section.as_str());
    ensure!(
        section == Some(".bss"),
        "new solvers in a static land in {section:?}"
    );
    Ok(())
}
