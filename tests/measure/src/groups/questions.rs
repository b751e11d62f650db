//! The further questions on the grids of the benchmark, beside the loops of calls that they replace.

use crate::answers::remembered;
use crate::emulator::Outcome;
use crate::figures::Figures;
use crate::group::{Group, Parts, Probe, Set, Trial};
use crate::image::M3;
use crate::tables::Column::{Figure, SpeedUp};
use crate::tables::{self, Table};
use anyhow::ensure;
use puzzles::host::files::{self, Case};
use puzzles::host::questions::answer;
use puzzles::questions::Query::{self, *};

/// A name, a title, what it answers, and the solver that it borrows. A baseline has none.
type Row = (
    &'static str,
    &'static str,
    Query,
    Option<&'static [&'static str]>,
);

#[rustfmt::skip]
const ROWS: [Row; 9] = [
    ("route-to-any", "Walker::route_to_any", NearestGoal, Some(&[])),
    ("sliced-to-any", "Walker::resume_to_any", NearestGoal, Some(&[])),
    ("route-to-each", "Walker::moves for each goal", NearestGoal, None),
    ("route-to-pose", "HeadingWalker::route_to_pose", Docking, Some(&["heading_walker"])),
    ("cells-within", "Walker::cells_within", Range, Some(&[])),
    ("nearest-reachable", "Walker::nearest_reachable", NearestReachable, Some(&[])),
    ("reachable-cells", "Pusher::reachable_cells", Reachable, Some(&["pusher"])),
    ("dead-cells", "Pusher::dead_cells", Dead, Some(&["pusher"])),
    ("pushes-to-each", "Pusher::pushes for each cell", Reachable, None),
];

pub fn group() -> Group {
    Group {
        name: "questions",
        targets: &[M3],
        has_budgets: true,
        probes: ROWS.map(probe).into(),
        bundles: &[],
        tables,
    }
}

fn probe((name, title, query, borrowed): Row) -> Probe {
    let set = move |file, mean| {
        let cases = files::read(file).into_iter();
        let cases = cases.filter(|case| Query::about(&case.puzzle).contains(&query));
        Set {
            trials: cases.map(|case| trial(query, case)).collect(),
            mean,
            maxima: &["slowest"],
        }
    };
    let problem = match query {
        NearestGoal => "Up to 9 goals",
        Docking => "Docking",
        Range => "10 moves",
        NearestReachable => "A goal on a wall",
        Reachable | Dead => "Every cell",
    };
    let sets = move |_| vec![set("bench", Some("mean")), set("hard", None)];
    Probe {
        is_baseline: borrowed.is_none(),
        parts: borrowed.map(|borrowed| Parts { own: &[], borrowed }),
        ..Probe::new("questions", name, title, problem, sets)
    }
}

fn trial(query: Query, Case { name, puzzle, .. }: Case) -> Trial {
    let bytes = bytemuck::bytes_of(&puzzle).to_vec();
    let key = ("questions", query as u8, bytes.clone());
    let check = move |outcome: &Outcome| {
        let (got, right) = (outcome.answer, remembered(&key, || answer(query, &puzzle))?);
        ensure!(got == right, "the answer is {got:?}, not {right:?}");
        Ok(())
    };
    Trial {
        name,
        puzzle: bytes,
        check: Box::new(check),
    }
}

fn tables(group: &Group, figures: &Figures) -> Vec<Table> {
    let columns = [
        Figure("Mean", "mean"),
        SpeedUp("Speed-up", "mean"),
        Figure("Slowest", "slowest"),
        Figure("Longest call", "call"),
        Figure("RAM", "ram"),
        Figure("Flash", "flash"),
    ];
    let text = tables::of_probes(group, figures, M3, &columns);
    vec![Table::in_manual("questions", text)]
}
