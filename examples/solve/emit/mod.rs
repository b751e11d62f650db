//! `--emit`: a map and its marks as source code for firmware.

mod c;
mod rust;

use crate::capacity::AnyGrid;
use crate::chart::Chart;
use crate::input::Input;
use crate::options::Language;
use crate::problem::Floor;
use gridstep::Pos;
use std::collections::HashMap;
use std::path::Path;

pub fn source(language: Language, chart: &Chart, input: &Input, names: &mut Names) -> String {
    let (rows, cols) = chart.floor.size();
    let name = names.give(input);
    let code = match language {
        Language::Rust => rust::code(chart, &name),
        Language::C => c::code(chart, &name),
    };
    // The title has no line break, and what follows it keeps a backslash from joining two lines.
    format!(
        "// From {:?}: {rows}x{cols} (rows x columns).\n{code}\n",
        input.title()
    )
}

/// How many maps have asked for each name, so that all that one run prints compiles together.
#[derive(Default)]
pub struct Names(HashMap<String, usize>);

impl Names {
    /// In capitals. The `MAP` in it keeps one map's names, such as `A_MAP_START`, from another's.
    fn give(&mut self, input: &Input) -> String {
        let stem = Path::new(&input.name).file_stem().unwrap_or_default();
        let stem = stem.to_string_lossy().to_ascii_uppercase();
        let words = stem.split(|it: char| !it.is_ascii_alphanumeric());
        let words = words.skip_while(|word| !word.starts_with(|it: char| it.is_ascii_alphabetic()));
        let words = words.filter(|word| !["", "MAP", "GRIDSTEP"].contains(word));
        let name = Vec::from_iter(words.chain(["MAP"])).join("_");
        let count = self.0.entry(name.clone()).or_default();
        *count += 1;
        match *count {
            1 => name,
            count => format!("{name}_{count}"),
        }
    }
}

enum Mark<'a> {
    One(Pos),
    Several(&'a [Pos]),
}

/// Each with the end of its name.
fn marks(chart: &Chart) -> Vec<(&'static str, Mark<'_>)> {
    let mut marks = Vec::from_iter(chart.start.map(|start| ("START", Mark::One(start))));
    for (cells, one, several) in [
        (&chart.boxes, "BOX", "BOXES"),
        (&chart.goals, "TARGET", "GOALS"),
    ] {
        match cells[..] {
            [] => {}
            [only] if matches!(chart.floor, Floor::Grid(_)) => marks.push((one, Mark::One(only))),
            _ => marks.push((several, Mark::Several(cells))),
        }
    }
    marks
}

/// The packed form's length, and its bytes as the lines of an array.
fn packed(floor: &Floor) -> (usize, String) {
    let mut bytes = vec![0; AnyGrid::PACKED_LEN];
    let length = match floor {
        Floor::Grid(grid) => grid.pack(&mut bytes),
        Floor::Maze(maze) => maze.pack(&mut bytes),
    };
    bytes.truncate(length.expect("no map packs longer than the largest grid"));
    let line = |bytes: &[u8]| {
        let bytes = bytes.iter().map(|byte| format!(" {byte:#04x},"));
        format!("   {}\n", String::from_iter(bytes))
    };
    (bytes.len(), bytes.chunks(16).map(line).collect())
}
