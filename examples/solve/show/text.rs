//! An answer as text and a picture, for people.

use super::commands;
use crate::answer::Solved;
use crate::chart::positions;
use crate::options::Options;
use crate::problem::Floor;
use crate::weighted;
use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use gridstep::Step;
use gridstep::formats::Picture;
use std::io;

pub fn text(solved: &Solved, options: &Options) -> String {
    let mut picture = picture(solved, options);
    if AutoStream::choice(&io::stdout()) != ColorChoice::Never {
        picture = picture.chars().map(coloured).collect();
    }
    let mut text = format!("{}: {}\n{picture}", solved.title, solved.summary());
    if let Some(answer) = solved
        .answer
        .as_ref()
        .filter(|answer| !answer.moves.is_empty())
    {
        text += &format!("plan: {}\n", answer.plan());
        if let Some(commands) = commands(solved, options).filter(|_| options.commands) {
            text += &format!("commands: {}\n", commands.join(", "));
        }
        if let Some(waypoints) = &solved.waypoints {
            text += &format!("waypoints: {}\n", positions(waypoints));
        }
    }
    for note in &solved.notes {
        text += &format!("note: {note}\n");
    }
    text + "\n"
}

fn picture(solved: &Solved, options: &Options) -> String {
    match &solved.problem.floor {
        Floor::Grid(grid) => drawn(grid.picture(), b'T', solved, options),
        Floor::Maze(maze) => drawn(maze.picture(), b'G', solved, options),
    }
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
            let marks = weighted::marks(problem, solved.moves()).into_iter();
            marks.fold(picture, |picture, (pos, symbol)| picture.mark(pos, symbol))
        }
        None => picture.route(problem.from, solved.steps().map(Step::direction)),
    };
    for &pos in solved.corners() {
        picture = picture.mark(pos, b'o');
    }
    picture.to_string()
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
