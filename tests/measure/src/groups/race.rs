//! The speed run, beside Dijkstra's search with a heap.

use crate::emulator::Outcome;
use crate::figures::Figures;
use crate::group::{Group, Parts, Probe, Set, Trial};
use crate::image::M3;
use crate::tables::Column::{self, Figure, SpeedUp};
use crate::tables::{self, Table};
use crate::{answers, maze_files};
use anyhow::ensure;
use puzzles::contest::Contest;
use puzzles::host::{contests, races};
use std::iter;

/// A side, its title, how many mazes are generated, and the mouse's times.
type Size = (u8, &'static str, usize, &'static str);
const SIZES: [Size; 2] = [
    (16, "16×16", 40, races::CLASSIC),
    (32, "32×32", 12, races::HALF_SIZE),
];

const RACERS: [(&str, &str); 3] = [
    ("racer", "Racer"),
    ("racer-sliced", "Racer, a slice a call"),
    ("heap-race", "heap_race"),
];

pub fn group() -> Group {
    let at_size = |size| RACERS.map(|racer| probe(size, racer));
    Group {
        name: "race",
        targets: &[M3],
        has_budgets: true,
        probes: SIZES.into_iter().flat_map(at_size).collect(),
        bundles: &[],
        tables,
    }
}

fn probe((side, problem, count, times): Size, (name, title): (&str, &'static str)) -> Probe {
    let is_baseline = name == "heap-race";
    // The emulator is slow to read its timer, and an empty maze takes a great many calls.
    let tries_open = name != "racer-sliced";
    let trials = move |mazes: Vec<_>| {
        let trials = mazes
            .into_iter()
            .map(|maze| trial(maze, times, is_baseline));
        trials.collect()
    };
    let sets = move |_| {
        let contests = Set {
            trials: trials(contests::generate(side, count)),
            mean: Some("mean"),
            maxima: &["slowest"],
        };
        let open = Set {
            trials: trials(races::open_mazes(side)),
            mean: None,
            maxima: &["open"],
        };
        iter::once(contests)
            .chain(tries_open.then_some(open))
            .collect()
    };
    let parts = Parts {
        own: &["racer"],
        borrowed: &[],
    };
    Probe {
        name: format!("run{side}-{name}"),
        is_baseline,
        settings: vec![("CONTEST_SIDE", side.into())],
        painted_bytes: 256 << 10,
        parts: (name == "racer").then_some(parts),
        from_folder: Some(Box::new(move |folder| {
            Ok(trials(maze_files::read(folder, side)?))
        })),
        ..Probe::new("race", name, title, problem, sets)
    }
}

/// The baseline gives its states, not directions, so only its time is checked.
fn trial((name, maze): (String, Contest), times: &str, is_baseline: bool) -> Trial {
    let puzzle = races::with_times(maze, times);
    let check = move |outcome: &Outcome| {
        let question = ("race", bytemuck::bytes_of(&puzzle));
        let least = answers::remembered(&question, || puzzle.least_time())?;
        ensure!(outcome.answer == least, "the least time is {least:?}");
        let is_driven = is_baseline || puzzle.replay(&outcome.details) == least;
        ensure!(is_driven, "the route does not take that time");
        Ok(())
    };
    Trial {
        name,
        puzzle: bytemuck::bytes_of(&puzzle).to_vec(),
        check: Box::new(check),
    }
}

fn tables(group: &Group, figures: &Figures) -> Vec<Table> {
    const COLUMNS: &[Column] = &[
        Figure("Mean", "mean"),
        SpeedUp("Speed-up", "mean"),
        Figure("Slowest", "slowest"),
        Figure("No walls", "open"),
        Figure("Longest call", "call"),
        Figure("RAM", "ram"),
        Figure("Flash", "flash"),
    ];
    vec![Table {
        page: "docs/mice.md",
        name: "race",
        text: tables::of_probes(group, figures, M3, COLUMNS),
    }]
}
