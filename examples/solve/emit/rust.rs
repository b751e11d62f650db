//! Constants that need nothing in scope but the crate.

use super::{Mark, marks, packed};
use crate::chart::Chart;
use crate::problem::Floor;
use gridstep::Pos;

/// Up to so many cells, `grid!` is done well before the compiler suspects an endless loop.
const QUICK_CELLS: usize = 10_000;

pub fn code(chart: &Chart, name: &str) -> String {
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
