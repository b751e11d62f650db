//! Solves maps on the desktop and draws the answer. `docs/solve.md` is its manual.
//!
//! An input goes from bytes (`input`) through a map (`guess`, `load`) and its answer (`problem`)
//! to text (`show`) or an image (`svg`, `save`). What fails on the way becomes a `failure`.

mod capacity;
mod failure;
mod guess;
mod input;
mod load;
mod moves;
mod number_table;
mod options;
mod problem;
mod race;
mod save;
mod show;
mod svg;
mod weighted;
mod weights;

use clap::Parser;
use failure::{Failure, printable};
use input::Input;
use options::Options;
use problem::Solved;
use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::iter;
use std::path::Path;
use std::process::ExitCode;
use svg::MAX_PICTURES;

const BUILT_IN: [(&str, &str); 2] = [
    ("built-in walk", "3310\n3033\n3303\n0323"),
    (
        "built-in push",
        "######\n#T####\n#..B.#\n#.##.#\n#...S#\n######",
    ),
];

fn main() -> ExitCode {
    let mut run = Run {
        options: &Options::parse(),
        weights: None,
        drawn: Vec::new(),
        can_print: true,
        has_failed: false,
    };
    if run.solve_all().is_ok() {
        run.write_svg();
    }
    ExitCode::from(if run.has_failed { 2 } else { 0 })
}

struct Run<'a> {
    options: &'a Options,
    /// The file of `--weights`.
    weights: Option<Input>,
    /// What `--svg` will show.
    drawn: Vec<Solved>,
    can_print: bool,
    has_failed: bool,
}

/// The run ends before its last input.
struct Stop;

impl Run<'_> {
    fn solve_all(&mut self) -> Result<(), Stop> {
        if let Some(path) = &self.options.weights {
            let table = Input::open(path).map_err(|error| self.fail_on(path, error));
            self.weights = Some(table.map_err(|()| Stop)?);
        }
        if self.options.files.is_empty() {
            for (name, text) in BUILT_IN {
                self.solve(&Input::new(name.into(), text.into()))?;
            }
        }
        for path in &self.options.files {
            match Input::open(path) {
                Ok(file) => self.solve_file(&file.without_first_lines(self.options.skip_lines))?,
                Err(error) => self.fail_on(path, error),
            }
        }
        Ok(())
    }

    fn solve_file(&mut self, file: &Input) -> Result<(), Stop> {
        if let Some(mut lines) = file.json_lines() {
            self.check_room_for(lines.clone())?;
            return lines.try_for_each(|line| self.solve(&line));
        }
        self.check_room_for(iter::once(file))?;
        self.solve(file)
    }

    fn check_room_for(&mut self, mut puzzles: impl Iterator) -> Result<(), Stop> {
        if let Some(path) = &self.options.svg
            && puzzles.nth(MAX_PICTURES - self.drawn.len()).is_some()
        {
            let limit = format!("over the limit of {MAX_PICTURES} pictures for --svg");
            self.fail_on(path, limit + "; nothing was written");
            return Err(Stop);
        }
        Ok(())
    }

    fn solve(&mut self, input: &Input) -> Result<(), Stop> {
        let options = self.options;
        match self.answer(input) {
            Ok(solved) => {
                self.print(&solved);
                match options.svg {
                    // The image is wanted whole, even if the text is not.
                    Some(_) => self.drawn.push(solved),
                    None if !self.can_print => return Err(Stop),
                    None => {}
                }
            }
            Err(report) => self.fail(&report),
        }
        Ok(())
    }

    fn answer(&self, input: &Input) -> Result<Solved, String> {
        let report = |failure: Failure| failure.report(input);
        let mut problem = load::problem(input, self.options).map_err(report)?;
        if self.options.move_prices().is_some() {
            weighted::weigh(&mut problem, input, self.weights.as_ref())?;
        }
        if self.options.race.is_some() && problem.box_at.is_some() {
            return Err(report(Failure::new(
                "--race is for a mouse, and this map has a box",
            )));
        }
        let solved = problem.solve(input.title(), self.options);
        solved.map_err(report)
    }

    fn print(&mut self, solved: &Solved) {
        let show = if self.options.json {
            show::json
        } else {
            show::text
        };
        if self.can_print
            && let Err(error) = io::stdout().write_all(show(solved, self.options).as_bytes())
        {
            self.can_print = false;
            // A reader such as `head` has seen all that it wants.
            if error.kind() != ErrorKind::BrokenPipe {
                self.fail(&format!("standard output: {error}\n"));
            }
        }
    }

    fn write_svg(&mut self) {
        if let Some(path) = &self.options.svg
            && !self.drawn.is_empty()
            && let Err(error) = save::image(path, &svg::image(&self.drawn))
        {
            self.fail_on(path, error);
        }
    }

    fn fail_on(&mut self, path: &Path, cause: impl Display) {
        self.fail(&format!(
            "{}: {cause}\n",
            printable(&path.to_string_lossy())
        ));
    }

    fn fail(&mut self, report: &str) {
        self.has_failed = true;
        // If standard error is closed too, the exit status is all that is left.
        _ = io::stderr().write_all(report.as_bytes());
    }
}
