//! `--emit`: a map and its marks as source code for firmware.

use crate::chart::{AnyGrid, Chart};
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
        Language::Rust => rust(chart, &name),
        Language::C => c(chart, &name),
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

/// Up to so many cells, `grid!` is done well before the compiler suspects an endless loop.
const QUICK_CELLS: usize = 10_000;

/// Constants that need nothing in scope but the crate.
fn rust(chart: &Chart, name: &str) -> String {
    let (rows, cols) = chart.floor.size();
    let mut code = match &chart.floor {
        Floor::Grid(grid) => {
            let words = match rows.max(cols) {
                ..=32 => String::new(),
                _ => format!(", {{ gridstep::words({cols}) }}"),
            };
            let is_quick = usize::from(rows) * usize::from(cols) <= QUICK_CELLS;
            let patience = if is_quick {
                ""
            } else {
                "#[allow(long_running_const_eval)]\n"
            };
            let text = grid.to_string().trim_end().replace('\n', "\n     ");
            format!(
                "{patience}pub const {name}: gridstep::Grid<{rows}, {cols}{words}> = gridstep::grid!(\n    \"{text}\"\n);\n"
            )
        }
        Floor::Maze(_) => {
            let (length, bytes) = packed(&chart.floor);
            format!(
                "pub const {name}_PACKED: [u8; {length}] = [\n{bytes}];
pub const {name}: gridstep::Maze<{rows}, {cols}> = match gridstep::Maze::from_packed(&{name}_PACKED) {{
    Ok(maze) => maze,
    Err(_) => panic!(\"{name}_PACKED is damaged\"),
}};\n"
            )
        }
    };
    let pos = |pos: &Pos| format!("gridstep::Pos::new({}, {})", pos.row, pos.col);
    for (role, mark) in marks(chart) {
        code += &match mark {
            Mark::One(cell) => {
                format!("pub const {name}_{role}: gridstep::Pos = {};\n", pos(&cell))
            }
            Mark::Several(cells) => {
                let lines =
                    String::from_iter(cells.iter().map(|cell| format!("    {},\n", pos(cell))));
                format!(
                    "pub const {name}_{role}: [gridstep::Pos; {}] = [\n{lines}];\n",
                    cells.len()
                )
            }
        };
    }
    code
}

/// A header for the C package: packed bytes, the call that opens them, and a macro for each mark.
fn c(chart: &Chart, name: &str) -> String {
    let kind = match &chart.floor {
        Floor::Grid(_) => "grid",
        Floor::Maze(_) => "maze",
    };
    let ((rows, cols), (length, bytes)) = (chart.floor.size(), packed(&chart.floor));
    let lower = name.to_ascii_lowercase();
    let mut code = format!(
        "#include \"gridstep.h\"

#if GRIDSTEP_MAX_ROWS < {rows} || GRIDSTEP_MAX_COLS < {cols}
#error \"{lower} needs gridstep built with at least ROWS={rows} COLS={cols}\"
#endif

static const uint8_t {lower}_packed[{length}] = {{\n{bytes}}};

static inline gridstep_status {lower}_open(gridstep_map *map) {{
    return gridstep_map_load_{kind}(map, {lower}_packed, sizeof {lower}_packed, NULL);
}}\n\n"
    );
    let pos = |pos: &Pos| format!("{{{}, {}}}", pos.row, pos.col);
    for (role, mark) in marks(chart) {
        let value = match mark {
            Mark::One(cell) => pos(&cell),
            Mark::Several(cells) => {
                format!("{{{}}}", Vec::from_iter(cells.iter().map(pos)).join(", "))
            }
        };
        code += &format!("#define {name}_{role} {value}\n");
    }
    code
}
