//! Weighs firmware that calls some probes and nothing else, at `opt-level = "s"`.

use crate::bench::{Figures, SIDE};
use crate::image::{Image, Symbol, Target};
use anyhow::{Result, bail};
use puzzles::protocol::{Probe, Role};

/// Probes weighed together, since they share code.
pub struct Bundle {
    pub name: &'static str,
    pub title: &'static str,
    probes: &'static [Probe],
}

pub const BUNDLES: [Bundle; 2] = [
    Bundle {
        name: "walker-and-pusher",
        title: "`Walker::route` and `Pusher::plan`",
        probes: &[Probe::WalkerRoute, Probe::PusherPlan],
    },
    Bundle {
        name: "mouse",
        title: "`DistanceField::fill` and `HeadingWalker::route`, on a maze",
        probes: &[Probe::FieldFill, Probe::HeadingWalkerRoute],
    },
];

/// Words in the symbols of each separable part, with the probes that may bring it in.
const PARTS: [(&str, &[Probe]); 8] = [
    ("formats", &[]),
    ("motion", &[]),
    ("fmt", &[]),
    ("graph", &[Probe::GraphMoves]),
    ("field", &[Probe::GridField, Probe::FieldFill]),
    (
        "heading",
        &[
            Probe::HeadingPusherCost,
            Probe::HeadingPusherPlan,
            Probe::GridHeadingWalker,
            Probe::HeadingWalkerCost,
            Probe::HeadingWalkerRoute,
        ],
    ),
    (
        "push",
        &[
            Probe::PusherPushes,
            Probe::PusherPlan,
            Probe::HeadingPusherCost,
            Probe::HeadingPusherPlan,
        ],
    ),
    (
        "maze",
        &[
            Probe::HeadingWalkerCost,
            Probe::HeadingWalkerRoute,
            Probe::FieldFill,
        ],
    ),
];

/// Records `flash`, and the `memcpy` within it, for each probe and each bundle that they cover.
pub fn weigh(target: Target, probes: &[Probe], list: bool, figures: &mut Figures) -> Result<()> {
    let empty = build(target, &[])?.flash_bytes()?;
    let singles = probes
        .iter()
        .map(|probe| (probe.name(), std::slice::from_ref(probe)));
    let bundles = BUNDLES.iter().map(|bundle| (bundle.name, bundle.probes));
    let bundles = bundles.filter(|(_, all)| all.iter().all(|probe| probes.contains(probe)));
    for (name, called) in singles.chain(bundles) {
        let image = build(target, called)?;
        figures.raise(target.name, name, "flash", image.flash_bytes()? - empty);
        let symbols = image.symbols()?;
        let copying = symbols
            .iter()
            .filter(|symbol| is_memory_routine(&symbol.name));
        let copying = copying.map(|symbol| symbol.bytes).sum();
        figures.raise(target.name, name, "memcpy", copying);
        if list {
            println!("{name}:");
            for symbol in &symbols {
                println!("{:>8} {}", symbol.bytes, symbol.name);
            }
        }
        if called.iter().all(|probe| probe.role() != Role::Baseline) {
            check_nothing_extra(&symbols, name, called)?;
        }
    }
    Ok(())
}

/// The compiler's `memcpy`, `memset` and the like, which most firmware has anyway.
fn is_memory_routine(name: &str) -> bool {
    name.starts_with("__aeabi_mem") || name.starts_with("compiler_builtins::mem::")
}

fn build(target: Target, probes: &[Probe]) -> Result<Image> {
    let chosen: u32 = probes.iter().map(|&probe| 1 << probe as u32).sum();
    let image = Image::new("probes", "flash", target, "release");
    image.with("SIDE", SIDE).with("PROBES", chosen).build()
}

/// Fails if the firmware holds code from a module that it has no use for.
fn check_nothing_extra(symbols: &[Symbol], name: &str, called: &[Probe]) -> Result<()> {
    let unused = PARTS
        .iter()
        .filter(|(_, users)| !users.iter().any(|user| called.contains(user)));
    for (part, _) in unused {
        for symbol in symbols {
            let modules = symbol
                .name
                .rsplit_once("::")
                .map_or("", |(modules, _)| modules);
            if modules.contains(part) {
                bail!("{name} pays for {}", symbol.name);
            }
        }
    }
    Ok(())
}
