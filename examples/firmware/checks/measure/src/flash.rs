//! Weighs firmware that calls some probes and nothing else, at `opt-level = "s"`.

use crate::bench::{Figures, SIDE};
use crate::image::{Image, Target};
use anyhow::{Result, ensure};
use puzzles::protocol::Problem::{self, *};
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

/// A source file or directory, and the problems whose probes must or may have code from it.
struct Part {
    source: &'static str,
    solves: &'static [Problem],
    serves: &'static [Problem],
}

const fn part(
    source: &'static str,
    solves: &'static [Problem],
    serves: &'static [Problem],
) -> Part {
    Part {
        source,
        solves,
        serves,
    }
}

const PARTS: [Part; 8] = [
    part("fmt", &[], &[]),
    part("formats", &[], &[]),
    part("motion", &[], &[]),
    part("graph", &[], &[]),
    part("field.rs", &[Field, MazeField], &[]),
    part("pusher", &[Push], &[PushWithTurns]),
    part("heading_pusher", &[PushWithTurns], &[]),
    part(
        "heading_walker",
        &[WalkWithTurns, MazeWalkWithTurns],
        &[PushWithTurns],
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
            check_parts(&image, name, called)?;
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

/// Fails if the firmware holds code from a part of gridstep that it has no use for. Each probe must
/// show its own part too, or a renamed file would escape the check.
fn check_parts(image: &Image, name: &str, called: &[Probe]) -> Result<()> {
    let sources = image.sources()?;
    let calls = |problems: &[Problem]| {
        called
            .iter()
            .any(|probe| problems.contains(&probe.problem()))
    };
    for Part {
        source,
        solves,
        serves,
    } in PARTS
    {
        let is_own = calls(solves) || source == "graph" && called.contains(&Probe::GraphMoves);
        if sources.contains(source) {
            ensure!(is_own || calls(serves), "{name} pays for {source}");
        } else {
            ensure!(!is_own, "{name} shows no code from {source}");
        }
    }
    Ok(())
}
