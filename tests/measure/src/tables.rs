//! The figures as Markdown tables, padded so that they read well in a terminal too.

use crate::build::{M0, M3, in_checkout};
use crate::figures::Figures;
use crate::group::{Group, Probe};
use anyhow::{Context, Result, ensure};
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
    pub fn new(name: &'static str, text: impl Fn(&Group, &Figures) -> String + 'static) -> Self {
        let (page, text) = ("docs/performance.md", Box::new(text));
        Self { page, name, text }
    }

    /// A row for each probe, with its problem and its title under the two headings of `labels`.
    /// Empty rows and columns are left out.
    pub fn of_probes(name: &'static str, labels: &'static str, columns: &'static [Column]) -> Self {
        Self::new(name, |group, figures| {
            of_probes(group, figures, labels, columns)
        })
    }
}

/// Brings every table up to date with the record.
pub fn rewrite_all(groups: &[Group]) -> Result<()> {
    each_recorded(groups, |table, text| rewrite(table.page, table.name, text))
}

/// Fails unless every table shows the record.
pub fn check_all(groups: &[Group]) -> Result<()> {
    each_recorded(groups, |&Table { page, name, .. }, text| {
        let is_current = fs::read_to_string(in_checkout(page))? == with_table(page, name, text)?;
        ensure!(
            is_current,
            "`{name}` of {page} is stale: `cargo measure tables`"
        );
        Ok(())
    })
}

fn each_recorded(groups: &[Group], visit: impl Fn(&Table, &str) -> Result<()>) -> Result<()> {
    let figures = Figures::recorded(groups)?;
    for group in groups {
        for table in &group.tables {
            visit(table, &(table.text)(group, &figures))?;
        }
    }
    Ok(())
}

/// Replaces the table of this name.
pub fn rewrite(page: &str, name: &str, text: &str) -> Result<()> {
    Ok(fs::write(in_checkout(page), with_table(page, name, text)?)?)
}

fn with_table(page: &str, name: &str, text: &str) -> Result<String> {
    let contents = fs::read_to_string(in_checkout(page)).context(page.to_owned())?;
    let (opening, end) = (format!("<!-- {name} -->\n"), "<!-- end -->");
    let halves = contents.split_once(&opening);
    let halves = halves.and_then(|(before, rest)| Some((before, rest.split_once(end)?.1)));
    let (before, after) = halves.with_context(|| format!("{page} has no table `{name}`"))?;
    Ok(format!("{before}{opening}\n{text}\n{end}{after}"))
}

/// A heading, and the name of a figure.
#[derive(Clone, Copy)]
pub enum Column {
    /// On the Cortex-M3.
    Figure(&'static str, &'static str),
    OnM0(&'static str, &'static str),
    /// The figure of each baseline of the same problem, divided by the row's.
    SpeedUp(&'static str, &'static str),
}

fn of_probes(group: &Group, figures: &Figures, labels: &str, columns: &[Column]) -> String {
    let get = |probe: &Probe, figure| figures.get(M3, &probe.name, figure);
    let cell = |probe: &Probe, column| match column {
        Column::Figure(_, figure) => get(probe, figure).map(number),
        Column::OnM0(_, figure) => figures.get(M0, &probe.name, figure).map(number),
        Column::SpeedUp(_, figure) => {
            let own = get(probe, figure).filter(|_| !probe.is_baseline)?;
            let is_rival = |it: &&Probe| it.is_baseline && it.problem == probe.problem;
            let rivals = group.probes.iter().filter(is_rival);
            let ratios = rivals.filter_map(|rival| Some(ratio(get(rival, figure)?, own)));
            ratios.reduce(|list, ratio| format!("{list}, {ratio}"))
        }
    };
    let is_listed = |probe: &&Probe| columns.iter().any(|&it| cell(probe, it).is_some());
    let probes = Vec::from_iter(group.probes.iter().filter(is_listed));
    let is_filled = |&column: &Column| probes.iter().any(|it| cell(it, column).is_some());
    let columns = Vec::from_iter(columns.iter().copied().filter(is_filled));

    let mut rows = Vec::new();
    let mut last_problem = None;
    for probe in probes {
        let is_first = last_problem.replace(&probe.problem) != Some(&probe.problem);
        let problem = if is_first { &probe.problem } else { "" };
        let mut row = vec![problem.to_owned(), format!("`{}`", probe.title)];
        row.extend(
            columns
                .iter()
                .map(|&it| cell(probe, it).unwrap_or_default()),
        );
        rows.push(row);
    }
    let mut header = vec![labels];
    for Column::Figure(heading, _) | Column::OnM0(heading, _) | Column::SpeedUp(heading, _) in
        columns
    {
        header.push(heading);
    }
    markdown(&header.join("|"), 2, &rows)
}

/// Each row is labels and then numbers. One with no number is left out.
pub fn of_numbers<const LABELS: usize>(
    header: &str,
    rows: impl IntoIterator<Item = ([String; LABELS], impl IntoIterator<Item = Option<u64>>)>,
) -> String {
    let mut cells = Vec::new();
    for (labels, values) in rows {
        let text = |value: Option<u64>| value.map(number).unwrap_or_default();
        let values = Vec::from_iter(values.into_iter().map(text));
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
