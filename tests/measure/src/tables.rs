//! The figures as Markdown tables, padded so that they read well in a terminal too.

use crate::build::{Target, in_checkout};
use crate::figures::Figures;
use crate::group::{Group, Probe};
use anyhow::{Context, Result};
use std::fs;

/// It stands in its page between the comments `<!-- NAME -->` and `<!-- end -->`.
pub struct Table {
    /// From the root of the checkout.
    pub page: &'static str,
    pub name: &'static str,
    /// Lays out whichever of the figures there are. Empty if there are none.
    pub text: Box<Layout>,
}

type Layout = dyn Fn(&Group, &Figures) -> String;

impl Table {
    pub fn new(
        page: &'static str,
        name: &'static str,
        text: impl Fn(&Group, &Figures) -> String + 'static,
    ) -> Self {
        let text = Box::new(text);
        Self { page, name, text }
    }

    /// A row for each probe that has the first column's figure on this target. Empty columns are left out.
    pub fn of_probes(
        page: &'static str,
        name: &'static str,
        target: Target,
        columns: &'static [Column],
    ) -> Self {
        Self::new(page, name, move |group, figures| {
            of_probes(group, figures, target, columns)
        })
    }
}

/// Replaces the table of this name.
pub fn rewrite(page: &str, name: &str, text: &str) -> Result<()> {
    let path = in_checkout(page);
    let mut contents = fs::read_to_string(&path).context(page.to_owned())?;
    let opening = format!("<!-- {name} -->\n");
    let start = contents.find(&opening);
    let start = start.with_context(|| format!("{page} has no {opening}"))? + opening.len();
    let length = contents[start..].find("<!-- end -->");
    let length = length.with_context(|| format!("{page}: `{name}` has no end"))?;
    contents.replace_range(start..start + length, &format!("\n{text}\n"));
    Ok(fs::write(path, contents)?)
}

/// A heading, and the name of a figure.
#[derive(Clone, Copy)]
pub enum Column {
    Figure(&'static str, &'static str),
    /// The figure of each baseline of the same problem, divided by the row's.
    SpeedUp(&'static str, &'static str),
}

fn of_probes(group: &Group, figures: &Figures, target: Target, columns: &[Column]) -> String {
    let get = |probe: &Probe, figure| figures.get(target, &probe.name, figure);
    let cell = |probe: &Probe, column| match column {
        Column::Figure(_, figure) => get(probe, figure).map(number),
        Column::SpeedUp(_, figure) => {
            let own = get(probe, figure).filter(|_| !probe.is_baseline)?;
            let is_rival = |it: &&Probe| it.is_baseline && it.problem == probe.problem;
            let rivals = group.probes.iter().filter(is_rival);
            let ratios = rivals.filter_map(|rival| Some(ratio(get(rival, figure)?, own)));
            Some(ratios.collect::<Vec<_>>().join(", "))
        }
    };
    let text = |probe: &Probe, column| cell(probe, column).unwrap_or_default();
    let is_listed = |probe: &&Probe| cell(probe, columns[0]).is_some();
    let probes = Vec::from_iter(group.probes.iter().filter(is_listed));
    let is_filled = |&column: &Column| probes.iter().any(|it| !text(it, column).is_empty());
    let columns = Vec::from_iter(columns.iter().copied().filter(is_filled));

    let mut rows = Vec::new();
    let mut last_problem = None;
    for probe in probes {
        let is_first = last_problem.replace(probe.problem) != Some(probe.problem);
        let problem = if is_first { probe.problem } else { "" };
        let mut row = vec![problem.to_owned(), format!("`{}`", probe.title)];
        row.extend(columns.iter().map(|&column| text(probe, column)));
        rows.push(row);
    }
    let mut header = vec!["Problem", "Solver"];
    for Column::Figure(heading, _) | Column::SpeedUp(heading, _) in columns {
        header.push(heading);
    }
    markdown(&header.join("|"), 2, &rows)
}

/// The flash of each bundle that was weighed.
pub fn of_bundles(group: &Group, figures: &Figures) -> String {
    let rows = group.bundles.iter().map(|bundle| {
        let flash = |&target| figures.get(target, bundle.name, "flash");
        ([bundle.title.into()], group.targets.iter().map(flash))
    });
    let targets = Vec::from_iter(group.targets.iter().map(|target| target.title));
    of_numbers(&format!("Flash, together|{}", targets.join("|")), rows)
}

/// Each row is labels and then numbers. One with no number is left out.
pub fn of_numbers<const LABELS: usize>(
    header: &str,
    rows: impl IntoIterator<Item = ([String; LABELS], impl IntoIterator<Item = Option<u64>>)>,
) -> String {
    let mut cells = Vec::new();
    for (labels, values) in rows {
        let values = Vec::from_iter(
            values
                .into_iter()
                .map(|it| it.map(number).unwrap_or_default()),
        );
        if values.iter().any(|value| !value.is_empty()) {
            cells.push([labels.into(), values].concat());
        }
    }
    markdown(header, LABELS, &cells)
}

pub fn ratio(dividend: u64, divisor: u64) -> String {
    match dividend as f64 / divisor as f64 {
        ratio @ ..100.0 => format!("{ratio:.1}×"),
        ratio => format!("{ratio:.0}×"),
    }
}

/// With commas between the thousands.
pub fn number(value: u64) -> String {
    match value {
        ..1000 => value.to_string(),
        _ => format!("{},{:03}", number(value / 1000), value % 1000),
    }
}

/// The headings have `|` between them. The first `labels` columns are set left, and the others right.
/// Empty if there are no rows.
pub fn markdown(header: &str, labels: usize, rows: &[Vec<String>]) -> String {
    if rows.is_empty() {
        return String::new();
    }
    let header = header.split('|').map(String::from);
    let mut lines = vec![String::from("|"); rows.len() + 2];
    for (column, heading) in header.enumerate() {
        let cells = rows.iter().map(|row| &row[column]);
        let widths = cells.clone().map(|cell| cell.chars().count());
        let width = widths.fold(heading.chars().count(), usize::max);
        let rule = "-".repeat(width - 1) + if column < labels { "-" } else { ":" };
        for (line, cell) in lines
            .iter_mut()
            .zip([&heading, &rule].into_iter().chain(cells))
        {
            *line += &match column < labels {
                true => format!(" {cell:<width$} |"),
                false => format!(" {cell:>width$} |"),
            };
        }
    }
    lines.join("\n") + "\n"
}
