//! The figures as Markdown tables, padded so that they read well in a terminal too.

use crate::bench::{Figures, GROWTH_SIDES};
use crate::flash::BUNDLES;
use crate::image::{M0, M3, Target};
use puzzles::protocol::{Probe, Problem, Role};

/// A row for each probe that was measured on this target.
pub fn solvers(figures: &Figures, target: Target) -> String {
    let header = [
        "Problem",
        "Solver",
        "Mean",
        "Speed-up",
        "Slowest",
        "Worst found",
        "RAM",
        "Flash",
        "memcpy",
    ];
    let mut rows = Vec::new();
    let mut last_problem = None;
    for &probe in Probe::ALL {
        let figure = |name| figures.get(target.name, probe.name(), name);
        let Some(mean) = figure("mean") else { continue };
        let is_first = last_problem.replace(probe.problem()) != Some(probe.problem());
        let problem = if is_first { title(probe.problem()) } else { "" };
        let mut row = vec![problem.to_owned(), format!("`{}`", probe.title())];
        row.push(number(Some(mean)));
        row.push(speed_ups(figures, target, probe, mean));
        row.extend(
            ["slowest", "worst", "ram", "flash", "memcpy"]
                .map(figure)
                .map(number),
        );
        rows.push(row);
    }
    table(&header.map(String::from), 2, &rows)
}

/// How many times fewer instructions than each baseline of its problem.
fn speed_ups(figures: &Figures, target: Target, probe: Probe, mean: u64) -> String {
    let is_rival = |rival: &&Probe| {
        let roles = [probe.role(), rival.role()].map(|role| role == Role::Baseline);
        rival.problem() == probe.problem() && roles == [false, true]
    };
    let rivals = Probe::ALL.iter().filter(is_rival);
    let means = rivals.filter_map(|rival| figures.get(target.name, rival.name(), "mean"));
    let ratio = |rival_mean| match rival_mean as f64 / mean as f64 {
        ratio @ ..100.0 => format!("{ratio:.1}×"),
        ratio => format!("{ratio:.0}×"),
    };
    means.map(ratio).collect::<Vec<_>>().join(", ")
}

pub fn bundles(figures: &Figures) -> String {
    let mut rows = Vec::new();
    for bundle in BUNDLES {
        let bytes = [M3, M0].map(|target| figures.get(target.name, bundle.name, "flash"));
        if bytes != [None; 2] {
            rows.push([&[bundle.title.to_owned()][..], &bytes.map(number)].concat());
        }
    }
    table(
        &["Flash, together", M3.title, M0.title].map(String::from),
        1,
        &rows,
    )
}

pub fn growth(figures: &Figures) -> String {
    let mut header = vec!["Solver".to_owned()];
    let mut columns = Vec::new();
    for (figure, title) in [("mean", "Mean"), ("ram", "RAM")] {
        for side in GROWTH_SIDES {
            header.push(format!("{title} {side}×{side}"));
            columns.push((format!("{side}x{side}"), figure));
        }
    }
    let mut rows = Vec::new();
    for probe in Probe::ALL {
        let values = columns
            .iter()
            .map(|(size, figure)| figures.get(size, probe.name(), figure));
        if values.clone().any(|value| value.is_some()) {
            let title = format!("`{}`", probe.title());
            rows.push([title].into_iter().chain(values.map(number)).collect());
        }
    }
    table(&header, 1, &rows)
}

fn title(problem: Problem) -> &'static str {
    match problem {
        Problem::Walk => "Walk",
        Problem::Push => "Push",
        Problem::PushWithTurns => "Push with turns",
        Problem::WalkWithTurns => "Walk with turns",
        Problem::Field => "Field",
        Problem::MazeWalkWithTurns => "Maze with turns",
        Problem::MazeField => "Maze field",
    }
}

/// With commas between the thousands, or blank.
fn number(value: Option<u64>) -> String {
    match value {
        None => String::new(),
        Some(value @ ..1000) => value.to_string(),
        Some(value) => format!("{},{:03}", number(Some(value / 1000)), value % 1000),
    }
}

/// The first `labels` columns are set left, and the others right. Empty if there are no rows.
fn table(header: &[String], labels: usize, rows: &[Vec<String>]) -> String {
    if rows.is_empty() {
        return String::new();
    }
    let mut lines = vec![String::from("|"); rows.len() + 2];
    for (column, heading) in header.iter().enumerate() {
        let cells = rows.iter().map(|row| &row[column]);
        let widths = cells.clone().map(|cell| cell.chars().count());
        let width = widths.fold(heading.chars().count(), usize::max);
        let rule = "-".repeat(width - 1) + if column < labels { "-" } else { ":" };
        for (line, cell) in lines
            .iter_mut()
            .zip([heading, &rule].into_iter().chain(cells))
        {
            *line += &match column < labels {
                true => format!(" {cell:<width$} |"),
                false => format!(" {cell:>width$} |"),
            };
        }
    }
    lines.join("\n") + "\n"
}
