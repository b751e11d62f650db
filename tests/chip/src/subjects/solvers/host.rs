//! Four groups: the solvers beside their baselines, in each build, in slices, and at several sizes.

use crate::build::{FOR_LEAST_SIZE, FOR_SIZE, FOR_SPEED, M3, Profile};
use crate::cases::trials::Details::{self, Nothing, Steps};
use crate::cases::trials::Problem::{self, *};
use crate::cases::trials::SIDE;
use crate::cases::{self, generate};
use crate::prelude::*;
use crate::{figures::Figures, tables};

/// A name, a title, a problem, what comes back, and the solver's own source.
type Row = (
    &'static str,
    &'static str,
    Problem,
    Details,
    Option<Sources>,
);

const BASELINE: Option<Sources> = None;

#[rustfmt::skip]
const ROWS: [Row; 18] = [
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

/// Two solvers that are weighed in one firmware: a name, a title, their functions and their sources.
#[rustfmt::skip]
const PAIRS: [(&str, &str, &str, Sources); 2] = [
    ("walker-and-pusher", "Walker::route, Pusher::plan", "walker_route,pusher_plan", &["pusher"]),
    ("mouse", "DistanceField, HeadingWalker", "field_fill,heading_walker_route", &["field", "heading_walker"]),
];

/// The README's solvers, each with its best baseline and its textbook's.
const HEADLINE: [(&str, &str, &str); 5] = [
    ("walker-moves", "queue-bfs", "queue-bfs"),
    ("walker-route", "queue-bfs", "queue-bfs"),
    ("pusher-pushes", "biconnected", "pair-bfs"),
    ("pusher-plan", "biconnected", "pair-bfs"),
    ("heading-pusher-plan", "full-dijkstra", "full-dijkstra"),
];

/// A name, a title, a kind of map and a problem.
#[rustfmt::skip]
const SLICED: [(&str, &str, &str, Problem); 8] = [
    ("sliced-walker", "Walker", "Grid", Walk),
    ("sliced-pusher", "Pusher", "Grid", Push),
    ("sliced-heading-walker", "HeadingWalker", "Grid", WalkWithTurns),
    ("sliced-heading-pusher", "HeadingPusher", "Grid", PushWithTurns),
    ("sliced-field", "DistanceField", "Grid", Field),
    ("sliced-maze-walker", "Walker", "Maze", Walk),
    ("sliced-maze-heading-walker", "HeadingWalker", "Maze", WalkWithTurns),
    ("sliced-maze-field", "DistanceField", "Maze", Field),
];

const GROWTH_SIDES: [u8; 3] = [10, 20, 32];

pub fn cases() -> Vec<CaseFile> {
    vec![cases::known_grids(), cases::known_mazes()]
}

pub fn groups() -> Vec<Group> {
    vec![solvers(), builds(), slices(), growth()]
}

fn solvers() -> Group {
    const ON_M3: &[Column] = &[
        Figure("Mean", "mean"),
        SpeedUp("Speed-up", "mean"),
        SpeedUp("On the second set", "mean2"),
        Figure("Slowest", "slowest"),
        Figure("Worst found", "worst"),
        Figure("RAM", "ram"),
        Figure("Flash", "flash"),
    ];
    const ON_M0: &[Column] = &[
        OnM0("Mean", "mean"),
        OnM0("Slowest", "slowest"),
        OnM0("Worst found", "worst"),
        OnM0("RAM", "ram"),
        OnM0("Flash", "flash"),
    ];
    let pairs = PAIRS.map(|(name, title, functions, own)| Probe {
        function: functions.into(),
        parts: Some(Parts::own(own)),
        ..Probe::new(name, title, "Two at once", |_| Vec::new())
    });
    let tables = [
        Table::of_probes("solvers", "Problem|Solver", ON_M3),
        Table::of_probes("solvers-m0", "Problem|Solver", ON_M0),
    ];
    Group::new("solvers", ROWS.map(probe).into_iter().chain(pairs), tables).also_on_m0()
}

fn probe((name, title, problem, details, own): Row) -> Probe {
    // Its 16-bit costs overflow on the long plans.
    let takes_any_grid = name != "full-dijkstra";
    let sets = move |target| {
        if problem.is_in_maze() {
            return vec![Set::new(generate::mazes(), |it| problem.trial(details, it))];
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
        companions: own.map_or(&[], |_| companions(problem)),
        painted_bytes: match name {
            "full-dijkstra" => 2 << 20,
            "pair-bfs" => 128 << 10,
            _ => 32 << 10,
        },
        parts: Some(Parts {
            own: own.unwrap_or_default(),
            borrowed: match problem {
                PushWithTurns => &["pusher", "heading_walker"],
                _ => &[],
            },
        }),
        bound: bound(name, SIDE),
        climb: (takes_any_grid && !problem.is_in_maze()).then_some(problem),
        ..Probe::new(name, title, problem.title(), sets)
    }
}

fn bound(name: &str, side: u8) -> Option<Bound> {
    match name {
        "walker-moves" | "walker-route" => Some(Bound::Walk(side)),
        "pusher-pushes" => Some(Bound::Push),
        _ => None,
    }
}

/// Firmware that counts as well as reads routes, and that walks as well as pushes.
fn companions(problem: Problem) -> &'static [&'static str] {
    match problem {
        Walk => &["walker_moves", "walker_route"],
        Push => &["walker_route", "pusher_pushes", "pusher_plan"],
        PushWithTurns => &["heading_pusher_cost", "heading_pusher_plan"],
        MazeWalkWithTurns => &["heading_walker_cost", "heading_walker_route"],
        WalkWithTurns | Field | MazeField => &[],
    }
}

fn row(name: &str) -> Row {
    let row = ROWS.into_iter().find(|row| row.0 == name);
    row.expect("the headline's solvers have rows")
}

fn in_build(name: &str, profile: Profile) -> String {
    format!("build-{}-{name}", profile.1.trim_matches('"'))
}

/// The README's solvers, each timed and weighed at one `opt-level`.
fn builds() -> Group {
    const COLUMNS: &[Column] = &[
        Figure("Mean", "mean"),
        Figure("Worst found", "worst"),
        Figure("RAM", "ram"),
        Figure("Flash", "flash"),
    ];
    let probe = |name, profile: Profile| {
        let solver = probe(row(name));
        Probe {
            name: in_build(name, profile),
            problem: format!("`{}`", solver.title),
            title: profile.1,
            timed_in: profile,
            weighed_in: profile,
            bound: solver.bound.filter(|_| profile == FOR_SPEED),
            climb: None,
            ..solver
        }
    };
    let profiles = [FOR_SPEED, FOR_SIZE, FOR_LEAST_SIZE];
    let probes = HEADLINE.map(|(name, ..)| profiles.map(|it| probe(name, it)));
    let table = Table::of_probes("builds", "Solver|`opt-level`", COLUMNS);
    let headline = Table {
        page: "README.md",
        ..Table::new("headline", |_, it| headline(it).unwrap_or_default())
    };
    Group::new("builds", probes.into_iter().flatten(), [table, headline])
}

/// All from the build that the README recommends. `None` unless all its figures are there.
fn headline(figures: &Figures) -> Option<String> {
    let mut rows = Vec::new();
    for (name, best, textbook) in HEADLINE {
        let get = |figure| figures.get(M3, &in_build(name, FOR_SPEED), figure);
        let ratio = |rival, mean| Some(tables::ratio(figures.get(M3, rival, mean)?, get(mean)?));
        let over = |it| Some(format!("{}, {}", ratio(it, "mean")?, ratio(it, "mean2")?));
        let number = |figure| get(figure).map(tables::number);
        let bound = bound(name, SIDE).map(|it| tables::number(it.for_any_map(SIDE)));
        rows.push(vec![
            format!("`{}`", row(name).1),
            over(best)?,
            if textbook == best {
                "the same".into()
            } else {
                over(textbook)?
            },
            number("mean")?,
            number("worst")?,
            bound.unwrap_or_default(),
            number("ram")?,
            number("flash")?,
        ]);
    }
    let header =
        "Solver|Over the best baseline|Over the textbook's|Mean|Worst found|Bound|RAM|Flash";
    Some(tables::markdown(header, 1, &rows))
}

/// The longest single call of each grid solver, at one slice a call.
fn slices() -> Group {
    const COLUMNS: &[Column] = &[
        Figure("Longest call", "call"),
        OnM0("On the Cortex-M0", "call"),
        Figure("Mean in all", "mean"),
        Figure("RAM", "ram"),
    ];
    let probes = SLICED.map(|(name, title, map, problem)| {
        let details = if problem == Field { Nothing } else { Steps };
        let sets = move |_| problem.on_grids(details, &["bench", "bench2", "hard", "worst"]);
        Probe {
            climb: Some(problem),
            ..Probe::new(name, title, map, sets)
        }
    });
    let table = Table::of_probes("slices", "Map|Solver", COLUMNS);
    Group::new("slices", probes, [table]).also_on_m0()
}

/// Generated grids of several sizes, with the capacity equal to the grid. The baselines need a spare
/// column, so they would be wrong at 32.
fn growth() -> Group {
    let probe = |(name, title, problem, details, _): Row, side| {
        let sets = move |_| {
            let grids = generate::grids(side, side, problem.has_box());
            vec![Set::new(grids, |it| problem.trial(details, it)).toward(Some("mean"), &[])]
        };
        Probe {
            name: format!("growth-{name}-{side}"),
            companions: companions(problem),
            painted_bytes: 128 << 10,
            bound: bound(name, side),
            ..Probe::at_side(name, title, ("SIDE", side), sets)
        }
    };
    let is_measured = |(_, _, problem, _, own): &Row| !problem.is_in_maze() && own.is_some();
    let rows = ROWS.into_iter().filter(is_measured);
    let probes = rows.flat_map(|row| GROWTH_SIDES.map(|side| probe(row, side)));
    let table = Table::new("growth", |group, figures| {
        let rows = group.probes.chunks(GROWTH_SIDES.len()).map(|sizes| {
            let values = |figure| {
                sizes
                    .iter()
                    .map(move |it| figures.get(M3, &it.name, figure))
            };
            let label = format!("`{}`", sizes[0].title);
            ([label], values("mean").chain(values("ram")))
        });
        let header = "Solver|Mean 10×10|Mean 20×20|Mean 32×32|RAM 10×10|RAM 20×20|RAM 32×32";
        tables::of_numbers(header, rows)
    });
    Group {
        has_budgets: false,
        ..Group::new("growth", probes, [table])
    }
}
