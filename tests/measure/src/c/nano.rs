//! Whole mice of `tests/c/nano`, on an ATmega328P under simavr.

use super::{Archive, compile, scratch};
use crate::build::{AVR, in_checkout};
use crate::figures::Figures;
use crate::{cases, tables};
use anyhow::{Context, Result, ensure};
use std::collections::HashMap;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

/// Its name in the figures, its title, its source and flags, and whether its cycles are all driving.
#[rustfmt::skip]
const MICE: [(&str, &str, &[&str], bool); 6] = [
    ("c-nano-flood", "A plain C flood after each new wall", &["flood.c"], true),
    ("c-nano-trip", "`gridstep_explorer`", &["explorer.c"], true),
    ("c-nano-saving", "The same, and it saves its maze to EEPROM", &["explorer.c", "-DSAVES"], false),
    ("c-nano-loading", "The same, and it loads it too", &["explorer.c", "-DSAVES", "-DLOADS"], false),
    ("c-nano-contest", "`gridstep_mouse`, in a whole contest", &["contest.c"], true),
    ("c-nano-contest-saved", "The same, and it saves and loads its maze", &["contest.c", "-DSAVES"], false),
];

/// On twelve generated mazes, or on those of 16x16 in a folder.
pub fn measure(folder: Option<&Path>, figures: &mut Figures) -> Result<()> {
    let archive = Archive::as_shipped(AVR)?;
    let gcc = |name, flags: &[&str]| {
        let mut gcc = Command::new(name);
        gcc.current_dir(in_checkout("tests/c/nano")).args(flags);
        gcc
    };
    let simulator = compile(
        &mut gcc("gcc", &["-O2", "../avr/simulate.c", "-lsimavr"]),
        "simulate",
    )?;
    let mazes: Vec<Vec<u8>> = match folder {
        None => {
            let generator = compile(&mut gcc("gcc", &["maze.c"]), "maze")?;
            let maze = |seed: u8| {
                Ok(Command::new(&generator.path)
                    .arg(seed.to_string())
                    .output()?
                    .stdout)
            };
            (1..=12).map(maze).collect::<Result<_>>()?
        }
        Some(folder) => {
            let mazes = cases::read_mazes(folder, 16)?.into_iter();
            let walls = |cell: usize, cells: &[[u8; 32]]| cells[cell / 16][cell % 16] % 16;
            mazes
                .map(|(_, it)| (0..256).map(|cell| walls(cell, &it.cells)).collect())
                .collect()
        }
    };
    ensure!(!mazes.is_empty(), "there are no mazes");

    let mut first_moves = HashMap::new();
    for (name, _, source, is_timed) in MICE {
        let mut gcc = gcc("avr-gcc", source);
        gcc.args([
            "-std=c99",
            "-Wall",
            "-Wextra",
            "-Werror",
            "-Os",
            "-mmcu=atmega328p",
        ]);
        gcc.args(["-Wl,--gc-sections", "-I"])
            .arg(&archive.dist)
            .arg(archive.path());
        let mouse = compile(&mut gcc, name)?;
        let (mut moves, mut cycles) = (Vec::new(), 0);
        for maze in &mazes {
            let trip = drive(&simulator.path, &mouse.path, maze).context(name)?;
            figures.raise(AVR, name, "ram", mouse.ram_bytes + trip.stack_bytes);
            moves.push(trip.moves);
            cycles += trip.cycles;
        }
        let is_contest = source[0] == "contest.c";
        let first_moves = first_moves.entry(is_contest).or_insert(moves.clone());
        ensure!(
            moves == *first_moves,
            "{name} drives otherwise than the first of its kind"
        );
        figures.raise(AVR, name, "flash", mouse.flash_bytes());
        if is_timed {
            figures.raise(AVR, name, "cycles", cycles / mazes.len() as u64);
        }
    }
    Ok(())
}

struct Trip {
    moves: Vec<u8>,
    cycles: u64,
    stack_bytes: u64,
}

/// The maze is as `world.h` reads it.
fn drive(simulator: &Path, mouse: &Path, maze: &[u8]) -> Result<Trip> {
    let input = scratch("maze.bin")?;
    fs::write(&input, maze)?;
    let mut timeout = Command::new("timeout");
    timeout.arg("60").args([simulator, mouse]);
    let output = timeout.stdin(File::open(input)?).output()?;
    let log = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{}: {log}", output.status);
    let mut numbers = log.split_whitespace().filter_map(|word| word.parse().ok());
    let (cycles, stack_bytes) = numbers.next().zip(numbers.next()).context("no figures")?;
    Ok(Trip {
        moves: output.stdout,
        cycles,
        stack_bytes,
    })
}

pub fn table(figures: &Figures) -> String {
    let values = |name| ["cycles", "ram", "flash"].map(|it| figures.get(AVR, name, it));
    let rows = MICE.map(|(name, title, ..)| ([title.into()], values(name)));
    tables::of_numbers("The whole program|Cycles|RAM|Flash", rows)
}
