//! The longest single call of each grid solver, at one slice a call.

use super::trials::Details::{Nothing, Steps};
use super::trials::Problem::*;
use crate::figures::Figures;
use crate::group::{Group, Probe};
use crate::image::{M0, M3};
use crate::tables::{self, Table};

pub fn group() -> Group {
    let rows = [
        ("sliced-walker", "Walker", "Grid", Walk),
        ("sliced-pusher", "Pusher", "Grid", Push),
        (
            "sliced-heading-walker",
            "HeadingWalker",
            "Grid",
            WalkWithTurns,
        ),
        (
            "sliced-heading-pusher",
            "HeadingPusher",
            "Grid",
            PushWithTurns,
        ),
        ("sliced-field", "DistanceField", "Grid", Field),
        ("sliced-maze-walker", "Walker", "Maze", Walk),
        (
            "sliced-maze-heading-walker",
            "HeadingWalker",
            "Maze",
            WalkWithTurns,
        ),
        ("sliced-maze-field", "DistanceField", "Maze", Field),
    ];
    let probes = rows.map(|(name, title, map, problem)| {
        let details = if problem == Field { Nothing } else { Steps };
        let sets = move |_| problem.on_grids(details, &["bench", "bench2", "hard", "worst"]);
        Probe {
            climb: Some(problem),
            ..Probe::new("slices", name, title, map, sets)
        }
    });
    Group {
        name: "slices",
        targets: &[M3, M0],
        has_budgets: true,
        probes: probes.into(),
        bundles: &[],
        tables,
    }
}

fn tables(group: &Group, figures: &Figures) -> Vec<Table> {
    let header = [
        "Solver",
        "Map",
        "Longest call",
        "On the Cortex-M0",
        "Mean in all",
        "RAM",
    ];
    let columns = [(M3, "call"), (M0, "call"), (M3, "mean"), (M3, "ram")];
    let mut rows = Vec::new();
    for probe in &group.probes {
        let values = columns.map(|(target, figure)| figures.get(target, &probe.name, figure));
        if values.iter().any(Option::is_some) {
            let mut row = vec![format!("`{}`", probe.title), probe.problem.to_owned()];
            row.extend(values.map(|value| value.map(tables::number).unwrap_or_default()));
            rows.push(row);
        }
    }
    let text = tables::markdown(&header, 2, &rows);
    vec![Table::in_manual("slices", text)]
}
