//! Weighs firmware that calls one probe and nothing else.

use crate::build::{FOR_SIZE, Target};
use crate::elf::Elf;
use crate::figures::Figures;
use crate::group::{Group, Parts, Probe};
use anyhow::{Result, ensure};

/// Source files and folders that no solver needs.
const UNCALLED: [&str; 3] = ["fmt", "formats", "motion"];

/// Records the probe's `flash`, and the `memcpy` within it. With `list`, prints each function's.
pub fn weigh(
    groups: &[Group],
    probe: &Probe,
    target: Target,
    list: bool,
    figures: &mut Figures,
) -> Result<()> {
    let (name, Some(parts)) = (&probe.name, probe.parts) else {
        return Ok(());
    };
    let build = |functions: &[&str]| {
        let firmware = probe.firmware(target, probe.weighed_in, functions)?;
        firmware.flag("-Cdebuginfo=line-tables-only").build()
    };
    let image = build(&[&probe.function])?;
    let flash = image.flash_bytes() - build(&[])?.flash_bytes();
    ensure!(flash > 0, "the firmware has no code for {name}");
    figures.raise(target, name, "flash", flash);
    let symbols = &image.symbols;
    let copying = symbols.iter().filter(|it| is_memory_routine(&it.name));
    figures.raise(target, name, "memcpy", copying.map(|it| it.bytes).sum());
    if list {
        say!("{name}:");
        for symbol in symbols {
            say!("{:>8} {}", symbol.bytes, symbol.name);
        }
    }
    if !probe.is_baseline && probe.weighed_in == FOR_SIZE {
        check_parts(groups, &image, name, parts)?;
    }
    Ok(())
}

/// Fails if the firmware holds code from a part of gridstep that it has no use for. It must show its
/// own part too, or a renamed file would escape the check.
fn check_parts(groups: &[Group], image: &Elf, name: &str, parts: Parts) -> Result<()> {
    let sources = image.sources();
    let probes = groups.iter().flat_map(|group| &group.probes);
    let owned = probes.flat_map(|probe| probe.parts.unwrap_or_default().own);
    for part in owned.chain(&UNCALLED) {
        let (is_own, is_borrowed) = (parts.own.contains(part), parts.borrowed.contains(part));
        if sources.contains(*part) {
            ensure!(is_own || is_borrowed, "{name} pays for {part}");
        } else {
            ensure!(!is_own, "{name} shows no code from {part}");
        }
    }
    Ok(())
}

/// The compiler's `memcpy`, `memset` and the like, which most firmware has anyway.
fn is_memory_routine(name: &str) -> bool {
    name.starts_with("__aeabi_mem") || name.starts_with("compiler_builtins::mem::")
}
