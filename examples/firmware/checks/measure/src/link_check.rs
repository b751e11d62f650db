//! Proves that the public API has no panic path and no allocator, by linking `no-panic`.

use crate::image::{Image, M0, M3, RV32, Target, target_dir};
use crate::public_api;
use anyhow::{Result, bail, ensure};
use std::collections::BTreeSet;
use std::fs;

/// What the firmware's panic handler calls, and nothing defines.
const MISSING_SYMBOL: &str = "a_panic_path_is_left";

const PROFILES: [(&str, &str); 2] = [("release", "3"), ("small", "\"s\"")];

pub fn run() -> Result<()> {
    let unoptimised = Image::new("no-panic", "no-panic", M3, "unoptimised").build()?;
    let count = public_api::check_all_are_in(&unoptimised.symbols()?)?;
    println!("The firmware calls all {count} public functions.");

    for target in [M0, M3, RV32] {
        for (profile, level) in PROFILES {
            let place = format!("{}, opt-level {level}", target.title);
            match link(target, profile, "")? {
                Ok(image) => check_symbols(&image)?,
                Err(callers) => bail!("{place}: these can panic:\n{callers}"),
            }
            println!("{place}: no panic path, no allocator, static solvers in .bss.");
        }
    }

    ensure!(
        link(M0, "small", "planted")?.is_err(),
        "a planted panic went unseen"
    );
    println!("A planted panic fails the link.");
    Ok(())
}

/// The image, or if a panic path stops it from linking, the calls that lead to panics.
fn link(target: Target, profile: &str, features: &str) -> Result<Result<Image, String>> {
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
        name.contains("core::") && ["panic", "_fail"].iter().any(|word| name.contains(word))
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
