//! Tells the format from the content, since `.map`, `.maz` and `.txt` each stand for several.

use crate::capacity::{AnyGrid, SMALL};
use crate::input::Input;
use crate::options::Format;
use gridstep::ParseError;
use gridstep::formats::{self, Cause};

/// The format that reads `input`, or else the one whose error will make the most sense.
pub fn format(input: &Input) -> Format {
    let text = input.text.as_bytes();
    if is_binary_maze(&input.bytes) {
        return Format::MazeBinary;
    }
    if let Some(format) = by_telltale_lines(&input.text) {
        return format;
    }
    // A list is tried before the matrix, which a small one could pass for.
    let Err(as_list) = formats::read_maze_list::<SMALL, SMALL>(text) else {
        return Format::MazeList;
    };
    match input.typed() {
        // With no source, it may be just a `("...")` in a level's comment.
        Ok(puzzle) if puzzle.source.is_some() => Format::Typed,
        Err(as_typed) if is_broken_list(text, as_list, as_typed) => Format::MazeList,
        _ if is_sokoban(text) => Format::Sokoban,
        _ => Format::Typed,
    }
}

fn is_binary_maze(bytes: &[u8]) -> bool {
    // Some tools keep flags in the high bits. Walls that all agree are proof enough then.
    let has_only_wall_bits = bytes.iter().all(|&byte| byte < 16) && !bytes.trim_ascii().is_empty();
    has_only_wall_bits || formats::read_maze_binary::<SMALL, SMALL>(bytes).is_ok()
}

fn by_telltale_lines(text: &str) -> Option<Format> {
    let [mut map, mut size, mut posts, mut walls] = [false; 4];
    for line in text.lines().map(str::trim) {
        let starts_with = |word: &str| {
            let start = line.get(..word.len());
            start.is_some_and(|start| start.eq_ignore_ascii_case(word))
        };
        map |= line.eq_ignore_ascii_case("map");
        size |= starts_with("height ") || starts_with("height\t");
        posts |= starts_with("+-") || starts_with("o-");
        walls |= starts_with("|");
        if map && size || starts_with("type octile") {
            return Some(Format::Movingai);
        }
    }
    (posts && walls).then_some(Format::MazeText)
}

fn is_broken_list(text: &[u8], as_list: ParseError, as_typed: ParseError) -> bool {
    match as_list.cause {
        Cause::Empty => false,
        // Every cell is there, once.
        Cause::WallsDisagree | Cause::Input(_) => true,
        // It was a list for a line at least, and for longer than it was a matrix.
        Cause::BadListLine => {
            let lines = text.split_inclusive(|&byte| byte == b'\n');
            let length = lines.take(as_list.line as usize - 1).map(<[u8]>::len).sum();
            let above = formats::read_maze_list::<SMALL, SMALL>(&text[..length]);
            as_list.line > as_typed.line && !above.is_err_and(|error| error.cause == Cause::Empty)
        }
        // Every line has the form. Among matrices, hardly any but those of 0 and 1 do.
        _ => AnyGrid::read_occupancy(text).is_err(),
    }
}

/// `S` and `T` show a map of `.#SBT` with a stray `@` or `$`, whose dots must not become goals.
fn is_sokoban(text: &[u8]) -> bool {
    let cause = formats::read_sokoban::<SMALL, SMALL>(text, 1)
        .err()
        .map(|error| error.cause);
    !matches!(
        cause,
        Some(Cause::Empty | Cause::UnknownCharacter(b'S' | b'T' | b's' | b't' | b','))
    )
}
