//! JSON Lines: an object, or a nested array, on each line.

use super::Part;
use crate::input::Input;
use crate::options::Options;
use crate::read::typed;
use gridstep::formats::Cause;

pub fn parts<'a>(file: &'a Input, options: &Options) -> Option<Vec<Part<'a>>> {
    let is_aside = |line: &str| {
        line.is_empty()
            || ["//", "# ", "```"]
                .iter()
                .any(|mark| line.starts_with(mark))
    };
    let lines = file.text.lines().enumerate();
    let lines = lines.filter(|(_, line)| !is_aside(line.trim()));
    let is_object =
        |line: &str| line.starts_with('{') && line.ends_with('}') && line.contains("\":");
    let is_array = |line: &str| line.starts_with('[') && line.ends_with(']');
    let all = |is_kind: fn(&str) -> bool| lines.clone().all(|(_, line)| is_kind(line.trim()));
    // An array a line may also be one map, a row a line.
    let holds_several =
        || typed::read(file, options).is_err_and(|failure| failure.cause == Some(Cause::SecondMap));
    let is_json_lines =
        lines.clone().nth(1).is_some() && (all(is_object) || all(is_array) && holds_several());
    is_json_lines.then(|| lines.map(|(above, line)| Part::new(line, above)).collect())
}
