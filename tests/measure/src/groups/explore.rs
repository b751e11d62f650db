//! A mouse's trip to the goals and back, beside two mice that flood the whole maze.

use crate::emulator::Outcome;
use crate::figures::Figures;
use crate::group::{Group, Parts, Probe, Set, Trial};
use crate::image::{M0, M3};
use crate::maze_files;
use crate::tables::Column::{self, Figure, SpeedUp};
use crate::tables::{self, Table};
use anyhow::ensure;
use puzzles::contest::Contest;
use puzzles::host::contests;

/// A side, its title, and how many mazes are generated.
const SIZES: [(u8, &str, usize); 2] = [(16, "16×16", 40), (32, "32×32", 12)];

const MICE: [(&str, &str); 4] = [
    ("explorer", "Explorer"),
    ("explorer-sliced", "Explorer, a slice a call"),
    ("flood-each-wall", "flood_each_wall"),
    ("flood-when-stuck", "flood_when_stuck"),
];

pub fn group() -> Group {
    let at_size = |size| MICE.map(|mouse| probe(size, mouse));
    Group {
        name: "explore",
        targets: &[M3, M0],
        has_budgets: true,
        probes: SIZES.into_iter().flat_map(at_size).collect(),
        bundles: &[],
        tables,
    }
}

fn probe(
    (side, problem, count): (u8, &'static str, usize),
    (name, title): (&str, &'static str),
) -> Probe {
    let sets = move |_| {
        vec![Set {
            trials: trials(contests::generate(side, count)),
            mean: Some("mean"),
            maxima: &[],
        }]
    };
    let parts = Parts {
        own: &["explorer"],
        borrowed: &[],
    };
    Probe {
        name: format!("trip{side}-{name}"),
        is_baseline: name.starts_with("flood"),
        settings: vec![("CONTEST_SIDE", side.into())],
        parts: (name == "explorer").then_some(parts),
        from_folder: Some(Box::new(move |folder| {
            Ok(trials(maze_files::read(folder, side)?))
        })),
        ..Probe::new("explore", name, title, problem, sets)
    }
}

/// All the mice break ties alike, so each must make the reference's trip, move for move.
fn trials(mazes: Vec<(String, Contest)>) -> Vec<Trial> {
    let trial = |(name, maze): (String, Contest)| Trial {
        name,
        puzzle: bytemuck::bytes_of(&maze).to_vec(),
        check: Box::new(move |outcome: &Outcome| {
            let made = outcome.answer.map(|_| &outcome.details);
            let right = contests::trip(&maze);
            ensure!(made == right.as_ref(), "the trip is not a fresh flood's");
            Ok(())
        }),
    };
    mazes.into_iter().map(trial).collect()
}

fn tables(group: &Group, figures: &Figures) -> Vec<Table> {
    const COLUMNS: &[Column] = &[
        Figure("Trip", "mean"),
        SpeedUp("Speed-up", "mean"),
        Figure("Slowest step", "call"),
        Figure("RAM", "ram"),
        Figure("Flash", "flash"),
    ];
    let table = |(name, target)| Table {
        page: "docs/mice.md",
        name,
        text: tables::of_probes(group, figures, target, COLUMNS),
    };
    [("explore-m3", M3), ("explore-m0", M0)].map(table).into()
}
