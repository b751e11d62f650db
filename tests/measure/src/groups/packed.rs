//! Packing and loading the generated mazes of 16x16.

use crate::emulator::Outcome;
use crate::figures::Figures;
use crate::group::{Group, Parts, Probe, Set, Trial};
use crate::image::{M0, M3};
use crate::tables::Column::{self, Figure};
use crate::tables::{self, Table};
use anyhow::ensure;
use puzzles::MazePuzzle;
use puzzles::host::{generate, packed};

pub fn group() -> Group {
    Group {
        name: "packed",
        targets: &[M3, M0],
        has_budgets: true,
        probes: vec![
            probe("maze-pack", "Maze::pack", true),
            probe("maze-load", "Maze::load", false),
        ],
        bundles: &[],
        tables,
    }
}

fn probe(name: &str, title: &'static str, sends_record: bool) -> Probe {
    let sets = move |_| {
        let mazes = generate::mazes().into_iter();
        let trials = mazes.map(|(name, maze)| trial(name, &maze, sends_record));
        vec![Set {
            trials: trials.collect(),
            mean: None,
            maxima: &["slowest"],
        }]
    };
    Probe {
        parts: Some(Parts {
            own: &[],
            borrowed: &["formats"],
        }),
        ..Probe::new("packed", name, title, "Maze of 16×16", sets)
    }
}

fn trial(name: String, maze: &MazePuzzle, sends_record: bool) -> Trial {
    let record: Vec<u16> = packed::record(maze).into_iter().map(u16::from).collect();
    let check = move |outcome: &Outcome| {
        let answer = outcome.answer;
        ensure!(answer == Some(record.len() as u32), "it gave {answer:?}");
        ensure!(
            !sends_record || outcome.details == record,
            "the bytes are wrong"
        );
        Ok(())
    };
    Trial {
        name,
        puzzle: bytemuck::bytes_of(maze).to_vec(),
        check: Box::new(check),
    }
}

fn tables(group: &Group, figures: &Figures) -> Vec<Table> {
    const COLUMNS: &[Column] = &[
        Figure("Slowest", "slowest"),
        Figure("RAM", "ram"),
        Figure("Flash", "flash"),
    ];
    let table = |name, target| Table {
        page: "docs/packed.md",
        name,
        text: tables::of_probes(group, figures, target, COLUMNS),
    };
    vec![table("m3", M3), table("m0", M0)]
}
