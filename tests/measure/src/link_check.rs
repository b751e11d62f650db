//! Proves that the public API has no panic path and no allocator, by linking `no-panic`.

use crate::build::{FOR_SIZE, FOR_SPEED, Profile, UNOPTIMISED};
use crate::build::{Firmware, M0, M3, RV32, Target, target_dir};
use crate::elf::{Elf, Symbol};
use crate::public_api;
use anyhow::{Result, bail, ensure};
use std::collections::BTreeSet;
use std::fs;

/// What the firmware's panic handler calls, and nothing defines.
const MISSING_SYMBOL: &str = "a_panic_path_is_left";

/// A target, a profile, and whether it has every capacity.
type Build = (Target, Profile, bool);

/// Both optimisation levels and both kinds of Cortex-M.
const QUICK: [Build; 2] = [(M0, FOR_SIZE, true), (M3, FOR_SPEED, false)];

/// If subjects are named, it links only those, and cannot tell whether a function is left out.
pub fn run(all: bool, subjects: &[String]) -> Result<()> {
    let firmware = |target, profile| Firmware::new("no-panic", target, profile, subjects);
    if subjects.is_empty() {
        // Without optimisation, each function that is called stays a symbol.
        let count = public_api::check_all_are_in(&firmware(M0, UNOPTIMISED)?.build()?.symbols)?;
        say!("The firmware calls all {count} public functions.");
    }

    let every = [FOR_SIZE, FOR_SPEED].map(|profile| [M0, M3, RV32].map(|it| (it, profile, true)));
    for &(target, profile, has_capacities) in if all { every.as_flattened() } else { &QUICK } {
        let place = format!("{}, opt-level {}", target.title, profile.1);
        let mut firmware = firmware(target, profile)?;
        if has_capacities {
            firmware = firmware.flag("--cfg=capacities");
        }
        match link(firmware)? {
            Ok(image) => check_symbols(&image, subjects.is_empty())?,
            Err(calls) => bail!("{place}: these can panic:\n{calls}"),
        }
        say!("{place}: no panic path, no allocator, static solvers in .bss.");
    }

    let planted = link(firmware(M0, FOR_SIZE)?.flag("--cfg=planted"))?;
    ensure!(planted.is_err(), "a planted panic went unseen");
    say!("A planted panic fails the link.");
    Ok(())
}

/// The image, or if a panic path stops it from linking, the calls that lead to panics.
fn link(mut firmware: Firmware) -> Result<Result<Elf, String>> {
    let output = firmware.command().output()?;
    if output.status.success() {
        return Elf::read(&firmware.path).map(Ok);
    }
    let errors = String::from_utf8_lossy(&output.stderr);
    ensure!(
        errors.contains(&format!("undefined symbol: {MISSING_SYMBOL}")),
        "{errors}"
    );
    // Writing the assembly takes as long again, so it waits until it is needed.
    let assembly = target_dir().join("no-panic.s");
    firmware
        .flag(&format!("--emit=asm={}", assembly.display()))
        .command()
        .output()?;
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

fn check_symbols(image: &Elf, needs_solvers: bool) -> Result<()> {
    let mut has_solvers = false;
    for Symbol { name, section, .. } in &image.symbols {
        let allocates = name.contains("alloc") || name.contains("sbrk");
        ensure!(!allocates, "{name} is an allocator's symbol");
        if name.ends_with("::NEW_SOLVER") {
            ensure!(section == ".bss", "{name} lands in {section}");
            has_solvers = true;
        }
    }
    ensure!(has_solvers || !needs_solvers, "no solver is in a static");
    Ok(())
}
