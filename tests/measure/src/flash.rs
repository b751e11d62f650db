//! Weighs firmware that calls some probes and nothing else, at `opt-level = "s"`.

use crate::build::Target;
use crate::elf::Elf;
use crate::figures::Figures;
use crate::group::{Group, Probe};
use anyhow::{Result, ensure};
use std::collections::BTreeSet;

/// Source files and folders that no solver needs.
const UNCALLED: [&str; 3] = ["fmt", "formats", "motion"];

pub struct Scales {
    /// Whether to print the flash of each function.
    list: bool,
    /// The sources that firmware may have code from only if its probes own or borrow them.
    parts: BTreeSet<&'static str>,
}

impl Scales {
    pub fn new(groups: &[Group], list: bool) -> Self {
        let probes = groups.iter().flat_map(|group| &group.probes);
        let owned = probes.flat_map(|probe| probe.parts.unwrap_or_default().own);
        Self {
            list,
            parts: owned.copied().chain(UNCALLED).collect(),
        }
    }

    /// Records under `name` the `flash` of these probes together, and the `memcpy` within it.
    pub fn weigh(
        &self,
        name: &str,
        probes: &[&Probe],
        target: Target,
        figures: &mut Figures,
    ) -> Result<()> {
        let build = |functions: &[&str]| {
            let firmware = probes[0].firmware(target, "release", functions)?;
            firmware.flag("-Cdebuginfo=line-tables-only").build()
        };
        let functions = Vec::from_iter(probes.iter().map(|it| it.function.as_str()));
        let image = build(&functions)?;
        let flash = image.flash_bytes() - build(&[])?.flash_bytes();
        ensure!(flash > 0, "the firmware has no code for {name}");
        figures.raise(target, name, "flash", flash);
        let symbols = &image.symbols;
        let copying = symbols.iter().filter(|it| is_memory_routine(&it.name));
        figures.raise(target, name, "memcpy", copying.map(|it| it.bytes).sum());
        if self.list {
            say!("{name}:");
            for symbol in symbols {
                say!("{:>8} {}", symbol.bytes, symbol.name);
            }
        }
        if probes.iter().all(|probe| !probe.is_baseline) {
            self.check_parts(&image, name, probes)?;
        }
        Ok(())
    }

    /// Fails if the firmware holds code from a part of gridstep that it has no use for. Each probe
    /// must show its own part too, or a renamed file would escape the check.
    fn check_parts(&self, image: &Elf, name: &str, probes: &[&Probe]) -> Result<()> {
        let sources = image.sources();
        let declared = Vec::from_iter(probes.iter().filter_map(|probe| probe.parts));
        for part in &self.parts {
            let is_own = declared.iter().any(|parts| parts.own.contains(part));
            let is_borrowed = declared.iter().any(|parts| parts.borrowed.contains(part));
            if sources.contains(*part) {
                ensure!(is_own || is_borrowed, "{name} pays for {part}");
            } else {
                ensure!(!is_own, "{name} shows no code from {part}");
            }
        }
        Ok(())
    }
}

/// The compiler's `memcpy`, `memset` and the like, which most firmware has anyway.
fn is_memory_routine(name: &str) -> bool {
    name.starts_with("__aeabi_mem") || name.starts_with("compiler_builtins::mem::")
}
