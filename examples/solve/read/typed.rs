//! Tables and source code, in the legend that the options and the text call for.

use super::legend::Legend;
use crate::capacity::AnyPuzzle;
use crate::chart::Chart;
use crate::failure::Failure;
use crate::input::Input;
use crate::input::number_table::number;
use crate::options::{Format, Options};
use gridstep::ParseError;
use gridstep::formats::Cause;

const WITH_END: &str = "wall=#,floor=.,start=S,start=s,box=B,box=b,target=E,target=e";
/// In Tiled's own CSV, a tile is its number from 0. Elsewhere they count from 1.
const TILED_CSV: &str = "floor=-1,wall=other";
pub const TILES_FROM_ONE: &str = "floor=0,wall=other";

pub fn chart(input: &Input, options: &Options) -> Result<Chart, Failure> {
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
    match (&options.legend, options.format) {
        (Some(legend), _) => Ok(legend.read(&input.text)?.into()),
        (None, Some(Format::Occupancy)) => occupancy(&input.text),
        (None, _) => Ok(with_either_target(input)?.into()),
    }
}

/// `E` is the target where there is no `T`.
fn with_either_target(input: &Input) -> Result<AnyPuzzle, Failure> {
    let with_t = input.typed();
    if with_t.as_ref().is_ok_and(|puzzle| puzzle.target.is_some())
        || !input.text.contains(['E', 'e'])
    {
        return Ok(with_t?);
    }
    let is_at_e = |error: &ParseError| matches!(error.cause, Cause::UnknownCharacter(b'E' | b'e'));
    let is_at_t = |failure: &Failure| {
        matches!(
            failure.cause,
            Some(Cause::UnknownCharacter(b'T' | b't' | b'0'..=b'3'))
        )
    };
    match Legend::built_in(WITH_END).read(&input.text) {
        Ok(puzzle) if puzzle.target.is_some() => Ok(puzzle),
        Err(failure) if with_t.as_ref().is_err_and(is_at_e) && !is_at_t(&failure) => Err(failure),
        _ => Ok(with_t?),
    }
}

/// Read as 0123, a matrix of 0 and 1 has no target, and mostly many sources.
fn is_binary_matrix(input: &Input) -> bool {
    let is_suspect = match input.typed() {
        Ok(puzzle) => puzzle.target.is_none(),
        Err(error) => matches!(error.cause, Cause::RepeatedSource | Cause::RepeatedTarget),
    };
    is_suspect
        && match gridstep::formats::read_occupancy::<255, 255, 8>(input.text.as_bytes()) {
            Ok(_) => true,
            Err(error) => matches!(error.cause, Cause::TooLarge { .. }),
        }
}

/// A matrix of 0 and 1, or else a layer of tiles, each of which is a wall.
fn occupancy(text: &str) -> Result<Chart, Failure> {
    let as_matrix = match gridstep::formats::read_occupancy::<255, 255, 8>(text.as_bytes()) {
        Ok(grid) => return Ok(grid.into()),
        Err(error) => error,
    };
    let count = |value: i32| {
        let fields = text.split(|it: char| it.is_whitespace() || ",;\"[]{}".contains(it));
        fields
            .filter(|field| number(field) == Some(value.into()))
            .take(2)
            .count()
    };
    if count(-1) > 0 {
        if count(0) > 0 && count(100) > 0 {
            let failure = Failure::new(
                "-1 is an empty tile in Tiled, but an unknown cell among the 0 and 100 of ROS",
            );
            return Err(failure.hint(format!(
                "pass --legend {TILED_CSV} for Tiled, or --legend {TILES_FROM_ONE} for ROS"
            )));
        }
        let mut chart = Chart::from(Legend::built_in(TILED_CSV).read(text)?);
        chart.wall_hints.push(
            "as in Tiled, -1 is floor and any other number a wall; --legend names other cells",
        );
        return Ok(chart);
    }
    // A digit that stands once is as likely a mark or a typo.
    let has_tiles = || text.contains(',') && (2..10).all(|digit| count(digit) != 1);
    let is_number = matches!(
        as_matrix.cause,
        Cause::BadCell | Cause::UnknownCharacter(b'2'..=b'9')
    );
    let numbers = text
        .chars()
        .all(|it| it.is_ascii_digit() || it.is_whitespace() || it == ',');
    match is_number && numbers && has_tiles() {
        true => Ok(Legend::built_in(TILES_FROM_ONE).read(text)?.into()),
        false => Err(as_matrix.into()),
    }
}
