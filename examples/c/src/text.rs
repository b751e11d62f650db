//! Maps from text.

#[cfg(target_arch = "avr")]
use crate::flash::spell;
use crate::map::{AnyMap, gridstep_map};
use crate::memory::{self, Buffer, open_mut, optional_output};
use crate::status::*;
use crate::values::*;
use core::ffi::c_char;
use gridstep::formats::MazeText;
use gridstep::{BoxTask, ParseError, Pos};

/// The row and the column of a mark that a text lacks. It is off every map.
pub const GRIDSTEP_NOWHERE: u8 = 255;

/// Where a text is wrong, and why. It is written only with `GRIDSTEP_ERROR_BAD_TEXT`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct gridstep_text_error {
    /// Counted from 1.
    pub line: u32,
    /// Counted from 1.
    pub column: u32,
    /// A string, such as "ragged row".
    pub cause: [c_char; 80],
}

impl From<ParseError> for gridstep_text_error {
    fn from(error: ParseError) -> Self {
        let mut cause = [0; 80];
        let [letters @ .., _terminator] = &mut cause;
        spell(error.cause, letters);
        Self {
            line: error.line,
            column: error.column,
            cause,
        }
    }
}

#[cfg(not(target_arch = "avr"))]
fn spell(cause: gridstep::formats::Cause, letters: &mut [c_char]) {
    for (letter, byte) in letters.iter_mut().zip(cause.summary().bytes()) {
        *letter = byte as c_char;
    }
}

/// Runs a reader on the text, less any zero bytes at its end: `sizeof` a string counts one.
unsafe fn read<'a, T>(
    reader: impl FnOnce(&'a [u8]) -> Result<T, ParseError>,
    text: *const c_char,
    length: usize,
    error: *mut gridstep_text_error,
) -> Outcome<T> {
    let mut text = unsafe { memory::array(text.cast::<u8>(), length) }?;
    let store_error = unsafe { optional_output(error) }?;
    while let [before @ .., 0] = text {
        text = before;
    }
    reader(text).map_err(|error| {
        store_error(error.into());
        Stop(GRIDSTEP_ERROR_BAD_TEXT)
    })
}

/// Makes the map a grid, from one row a line: `#` wall, `.` floor, `S` start, `B` box and `T`
/// target, or `0` wall, `1` start, `2` target and `3` floor.
///
/// `marks` gets the start as `player`, the box and the target, each `GRIDSTEP_NOWHERE` if the text
/// lacks it. `marks` and `error` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_map_read_grid(
    map: *mut gridstep_map,
    text: *const c_char,
    length: usize,
    marks: *mut gridstep_box_task,
    error: *mut gridstep_text_error,
) -> gridstep_status {
    status(|| {
        let (map, store_marks) = unsafe { (open_mut(map)?, optional_output(marks)?) };
        let puzzle = unsafe { read(gridstep::formats::read_rows, text, length, error) }?;
        let nowhere = Pos::new(GRIDSTEP_NOWHERE, GRIDSTEP_NOWHERE);
        let marks = BoxTask {
            player: puzzle.source.unwrap_or(nowhere),
            box_at: puzzle.box_at.unwrap_or(nowhere),
            target: puzzle.target.unwrap_or(nowhere),
        };
        store_marks(marks.into());
        *map = AnyMap::Grid(puzzle.grid);
        Ok(())
    })
}

/// Makes the map a maze, from the micromouse text form: posts `+` or `o`, walls `-` and `|`, and
/// `.` for an unknown wall.
///
/// `start` gets the cell marked `S`, or else the bottom left one. `goals` is a buffer for the cells
/// marked `G`, or else the up to four in the centre. `start` and `error` may be NULL, and so may
/// `goal_count`, to do without the goals.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridstep_map_read_maze(
    map: *mut gridstep_map,
    text: *const c_char,
    length: usize,
    start: *mut gridstep_pos,
    goals: *mut gridstep_pos,
    goal_capacity: usize,
    goal_count: *mut usize,
    error: *mut gridstep_text_error,
) -> gridstep_status {
    status(|| {
        let goals = (!goal_count.is_null())
            .then(|| unsafe { Buffer::new(goals, goal_capacity, goal_count) })
            .transpose()?;
        let (map, store_start) = unsafe { (open_mut(map)?, optional_output(start)?) };
        let puzzle = unsafe { read(MazeText::check, text, length, error) }?;
        if let Some(mut goals) = goals {
            puzzle.goals.iter().for_each(|pos| goals.push(pos.into()));
            goals.finish()?;
        }
        puzzle.read_into(map.as_blank_maze());
        store_start(puzzle.start.into());
        Ok(())
    })
}
