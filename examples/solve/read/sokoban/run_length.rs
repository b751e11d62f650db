//! The short forms of the SOK format: `3#` for `###`, `2(#-)` for `#-#-`, and `|` between rows.

use crate::failure::Failure;
use crate::input::{Rewrite, SIZE_LIMIT, offset};
use gridstep::formats::Cause;

pub(super) const SYMBOLS: &str = "# -_.@+pP$*bB";
/// The most that one line may stand for. Any level that fits is far shorter.
const MAX_CELLS: usize = 10_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Expand {
    /// Not in a level that spells out its long walls, where a digit is as likely a typo.
    WhereClear,
    Everywhere,
}

/// A line that cannot be expanded stays as it is, so that it spoils only its own level.
pub(super) fn expanded(text: &str, expand: Expand) -> Result<Rewrite<'_>, Failure> {
    let mut rows = Rewrite::of(text);
    let lines = Vec::from_iter(text.split_inclusive('\n').filter(|line| may_be_rows(line)));
    let mut done = 0;
    for board in lines.chunk_by(|above, below| offset(above, below) == above.len()) {
        let board = &board[usize::from(is_title(board[0]))..];
        let has = |part: &str| board.iter().any(|line| line.contains(part));
        let is_clear = has("|") || !has("####");
        let is_short = board.iter().any(|line| line.contains(is_shorthand));
        if !(has("#") && is_short && (is_clear || expand == Expand::Everywhere)) {
            continue;
        }
        let start = offset(text, board[0]);
        rows.keep(&text[done..start]);
        done = start + board.iter().map(|line| line.len()).sum::<usize>();
        write_board(&mut rows, board);
        if rows.bytes().len() as u64 > SIZE_LIMIT {
            return Err(Failure::new(
                "with its run lengths written out, the file is over the limit of 16 MB",
            ));
        }
    }
    rows.keep(&text[done..]);
    Ok(rows)
}

fn write_board(rows: &mut Rewrite, board: &[&str]) {
    let mut has_player = false;
    for line in board {
        // Whole levels may follow each other, one a line.
        let brings_player = line.contains(['@', '+', 'p', 'P']);
        if has_player && brings_player && line.contains('|') {
            rows.put("\n", line);
        }
        has_player |= brings_player;
        let Ok(cells) = cells(line) else {
            rows.keep(line);
            continue;
        };
        for row in cells.strip_suffix('|').unwrap_or(&cells).split('|') {
            rows.put(if row.is_empty() { "-" } else { row }, line);
            rows.put("\n", line);
        }
        if rows.bytes().len() as u64 > SIZE_LIMIT {
            return;
        }
    }
}

/// Says why the line at fault was not expanded, if it has run lengths.
pub(super) fn explain(failure: Failure, text: &str) -> Failure {
    let line = failure.line_in(text);
    match failure.cause {
        Some(Cause::UnknownCharacter(byte)) if is_shorthand(byte.into()) && may_be_rows(line) => {
            match cells(line) {
                Ok(_) => failure.hint("if this is a run length, pass --format run-length"),
                Err(cause) => Failure::at(text, line, cause),
            }
        }
        _ => failure,
    }
}

fn is_shorthand(character: char) -> bool {
    character.is_ascii_digit() || "(|)".contains(character)
}

fn may_be_rows(line: &str) -> bool {
    let line = line.trim();
    let is_known = |character| SYMBOLS.contains(character) || is_shorthand(character);
    line.chars().all(is_known) && line.ends_with(|last: char| !last.is_ascii_digit())
}

/// Such as `- 2 -`, `#2.` or `(2)`, whereas `2-` is a row of floor.
fn is_title(line: &str) -> bool {
    let line = line.trim();
    let is_floor = matches!(line.trim_start_matches(char::is_numeric), "-" | "_");
    let has_wall = line[1..].contains('#');
    line.contains(char::is_numeric) && !is_floor && !has_wall && !line.contains(['|', '@', '$'])
}

/// `line` written out, with `-` for floor and its `|` still in it.
pub(super) fn cells(line: &str) -> Result<String, &'static str> {
    // Each open group, with its count and where its cells begin.
    let (mut cells, mut groups, mut count) = (String::new(), Vec::new(), None::<usize>);
    for character in line.trim_end().chars() {
        if let Some(digit) = character.to_digit(10) {
            count = Some((count.unwrap_or(0) * 10 + digit as usize).min(MAX_CELLS + 1));
            continue;
        }
        let run = (count.unwrap_or(1), cells.len());
        let (times, start) = match (character, count.take()) {
            (_, Some(0)) => return Err("a run length of 0"),
            ('(', _) => {
                groups.push(run);
                continue;
            }
            (')', None) => groups
                .pop()
                .ok_or("this line closes a group that it has not opened")?,
            (')', Some(_)) => return Err("a run length with nothing after it"),
            _ => {
                cells.push(if character == ' ' { '-' } else { character });
                run
            }
        };
        if start + (cells.len() - start) * times > MAX_CELLS {
            return Err("the map is too large: this line stands for over 10000 cells");
        }
        if times > 1 {
            cells += &cells[start..].repeat(times - 1);
        }
    }
    match (count, groups.is_empty()) {
        (Some(_), _) => Err("a run length with nothing after it"),
        (_, false) => Err("this line leaves a group open"),
        _ => Ok(cells),
    }
}
