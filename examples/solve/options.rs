//! The command line.

use crate::read::{legend::Legend, times};
use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Parser, ValueEnum};
use gridstep::{Costs, Direction, MovePrices, Pos, RunTimes, Unknown};
use std::num::NonZeroU16;
use std::path::PathBuf;
use std::str::FromStr;

/// Finds the fewest moves or box pushes on a map, and draws the answer.
#[derive(Clone, Parser)]
#[command(
    name = "solve",
    version,
    after_help = "\
Legends: 0 wall, 1 source, 2 destination, 3 blank; or # wall, . floor, S source, B box, T target.
Rows and columns count from 0, at the top left.
A walk on a grid takes up to 255x255. Mazes, boxes, --costs and --race take up to 32x32.
The exit status is 0 if every input was read, whether it has a solution or not, and otherwise 2."
)]
pub struct Options {
    /// Maps to solve; `-` is standard input. With none, two built-in puzzles
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,

    /// Set or replace the start
    #[arg(long, value_name = "ROW,COL", value_parser = position)]
    pub from: Option<Pos>,

    /// Set or replace the target
    #[arg(long, value_name = "ROW,COL", value_parser = position)]
    pub to: Option<Pos>,

    /// Set or replace the box, or choose one of a Sokoban level's boxes
    #[arg(long = "box", value_name = "ROW,COL", value_parser = position)]
    pub box_at: Option<Pos>,

    /// Read this format, whatever the content suggests
    #[arg(long)]
    pub format: Option<Format>,

    /// Name the cells, such as wall=1,floor=0,start=2,box=4,target=3. A role may repeat, 54-83 is a
    /// range, `space` is a space, and `other` is every cell not named
    #[arg(long, value_name = "ROLE=SYMBOL,...")]
    pub legend: Option<Legend>,

    /// Choose a layer of a Tiled map, by name or by position from 1
    #[arg(long, value_name = "NAME")]
    pub layer: Option<String>,

    /// Make a cell of NxN pixels of an image: a wall if any of them is
    #[arg(long, value_name = "N")]
    pub shrink: Option<NonZeroU16>,

    /// Grow the walls of a grid, and its edge, by a round robot's radius in cells, and by 1 more
    /// for --waypoints
    #[arg(long, value_name = "R")]
    pub inflate: Option<u8>,

    /// Choose a level of a Sokoban collection, by position from 1
    #[arg(long, value_name = "N")]
    pub level: Option<u32>,

    /// Ignore the first N lines, such as a title that looks like a row
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub skip_lines: usize,

    /// How to treat a maze's unknown walls, and an image's unknown cells [default: closed]
    #[arg(long, value_name = "open|closed", value_parser = unknown)]
    pub unknown: Option<Unknown>,

    /// Find the cheapest answer, at these prices for a step, a push and a quarter turn
    #[arg(long, value_name = "STEP,PUSH,TURN", value_parser = costs)]
    pub costs: Option<Costs>,

    /// Find the cheapest walk over these weights: a table as large as the map, of 1 to 255
    #[arg(long, value_name = "FILE", conflicts_with = "costs")]
    pub weights: Option<PathBuf>,

    /// Find the cheapest walk with diagonals, at these prices for a straight and a diagonal move
    #[arg(long, value_name = "STRAIGHT,DIAGONAL", value_parser = diagonals)]
    #[arg(conflicts_with_all = ["costs", "commands"])]
    pub diagonals: Option<MovePrices>,

    /// Find a maze mouse's fastest run, with its times from this file
    #[arg(long, value_name = "TIMES.json", requires = "files")]
    #[arg(value_parser = PathBufValueParser::new().try_map(times::read))]
    #[arg(conflicts_with_all = ["box_at", "costs", "weights", "diagonals", "heading"])]
    pub race: Option<RunTimes>,

    /// The way the robot faces at the start. Without it, the first turn is free
    #[arg(long, value_name = "up|right|down|left", value_parser = heading)]
    pub heading: Option<Direction>,

    /// Print motor commands too
    #[arg(long)]
    pub commands: bool,

    /// Shorten a walk on a grid to straight legs, and list and draw their ends
    #[arg(long, conflicts_with_all = ["box_at", "costs", "race", "emit"])]
    pub waypoints: bool,

    /// Print one line of JSON for each puzzle, and no picture
    #[arg(long)]
    pub json: bool,

    /// Write the pictures, at most 1000, to an SVG file
    #[arg(long, value_name = "FILE")]
    pub svg: Option<PathBuf>,

    /// Print each map as source code for firmware, and solve nothing
    #[arg(long, value_name = "LANGUAGE")]
    #[arg(conflicts_with_all = ["json", "svg", "commands", "costs", "heading", "weights", "diagonals", "race"])]
    pub emit: Option<Language>,
}

impl Options {
    /// The option, if any, whose solver takes no large map.
    pub fn needs_small_map(&self) -> Option<&'static str> {
        let race = self.race.as_ref().map(|_| "--race");
        race.or(self.costs.map(|_| "--costs"))
    }

    /// The radius by which the walls grow. A straight leg needs one more than the robot has.
    pub fn margin(&self) -> Option<u8> {
        Some(self.inflate?.saturating_add(self.waypoints.into()))
    }

    /// `None` unless the walk is a weighted one.
    pub fn move_prices(&self) -> Option<MovePrices> {
        let straight = self.weights.as_ref().map(|_| MovePrices::straight(1));
        self.diagonals.or(straight)
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Language {
    Rust,
    C,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    /// 0123 or .#SBT, as a table or in source code
    Typed,
    /// The same forms, with 0 free and 1 wall; or a Tiled layer, with every tile a wall
    Occupancy,
    /// A micromouse maze drawn with posts and walls
    MazeText,
    /// A micromouse maze as lines of x y N E S W
    MazeList,
    /// A micromouse maze of 256 or 1024 bytes
    MazeBinary,
    /// The same bytes, as an array in source code
    MazeArray,
    /// A Moving AI .map
    Movingai,
    /// A Moving AI .scen
    Scenario,
    /// XSB or SOK
    Sokoban,
    /// The same, with every digit in a level a run length
    RunLength,
    /// A Sokoban collection in XML
    Slc,
    /// PNG, PGM, PBM or PPM, with dark as wall
    Image,
    /// The YAML of ROS's map_server
    Ros,
    /// A Tiled map or layer in JSON
    Tiled,
}

fn numbers<T: FromStr, const N: usize>(text: &str) -> Option<[T; N]> {
    let numbers: Option<Vec<T>> = text
        .split(',')
        .map(|part| part.trim().parse().ok())
        .collect();
    numbers?.try_into().ok()
}

fn position(text: &str) -> Result<Pos, &'static str> {
    let [row, col] =
        numbers(text).ok_or("expected a row and a column from 0 to 254, such as 0,3")?;
    Ok(Pos::new(row, col))
}

fn costs(text: &str) -> Result<Costs, &'static str> {
    let [step, push, turn] =
        numbers(text).ok_or("expected three prices from 0 to 65535, such as 10,10,15")?;
    Ok(Costs::new(step, push, turn))
}

fn diagonals(text: &str) -> Result<MovePrices, &'static str> {
    let [straight, diagonal] =
        numbers(text).ok_or("expected two whole prices from 0 to 65535, such as 10,14")?;
    Ok(MovePrices::with_diagonals(straight, diagonal))
}

fn heading(text: &str) -> Result<Direction, &'static str> {
    match text.to_ascii_lowercase().as_str() {
        "up" => Ok(Direction::Up),
        "right" => Ok(Direction::Right),
        "down" => Ok(Direction::Down),
        "left" => Ok(Direction::Left),
        _ => Err("expected up, right, down or left"),
    }
}

fn unknown(text: &str) -> Result<Unknown, &'static str> {
    match text.to_ascii_lowercase().as_str() {
        "open" => Ok(Unknown::Open),
        "closed" => Ok(Unknown::Closed),
        _ => Err("expected open or closed"),
    }
}
