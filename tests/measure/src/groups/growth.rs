//! The solvers on generated grids of several sizes, with the capacity equal to the grid.

use super::solvers::{ROWS, Row, companions};
use crate::figures::Figures;
use crate::group::{Group, Probe, Set};
use crate::image::M3;
use crate::tables::{self, Table};
use puzzles::host::generate;

const SIDES: [u8; 3] = [10, 20, 32];

pub fn group() -> Group {
    // The baselines need a spare column, so they are wrong at 32.
    let is_measured = |(_, _, problem, _, own): &Row| !problem.is_in_maze() && own.is_some();
    let rows = ROWS.into_iter().filter(is_measured);
    let probes = rows.flat_map(|row| SIDES.map(|side| probe(row, side)));
    Group {
        name: "growth",
        targets: &[M3],
        has_budgets: false,
        probes: probes.collect(),
        bundles: &[],
        tables,
    }
}

/// What stands on the command line for these solvers at every size, or for all if none is named.
pub fn words_for(solvers: &[String]) -> Vec<String> {
    if solvers.is_empty() {
        return vec!["growth".to_owned()];
    }
    let at_each_size = |solver: &String| SIDES.map(|side| sized(solver, side));
    solvers.iter().flat_map(at_each_size).collect()
}

fn sized(name: &str, side: u8) -> String {
    format!("{side}x{side}-{name}")
}

fn probe((name, title, problem, details, _): Row, side: u8) -> Probe {
    let sets = move |_| {
        let grids = generate::grids(side, side, problem.has_box()).into_iter();
        let trials = grids.map(|(name, grid)| problem.trial(details, name, &grid));
        vec![Set {
            trials: trials.collect(),
            mean: Some("mean"),
            maxima: &[],
        }]
    };
    Probe {
        name: sized(name, side),
        companions: companions(problem),
        settings: vec![("SIDE", side.into())],
        ..Probe::new("solvers", name, title, problem.title(), sets)
    }
}

fn tables(group: &Group, figures: &Figures) -> Vec<Table> {
    let mut header = vec!["Solver".to_owned()];
    for title in ["Mean", "RAM"] {
        header.extend(SIDES.map(|side| format!("{title} {side}×{side}")));
    }
    let mut rows = Vec::new();
    for sizes in group.probes.chunks(SIDES.len()) {
        let mut row = vec![format!("`{}`", sizes[0].title)];
        for figure in ["mean", "ram"] {
            let values = sizes.iter().map(|it| figures.get(M3, &it.name, figure));
            row.extend(values.map(|value| value.map(tables::number).unwrap_or_default()));
        }
        if row[1..].iter().any(|cell| !cell.is_empty()) {
            rows.push(row);
        }
    }
    let text = tables::markdown(&header, 1, &rows);
    vec![Table::in_manual("growth", text)]
}
