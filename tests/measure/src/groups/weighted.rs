//! `WeightedWalker` with its route, beside a heap A*.

use crate::emulator::Outcome;
use crate::figures::Figures;
use crate::group::{Group, Parts, Probe, Set, Trial};
use crate::image::M3;
use crate::tables::Column::{Figure, SpeedUp};
use crate::tables::{self, Table};
use anyhow::ensure;
use puzzles::host::floors::{self, Named};
use puzzles::host::weighted::Ground;
use puzzles::weighted::WeightedPuzzle;

const SIDES: [(u8, &str); 3] = [(20, "20×20"), (64, "64×64"), (255, "255×255")];

/// The name of a mean, its ground, and whether there are diagonals.
const KINDS: [(&str, Ground, bool); 4] = [
    ("zones", Ground::Zones, false),
    ("mean", Ground::Zones, true),
    ("even", Ground::Even, true),
    ("noise", Ground::Noise, true),
];

pub fn group() -> Group {
    let mut probes = Vec::new();
    for side in SIDES {
        let parts = Parts {
            own: &["weighted_walker"],
            borrowed: &[],
        };
        probes.push(Probe {
            parts: (side.0 == 64).then_some(parts),
            ..probe("weighted-route", "WeightedWalker::route", side)
        });
        probes.push(Probe {
            is_baseline: true,
            ..probe("weighted-astar", "weighted_astar", side)
        });
    }
    probes.push(probe("weighted-sliced", "WeightedWalker::resume", SIDES[2]));
    Group {
        name: "weighted",
        targets: &[M3],
        has_budgets: true,
        probes,
        bundles: &[],
        tables,
    }
}

fn probe(name: &str, title: &'static str, (side, problem): (u8, &'static str)) -> Probe {
    // Timing its calls slows the sliced probe, so it has no means.
    let is_sliced = name == "weighted-sliced";
    let sets = move |_| {
        // On the largest maps, one of each style is enough.
        let every = if side > 64 { 8 } else { 1 };
        let walks = Vec::from_iter(floors::generated(side).into_iter().step_by(every));
        let set = |(mean, ground, has_diagonals)| Set {
            trials: trials(&walks, ground, has_diagonals),
            mean: (!is_sliced).then_some(mean),
            maxima: if is_sliced { &[] } else { &["slowest"] },
        };
        KINDS.map(set).into()
    };
    Probe {
        name: format!("{name}-{side}"),
        is_baseline: false,
        settings: vec![("WEIGHTED_SIDE", side.into())],
        painted_bytes: 4096 + 20 * u32::from(side).pow(2),
        from_folder: Some(Box::new(move |folder| {
            let mut walks = floors::from_folder(folder)?;
            walks.retain(|(_, walk)| walk.rows.max(walk.cols) <= side);
            Ok(trials(&walks, Ground::Even, true))
        })),
        ..Probe::new("weighted", name, title, problem, sets)
    }
}

fn trials(walks: &[Named], ground: Ground, has_diagonals: bool) -> Vec<Trial> {
    let trial = |(name, puzzle): (String, WeightedPuzzle)| Trial {
        name,
        puzzle: bytemuck::bytes_of(&puzzle).to_vec(),
        check: Box::new(move |outcome: &Outcome| {
            let (got, right) = (outcome.answer, puzzle.least_cost());
            ensure!(got == right, "the answer is {got:?}, not {right:?}");
            ensure!(
                puzzle.cost_of(&outcome.details) == right,
                "the route is wrong"
            );
            Ok(())
        }),
    };
    ground
        .under(walks, has_diagonals)
        .into_iter()
        .map(trial)
        .collect()
}

fn tables(group: &Group, figures: &Figures) -> Vec<Table> {
    let speed = [
        Figure("Zones", "zones"),
        SpeedUp("Gain", "zones"),
        Figure("With diagonals", "mean"),
        SpeedUp("Gain", "mean"),
        Figure("Even", "even"),
        SpeedUp("Gain", "even"),
        Figure("Noise", "noise"),
        SpeedUp("Gain", "noise"),
        Figure("Slowest", "slowest"),
        Figure("Flash", "flash"),
    ];
    let limits = [Figure("Longest call", "call"), Figure("RAM", "ram")];
    let table = |name, columns: &[_]| Table {
        page: "docs/floors.md",
        name,
        text: tables::of_probes(group, figures, M3, columns),
    };
    vec![table("weighted", &speed), table("weighted-limits", &limits)]
}
