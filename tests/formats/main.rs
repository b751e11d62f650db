//! Every reader gives the map that was meant, or an error with the place and the cause.

mod classic;
mod dressed;
mod mazes;
mod misreads;
mod movingai;
mod packed;
mod pictures;
mod rows;
mod seeds;
mod sokoban;
mod typed;

use gridstep::ParseError;
use std::fmt::Display;

/// Checks each `(input, expected)`. A map is expected with `/` between its lines, an error as it prints.
#[track_caller]
fn check<T: Display>(read: impl Fn(&[u8]) -> Result<T, ParseError>, cases: &[(&str, &str)]) {
    let wrong = cases.iter().filter_map(|(input, expected)| {
        let found = match read(input.as_bytes()) {
            Ok(map) => map.to_string().trim_end().replace('\n', "/"),
            Err(error) => error.to_string(),
        };
        (found != *expected)
            .then(|| format!("{input}\nexpected: {expected}\n   found: {found}\n\n"))
    });
    let report: String = wrong.collect();
    assert!(report.is_empty(), "\n{report}");
}

#[track_caller]
fn all_give(expected: &str, texts: &[&str]) {
    let cases = Vec::from_iter(texts.iter().map(|&text| (text, expected)));
    check(gridstep::formats::read_typed::<8, 8, 1>, &cases);
}
