//! One level of a Sokoban collection, in any of the forms that they come in.

pub mod run_length;
pub mod slc;

use crate::chart::{AnyGrid, Chart, SMALL};
use crate::failure::Failure;
use crate::input::Rewrite;
use crate::options::Options;
use gridstep::ParseError;
use gridstep::formats::{self, Cause, SokobanLevel};
use run_length::Expand;

/// The library's legend, as `--legend` would say it.
pub const LEGEND: &str = "Sokoban's wall=#,floor=space,start=@,box=$,target=.";

pub fn read(text: &str, expand: Expand, options: &Options) -> Result<Chart, Failure> {
    let rows = run_length::expanded(text, expand)?;
    let position = choose(formats::count_sokoban_levels(rows.bytes()), options.level)?;
    read_level(&rows, position, options).map_err(|failure| run_length::explain(failure, text))
}

/// `S` and `T` show a map of `.#SBT` with a stray `@` or `$`, whose dots must not become goals.
pub fn is_collection(text: &str) -> bool {
    let Ok(rows) = run_length::expanded(text, Expand::WhereClear) else {
        return true;
    };
    let error = formats::read_sokoban::<SMALL, SMALL>(rows.bytes(), 1).err();
    !matches!(
        error.map(|error| error.cause),
        Some(Cause::Empty | Cause::UnknownCharacter(b'S' | b'T' | b's' | b't' | b','))
    )
}

fn choose(levels: u32, level: Option<u32>) -> Result<u32, Failure> {
    if levels > 1 && level.is_none() {
        let failure = Failure::new(format!("the file holds {levels} levels"));
        return Err(failure.hint("choose one with --level N"));
    }
    Ok(level.unwrap_or(1))
}

fn read_level(rows: &Rewrite, position: u32, options: &Options) -> Result<Chart, Failure> {
    let level = formats::read_sokoban(rows.bytes(), position).or_else(|error| {
        let is_excused =
            options.from.is_some() && matches!(error.cause, Cause::MissingSource | Cause::Empty);
        let level = is_excused.then(|| with_stand_in(rows.bytes(), error.line, position));
        level.flatten().unwrap_or(Err(error))
    });
    let level = level.map_err(|error| rows.failure(error))?;
    let floor = &level.grid;
    let grid = AnyGrid::from_fn(floor.rows(), floor.cols(), |pos| floor.is_floor(pos))?;
    Ok(Chart {
        start: Some(level.player),
        boxes: level.boxes.iter().collect(),
        goals: level.goals.iter().collect(),
        is_sokoban: true,
        ..grid.into()
    })
}

/// A level with no player, which begins at or below `line`. The library needs one, so the first box
/// or goal stands in until `--from` replaces it.
fn with_stand_in(
    text: &[u8],
    line: u32,
    position: u32,
) -> Option<Result<SokobanLevel<SMALL>, ParseError>> {
    let mut text = text.to_vec();
    let lines = text
        .split_mut(|&byte| byte == b'\n')
        .skip(line as usize - 1);
    let is_row = |row: &&mut [u8]| {
        row.iter().all(|&byte| {
            run_length::SYMBOLS.contains(char::from(byte)) || b"\t\"',".contains(&byte)
        })
    };
    let cell = lines
        .filter(is_row)
        .flatten()
        .find(|cell| b"$b*B.".contains(cell))?;
    let was = std::mem::replace(cell, if b"$b".contains(cell) { b'@' } else { b'+' });
    Some(formats::read_sokoban(&text, position).map(|mut level| {
        if was != b'.' {
            _ = level.boxes.insert(level.player);
        }
        level
    }))
}
