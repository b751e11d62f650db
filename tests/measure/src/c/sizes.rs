//! The flash of programs that hold only a few functions, and the sizes of their structs.

use super::{Archive, refuse};
use crate::build::{AVR, M3, cargo, in_checkout, run, target_dir};
use crate::elf::Elf;
use crate::figures::Figures;
use crate::tables;
use anyhow::{Result, ensure};
use std::path::Path;

/// Its name in the figures, what it does, its struct, and what it calls. `_x` is the struct's own.
type Program = (&'static str, &'static str, &'static str, &'static str);

const MAKE_GRID: &str = "map_init_checked map_make_grid map_set_cell";
const MAKE_MAZE: &str = "map_init_checked map_make_maze map_set_wall";

const ROUTE: Program = ("c-route", "reads a route", "walker", "_route _next_step");
const FIELD: Program = ("c-field", "follows a field", "field", "_fill _next_step");
const NOTHING: Program = ("c-map", "nothing", "map", "");

#[rustfmt::skip]
const ON_M3: &[Program] = &[
    NOTHING,
    ("c-moves", "counts moves", "walker", "_moves"),
    ROUTE,
    ("c-plan", "reads a plan", "pusher", "_plan _next_step"),
    ("c-priced-route", "reads a priced route", "heading_walker", "_route _next_step"),
    ("c-priced-plan", "reads a priced plan", "heading_pusher", "_plan _next_step"),
    FIELD,
    ("c-set", "makes a set", "cell_set", "_insert"),
    ("c-weighted-route", "reads a weighted route", "weighted_walker", "cell_set_init_checked cell_set_insert _route _next_step"),
    ("c-race", "reads a speed run", "racer", "cell_set_init_checked cell_set_insert _race _next_maneuver"),
    ("c-contest", "runs a maze contest", "mouse", "_begin_with_goal_list _step _run_step"),
    ("c-explore", "explores a maze", "explorer", "_set_goal_list _sense _next_step"),
];

const ON_AVR: &[Program] = &[NOTHING, ROUTE, FIELD];

/// What no symbol of a program that only walks may hold.
const OTHER_PARTS: [&str; 5] = ["pusher", "heading_", "field", "formats", "fmt"];

fn link(archive: &Archive, map: &str, (.., structure, calls): Program) -> Result<Elf> {
    let list = format!("{map} _init_checked {calls}").replace(" _", &format!(" {structure}_"));
    archive.link(&Vec::from_iter(list.split_whitespace()))
}

fn measure(
    archive: &Archive,
    map: &str,
    programs: &[Program],
    figures: &mut Figures,
) -> Result<()> {
    for &program @ (name, _, structure, _) in programs {
        let (elf, target) = (link(archive, map, program)?, archive.target);
        figures.raise(target, name, "struct", archive.size_of(structure)?);
        figures.raise(target, name, "flash", elf.flash_bytes());
        if target == AVR {
            figures.raise(target, name, "constants", elf.ram_bytes);
        } else if program == ROUTE {
            for symbol in elf.symbols.iter().map(|it| it.name.to_lowercase()) {
                let is_spare = OTHER_PARTS.iter().any(|part| symbol.contains(part));
                ensure!(!is_spare, "a program that only walks holds {symbol}");
            }
        }
    }
    Ok(())
}

pub fn measure_parts(dist: Option<&Path>, figures: &mut Figures) -> Result<()> {
    let archive = match dist {
        Some(dist) => Archive {
            target: M3,
            dist: dist.into(),
        },
        None => Archive::plain()?,
    };
    measure(&archive, MAKE_GRID, ON_M3, figures)
}

pub fn measure_avr(folder: Option<&Path>, figures: &mut Figures) -> Result<()> {
    refuse(folder)?;
    measure(&Archive::as_shipped(AVR)?, MAKE_MAZE, ON_AVR, figures)
}

/// The same job in Rust, and in C with one kind of map and with both.
pub fn measure_route(folder: Option<&Path>, figures: &mut Figures) -> Result<()> {
    refuse(folder)?;
    let mut cargo = cargo("build", M3);
    cargo.current_dir(in_checkout("examples/c"));
    run(cargo.args(["--profile=archive", "--example=route_in_rust"]))?;
    let in_rust = target_dir()
        .join(M3.triple)
        .join("archive/examples/route_in_rust");
    let (archive, either) = (Archive::plain()?, format!("{MAKE_GRID} map_make_maze"));
    for (name, elf) in [
        ("rust-grid-route", Elf::read(&in_rust)?),
        ("c-grid-route", link(&archive, MAKE_GRID, ROUTE)?),
        ("c-maze-route", link(&archive, &either, ROUTE)?),
    ] {
        figures.raise(M3, name, "flash", elf.flash_bytes());
    }
    Ok(())
}

fn labels(&(_, title, structure, _): &Program) -> [String; 2] {
    [title.into(), format!("`gridstep_{structure}`")]
}

pub fn parts_table(figures: &Figures) -> String {
    let values = |name| ["struct", "flash"].map(|it| figures.get(M3, name, it));
    let header = "The program builds a grid, and then|Struct|Its RAM|Flash";
    tables::of_numbers(header, ON_M3.iter().map(|it| (labels(it), values(it.0))))
}

pub fn avr_table(figures: &Figures) -> String {
    let values = |name| ["struct", "constants", "flash"].map(|it| figures.get(AVR, name, it));
    let header = "The program makes a maze, and then|Struct|Its RAM|Constants in RAM|Flash";
    tables::of_numbers(header, ON_AVR.iter().map(|it| (labels(it), values(it.0))))
}

pub fn route_table(figures: &Figures) -> String {
    let names = ["rust-grid-route", "c-grid-route", "c-maze-route"];
    let values = names.map(|name| figures.get(M3, name, "flash"));
    let header = "Flash of a route|In Rust, on a grid|In C, on a grid|In C, with `_make_maze` too";
    tables::of_numbers(header, [([M3.title.into()], values)])
}
