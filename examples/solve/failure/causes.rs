//! The library's errors as failures, each with the hint that holds for any format.

use super::Failure;
use crate::chart::LIMITS;
use gridstep::formats::Cause;
use gridstep::{InputError, ParseError};

impl From<Cause> for Failure {
    fn from(cause: Cause) -> Self {
        let failure = Self {
            cause: Some(cause),
            ..Self::new(cause.to_string())
        };
        failure.hint(match cause {
            Cause::MissingSource => "mark it with S or 1 (@ in Sokoban), or pass --from ROW,COL",
            Cause::MissingTarget => "mark it with T or 2 (. in Sokoban), or pass --to ROW,COL",
            Cause::MissingBox => {
                "mark it with $, or pass --box ROW,COL; for a walk, pass --to ROW,COL"
            }
            Cause::RepeatedBox => {
                "for several boxes, write a Sokoban level and choose one with --box"
            }
            Cause::TextOrRow => {
                "mend the row, and put // before a remark on it\n\
                 if the whole line is text, put // before it or pass --skip-lines N"
            }
            Cause::TooLarge { .. } => LIMITS,
            Cause::FlatList => "put each row in brackets, or on a line, of its own",
            Cause::UnlikeRows => "write all rows alike, and put // before a line that is no row",
            Cause::EmptyCell => "fill in every cell, and begin each row in the same column",
            Cause::WrongSize { .. } => "mend the size, or put each row on a line of its own",
            Cause::HeadingOrCells => {
                "if they are no cells, remove them; --skip-lines N skips a heading; in pandas, to_csv(header=False, index=False)\n\
                 if they are cells, write the rows with no separators, or in brackets"
            }
            Cause::FloorOrGap => {
                "for a row of floor, write a - in each of the level's columns; otherwise remove the line"
            }
            Cause::SecondMap => {
                "put each map in a file of its own, and // before text between rows"
            }
            _ => "",
        })
    }
}

impl From<ParseError> for Failure {
    fn from(error: ParseError) -> Self {
        Self {
            line: error.line,
            column: error.column,
            has_excerpt: !matches!(error.cause, Cause::Empty | Cause::NoSuchLevel { .. }),
            is_about_text: true,
            ..error.cause.into()
        }
    }
}

impl From<InputError> for Failure {
    fn from(error: InputError) -> Self {
        Self::new(error.to_string()).hint(match error {
            InputError::OffMap(_) | InputError::OnWall(_) => {
                "positions are ROW,COL, counted from 0 at the top left"
            }
            InputError::CostOverflow => "there is a way: lower the prices, or any weights",
            _ => "",
        })
    }
}
