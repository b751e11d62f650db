//! Solves maps on the desktop and draws the answer. `docs/solve.md` is its manual.
//!
//! An input goes from bytes (`input`) through a map (`read`, `chart`) and a solver (`problem`) to
//! an `answer`, as text or an image (`show`); or from the map to source code (`emit`). What fails
//! on the way becomes a `failure`.

mod answer;
mod chart;
mod emit;
mod failure;
mod input;
mod options;
mod problem;
mod read;
mod show;

use answer::Solved;
use chart::Chart;
use clap::Parser;
use failure::{Failure, printable};
use gridstep::Unknown;
use input::Input;
use options::Options;
use read::legend::Legend;
use read::several::Part;
use read::weights::Weights;
use show::svg::MAX_PICTURES;
use show::{save, svg};
use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;
use std::rc::Rc;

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
        names: emit::Names::default(),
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
    /// Those that `--emit` has given out.
    names: emit::Names,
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
                self.solve_file(&Rc::new(Input::new(name.into(), text.into())))?;
            }
        }
        for path in &self.options.files {
            match Input::open(path) {
                Ok(file) => {
                    self.solve_file(&Rc::new(file.without_first_lines(self.options.skip_lines)))?
                }
                Err(error) => self.fail_on(path, error),
            }
        }
        Ok(())
    }

    fn solve_file(&mut self, file: &Rc<Input>) -> Result<(), Stop> {
        let options = self.options;
        let parts = read::several::parts(file, options).and_then(|parts| {
            if options.legend.as_ref().is_some_and(Legend::has_other) {
                let chart = |part: &Part| part.chart(&part.input(file, false), options);
                read::check_legend(parts.iter().map(chart))?;
            }
            Ok(parts)
        });
        let parts = parts.unwrap_or_else(|failure| {
            self.fail(&failure.report(file));
            Vec::new()
        });
        if let Some(path) = &options.svg
            && self.drawn.len() + parts.len() > MAX_PICTURES
        {
            let limit = format!("over the limit of {MAX_PICTURES} pictures for --svg");
            self.fail_on(path, limit + "; nothing was written");
            return Err(Stop);
        }
        for part in &parts {
            match self.output(part, &part.input(file, parts.len() > 1)) {
                Ok(text) => self.print(&text),
                Err(report) => self.fail(&report),
            }
            // The image is wanted whole, even if the text is not.
            if !self.can_print && options.svg.is_none() {
                return Err(Stop);
            }
        }
        Ok(())
    }

    /// What to print, or else a failure's report.
    fn output(&mut self, part: &Part, input: &Input) -> Result<String, String> {
        let (options, report) = (self.options, |failure: Failure| failure.report(input));
        let read = |options: &Options| {
            let chart = part
                .chart(input, options)
                .and_then(|chart| chart.inflated(options.margin()));
            chart.map_err(report)
        };
        let chart = read(options)?;
        if let Some(language) = options.emit {
            let chart = chart.with_marks_of(options).map_err(report)?;
            return Ok(emit::source(language, &chart, input, &mut self.names));
        }
        let has_unknown_walls = chart.has_unknown_walls;
        let (solved, mut notes) = (self.answer(input, chart, options)?, Vec::new());
        if solved.answer.is_none() {
            let mut hopeful = options.clone();
            hopeful.unknown = Some(Unknown::Open);
            let retry = || self.answer(input, read(&hopeful)?, &hopeful);
            if has_unknown_walls && retry().is_ok_and(|solved| solved.answer.is_some()) {
                notes.push("with --unknown open there is a solution");
            }
            if options.shrink.is_some_and(|side| side.get() > 1) {
                notes.push("--shrink may have closed a narrow passage");
            }
            if options.margin() > Some(0) {
                notes.push("--inflate may have closed a narrow passage");
            }
        }
        let text = if options.json {
            // A line of JSON has a fixed form.
            for note in notes {
                _ = writeln!(io::stderr(), "{}: no solution; {note}", solved.title);
            }
            show::json(&solved, options)
        } else {
            show::text(&solved, &notes, options)
        };
        self.drawn.extend(options.svg.as_ref().map(|_| solved));
        Ok(text)
    }

    fn answer(&self, input: &Input, chart: Chart, options: &Options) -> Result<Solved, String> {
        let report = |failure: Failure| failure.report(input);
        let mut problem = chart.problem(options).map_err(report)?;
        let (title, is_weighted) = (input.title(), options.move_prices().is_some());
        if is_weighted {
            let grid = problem.plain_grid("--weights and --diagonals are");
            if let (grid, Some(table)) = (grid.map_err(report)?, &self.weights) {
                let report = |it: Failure| it.hint(format!("the map is {title}")).report(table);
                problem.weights = Weights::read(table, grid).map_err(report)?;
            }
        }
        Ok(Solved {
            title,
            answer: problem.solve(options).map_err(report)?,
            problem,
            is_priced: is_weighted || options.costs.is_some(),
        })
    }

    fn print(&mut self, text: &str) {
        if self.can_print
            && let Err(error) = io::stdout().write_all(text.as_bytes())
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
            && let Err(error) = save::image(path, |out| svg::write(&self.drawn, out))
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
