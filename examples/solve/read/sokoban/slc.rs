//! SLC, the XML form of a collection: a `Level` element for each level, and an `L` for each row.

use super::run_length::{SYMBOLS, cells};
use crate::capacity::SMALL;
use crate::chart::Chart;
use crate::failure::{Failure, printable};
use crate::input::{Input, Rewrite, decode, offset, xml};
use gridstep::formats::Cause;
use roxmltree::Node;

pub fn is_collection(text: &str) -> bool {
    text.trim_start().starts_with('<') && (text.contains("<SokobanLevels") || text.contains("<L>"))
}

pub fn read(input: &Input, level: Option<u32>) -> Result<Chart, Failure> {
    // Not the input's text, in which a title's curly quotes have become straight ones.
    let text = decode(&input.bytes).replace(['\0', '\u{1a}'], "");
    let markup = text
        .trim_start_matches(|first| first != '<')
        .trim_end()
        .trim_end_matches('`');
    let document = xml::parse(markup).map_err(|(line, column, cause)| {
        let above = text[..offset(&text, markup)].matches('\n').count();
        let failure = Failure::new(format!("a broken SLC collection: {}", printable(&cause)));
        failure.placed(above + line, column)
    })?;
    let levels = Vec::from_iter(
        document
            .descendants()
            .filter(|node| is_named(node, "Level")),
    );
    let count = levels.len() as u32;
    let position = super::choose(count, level)?.checked_sub(1);
    let Some(level) = position.and_then(|position| levels.get(position as usize)) else {
        return Err(if count == 0 {
            Cause::Empty
        } else {
            Cause::NoSuchLevel { levels: count }
        }
        .into());
    };
    let rows = rows(&text, markup, level)?;
    super::read_level(&rows, 1)
}

fn is_named(node: &Node, name: &str) -> bool {
    node.tag_name().name() == name
}

/// The level as the library prints it: rows of one length, with `-` for floor.
fn rows<'a>(text: &'a str, markup: &str, level: &Node) -> Result<Rewrite<'a>, Failure> {
    let place = |node: &Node| &markup[node.first_child().unwrap_or(*node).range().start..];
    let lines = level.children().filter(|node| is_named(node, "L"));
    let mut rows = Vec::new();
    for line in lines.clone().take(SMALL + 1) {
        let parts = line.descendants().filter(Node::is_text);
        let written =
            String::from_iter(parts.filter_map(|part| part.text())).replace('\u{a0}', " ");
        let fault = |message: String| Failure::at(text, offset(text, place(&line)), message);
        let row = cells(&written).map_err(|cause| fault(cause.into()))?;
        if let Some(stranger) = row.chars().find(|&cell| !SYMBOLS.contains(cell)) {
            return Err(fault(printable(&format!(
                "unknown character '{stranger}' in this row"
            ))));
        }
        // Spaces at the end of a row are floor here, since the tag shows where it ends.
        let spaces = written.len() - written.trim_end_matches(' ').len();
        rows.push((row + &"-".repeat(spaces), place(&line)));
    }

    let stated = |name| level.attribute(name)?.trim().parse::<usize>().ok();
    let longest = rows.iter().map(|(row, _)| row.len()).max().unwrap_or(0);
    let visible = rows
        .iter()
        .map(|(row, _)| row.trim_end_matches('-').len())
        .max();
    let (height, width) = (lines.count(), stated("Width").unwrap_or(longest));
    let fault = |cause| Failure::of(cause, text, &markup[level.range().start..]);
    let (size_rows, cols, limit) = (height as u32, longest.max(width) as u32, SMALL as u8);
    if height.max(width) > SMALL {
        return Err(fault(Cause::TooLarge {
            rows: size_rows,
            cols,
            max_rows: limit,
            max_cols: limit,
        }));
    }
    if stated("Height").is_some_and(|stated| stated != height) || visible > Some(width) {
        let cause = Cause::WrongSize {
            rows: size_rows,
            cols: longest as u32,
        };
        return Err(fault(cause).only_hint("mend the level's Width and Height"));
    }
    let mut printed = Rewrite::of(text);
    for (row, place) in rows {
        printed.put(&format!("{row:-<width$.width$}\n"), place);
    }
    Ok(printed)
}
