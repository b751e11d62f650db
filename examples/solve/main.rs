//! Solves maps on the desktop and draws the answer. `docs/solve.md` is its manual.
//!
//! An input goes from bytes (`input`) through a map (`guess`, `load`) and its answer (`problem`)
//! to text (`show`) or an image (`svg`). What fails on the way becomes a `failure`.

mod failure;
mod guess;
mod input;
mod load;
mod options;
mod problem;
mod show;
mod svg;

use clap::Parser;
use failure::{Failure, printable};
use input::Input;
use options::Options;
use problem::Solved;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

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
        drawn: Vec::new(),
        has_failed: false,
    };
    match run.solve_all() {
        // A reader such as `head` has seen all that it wants.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => {}
        Err(error) => run.fail(&format!("standard output: {error}\n")),
        Ok(()) => {}
    }
    run.write_svg();
    ExitCode::from(if run.has_failed { 2 } else { 0 })
}

struct Run<'a> {
    options: &'a Options,
    /// What `--svg` will show.
    drawn: Vec<Solved>,
    has_failed: bool,
}

impl Run<'_> {
    fn solve_all(&mut self) -> io::Result<()> {
        if self.options.files.is_empty() {
            for (name, text) in BUILT_IN {
                self.solve(&Input::new(name.into(), text.into()))?;
            }
        }
        for path in &self.options.files {
            match Input::open(path) {
                Ok(file) => {
                    let file = file.without_first_lines(self.options.skip_lines);
                    match file.json_lines() {
                        Some(mut lines) => lines.try_for_each(|line| self.solve(&line))?,
                        None => self.solve(&file)?,
                    }
                }
                Err(error) => {
                    let name = printable(&path.to_string_lossy());
                    self.fail(&format!("{name}: {error}\n"));
                }
            }
        }
        Ok(())
    }

    fn solve(&mut self, input: &Input) -> io::Result<()> {
        let options = self.options;
        let outcome = load::problem(input, options)
            .and_then(|problem| problem.solve(input.title(), options).map_err(Failure::from));
        match outcome {
            Ok(solved) => {
                let text = if options.json {
                    show::json(&solved, options)
                } else {
                    show::text(&solved, options)
                };
                if options.svg.is_some() {
                    self.drawn.push(solved);
                }
                io::stdout().write_all(text.as_bytes())
            }
            Err(failure) => {
                self.fail(&failure.report(input));
                Ok(())
            }
        }
    }

    fn write_svg(&mut self) {
        if let Some(path) = &self.options.svg
            && !self.drawn.is_empty()
            && let Err(error) = svg::write(path, &self.drawn)
        {
            let name = printable(&path.to_string_lossy());
            self.fail(&format!("{name}: {error}\n"));
        }
    }

    fn fail(&mut self, report: &str) {
        self.has_failed = true;
        // If standard error is closed too, the exit status is all that is left.
        _ = io::stderr().write_all(report.as_bytes());
    }
}
