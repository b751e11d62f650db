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
    let mut code = match language {
        Language::Rust => rust(&chart.floor, &name),
        Language::C => c(&chart.floor, &name),
    };
    let is_maze = matches!(chart.floor, Floor::Maze(_));
    for (cells, one, several) in [
        (chart.start.as_slice(), Some("START"), ""),
        (&chart.boxes, Some("BOX"), "BOXES"),
        (&chart.goals, (!is_maze).then_some("TARGET"), "GOALS"),
    ] {
        code += &match (cells, one) {
            ([], _) => continue,
            ([cell], Some(role)) => mark(language, &format!("{name}_{role}"), cell),
            _ => marks(language, &format!("{name}_{several}"), cells),
        };
    }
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

fn literal(language: Language, Pos { row, col }: &Pos) -> String {
    match language {
        Language::Rust => format!("gridstep::Pos::new({row}, {col})"),
        Language::C => format!("{{{row}, {col}}}"),
    }
}

fn mark(language: Language, name: &str, cell: &Pos) -> String {
    let value = literal(language, cell);
    match language {
        Language::Rust => format!("pub const {name}: gridstep::Pos = {value};\n"),
        Language::C => format!("#define {name} {value}\n"),
    }
}

fn marks(language: Language, name: &str, cells: &[Pos]) -> String {
    let values = Vec::from_iter(cells.iter().map(|cell| literal(language, cell)));
    match language {
        Language::Rust => {
            let (count, lines) = (values.len(), values.join(",\n    "));
            format!("pub const {name}: [gridstep::Pos; {count}] = [\n    {lines},\n];\n")
        }
        Language::C => format!("#define {name} {{{}}}\n", values.join(", ")),
    }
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
fn rust(floor: &Floor, name: &str) -> String {
    let (rows, cols) = floor.size();
    match floor {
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
            let (length, bytes) = packed(floor);
            format!(
                "pub const {name}_PACKED: [u8; {length}] = [\n{bytes}];
pub const {name}: gridstep::Maze<{rows}, {cols}> = match gridstep::Maze::from_packed(&{name}_PACKED) {{
    Ok(maze) => maze,
    Err(_) => panic!(\"{name}_PACKED is damaged\"),
}};\n"
            )
        }
    }
}

/// A header for the C package: packed bytes, and the call that opens them.
fn c(floor: &Floor, name: &str) -> String {
    let kind = match floor {
        Floor::Grid(_) => "grid",
        Floor::Maze(_) => "maze",
    };
    let ((rows, cols), (length, bytes)) = (floor.size(), packed(floor));
    let lower = name.to_ascii_lowercase();
    format!(
        "#include \"gridstep.h\"

#if GRIDSTEP_MAX_ROWS < {rows} || GRIDSTEP_MAX_COLS < {cols}
#error \"{lower} needs gridstep built with at least ROWS={rows} COLS={cols}\"
#endif

static const uint8_t {lower}_packed[{length}] = {{\n{bytes}}};

static inline gridstep_status {lower}_open(gridstep_map *map) {{
    return gridstep_map_load_{kind}(map, {lower}_packed, sizeof {lower}_packed, NULL);
}}\n\n"
    )
}
