//! Packs the hard cases, some generated ones and their answers for the chip's flash.

use puzzles::PRICES;
use puzzles::host::answers::Question;
use puzzles::host::files::{self, Case};
use puzzles::host::floors;
use puzzles::host::generate;
use puzzles::known::{KnownGrid, KnownMaze, SMALL_FLOOR};
use puzzles::protocol::NO_WAY;
use std::{env, fs, path::Path};

fn main() {
    println!("cargo::rustc-check-cfg=cfg(small_ram)");
    if env::var("TARGET").unwrap() == "thumbv6m-none-eabi" {
        println!("cargo::rustc-cfg=small_ram");
    }

    let mut cases = Vec::new();
    for set in ["hard", "worst"] {
        println!("cargo::rerun-if-changed={}", files::path(set).display());
        cases.extend(files::read(set));
    }
    // Few of the hard pushes fit the small floor, and none fills it.
    let [rows, cols] = SMALL_FLOOR;
    let small = generate::grids(rows, cols, true).into_iter();
    cases.extend(small.map(|(name, puzzle)| Case::solve(name, puzzle)));
    let grids: Vec<_> = cases.iter().map(known_grid).collect();

    let (maze_names, mazes): (Vec<_>, Vec<_>) = generate::mazes().into_iter().unzip();
    let mazes: Vec<_> = mazes.into_iter().map(known_maze).collect();

    let grid_names: Vec<_> = cases.iter().map(|case| case.name.as_str()).collect();
    let (floor_names, floors): (Vec<_>, Vec<_>) = floors::known().into_iter().unzip();
    write("floors.bin", bytemuck::cast_slice(&floors));
    write("floors.txt", floor_names.join("\n").as_bytes());
    write("grids.bin", bytemuck::cast_slice(&grids));
    write("grids.txt", grid_names.join("\n").as_bytes());
    let ask = |case: &Case| puzzles::host::questions::known(case.puzzle);
    let questions: Vec<_> = cases.iter().map(ask).collect();
    write("questions.bin", bytemuck::cast_slice(&questions));
    write("questions.txt", grid_names.join("\n").as_bytes());
    write("mazes.bin", bytemuck::cast_slice(&mazes));
    write("mazes.txt", maze_names.join("\n").as_bytes());

    let (race_names, races): (Vec<_>, Vec<_>) = puzzles::host::races::known().into_iter().unzip();
    write("races.bin", bytemuck::cast_slice(&races));
    write("races.txt", race_names.join("\n").as_bytes());

    let (names, walks): (Vec<_>, Vec<_>) = puzzles::host::weighted::known().into_iter().unzip();
    write("weighted.bin", bytemuck::cast_slice(&walks));
    write("weighted.txt", names.join("\n").as_bytes());
}

fn known_grid(case: &Case) -> KnownGrid {
    let pushes = if case.puzzle.has_box() {
        case.expected
    } else {
        Some(0)
    };
    let pushes_first = case.moves.zip(pushes);
    let pushes_first = pushes_first.map(|(moves, pushes)| moves - pushes + pushes * 65535);
    KnownGrid {
        puzzle: case.puzzle,
        fewest: case.expected.unwrap_or(NO_WAY),
        pushes_first: pushes_first.unwrap_or(NO_WAY),
        with_turns: Question::from(&case.puzzle)
            .least_cost(PRICES)
            .unwrap_or(NO_WAY),
    }
}

fn known_maze(puzzle: puzzles::MazePuzzle) -> KnownMaze {
    let question = Question::from(&puzzle);
    KnownMaze {
        puzzle,
        fewest: question.fewest().unwrap_or(NO_WAY),
        with_turns: question.least_cost(PRICES).unwrap_or(NO_WAY),
    }
}

fn write(name: &str, bytes: &[u8]) {
    fs::write(Path::new(&env::var("OUT_DIR").unwrap()).join(name), bytes).unwrap();
}
