//! XML from a file that anyone may have written.

use crate::input::SIZE_LIMIT;
use roxmltree::{Document, ParsingOptions};

/// The parser takes stack for each level. No drawing or collection comes near this.
const MAX_DEPTH: usize = 200;

/// An error is its line, its column and its cause.
pub fn parse(text: &str) -> Result<Document<'_>, (usize, usize, String)> {
    if depth(text) > MAX_DEPTH {
        return Err((1, 1, format!("elements nest over {MAX_DEPTH} deep")));
    }
    let options = ParsingOptions {
        allow_dtd: true,
        ..ParsingOptions::default()
    };
    if most_expansion(text) > SIZE_LIMIT {
        return Err((1, 1, "its entities may stand for over 16 MB".into()));
    }
    Document::parse_with_options(text, options).map_err(|error| {
        let place = error.pos();
        (place.row as usize, place.col as usize, error.to_string())
    })
}

fn depth(text: &str) -> usize {
    let tags = text
        .split('<')
        .skip(1)
        .filter(|tag| !tag.starts_with(['!', '?']));
    let depths = tags.scan(0usize, |depth, tag| {
        let is_empty = tag
            .split_once('>')
            .is_some_and(|(tag, _)| tag.ends_with('/'));
        *depth = match tag.starts_with('/') {
            true => depth.saturating_sub(1),
            false => *depth + usize::from(!is_empty),
        };
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}

/// At worst each reference is to all that is declared. The parser allows 255 more within one.
fn most_expansion(text: &str) -> u64 {
    let Some((start, end)) = text
        .find("<!ENTITY")
        .zip(text.rfind("]>").or(Some(text.len())))
    else {
        return 0;
    };
    let declared = text.get(start..end).unwrap_or(text);
    let nested = if declared.replace("&#", "").contains('&') {
        256
    } else {
        1
    };
    declared.len() as u64 * text.matches('&').count() as u64 * nested
}
