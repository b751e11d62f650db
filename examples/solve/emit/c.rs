//! A header for the C package: packed bytes, the call that opens them, and a macro for each mark.

use super::{Mark, marks, packed};
use crate::chart::Chart;
use crate::problem::Floor;
use gridstep::Pos;

pub fn code(chart: &Chart, name: &str) -> String {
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
