//! An answer as text and a picture, for people.

use crate::answer::Solved;
use crate::chart::positions;
use crate::options::Options;
use crate::problem::Floor;
use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use gridstep::formats::Picture;
use gridstep::{Bearing, Pos, Step};
use std::io;

pub fn text(solved: &Solved, notes: &[&str], options: &Options) -> String {
    let mut picture = match &solved.problem.floor {
        Floor::Grid(grid) => drawn(grid.picture(), b'T', solved, options),
        Floor::Maze(maze) => drawn(maze.picture(), b'G', solved, options),
    };
    if AutoStream::choice(&io::stdout()) != ColorChoice::Never {
        picture = picture.chars().map(coloured).collect();
    }
    let mut text = format!("{}: {}\n{picture}", solved.title, solved.summary());
    if let Some(answer) = &solved.answer
        && !answer.moves.is_empty()
    {
        text += &format!("plan: {}\n", answer.plan());
        if options.commands {
            let commands = answer.commands(solved.problem.from, options.heading);
            text += &format!("commands: {}\n", commands.join(", "));
        }
        if options.waypoints {
            text += &format!("waypoints: {}\n", positions(&answer.waypoints));
        }
    }
    for note in notes {
        text += &format!("note: {note}\n");
    }
    text + "\n"
}

fn drawn<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    mut picture: Picture<'_, ROWS, COLS, WORDS>,
    goal: u8,
    solved: &Solved,
    options: &Options,
) -> String {
    let problem = &solved.problem;
    for &pos in &problem.goals {
        picture = picture.mark(pos, goal);
    }
    for &pos in &problem.other_boxes {
        picture = picture.mark(pos, b'$');
    }
    picture = match problem.task() {
        Some(task) => picture.plan(task, solved.steps()),
        None if options.move_prices().is_some() => {
            let marks = weighted_marks(solved).into_iter();
            marks.fold(picture, |picture, (pos, symbol)| picture.mark(pos, symbol))
        }
        None => picture.route(problem.from, solved.steps().map(Step::direction)),
    };
    for &pos in solved.corners() {
        picture = picture.mark(pos, b'o');
    }
    picture.to_string()
}

/// Each covers those before: the slow cells, the way out of each cell of the route, and its ends.
fn weighted_marks(solved: &Solved) -> Vec<(Pos, u8)> {
    let problem = &solved.problem;
    let digit = |(pos, weight)| (pos, if weight <= 9 { b'0' + weight } else { b'+' });
    let mut marks = Vec::from_iter(problem.weights.slow_cells().map(digit));
    let mut at = problem.from;
    for bearing in solved.moves().map(|step| step.bearing) {
        let arrow = match bearing {
            Bearing::Up => b'^',
            Bearing::Right => b'>',
            Bearing::Down => b'v',
            Bearing::Left => b'<',
            Bearing::UpRight | Bearing::DownLeft => b'/',
            Bearing::UpLeft | Bearing::DownRight => b'\\',
        };
        marks.push((at, arrow));
        at = at.neighbor_at(bearing).expect("a route stays on its map");
    }
    marks.extend([(problem.goals[0], b'T'), (problem.from, b'S')]);
    marks
}

fn coloured(symbol: char) -> String {
    let style = match symbol {
        'S' => AnsiColor::Blue.on_default().bold(),
        'o' => AnsiColor::Cyan.on_default().bold(),
        'T' | 'G' => AnsiColor::Green.on_default().bold(),
        'B' => AnsiColor::Yellow.on_default().bold(),
        '$' => AnsiColor::Yellow.on_default(),
        '^' | '>' | 'v' | '<' | '/' | '\\' => AnsiColor::Magenta.on_default().bold(),
        '.' => Style::new().dimmed(),
        _ => Style::new(),
    };
    format!("{style}{symbol}{style:#}")
}
