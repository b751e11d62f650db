//! `Grid::with_margin`, beside a loop over the cells.

use crate::emulator::Outcome;
use crate::figures::Figures;
use crate::group::{Group, Probe, Set, Trial};
use crate::image::M3;
use crate::tables::Column::{Figure, SpeedUp};
use crate::tables::{self, Table};
use anyhow::ensure;
use puzzles::host::floors::{self, Named};

/// A side, a radius and a title.
type Size = (u8, u8, &'static str);

const SIZES: [Size; 2] = [(20, 1, "20×20, radius 1"), (64, 3, "64×64, radius 3")];
const WAYS: [(&str, &str); 2] = [
    ("margin-rows", "Grid::with_margin"),
    ("margin-cells", "Grid::from_fn"),
];

pub fn group() -> Group {
    let at_size = |size| WAYS.map(|way| probe(way, size));
    Group {
        name: "margins",
        targets: &[M3],
        has_budgets: true,
        probes: SIZES.into_iter().flat_map(at_size).collect(),
        bundles: &[],
        tables,
    }
}

fn probe((name, title): (&str, &'static str), (side, radius, problem): Size) -> Probe {
    let trial = move |(name, floor): Named| Trial {
        name,
        puzzle: bytemuck::bytes_of(&floor).to_vec(),
        check: Box::new(move |outcome: &Outcome| {
            let (got, right) = (outcome.answer, floor.clear_cells(radius));
            ensure!(got == Some(right), "{got:?} cells are left, not {right}");
            Ok(())
        }),
    };
    let sets = move |_| {
        vec![Set {
            trials: floors::generated(side).into_iter().map(trial).collect(),
            mean: Some("mean"),
            maxima: &[],
        }]
    };
    Probe {
        name: format!("{name}-{side}"),
        is_baseline: name == "margin-cells",
        settings: vec![
            ("MARGIN_SIDE", side.into()),
            ("MARGIN_RADIUS", radius.into()),
        ],
        ..Probe::new("margins", name, title, problem, sets)
    }
}

fn tables(group: &Group, figures: &Figures) -> Vec<Table> {
    let columns = [
        Figure("Mean", "mean"),
        SpeedUp("Speed-up", "mean"),
        Figure("RAM", "ram"),
    ];
    vec![Table {
        page: "docs/floors.md",
        name: "margins",
        text: tables::of_probes(group, figures, M3, &columns),
    }]
}
