//! The input of an online judge: cases after a count, or each after its size, or both, and perhaps
//! a closing `0 0`. This only finds the cases. Each is then read as any other map.

use super::{MAX_PARTS, Part, too_many};
use crate::chart::Chart;
use crate::failure::Failure;
use crate::input::{Input, offset};
use crate::options::Options;
use crate::read::legend::Legend;
use crate::read::typed;
use gridstep::formats::Cause;
use std::iter::Peekable;

pub fn parts<'a>(file: &'a Input, options: &Options) -> Result<Option<Vec<Part<'a>>>, Failure> {
    let text = file.text.as_str();
    let legend = options.legend.as_ref();
    let has_spaces = legend.is_some_and(Legend::has_space);
    let is_shown = move |line: &str| !(if has_spaces { line } else { line.trim() }).is_empty();
    let lines = text
        .lines()
        .enumerate()
        .filter(move |(_, line)| is_shown(line));
    let lines = lines.skip_while(|(_, line)| is_text(line));
    let Some((_, first)) = lines
        .clone()
        .next()
        .filter(|(_, line)| size(line).is_some())
    else {
        return Ok(None);
    };
    let whole = typed::read(file, options);
    let is_one_map = whole.is_ok();
    // Only in a user's legend can a count or a closing line pass for a row of a whole puzzle.
    let is_doubted = whole
        .as_ref()
        .is_err_and(|failure| failure.cause == Some(Cause::HeadingOrCells));
    if is_one_map && legend.is_none() || is_doubted && legend.is_some() && !has_spaces {
        return Ok(None);
    }

    let scan = |skipped| Scan {
        text,
        has_spaces,
        lines: lines.clone().skip(skipped).peekable(),
        cases: Vec::new(),
    };
    let mut readings = vec![scan(0).sized(None)];
    if let Some([count, 0]) = size(first) {
        readings.extend([
            scan(1).sized(Some(count)),
            scan(1).between_blank_lines(count),
        ]);
    }
    let (mut sound, mut faults) = (Vec::new(), Vec::new());
    for reading in readings {
        match reading {
            Ok(cases) => sound.push(cases),
            Err(fault) => faults.push(fault),
        }
    }
    sound.dedup_by(|one, other| {
        one.iter()
            .map(|case| case.text)
            .eq(other.iter().map(|case| case.text))
    });
    let size_of = |chart: Result<Chart, Failure>| Some(chart.ok()?.floor.size());
    let is_same = |case: &Part| {
        size_of(typed::read(&file.part(case.text, 0, false), options)) == size_of(whole)
    };
    let second = lines.clone().nth(1).map(|(_, line)| line);
    match sound.pop() {
        Some(cases) if is_one_map && cases.len() == 1 && is_same(&cases[0]) => Ok(None),
        // Nothing but the doubtful line speaks for a case.
        Some(cases) if is_doubted && legend.is_none() && cases.len() == 1 => Ok(None),
        Some(_) if is_one_map || !sound.is_empty() => {
            Err(Failure::of(Cause::HeadingOrCells, text, first))
        }
        Some(cases) => Ok(Some(cases)),
        // A first line as wide as the next is more likely a row, of a map with some other fault.
        None if is_one_map
            || second.is_some_and(|next| width(next) == width(first) && width(first) > 1) =>
        {
            Ok(None)
        }
        // With no sign of a second case, the reader of one map knows best what is wrong.
        None => match faults.into_iter().max_by_key(|fault| fault.headings) {
            Some(fault) if fault.headings > 1 || fault.headings == 1 && has_spaces => {
                Err(fault.failure)
            }
            _ => Ok(None),
        },
    }
}

/// Why the text is not of one form.
struct Fault {
    failure: Failure,
    /// How many sizes or blocks spoke for that form.
    headings: usize,
}

/// The lines are those that are not blank, each with the number of lines above it.
struct Scan<'a, Lines: Iterator> {
    text: &'a str,
    has_spaces: bool,
    lines: Peekable<Lines>,
    cases: Vec<Part<'a>>,
}

impl<'a, Lines: Iterator<Item = (usize, &'a str)> + Clone> Scan<'a, Lines> {
    fn sized(mut self, count: Option<usize>) -> Result<Vec<Part<'a>>, Fault> {
        self.skip_text();
        while let Some(heading @ (_, line)) = self.lines.next() {
            if is_closing(line) {
                // What follows a title, such as the expected output, is no input.
                match self.lines.next() {
                    Some((_, after)) if !is_text(after) => {
                        return Err(self.fault(
                            after,
                            1,
                            "the input goes on after its closing line",
                        ));
                    }
                    _ => break,
                }
            }
            let Some(size) = size(line) else {
                return Err(self.fault(line, 0, "expected the size of the next case, or 0 0"));
            };
            self.case(heading, size)?;
        }
        self.finish(count)
    }

    fn case(&mut self, heading: (usize, &'a str), size: [usize; 2]) -> Result<(), Fault> {
        let cut_off = "the input ends before this case does";
        let Some(first) = self.lines.next() else {
            return Err(self.fault(heading.1, 1, cut_off));
        };
        let cols = self.width(first.1);
        let is_alone = self
            .lines
            .peek()
            .is_none_or(|(_, next)| width(next) != cols);
        let (start, rows) = match size {
            _ if holds_all(size, cols) && is_alone && !self.has_spaces => (heading, 1),
            [rows, 0] => (first, rows),
            [rows, stated] | [stated, rows] if stated == cols => (first, rows),
            [rows, stated] if self.has_spaces && cols < stated => (first, rows),
            _ => {
                let message =
                    format!("this row has {cols} cells, which does not fit the size above it");
                return Err(self.fault(first.1, 1, &message));
            }
        };
        let mut last = first;
        for _ in 1..rows {
            last = match self.lines.next() {
                None => return Err(self.fault(heading.1, 1, cut_off)),
                Some((above, row)) if above > last.0 + 1 && size[1] == 0 => {
                    return Err(self.fault(row, 1, "a blank line inside a case"));
                }
                Some((_, row)) if width(row) != cols && !self.has_spaces => {
                    let (expected, found) = (cols as u32, width(row) as u32);
                    let message = format!(
                        "{}, or the size of its case is wrong",
                        Cause::RaggedRow { expected, found }
                    );
                    return Err(self.fault(row, 1, &message));
                }
                Some(row) => row,
            };
        }
        self.add_case(start, last.1)
    }

    fn between_blank_lines(mut self, count: usize) -> Result<Vec<Part<'a>>, Fault> {
        while let Some(first) = self.lines.next() {
            if is_closing(first.1) && self.lines.peek().is_none() {
                break;
            }
            let mut last = first;
            while let Some(row) = self.lines.next_if(|&(above, _)| above == last.0 + 1) {
                last = row;
            }
            let is_sized =
                last.0 > first.0 && size(first.1).is_some() && width(first.1) != width(last.1);
            if is_sized {
                return Err(self.fault(first.1, 0, "a size, where the cases above have none"));
            }
            self.add_case(first, last.1)?;
        }
        self.finish(Some(count))
    }

    /// Text below a case stays with it, so that its reader can see that it is no row.
    fn add_case(
        &mut self,
        (lines_above, first): (usize, &str),
        last: &'a str,
    ) -> Result<(), Fault> {
        let last = self.skip_text().unwrap_or(last);
        let text = &self.text[offset(self.text, first)..offset(self.text, last) + last.len()];
        self.cases.push(Part::new(text, lines_above));
        match self.cases.len() {
            ..=MAX_PARTS => Ok(()),
            headings => Err(Fault {
                failure: too_many(),
                headings,
            }),
        }
    }

    /// Returns the last line of it.
    fn skip_text(&mut self) -> Option<&'a str> {
        let lines = std::iter::from_fn(|| self.lines.next_if(|(_, line)| is_text(line)));
        lines.last().map(|(_, line)| line)
    }

    fn finish(self, count: Option<usize>) -> Result<Vec<Part<'a>>, Fault> {
        let found = self.cases.len();
        if found > 0 && count.is_none_or(|count| count == found) {
            return Ok(self.cases);
        }
        let message = format!(
            "the count says {} cases, but the file holds {found}",
            count.unwrap_or(0)
        );
        Err(Fault {
            failure: Failure::new(message),
            headings: found,
        })
    }

    fn width(&self, row: &str) -> usize {
        if self.has_spaces {
            row.chars().count()
        } else {
            width(row)
        }
    }

    /// `headings` counts those beyond the whole cases.
    fn fault(&self, line: &str, headings: usize, message: &str) -> Fault {
        Fault {
            failure: Failure::at(self.text, line, message),
            headings: self.cases.len() + headings,
        }
    }
}

fn fields(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split([' ', '\t', ',', ';'])
        .filter(|field| !field.is_empty())
}

/// The cells in a row: its fields or, if it has but one, its characters.
fn width(row: &str) -> usize {
    match fields(row).count() {
        1 => fields(row).flat_map(str::chars).count(),
        count => count,
    }
}

/// `4 5` or `4x5`, or `4`, for which the second number is 0.
fn size(line: &str) -> Option<[usize; 2]> {
    let numbers = fields(line)
        .flat_map(|field| field.split('x'))
        .filter(|it| !it.is_empty());
    let positive = |digits: &str| {
        digits
            .parse::<u32>()
            .ok()
            .filter(|_| digits.starts_with(|it| ('1'..='9').contains(&it)))
    };
    match Vec::from_iter(numbers.take(3).map(positive))[..] {
        [Some(side)] => Some([side as usize, 0]),
        [Some(rows), Some(cols)] => Some([rows as usize, cols as usize]),
        _ => None,
    }
}

fn holds_all([rows, cols]: [usize; 2], cells: usize) -> bool {
    rows > 1 && cols != 1 && rows.checked_mul(if cols == 0 { rows } else { cols }) == Some(cells)
}

fn is_closing(line: &str) -> bool {
    matches!(
        Vec::from_iter(fields(line).take(3))[..],
        ["0"] | ["0", "0"] | ["-1", "-1"]
    )
}

/// Such as `Sample input` or `Case 2:`.
fn is_text(line: &str) -> bool {
    let is_word = |letters: &str| letters.len() > 3 && letters.contains(['a', 'e', 'i', 'u']);
    line.trim_start().starts_with("```") || line.split(|it: char| !it.is_alphabetic()).any(is_word)
}
