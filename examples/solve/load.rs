//! From an input and the options to a problem.

use crate::capacity::{AnyGrid, SMALL};
use crate::failure::Failure;
use crate::guess;
use crate::input::Input;
use crate::options::{Format, Options};
use crate::problem::{Floor, Problem};
use crate::weights::Weights;
use gridstep::formats::{self, Cause, MazePuzzle, SokobanLevel};
use gridstep::{CellSet, Grid, Pos};

pub fn problem(input: &Input, options: &Options) -> Result<Problem, Failure> {
    if input.bytes.starts_with(b"PK\x03\x04") || input.bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        let failure = Failure::new("this is a workbook or an archive, not text");
        return Err(failure.hint("save the sheet as CSV, or unpack the archive"));
    }
    let format = options.format.unwrap_or_else(|| guess::format(input));
    read(input, format, options).map_err(|failure| match options.format {
        None if format != Format::Typed => failure.guessed(format),
        _ => failure,
    })
}

fn read(input: &Input, format: Format, options: &Options) -> Result<Problem, Failure> {
    if format != Format::Sokoban && options.level.is_some_and(|level| level != 1) {
        return Err(Failure::new(
            "--level is for Sokoban collections, and this is none",
        ));
    }
    let text = input.text.as_bytes();
    match format {
        Format::Typed => typed(input, options),
        Format::Occupancy => on_grid(AnyGrid::read_occupancy(text)?, [None; 3], options),
        Format::Movingai => on_grid(AnyGrid::read_movingai(text)?, [None; 3], options),
        Format::MazeText => in_maze(formats::read_maze_text(text)?, options),
        Format::MazeList => in_maze(formats::read_maze_list(text)?, options),
        Format::MazeBinary => {
            let puzzle = formats::read_maze_binary(&input.bytes);
            in_maze(
                puzzle.map_err(|error| Failure::from(error).in_binary())?,
                options,
            )
        }
        Format::Sokoban => sokoban(text, options),
    }
}

fn typed(input: &Input, options: &Options) -> Result<Problem, Failure> {
    let (text, puzzle) = (input.text.as_bytes(), input.typed());
    // Read as 0123, a matrix of 0 and 1 has no target, and mostly many sources.
    let is_suspect = match &puzzle {
        Ok(puzzle) => puzzle.target.is_none(),
        Err(error) => matches!(error.cause, Cause::RepeatedSource | Cause::RepeatedTarget),
    };
    let could_be_occupancy = || match AnyGrid::read_occupancy(text) {
        Ok(_) => true,
        Err(error) => matches!(error.cause, Cause::TooLarge { .. }),
    };
    if is_suspect && could_be_occupancy() {
        return Err(Failure::new(
            "the matrix has only 0 and 1, but 0 is a wall, 1 the source, 2 the destination and 3 blank",
        )
        .hint("if 0 is free and 1 a wall, pass --format occupancy --from ROW,COL --to ROW,COL"));
    }
    let puzzle = puzzle.map_err(|error| {
        let blank_lines = text.iter().take_while(|&&byte| byte == b'\n').count();
        let is_in_first_line =
            error.line as usize == blank_lines + 1 && text.trim_ascii().contains(&b'\n');
        let line = input.text.lines().nth(error.line as usize - 1).unwrap_or("");
        match error.cause {
            _ if line.trim_start().starts_with("#if") => {
                Failure::from(error).hint("remove the #if lines, and the rows that they turn off")
            }
            _ if has_numbered_columns(&input.text) => Failure::from(error).hint(
                "if the first line numbers the columns, save the table without its header and index\n\
                 in pandas: to_csv(header=False, index=False)",
            ),
            Cause::UnknownCharacter(_) | Cause::BadCell if is_in_first_line => {
                Failure::from(error).hint("if this line is a title, pass --skip-lines N")
            }
            _ => error.into(),
        }
    })?;
    on_grid(
        puzzle.grid,
        [puzzle.source, puzzle.box_at, puzzle.target],
        options,
    )
}

/// Whether the first line counts 0, 1, 2 and so on.
fn has_numbered_columns(text: &str) -> bool {
    let first_line = text.trim_start().lines().next().unwrap_or("");
    let headings = first_line
        .split([',', ';', '\t', ' '])
        .filter(|heading| !heading.is_empty());
    let mut headings = headings.enumerate();
    headings.clone().count() > 2 && headings.all(|(index, heading)| heading.parse() == Ok(index))
}

fn on_grid(
    grid: AnyGrid,
    [source, box_at, target]: [Option<Pos>; 3],
    options: &Options,
) -> Result<Problem, Failure> {
    let from = options.from.or(source).ok_or(Cause::MissingSource)?;
    let to = options.to.or(target).ok_or(Cause::MissingTarget)?;
    Ok(Problem {
        floor: Floor::Grid(Box::new(grid)),
        from,
        goals: vec![to],
        box_at: options.box_at.or(box_at),
        other_boxes: Vec::new(),
        weights: Weights::default(),
    })
}

fn in_maze(puzzle: MazePuzzle<SMALL>, options: &Options) -> Result<Problem, Failure> {
    if options.box_at.is_some() {
        return Err(Failure::new("--box needs a grid, and this is a maze"));
    }
    Ok(Problem {
        floor: Floor::Maze(Box::new(puzzle.maze)),
        from: options.from.unwrap_or(puzzle.start),
        goals: options
            .to
            .map_or_else(|| puzzle.goals.iter().collect(), |to| vec![to]),
        box_at: None,
        other_boxes: Vec::new(),
        weights: Weights::default(),
    })
}

fn sokoban(text: &[u8], options: &Options) -> Result<Problem, Failure> {
    let levels = formats::count_sokoban_levels(text);
    if levels > 1 && options.level.is_none() {
        let failure = Failure::new(format!("the file holds {levels} levels"));
        return Err(failure.hint("choose one with --level N"));
    }
    let level: SokobanLevel<SMALL> = formats::read_sokoban(text, options.level.unwrap_or(1))?;
    let (boxes, goals) = (level.boxes.len(), level.goals.len());
    let mut other_boxes = CellSet::new();
    if boxes > 1 {
        let hint = format!(
            "push one, with the rest standing still: --box ROW,COL --to ROW,COL\nboxes: {}\ngoals: {}",
            positions(&level.boxes),
            positions(&level.goals),
        );
        let (Some(chosen), Some(to)) = (options.box_at, options.to) else {
            return Err(Failure::new(format!("the level has {boxes} boxes")).hint(hint));
        };
        other_boxes = level.boxes.clone();
        if !other_boxes.remove(chosen) {
            return Err(Failure::new(format!("there is no box at {chosen}")).hint(hint));
        }
        let mut ends = options.from.into_iter().chain([to]);
        if let Some(taken) = ends.find(|&pos| other_boxes.contains(pos)) {
            return Err(Failure::new(format!("another box stands at {taken}")).hint(hint));
        }
    } else if options.to.is_none() && goals > 1 {
        let failure = Failure::new(format!(
            "the level has {goals} goals, since `.` is a goal in Sokoban"
        ));
        return Err(failure.hint(
            "choose one with --to ROW,COL; if `.` is floor, write S, B and T for the marks",
        ));
    } else if options.to.is_none() && options.box_at.is_none() && boxes == 0 {
        return Err(Cause::MissingBox.into());
    }
    let marks = [
        Some(level.player),
        level.boxes.iter().next(),
        level.goals.iter().next(),
    ];
    let (rows, cols) = (level.grid.rows(), level.grid.cols());
    let grid = Grid::from_fn(rows, cols, |pos| level.grid.is_floor(pos))?;
    Ok(Problem {
        other_boxes: other_boxes.iter().collect(),
        ..on_grid(grid, marks, options)?
    })
}

/// In the form that the options take.
fn positions(cells: &CellSet<SMALL>) -> String {
    let cells = cells.iter().map(|pos| format!("{},{}", pos.row, pos.col));
    cells.collect::<Vec<_>>().join(" ")
}
