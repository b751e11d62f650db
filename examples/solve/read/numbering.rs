//! Headings and indexes that a spreadsheet puts beside a table, and that could pass for cells.

/// Whether the first line counts 0, 1, 2 and so on.
pub fn has_numbered_columns(text: &str) -> bool {
    is_series(fields(first_line(text)), numbers_from(0))
}

/// The first line of `text`, if it or the first column may be numbering.
pub fn in_export(text: &str) -> Option<&str> {
    let first = first_line(text);
    if !first.contains([',', ';', '\t', '|']) || text.contains(['[', '{']) {
        return None;
    }
    let index = text.lines().filter_map(|line| fields(line).next());
    let is_numbered = has_numbered_columns(text)
        || is_series(index, numbers_from(0))
        || is_series(fields(first), ('A'..).map(String::from))
        || first.contains('|') && is_series(fields(first), numbers_from(1));
    is_numbered.then_some(first)
}

fn first_line(text: &str) -> &str {
    let text = text.trim_start();
    text.lines().next().unwrap_or(text)
}

fn fields(line: &str) -> impl Iterator<Item = &str> + Clone {
    let fields = line.split([',', ';', '\t', ' ', '|', '"']);
    fields.filter(|field| !field.is_empty())
}

fn numbers_from(first: usize) -> impl Iterator<Item = String> {
    (first..).map(|number| number.to_string())
}

/// `0,1` is too common a row to be doubted.
fn is_series<'a>(
    fields: impl Iterator<Item = &'a str> + Clone,
    series: impl Iterator<Item = String>,
) -> bool {
    fields.clone().nth(2).is_some()
        && fields
            .zip(series.take(26))
            .all(|(field, next)| field.eq_ignore_ascii_case(&next))
}
