//! `Walker` with its route on large grids, beside a queue search and a heap A*.

use crate::emulator::Outcome;
use crate::figures::Figures;
use crate::group::{Group, Probe, Set, Trial};
use crate::image::M3;
use crate::tables::Column::{Figure, SpeedUp};
use crate::tables::{self, Table};
use anyhow::ensure;
use puzzles::host::floors::{self, Named};

const SIDES: [(u8, &str); 3] = [(64, "64×64"), (128, "128×128"), (255, "255×255")];

const SEARCHES: [(&str, &str); 3] = [
    ("large-walker", "Walker::route"),
    ("large-queue", "large_queue"),
    ("large-astar", "large_astar"),
];

pub fn group() -> Group {
    let at_side = |side| SEARCHES.map(|search| probe(search, side));
    Group {
        name: "large",
        targets: &[M3],
        has_budgets: true,
        probes: SIDES.into_iter().flat_map(at_side).collect(),
        bundles: &[],
        tables,
    }
}

fn probe((name, title): (&str, &'static str), (side, problem): (u8, &'static str)) -> Probe {
    let sets = move |_| {
        let set = |walks: Vec<Named>, mean, maxima| Set {
            trials: walks.into_iter().map(trial).collect(),
            mean,
            maxima,
        };
        vec![
            set(floors::generated(side), Some("mean"), &["slowest", "worst"]),
            set(floors::perfect_mazes(side), Some("mazes"), &["worst"]),
            set(floors::corridors(side), None, &["worst"]),
        ]
    };
    Probe {
        name: format!("{name}-{side}"),
        is_baseline: name != "large-walker",
        settings: vec![("LARGE_SIDE", side.into())],
        painted_bytes: 20 * u32::from(side).pow(2),
        from_folder: Some(Box::new(move |folder| {
            let walks = floors::from_folder(folder)?.into_iter();
            let fitting = walks.filter(|(_, walk)| walk.rows.max(walk.cols) <= side);
            Ok(fitting.map(trial).collect())
        })),
        ..Probe::new("large", name, title, problem, sets)
    }
}

fn trial((name, walk): Named) -> Trial {
    let check = move |outcome: &Outcome| {
        let (got, right, route) = (outcome.answer, walk.fewest_moves(), &outcome.details);
        ensure!(got == right, "the answer is {got:?}, not {right:?}");
        let is_right = Some(route.len() as u32) == right && walk.is_route(route);
        ensure!(is_right, "the route is wrong");
        Ok(())
    };
    Trial {
        name,
        puzzle: bytemuck::bytes_of(&walk).to_vec(),
        check: Box::new(check),
    }
}

fn tables(group: &Group, figures: &Figures) -> Vec<Table> {
    let columns = [
        Figure("Mean", "mean"),
        SpeedUp("Speed-up", "mean"),
        Figure("Slowest", "slowest"),
        Figure("Mean in mazes", "mazes"),
        Figure("Worst found", "worst"),
        Figure("RAM", "ram"),
    ];
    vec![Table {
        page: "docs/floors.md",
        name: "large",
        text: tables::of_probes(group, figures, M3, &columns),
    }]
}
