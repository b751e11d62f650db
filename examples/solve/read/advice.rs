//! What a reader's error cannot know: the likely reason for it, and the option that would help.

use super::{sokoban, unsupported};
use crate::failure::{Failure, printable};
use crate::input::{Input, number, offset};
use crate::options::{Format, Options};
use gridstep::formats::Cause;

const DEFAULT_LEGEND: &str =
    "wall=#,floor=.,start=S,box=B,target=T or wall=0,floor=3,start=1,target=2";

const NO_MAP: &str = "the input holds no map: expected rows of cells, a maze or a Sokoban level";
const MAZE_FORMS: &str = "a maze is a drawing, lines of x y N E S W, or with --format maze-array wall bits N 1, E 2, S 4, W 8; lists of open sides are not read";

pub fn added(failure: Failure, input: &Input, format: Format, options: &Options) -> Failure {
    let may_be_anything = matches!(format, Format::Typed | Format::Occupancy | Format::Sokoban);
    if let Some(description) = unsupported::describe(input).filter(|_| may_be_anything) {
        return description;
    }
    let has_no_map = failure.cause == Some(Cause::Empty);
    if has_no_map && input.text.trim().is_empty() {
        return failure;
    }
    let failure = match format {
        _ if has_no_map && may_be_anything => on_table(failure.saying(NO_MAP), &input.text),
        Format::Typed | Format::Occupancy => on_table(failure, &input.text),
        // These say themselves what they are.
        Format::Image | Format::Ros | Format::Slc | Format::Tiled => failure,
        Format::MazeList if options.format.is_none() => failure.guessed(format).hint(MAZE_FORMS),
        _ if options.format.is_none() => failure.guessed(format),
        _ => failure,
    };
    let legend = match (format, &options.legend) {
        (Format::Typed | Format::Occupancy | Format::Tiled, Some(legend)) => &legend.as_written,
        (Format::Typed, None) => DEFAULT_LEGEND,
        (Format::Occupancy, None) => "wall=1,floor=0",
        (Format::Sokoban, None) => sokoban::LEGEND,
        _ => return failure,
    };
    let failure = match may_be_due_to_legend(&failure, &input.text) {
        true => failure.hint(format!(
            "the legend is {legend}\n--legend names other cells"
        )),
        false => failure,
    };
    let is_maze_likely = has_no_map || format == Format::Typed && may_be_coded_maze(&input.text);
    match is_maze_likely && options.legend.is_none() {
        true => failure.hint(MAZE_FORMS),
        false => failure,
    }
}

/// Such a maze fails in any way. But it has no picture of walls and floor, and unlike a grid in the
/// default legends it is not nearly all `0` and `3`.
fn may_be_coded_maze(text: &str) -> bool {
    let is_picture = text.contains("..") || text.contains("##");
    let symbols = text.matches(|sign: char| sign.is_ascii_alphanumeric());
    let others = symbols.clone().filter(|symbol| !"03SBT".contains(symbol));
    !is_picture && 3 * others.count() > symbols.count()
}

fn may_be_due_to_legend(failure: &Failure, text: &str) -> bool {
    match failure.cause {
        Some(Cause::UnknownCharacter(byte)) => !byte.is_ascii_control(),
        Some(Cause::BadCell | Cause::MixedLegends | Cause::TextOrRow) => true,
        Some(Cause::RepeatedSource | Cause::RepeatedBox | Cause::RepeatedTarget) => true,
        // Spaces may be meant as floor, and rows of letters pass for words.
        Some(Cause::RaggedRow { .. }) => failure.line_in(text).trim().contains(' '),
        Some(Cause::Empty) => true,
        _ => false,
    }
}

fn on_table(failure: Failure, text: &str) -> Failure {
    let Some(cause) = failure.cause else {
        return failure;
    };
    let line = failure.line_in(text);
    let may_be_remark = matches!(
        cause,
        Cause::Empty
            | Cause::TextOrRow
            | Cause::SecondMap
            | Cause::BadCell
            | Cause::UnknownCharacter(_)
    );
    if line.trim_start().starts_with("#if") {
        failure.hint("remove the #if lines, and the rows that they turn off")
    } else if let Some(remarks) = may_be_remark.then(|| column_of_remarks(text)).flatten() {
        remarks
    } else if matches!(cause, Cause::UnknownCharacter(_) | Cause::BadCell)
        && text[..offset(text, line)].trim().is_empty()
        && text.trim().contains('\n')
    {
        failure.hint("if this line is a title, pass --skip-lines N")
    } else {
        failure
    }
}

/// A column of a CSV that has words beside the rows, and no cell in any row.
fn column_of_remarks(text: &str) -> Option<Failure> {
    let is_cell =
        |field: &str| field.chars().count() == 1 || number(field).is_some_and(f64::is_finite);
    let is_remark = |field: &str| !is_cell(field) && field.contains(char::is_alphabetic);
    let separator = ['\t', ';', ',']
        .into_iter()
        .max_by_key(|&it| text.matches(it).count())?;
    let fields = |line| str::split(line, separator).map(|field| field.trim().trim_matches('"'));
    let is_row = |line| fields(line).filter(|field| is_cell(field)).nth(1).is_some();
    let lines = text
        .lines()
        .filter(|line| !line.contains(['[', '{']) && !line.contains("//"));
    let rows = lines.clone().filter(|line| is_row(line));
    let mut remarks = rows.clone().flat_map(|row| fields(row).enumerate());
    let (column, remark) = remarks.find(|(_, field)| is_remark(field))?;
    if rows
        .clone()
        .any(|row| fields(row).nth(column).is_some_and(is_cell))
    {
        return None;
    }
    let first_row = offset(text, rows.clone().next()?);
    let above = lines
        .take_while(|line| offset(text, line) < first_row)
        .last();
    let heading = above
        .filter(|line| line.contains(separator))
        .and_then(|line| fields(line).nth(column));
    let name = heading.filter(|name| (1..40).contains(&name.len()));
    let name = name.map_or(String::new(), |name| format!(", '{}',", printable(name)));
    let message = format!("column {}{name} holds remarks, not cells", column + 1);
    Some(
        Failure::at(text, remark, message)
            .hint("remove that column, or put // before a remark that ends its row"),
    )
}
