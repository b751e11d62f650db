//! Three groups: the solvers beside their baselines, their longest calls, and their growth.

use crate::cases::trials::Details::{self, Nothing, Steps};
use crate::cases::trials::Problem::{self, *};
use crate::cases::{self, generate};
use crate::prelude::*;
use crate::puzzles::GridPuzzle;

const PAGE: &str = "docs/performance.md";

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

const BUNDLES: &[Bundle] = &[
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
    vec![solvers(), slices(), growth()]
}

fn solvers() -> Group {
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
    let tables = [
        Table::of_probes(PAGE, "m3", M3, COLUMNS),
        Table::of_probes(PAGE, "second-set", M3, SECOND_SET),
        Table::of_probes(PAGE, "m0", M0, COLUMNS),
        Table::new(PAGE, "flash", tables::of_bundles),
        Table::new("README.md", "headline", |group, figures| {
            headline(group, figures).unwrap_or_default()
        }),
    ];
    Group {
        bundles: BUNDLES,
        ..Group::new("solvers", &[M3, M0], ROWS.map(probe), tables)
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
        if name == "pusher-pushes" && target == M3 {
            sets = sets.into_iter().map(within_push_bound).collect();
        }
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
            _ => PAINTED_BYTES,
        },
        parts: Some(Parts {
            own: own.unwrap_or_default(),
            borrowed: match problem {
                PushWithTurns => &["pusher", "heading_walker"],
                _ => &[],
            },
        }),
        climb: (takes_any_grid && !problem.is_in_maze()).then_some(problem),
        ..Probe::new(name, title, problem.title(), sets)
    }
}

/// Holds each solve to the bound of docs/performance.md, for its own floor and walls.
fn within_push_bound(mut set: Set) -> Set {
    for trial in &mut set.trials {
        let puzzle: GridPuzzle = bytemuck::pod_read_unaligned(&trial.puzzle);
        let floor = &puzzle.floor[..puzzle.rows.into()];
        let cells: u32 = floor.iter().map(|row| row.count_ones()).sum();
        let runs_of_wall = |&row: &u32| (!row & !(!row << 1)).count_ones();
        let runs: u32 = floor.iter().map(runs_of_wall).sum();
        let (rows, cols) = (u32::from(puzzle.rows), u32::from(puzzle.cols));
        let most = u64::from(1470 * cells + 450 * runs + 750 * rows + 120 * cols + 1600);
        let check = std::mem::replace(&mut trial.check, Box::new(|_| Ok(())));
        trial.check = Box::new(move |outcome| {
            let taken = outcome.instructions();
            ensure!(
                taken <= most,
                "{taken} instructions pass the bound of {most}"
            );
            check(outcome)
        });
    }
    set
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
    let header = "Solver|Against|Speed-up|Mean|Slowest found|RAM|Flash";
    Some(tables::markdown(header, 2, &rows))
}

/// The longest single call of each grid solver, at one slice a call.
fn slices() -> Group {
    let probes = SLICED.map(|(name, title, map, problem)| {
        let details = if problem == Field { Nothing } else { Steps };
        let sets = move |_| problem.on_grids(details, &["bench", "bench2", "hard", "worst"]);
        Probe {
            climb: Some(problem),
            ..Probe::new(name, title, map, sets)
        }
    });
    let table = Table::new(PAGE, "slices", |_, figures| {
        let rows = SLICED.map(|(name, title, map, _)| {
            let columns = [(M3, "call"), (M0, "call"), (M3, "mean"), (M3, "ram")];
            let values = columns.map(|(target, figure)| figures.get(target, name, figure));
            ([format!("`{title}`"), map.into()], values)
        });
        tables::of_numbers(
            "Solver|Map|Longest call|On the Cortex-M0|Mean in all|RAM",
            rows,
        )
    });
    Group::new("slices", &[M3, M0], probes, [table])
}

/// Generated grids of several sizes, with the capacity equal to the grid. The baselines need a spare
/// column, so they would be wrong at 32.
fn growth() -> Group {
    let probe = |(name, title, problem, details, _): Row, side| {
        let sets = move |_| {
            let grids = generate::grids(side, side, problem.has_box());
            let trial = |(name, grid)| problem.trial(details, name, grid);
            let set = Set::new(grids, trial, Some("mean"), &[]);
            vec![if name == "pusher-pushes" {
                within_push_bound(set)
            } else {
                set
            }]
        };
        Probe {
            name: format!("growth-{name}-{side}"),
            companions: companions(problem),
            settings: vec![("SIDE", side.into())],
            painted_bytes: 128 << 10,
            ..Probe::new(name, title, problem.title(), sets)
        }
    };
    let is_measured = |(_, _, problem, _, own): &Row| !problem.is_in_maze() && own.is_some();
    let rows = ROWS.into_iter().filter(is_measured);
    let probes = rows.flat_map(|row| GROWTH_SIDES.map(|side| probe(row, side)));
    let table = Table::new(PAGE, "growth", |group, figures| {
        let rows = group.probes.chunks(GROWTH_SIDES.len()).map(|sizes| {
            let values = |figure| {
                sizes
                    .iter()
                    .map(move |it| figures.get(M3, &it.name, figure))
            };
            (
                [format!("`{}`", sizes[0].title)],
                values("mean").chain(values("ram")),
            )
        });
        let header = "Solver|Mean 10×10|Mean 20×20|Mean 32×32|RAM 10×10|RAM 20×20|RAM 32×32";
        tables::of_numbers(header, rows)
    });
    Group {
        has_budgets: false,
        ..Group::new("growth", &[M3], probes, [table])
    }
}
