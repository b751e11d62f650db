//! From an input to its map. The library reads what firmware may get over a wire. Desktop forms are
//! read here, some of them by a `Rewrite` into one of the library's.

mod advice;
mod guess;
mod image;
pub mod legend;
mod maze_dump;
mod ros;
pub mod several;
mod sokoban;
mod tiled;
pub mod times;
mod typed;
mod unsupported;
mod wall_bits;
pub mod weights;

use crate::chart::{AnyGrid, Chart};
use crate::failure::{Failure, printable};
use crate::input::Input;
use crate::options::{Format, Options};
use gridstep::{ParseError, formats};
use sokoban::run_length::Expand;

pub fn chart(input: &Input, options: &Options) -> Result<Chart, Failure> {
    if let Some(failure) = unsupported::describe_binary(input) {
        return Err(failure);
    }
    let format = guess::format(input, options);
    check_options(format, options)?;
    read(input, format, options).map_err(|failure| advice::added(failure, input, format, options))
}

/// With `other`, a mistyped symbol would turn its cells into those in silence. Among several
/// puzzles, one that has it is enough.
pub fn check_legend(charts: impl Iterator<Item = Result<Chart, Failure>>) -> Result<(), Failure> {
    let mut lists = charts.flatten().map(|chart| chart.unused_symbols);
    let mut unused = lists.next().unwrap_or_default();
    while let Some(symbol) = unused.first() {
        let Some(list) = lists.next() else {
            let message = format!("the legend's '{}' matches no cell", printable(symbol));
            return Err(Failure::new(message).hint(
                "beside `other`, every symbol must match one: mend it, or leave it out\n\
                 repeat a role for each of its symbols, or give a range of numbers, such as wall=54-83",
            ));
        };
        unused.retain(|symbol| list.contains(symbol));
    }
    Ok(())
}

fn read(input: &Input, format: Format, options: &Options) -> Result<Chart, Failure> {
    let (text, bytes) = (input.text.as_str(), input.text.as_bytes());
    match format {
        Format::Typed | Format::Occupancy => typed::chart(input, options),
        Format::Movingai => Ok(Chart::from(movingai(text)?)),
        Format::Scenario => Err(Failure::new("a scenario is a file of its own")),
        Format::MazeText => Ok(maze_dump::read(text, options.unknown)?.into()),
        Format::MazeList => Ok(formats::read_maze_list(bytes)?.into()),
        Format::MazeArray => {
            input.check_table_size()?;
            Ok(wall_bits::read(text)?.into())
        }
        Format::MazeBinary => match formats::read_maze_binary(&input.bytes) {
            Ok(puzzle) => Ok(puzzle.into()),
            Err(error) => Err(Failure::from(error).in_binary()),
        },
        Format::Sokoban => sokoban::read(text, Expand::WhereClear, options),
        Format::RunLength => sokoban::read(text, Expand::Everywhere, options),
        Format::Slc => sokoban::slc::read(input, options),
        Format::Image => image::read(input, options),
        Format::Ros => ros::read(input, options),
        Format::Tiled => tiled::read(text, options),
    }
}

fn movingai(text: &str) -> Result<AnyGrid, ParseError> {
    formats::read_movingai(text.as_bytes())
}

/// An option that this format has no use for would be ignored in silence.
fn check_options(format: Format, options: &Options) -> Result<(), Failure> {
    use Format::*;
    let is = |formats: &[Format]| formats.contains(&format);
    let has_level = options.level.is_some_and(|level| level != 1);
    let purpose = if has_level && !is(&[Sokoban, RunLength, Slc]) {
        "--level is for Sokoban collections"
    } else if options.legend.is_some() && !is(&[Typed, Occupancy, Tiled]) {
        "--legend is for typed maps and Tiled layers"
    } else if options.layer.is_some() && !is(&[Tiled]) {
        "--layer is for Tiled maps in JSON"
    } else if options.shrink.is_some() && !is(&[Image, Ros]) {
        "--shrink is for images"
    } else {
        return Ok(());
    };
    Err(Failure::new(format!("{purpose}, and this is none")))
}
