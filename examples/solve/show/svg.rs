//! Answers as an image, side by side. Within a panel, the unit of length is one cell.

use super::race_line;
use crate::answer::{Move, Solved};
use crate::chart::{AnyGrid, SMALL, cells, sides};
use crate::problem::{Floor, Problem};
use crate::read::weights::Weights;
use gridstep::{Bearing, Direction, Maze, Pos, Wall};
use std::io::{self, Write};

/// More would be no use side by side, and each is kept in memory until the end.
pub const MAX_PICTURES: usize = 1000;

/// In pixels. The cells of a large map shrink, as far as its marks stay visible.
const CELL: usize = 28;
const SMALLEST_CELL: usize = 8;
const MARGIN: usize = 16;
const CAPTION: usize = 42;
/// An upper estimate for the captions' font, since SVG cannot measure text.
const LETTER_WIDTH: usize = 9;

const INK: &str = "#2f3b4c";
const PAPER: &str = "#f6f4ef";
const FAINT: &str = "#dedad0";
const ROBOT: &str = "#1f6fd6";
const LEG: &str = "#c2257f";
const BOX: &str = "#e08a1e";
const SLOW: &str = "#b5533c";
const GOAL: &str = "#1e9e5a";

/// The radius of a mark's corners, in hundredths of a cell.
const SQUARE: u8 = 12;
const DISC: u8 = 38;

/// In pixels: a cell, the width of a panel with its margin, and its height.
fn measure(solved: &Solved) -> [usize; 3] {
    let (rows, cols) = solved.problem.floor.size();
    let cell = (CELL * SMALL / usize::from(rows.max(cols))).clamp(SMALLEST_CELL, CELL);
    let letters = solved.title.chars().count().max(solved.summary().len());
    let width = (usize::from(cols) * cell).max(letters * LETTER_WIDTH) + MARGIN;
    [cell, width, usize::from(rows) * cell + CAPTION + 2 * MARGIN]
}

pub fn write(all: &[Solved], out: &mut dyn Write) -> io::Result<()> {
    let sizes = Vec::from_iter(all.iter().map(measure));
    let width = MARGIN + sizes.iter().map(|[_, width, _]| width).sum::<usize>();
    let height = sizes.iter().map(|&[.., height]| height).max().unwrap_or(0);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif">
<rect width="{width}" height="{height}" rx="8" fill="white"/>"#
    )?;
    let (mut left, mut first) = (MARGIN, 0);
    for (index, (solved, [cell, width, _])) in all.iter().zip(sizes).enumerate() {
        let shares_map = |other: &Solved| {
            other.problem.floor == solved.problem.floor
                && other.problem.weights == solved.problem.weights
        };
        // The queries on one map draw it once.
        let map = if first < index && shares_map(&all[first]) {
            format!(
                "<use xmlns:xlink=\"http://www.w3.org/1999/xlink\" xlink:href=\"#map{first}\"/>\n"
            )
        } else if all.get(index + 1).is_some_and(shares_map) {
            first = index;
            format!("<g id=\"map{first}\">\n{}</g>\n", map(&solved.problem))
        } else {
            map(&solved.problem)
        };
        writeln!(
            out,
            r#"<g transform="translate({left} {MARGIN})" fill="{INK}">
<text y="11" font-size="13">{}</text>
<text y="30" font-size="14" font-weight="bold">{}</text>
<g transform="translate(0 {CAPTION}) scale({cell})" fill="none">
{map}{}</g>
</g>"#,
            escaped(&solved.title),
            solved.summary(),
            marks(solved),
        )?;
        left += width;
    }
    writeln!(out, "</svg>")
}

fn map(problem: &Problem) -> String {
    let (rows, cols) = problem.floor.size();
    let across = (0..=rows).map(|row| format!("M0 {row}H{cols}"));
    let lines = String::from_iter(across.chain((0..=cols).map(|col| format!("M{col} 0V{rows}"))));
    let walls = match &problem.floor {
        Floor::Grid(grid) => grid_walls(grid),
        Floor::Maze(maze) => maze_walls(maze),
    };
    format!(
        r#"<rect width="{cols}" height="{rows}" fill="{PAPER}"/>
<path d="{lines}" stroke="{FAINT}" stroke-width=".03"/>
{walls}{}"#,
        slow_cells(&problem.weights)
    )
}

fn grid_walls(grid: &AnyGrid) -> String {
    let walls = cells(grid.rows(), grid.cols()).filter(|&pos| !grid.is_floor(pos));
    let squares: String = walls
        .map(|pos| format!("M{} {}h1v1h-1z", pos.col, pos.row))
        .collect();
    format!("<path d=\"{squares}\" fill=\"{INK}\"/>\n")
}

fn maze_walls(maze: &Maze<SMALL>) -> String {
    let (rows, cols) = (maze.rows(), maze.cols());
    let strokes = |wall| -> String {
        let sides = sides(maze).filter(|&(.., found)| found == wall);
        let line = |side| if side == Direction::Up { 'h' } else { 'v' };
        sides
            .map(|(pos, side, _)| format!("M{} {}{}1", pos.col, pos.row, line(side)))
            .collect()
    };
    format!(
        r#"<path d="{}" stroke="{INK}" stroke-width=".05" stroke-dasharray=".08 .15"/>
<path d="{}M0 {rows}H{cols}V0" stroke="{INK}" stroke-width=".14" stroke-linecap="square"/>
"#,
        strokes(Wall::Unknown),
        strokes(Wall::Closed),
    )
}

/// The box's track lies under the robot's, which follows it.
fn marks(solved: &Solved) -> String {
    let problem = &solved.problem;
    let mut marks = String::new();
    for &pos in &problem.other_boxes {
        marks += &mark(pos, "#b9a68c", SQUARE, "");
    }
    if let Some(box_at) = problem.box_at {
        let pushes = solved.moves().filter(|step| step.is_push);
        marks += &track(
            &through_centres(box_at, pushes),
            &format!(r#"stroke="{BOX}" stroke-width=".44" opacity=".55""#),
        );
    }
    marks += &track(
        &race_line::of(solved).unwrap_or_else(|| through_centres(problem.from, solved.moves())),
        &format!(r#"stroke="{ROBOT}" stroke-width=".11""#),
    );
    if let waypoints @ [_, ..] = solved.waypoints() {
        let point = |Pos { row, col }: &Pos| format!("{col}.5 {row}.5");
        let legs = String::from_iter(waypoints.iter().map(|end| format!("L{}", point(end))));
        let line = format!("M{}{legs}", point(&problem.from));
        marks += &track(&line, &format!(r#"stroke="{LEG}" stroke-width=".16""#));
    }
    for Pos { row, col } in solved.corners() {
        marks += &format!("<circle cx=\"{col}.5\" cy=\"{row}.5\" r=\".26\" fill=\"{LEG}\"/>\n");
    }
    let goal = if matches!(problem.floor, Floor::Maze(_)) {
        "G"
    } else {
        "T"
    };
    for &pos in &problem.goals {
        marks += &mark(pos, GOAL, SQUARE, goal);
    }
    if let Some(box_at) = problem.box_at {
        marks += &mark(box_at, BOX, SQUARE, "B");
    }
    marks + &mark(problem.from, ROBOT, DISC, "S")
}

/// The heavier a cell, the darker its shade.
fn slow_cells(weights: &Weights) -> String {
    let mut by_weight = Vec::new();
    for (Pos { row, col }, weight) in weights.slow_cells() {
        by_weight.resize(by_weight.len().max(usize::from(weight) + 1), String::new());
        by_weight[usize::from(weight)] += &format!("M{col} {row}h1v1h-1z");
    }
    let heaviest = by_weight.len() as f64 - 1.0;
    let shade = |(weight, squares)| {
        let opacity = 0.55 * (weight as f64).log(heaviest);
        format!("<path d=\"{squares}\" fill=\"{SLOW}\" opacity=\"{opacity:.2}\"/>\n")
    };
    let shades = by_weight.iter().enumerate();
    shades.filter(|(_, it)| !it.is_empty()).map(shade).collect()
}

fn through_centres(Pos { row, col }: Pos, steps: impl Iterator<Item = Move>) -> String {
    let line = |step: Move| match step.bearing {
        Bearing::Up => "v-1",
        Bearing::UpRight => "l1-1",
        Bearing::Right => "h1",
        Bearing::DownRight => "l1 1",
        Bearing::Down => "v1",
        Bearing::DownLeft => "l-1 1",
        Bearing::Left => "h-1",
        Bearing::UpLeft => "l-1-1",
    };
    let lines: String = steps.map(line).collect();
    format!("M{col}.5 {row}.5{lines}")
}

fn track(line: &str, style: &str) -> String {
    format!("<path d=\"{line}\" {style} stroke-linecap=\"round\" stroke-linejoin=\"round\"/>\n")
}

fn mark(Pos { row, col }: Pos, colour: &str, radius: u8, letter: &str) -> String {
    // Some viewers round a font size below 1, so a mark is drawn in hundredths of a cell.
    format!(
        r#"<g transform="translate({col} {row}) scale(.01)"><rect x="12" y="12" width="76" height="76" rx="{radius}" fill="{colour}"/><text x="50" y="68" font-size="50" font-weight="bold" text-anchor="middle" fill="white">{letter}</text></g>
"#
    )
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}
