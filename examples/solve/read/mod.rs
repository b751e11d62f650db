//! From an input to its map. The library reads what firmware may get over a wire. Desktop forms are
//! read here, most of them by a `Rewrite` into one of the library's.

mod advice;
mod guess;
pub mod legend;
mod maze;
mod numbering;

mod robot;
pub mod several;
mod size_lines;
mod sokoban;
mod tiled;
mod typed;
mod unsupported;

use crate::chart::Chart;
use crate::failure::Failure;
use crate::input::Input;
use crate::options::{Format, Options};
use gridstep::formats;
use sokoban::run_length::Expand;

pub fn chart(input: &Input, options: &Options) -> Result<Chart, Failure> {
    if let Some(failure) = unsupported::describe_binary(input) {
        return Err(failure);
    }
    let format = guess::format(input, options);
    check_options(format, options)?;
    read(input, format, options).map_err(|failure| advice::added(failure, input, format, options))
}

fn read(input: &Input, format: Format, options: &Options) -> Result<Chart, Failure> {
    let (text, bytes) = (input.text.as_str(), input.text.as_bytes());
    match format {
        Format::Typed | Format::Occupancy => typed::chart(input, options),
        Format::Movingai => Ok(gridstep::formats::read_movingai::<255, 255, 8>(bytes)?.into()),
        Format::Scenario => Err(Failure::new("a scenario is a file of its own")),
        Format::MazeText => Ok(maze::dump::read(text)?.into()),
        Format::MazeList => Ok(formats::read_maze_list(bytes)?.into()),
        Format::MazeArray => Ok(maze::wall_bits::read(text)?.into()),
        Format::MazeBinary => match formats::read_maze_binary(&input.bytes) {
            Ok(puzzle) => Ok(puzzle.into()),
            Err(error) => Err(Failure::from(error).in_binary()),
        },
        Format::Sokoban => sokoban::read(text, Expand::WhereClear, options.level),
        Format::RunLength => sokoban::read(text, Expand::Everywhere, options.level),
        Format::Slc => sokoban::slc::read(input, options.level),
        Format::Image => robot::image::read(input, options),
        Format::Ros => robot::ros::read(input, options),
        Format::Tiled => tiled::read(text, options),
    }
}

/// An option that this format has no use for would be ignored in silence.
fn check_options(format: Format, options: &Options) -> Result<(), Failure> {
    use Format::*;
    let has_level = options.level.is_some_and(|level| level != 1);
    let uses: [(bool, &str, &[Format]); 4] = [
        (
            has_level,
            "--level is for Sokoban collections",
            &[Sokoban, RunLength, Slc],
        ),
        (
            options.legend.is_some(),
            "--legend is for typed maps and Tiled layers",
            &[Typed, Occupancy, Tiled],
        ),
        (
            options.layer.is_some(),
            "--layer is for Tiled maps in JSON",
            &[Tiled],
        ),
        (
            options.shrink.is_some(),
            "--shrink is for images",
            &[Image, Ros],
        ),
    ];
    match uses
        .iter()
        .find(|(is_given, _, formats)| *is_given && !formats.contains(&format))
    {
        Some((_, purpose, _)) => Err(Failure::new(format!("{purpose}, and this is none"))),
        None => Ok(()),
    }
}
