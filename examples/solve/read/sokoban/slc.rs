//! SLC, the XML form of a collection: a `Level` element for each level, and an `L` for each row.

use super::run_length::{SYMBOLS, cells};
use crate::chart::{Chart, SMALL, over_limit};
use crate::failure::{Failure, printable};
use crate::input::{Input, Rewrite, cut, decode};
use crate::options::Options;
use gridstep::formats::Cause;
use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

pub fn is_collection(text: &str) -> bool {
    text.trim_start().starts_with('<') && (text.contains("<SokobanLevels") || text.contains("<L>"))
}

pub fn read(input: &Input, options: &Options) -> Result<Chart, Failure> {
    // Not the input's text, in which a title's curly quotes have become straight ones.
    let text = decode(&input.bytes).replace(['\0', '\u{1a}'], "");
    let (levels, level) = scan(&text, options.level.unwrap_or(1))?;
    super::choose(levels, options.level)?;
    let level = level.ok_or(match levels {
        0 => Cause::Empty,
        _ => Cause::NoSuchLevel { levels },
    })?;
    super::read_level(&level.printed(&text)?, 1, options)
}

struct Level<'a> {
    /// The text from its tag on.
    place: &'a str,
    stated_width: Option<usize>,
    stated_height: Option<usize>,
    height: usize,
    /// With their places, and no more than show that there are too many.
    rows: Vec<(String, &'a str)>,
}

/// Counts the levels, and keeps only the one that is `wanted`, so no file takes much memory.
fn scan(text: &str, wanted: u32) -> Result<(u32, Option<Level<'_>>), Failure> {
    let place = |at: u64| cut(text, at as usize).1;
    let broken = |at: u64, cause: &str| {
        let message = format!("a broken SLC collection: {:.200}", printable(cause));
        Failure::at(text, place(at), message)
    };
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let (mut levels, mut level, mut depth) = (0, None, 0usize);
    let (mut is_in_level, mut is_in_row) = (false, false);
    loop {
        let start = reader.buffer_position();
        let event = reader.read_event();
        let event = event.map_err(|error| broken(reader.error_position(), &error.to_string()))?;
        let content = match &event {
            Event::Eof if depth > 0 => return Err(broken(start, "it is cut off")),
            Event::Eof => return Ok((levels, level)),
            Event::Start(tag) => {
                depth += 1;
                match (tag.local_name().into_inner(), &mut level) {
                    ("Level", _) => {
                        levels += 1;
                        is_in_level = levels == wanted;
                        level = is_in_level.then(|| Level::new(tag, place(start))).or(level);
                    }
                    ("L", Some(level)) if is_in_level => {
                        level.height += 1;
                        is_in_row = level.height <= SMALL + 1;
                        let row = (String::new(), place(reader.buffer_position()));
                        level.rows.extend(is_in_row.then_some(row));
                    }
                    _ => {}
                }
                continue;
            }
            Event::End(tag) => {
                depth -= 1;
                is_in_row &= tag.local_name().into_inner() != "L";
                is_in_level &= tag.local_name().into_inner() != "Level";
                continue;
            }
            Event::Text(_) | Event::CData(_) if is_in_row => event.to_string(),
            // Those that a DOCTYPE declares are refused, since they can expand to any size.
            Event::GeneralRef(name) if is_in_row => unescape(&format!("&{};", &**name))
                .map_err(|_| broken(start, "an unknown entity"))?
                .into(),
            _ => continue,
        };
        if let Some((row, _)) = level.as_mut().and_then(|level| level.rows.last_mut()) {
            *row += &content.replace('\u{a0}', " ");
        }
    }
}

impl<'a> Level<'a> {
    fn new(tag: &BytesStart, place: &'a str) -> Self {
        let stated = |name| tag.try_get_attribute(name).ok()??.value.trim().parse().ok();
        Self {
            place,
            stated_width: stated("Width"),
            stated_height: stated("Height"),
            height: 0,
            rows: Vec::new(),
        }
    }

    /// As the library prints it: rows of one length, with `-` for floor.
    fn printed(&self, text: &'a str) -> Result<Rewrite<'a>, Failure> {
        let mut rows = Vec::new();
        for &(ref written, place) in &self.rows {
            let row = cells(written).map_err(|cause| Failure::at(text, place, cause))?;
            if let Some(stranger) = row.chars().find(|&cell| !SYMBOLS.contains(cell)) {
                let message = format!("unknown character '{stranger}' in this row");
                return Err(Failure::at(text, place, printable(&message)));
            }
            // Spaces at the end of a row are floor here, since the tag shows where it ends.
            let spaces = written.len() - written.trim_end_matches(' ').len();
            rows.push((row + &"-".repeat(spaces), place));
        }

        let longest = rows.iter().map(|(row, _)| row.len()).max().unwrap_or(0);
        let visible = rows
            .iter()
            .map(|(row, _)| row.trim_end_matches('-').len())
            .max();
        let (height, width) = (self.height, self.stated_width.unwrap_or(longest));
        let fault = |cause| Failure::of(cause, text, self.place);
        if height.max(width) > SMALL {
            return Err(fault(over_limit(height, longest.max(width), SMALL)));
        }
        if self.stated_height.is_some_and(|stated| stated != height) || visible > Some(width) {
            let (rows, cols) = (height as u32, longest as u32);
            let failure = fault(Cause::WrongSize { rows, cols });
            return Err(failure.only_hint("mend the level's Width and Height"));
        }
        let mut printed = Rewrite::of(text);
        for (row, place) in rows {
            printed.put(&format!("{row:-<width$.width$}\n"), place);
        }
        Ok(printed)
    }
}
