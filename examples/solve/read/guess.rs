//! Tells the format from the content, since `.map`, `.maz` and `.txt` each stand for several.

use super::several::scenario;
use super::{image, maze_dump, ros, sokoban, tiled, typed, wall_bits};
use crate::chart::SMALL;
use crate::input::{Input, TABLE_LIMIT, cut};
use crate::options::{Format, Options};
use gridstep::ParseError;
use gridstep::formats::{self, Cause};

/// The format that the options name, or that reads `input`, or else the one whose error will make
/// the most sense.
pub fn format(input: &Input, options: &Options) -> Format {
    *input
        .format
        .get_or_init(|| match (options.format, &options.legend) {
            // These name the cells, whatever holds them.
            (Some(Format::Occupancy), _) => by_header(input).unwrap_or(Format::Occupancy),
            (None, Some(_)) => by_header(input).unwrap_or(Format::Typed),
            (Some(format), _) => format,
            (None, None) => by_content(input),
        })
}

/// Enough for any format that shows at its start. Looking through 16 MB takes seconds.
fn start(input: &Input) -> &str {
    cut(&input.text, 1 << 18).0
}

/// The formats that say what they are.
fn by_header(input: &Input) -> Option<Format> {
    let (text, start) = (input.text.as_str(), start(input));
    Some(match () {
        _ if image::is_image(input) => Format::Image,
        _ if sokoban::slc::is_collection(text) => Format::Slc,
        _ if scenario::is_scenario(start) => Format::Scenario,
        _ if tiled::is_map(text) => Format::Tiled,
        _ if ros::is_description(start) => Format::Ros,
        _ => return None,
    })
}

fn by_content(input: &Input) -> Format {
    let text = input.text.as_bytes();
    let is_short = input.text.len() <= TABLE_LIMIT;
    // With no source, it may be just a `("...")` in a level's comment.
    let is_typed = || is_short && input.typed().is_ok_and(|puzzle| puzzle.source.is_some());
    if is_binary_maze(&input.bytes) {
        return Format::MazeBinary;
    }
    match by_header(input).or_else(|| by_telltale_lines(&input.text)) {
        // A typed map may have the keys of either beside it.
        Some(Format::Tiled | Format::Ros) if is_typed() => return Format::Typed,
        Some(format) => return format,
        None => {}
    }
    // Only a collection of levels or of cases is this long.
    if !is_short {
        return match sokoban::is_collection(start(input)) {
            true => Format::Sokoban,
            false => Format::Typed,
        };
    }
    // A list is tried before the matrix, which a small one could pass for.
    let Err(as_list) = formats::read_maze_list::<SMALL, SMALL>(text) else {
        return Format::MazeList;
    };
    match input.typed() {
        _ if is_typed() => Format::Typed,
        Err(_) if maze_dump::is_drawing(&input.text) => Format::MazeText,
        Err(_) if wall_bits::is_array(&input.text) => Format::MazeArray,
        Err(as_typed) if is_broken_list(&input.text, as_list, as_typed) => Format::MazeList,
        _ if sokoban::is_collection(&input.text) => Format::Sokoban,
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

fn is_broken_list(text: &str, as_list: ParseError, as_typed: ParseError) -> bool {
    match as_list.cause {
        Cause::Empty => false,
        // Every cell is there, once.
        Cause::WallsDisagree | Cause::Input(_) => true,
        // It was a list for a line at least, and for longer than it was a matrix.
        Cause::BadListLine => {
            let lines = text.split_inclusive('\n');
            let length = lines.take(as_list.line as usize - 1).map(str::len).sum();
            let above = formats::read_maze_list::<SMALL, SMALL>(&text.as_bytes()[..length]);
            as_list.line > as_typed.line && !above.is_err_and(|error| error.cause == Cause::Empty)
        }
        // Every line has the form. Among matrices, hardly any but those of 0 and 1 do.
        _ => typed::matrix(text).is_err(),
    }
}
