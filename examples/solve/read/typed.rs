//! Tables and source code, in the legend that the options and the text call for.

use super::legend::{Legend, TILE_IDS, cells};
use crate::chart::{AnyGrid, Chart};
use crate::failure::Failure;
use crate::input::{Input, number};
use crate::options::{Format, Options};
use gridstep::ParseError;
use gridstep::formats::{self, Cause};

const WITH_END: &str = "wall=#,floor=.,start=S,start=s,box=B,box=b,target=E,target=e";
/// In Tiled's own CSV, a tile is its number from 0. Elsewhere they count from 1.
const TILED_CSV: &str = "floor=-1,wall=other";
pub const TILES_FROM_ONE: &str = "floor=0,wall=other";

pub fn chart(input: &Input, options: &Options) -> Result<Chart, Failure> {
    input.check_table_size()?;
    let is_default = options.legend.is_none() && options.format != Some(Format::Occupancy);
    if is_default && is_binary_matrix(input) {
        let failure = Failure::new(
            "the matrix has only 0 and 1, but 0 is a wall, 1 the source, 2 the destination and 3 blank",
        );
        return Err(failure.hint(
            "if 0 is free and 1 a wall, pass --format occupancy --from ROW,COL --to ROW,COL\n\
             if 1 is free, pass --legend wall=0,floor=1 in place of --format",
        ));
    }
    read(input, options)
}

pub fn read(input: &Input, options: &Options) -> Result<Chart, Failure> {
    input.check_table_size()?;
    match (&options.legend, options.format) {
        (Some(legend), _) => legend.read(&input.text),
        (None, Some(Format::Occupancy)) => occupancy(&input.text),
        (None, _) => with_either_target(input),
    }
}

/// `E` is the target where there is no `T`.
fn with_either_target(input: &Input) -> Result<Chart, Failure> {
    let with_t = input.typed();
    if with_t.as_ref().is_ok_and(|puzzle| puzzle.target.is_some())
        || !input.text.contains(['E', 'e'])
    {
        return Ok(with_t?.into());
    }
    let is_at_e = |error: &ParseError| matches!(error.cause, Cause::UnknownCharacter(b'E' | b'e'));
    let is_at_t = |failure: &Failure| {
        matches!(
            failure.cause,
            Some(Cause::UnknownCharacter(b'T' | b't' | b'0'..=b'3'))
        )
    };
    match Legend::built_in(WITH_END).read(&input.text) {
        Ok(chart) if !chart.goals.is_empty() => Ok(chart),
        Err(failure) if with_t.as_ref().is_err_and(is_at_e) && !is_at_t(&failure) => Err(failure),
        // The row with the `E` may have passed for text.
        Err(failure) if with_t.is_ok() && failure.cause == Some(Cause::TextOrRow) => Err(failure),
        _ => Ok(with_t?.into()),
    }
}

/// Read as 0123, a matrix of 0 and 1 has no target, and mostly many sources.
fn is_binary_matrix(input: &Input) -> bool {
    let is_suspect = match input.typed() {
        Ok(puzzle) => puzzle.target.is_none(),
        Err(error) => matches!(error.cause, Cause::RepeatedSource | Cause::RepeatedTarget),
    };
    let cause = || matrix(&input.text).err().map(|error| error.cause);
    is_suspect && matches!(cause(), None | Some(Cause::TooLarge { .. }))
}

pub fn matrix(text: &str) -> Result<AnyGrid, ParseError> {
    formats::read_occupancy(text.as_bytes())
}

/// A matrix of 0 and 1, or else a layer of tiles, each of which is a wall. Only the map's own cells
/// tell which.
fn occupancy(text: &str) -> Result<Chart, Failure> {
    let as_matrix = match matrix(text) {
        Ok(grid) => return Ok(grid.into()),
        Err(error) => error,
    };
    let is_bare = text.contains(',')
        && text
            .chars()
            .all(|it| it.is_ascii_digit() || it.is_whitespace() || it == ',');
    let (tiles, cells) = match cells(text, &Legend::built_in(TILED_CSV)) {
        Ok(layer) => layer,
        Err(as_tiles) if is_bare || text.contains("-1") => return Err(as_tiles.into()),
        Err(_) => return Err(as_matrix.into()),
    };
    let values = Vec::from_iter(cells.iter().map(|cell| number(cell).unwrap_or(f64::NAN)));
    let count = |value: i32| values.iter().filter(|&&it| it == f64::from(value)).count();
    // A flipped tile may be written with a sign.
    let is_tile = |&value: &f64| value.fract() == 0.0 && !(-TILE_IDS / 2.0..-1.0).contains(&value);
    // ROS has per cent, and 254 or 255 for a wall.
    let may_be_ros = values
        .iter()
        .all(|value| matches!(value, -1.0..=100.0 | 254.0..=255.0));
    match (count(-1), count(0)) {
        _ if !values.iter().all(is_tile) => Err(as_matrix.into()),
        (1.., 1..) if may_be_ros => {
            let failure = Failure::new(
                "the map has -1 and 0: -1 is floor in Tiled, but unknown in ROS, where 0 is floor",
            );
            Err(failure.hint(format!(
                "pass --legend {TILED_CSV} for Tiled, or --legend {TILES_FROM_ONE} for ROS"
            )))
        }
        (1.., _) => Ok(Chart {
            wall_hints: vec![
                "as in Tiled, -1 is floor and any other number a wall; --legend names other cells",
            ],
            ..tiles.into()
        }),
        // A digit that stands once is as likely a mark or a typo.
        _ if is_bare && (2..10).all(|digit| count(digit) != 1) => {
            Legend::built_in(TILES_FROM_ONE).read(text)
        }
        _ => Err(as_matrix.into()),
    }
}
