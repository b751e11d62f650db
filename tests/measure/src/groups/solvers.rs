//! The solvers on grids of 20x20 and mazes of 16x16, beside their baselines.

use super::trials::Details::{self, Nothing, Steps};
use super::trials::Problem::{self, *};
use crate::figures::Figures;
use crate::group::{Bundle, Group, Parts, Probe};
use crate::image::{M0, M3};
use crate::tables::Column::{self, Figure, SpeedUp};
use crate::tables::{self, Table};

/// A name, a title, a problem, what comes back, and the solver's own source.
pub type Row = (
    &'static str,
    &'static str,
    Problem,
    Details,
    Option<&'static [&'static str]>,
);

const BASELINE: Option<&[&str]> = None;

#[rustfmt::skip]
pub const ROWS: [Row; 18] = [
    ("walker-moves", "Walker::moves", Walk, Nothing, Some(&[])),
    ("walker-route", "Walker::route", Walk, Steps, Some(&[])),
    ("graph-moves", "Graph::set_map, moves", Walk, Nothing, Some(&["graph"])),
    ("queue-bfs", "queue_bfs", Walk, Nothing, BASELINE),
    ("pusher-pushes", "Pusher::pushes", Push, Nothing, Some(&["pusher"])),
    ("pusher-plan", "Pusher::plan", Push, Steps, Some(&["pusher"])),
    ("biconnected", "biconnected", Push, Nothing, BASELINE),
    ("pair-bfs", "pair_bfs", Push, Nothing, BASELINE),
    ("heading-pusher-cost", "HeadingPusher::cost", PushWithTurns, Nothing, Some(&["heading_pusher"])),
    ("heading-pusher-plan", "HeadingPusher::plan", PushWithTurns, Steps, Some(&["heading_pusher"])),
    ("full-dijkstra", "full_dijkstra", PushWithTurns, Nothing, BASELINE),
    ("grid-heading-walker", "HeadingWalker::route", WalkWithTurns, Steps, Some(&["heading_walker"])),
    ("grid-field", "DistanceField::fill", Field, Nothing, Some(&["field"])),
    ("heading-walker-cost", "HeadingWalker::cost", MazeWalkWithTurns, Nothing, Some(&["heading_walker"])),
    ("heading-walker-route", "HeadingWalker::route", MazeWalkWithTurns, Steps, Some(&["heading_walker"])),
    ("heap-dijkstra", "heap_dijkstra", MazeWalkWithTurns, Nothing, BASELINE),
    ("field-fill", "DistanceField::fill", MazeField, Nothing, Some(&["field"])),
    ("queue-flood", "queue_flood", MazeField, Nothing, BASELINE),
];

pub fn group() -> Group {
    Group {
        name: "solvers",
        targets: &[M3, M0],
        has_budgets: true,
        probes: ROWS.map(probe).into(),
        bundles: &[
            Bundle {
                name: "walker-and-pusher",
                title: "`Walker::route` and `Pusher::plan`",
                probes: &["walker-route", "pusher-plan"],
            },
            Bundle {
                name: "mouse",
                title: "`DistanceField::fill` and `HeadingWalker::route`, on a maze",
                probes: &["field-fill", "heading-walker-route"],
            },
        ],
        tables,
    }
}

fn probe((name, title, problem, details, own): Row) -> Probe {
    // Its 16-bit costs overflow on the long plans.
    let takes_any_grid = name != "full-dijkstra";
    let sets = move |target| {
        if problem.is_in_maze() {
            return problem.on_mazes(details);
        }
        let mut files = vec!["bench"];
        files.extend((target == M3).then_some("bench2"));
        if takes_any_grid {
            files.extend(["hard", "worst"]);
        }
        let mut sets = problem.on_grids(details, &files);
        if !takes_any_grid {
            sets[0].maxima = &["slowest"];
            sets[1..].iter_mut().for_each(|set| set.maxima = &[]);
        }
        sets
    };
    Probe {
        is_baseline: own == BASELINE,
        companions: if own == BASELINE {
            &[]
        } else {
            companions(problem)
        },
        painted_bytes: if takes_any_grid { 128 << 10 } else { 2 << 20 },
        parts: Some(Parts {
            own: own.unwrap_or_default(),
            borrowed: match problem {
                PushWithTurns => &["pusher", "heading_walker"],
                _ => &[],
            },
        }),
        climb: (takes_any_grid && !problem.is_in_maze()).then_some(problem),
        ..Probe::new("solvers", name, title, problem.title(), sets)
    }
}

/// Firmware that counts as well as reads routes, and that walks as well as pushes.
pub fn companions(problem: Problem) -> &'static [&'static str] {
    match problem {
        Walk => &["walker_moves", "walker_route"],
        Push => &["walker_route", "pusher_pushes", "pusher_plan"],
        PushWithTurns => &["heading_pusher_cost", "heading_pusher_plan"],
        MazeWalkWithTurns => &["heading_walker_cost", "heading_walker_route"],
        WalkWithTurns | Field | MazeField => &[],
    }
}

fn tables(group: &Group, figures: &Figures) -> Vec<Table> {
    const COLUMNS: &[Column] = &[
        Figure("Mean", "mean"),
        SpeedUp("Speed-up", "mean"),
        Figure("Slowest", "slowest"),
        Figure("Worst found", "worst"),
        Figure("RAM", "ram"),
        Figure("Flash", "flash"),
        Figure("memcpy", "memcpy"),
    ];
    const SECOND_SET: &[Column] = &[
        Figure("Mean", "mean2"),
        SpeedUp("Speed-up", "mean2"),
        SpeedUp("Speed-up on the first set", "mean"),
    ];
    let of_probes = |target, columns| tables::of_probes(group, figures, target, columns);
    vec![
        Table::in_manual("m3", of_probes(M3, COLUMNS)),
        Table::in_manual("second-set", of_probes(M3, SECOND_SET)),
        Table::in_manual("m0", of_probes(M0, COLUMNS)),
        Table::in_manual("flash", tables::of_bundles(group, figures)),
        Table {
            page: "README.md",
            name: "headline",
            text: headline(group, figures).unwrap_or_default(),
        },
    ]
}

/// `None` unless all its figures are there.
fn headline(group: &Group, figures: &Figures) -> Option<String> {
    let queue = ("queue-bfs", "a queue search");
    let pairs = ("pair-bfs", "a search over (box, player)");
    let dijkstra = ("full-dijkstra", "Dijkstra over (box, player, heading)");
    let mut rows = Vec::new();
    for (name, (baseline, described)) in [
        ("walker-route", queue),
        ("pusher-plan", pairs),
        ("heading-pusher-plan", dijkstra),
        ("walker-moves", queue),
        ("pusher-pushes", pairs),
    ] {
        let get = |probe, figure| figures.get(M3, probe, figure);
        let ratio = |mean| Some(tables::ratio(get(baseline, mean)?, get(name, mean)?));
        let number = |figure| get(name, figure).map(tables::number);
        let title = group.probes.iter().find(|it| it.name == name)?.title;
        rows.push(vec![
            format!("`{title}`"),
            described.to_owned(),
            format!("{}, {}", ratio("mean")?, ratio("mean2")?),
            number("mean")?,
            number("worst")?,
            number("ram")?,
            number("flash")?,
        ]);
    }
    let header = [
        "Solver",
        "Against",
        "Speed-up",
        "Mean",
        "Slowest found",
        "RAM",
        "Flash",
    ];
    Some(tables::markdown(&header, 2, &rows))
}
