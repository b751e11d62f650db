//! An answer as text for people, or as JSON for programs.

use crate::options::Options;
use crate::problem::{Floor, Solved};
use gridstep::Step;
use std::env;
use std::io::{self, IsTerminal};

pub fn json(solved: &Solved, options: &Options) -> String {
    let kind = if solved.problem.box_at.is_some() {
        "push"
    } else {
        "walk"
    };
    // No string here has a character that JSON would escape.
    let (total, plan) = match &solved.answer {
        Some(answer) => (i64::from(answer.total), format!("\"{}\"", answer.plan())),
        None => (-1, "null".into()),
    };
    let commands = match commands(solved, options) {
        _ if !options.commands => String::new(),
        Some(commands) => {
            let quoted: Vec<_> = commands
                .iter()
                .map(|command| format!("\"{command}\""))
                .collect();
            format!(",\"commands\":[{}]", quoted.join(","))
        }
        None => ",\"commands\":null".into(),
    };
    format!("{{\"kind\":\"{kind}\",\"answer\":{total},\"plan\":{plan}{commands}}}\n")
}

pub fn text(solved: &Solved, options: &Options) -> String {
    let mut picture = picture(solved);
    if wants_colour() {
        picture = picture.chars().map(coloured).collect();
    }
    let mut text = format!("{}: {}\n{picture}", solved.title, solved.summary());
    if let Some(answer) = solved
        .answer
        .as_ref()
        .filter(|answer| !answer.steps.is_empty())
    {
        text += &format!("plan: {}\n", answer.plan());
        if let Some(commands) = commands(solved, options).filter(|_| options.commands) {
            text += &format!("commands: {}\n", commands.join(", "));
        }
    }
    text + "\n"
}

fn commands(solved: &Solved, options: &Options) -> Option<Vec<String>> {
    let commands = solved
        .answer
        .as_ref()?
        .commands(solved.problem.from, options.heading);
    Some(commands.iter().map(ToString::to_string).collect())
}

fn picture(solved: &Solved) -> String {
    let problem = &solved.problem;
    let (mut picture, goal) = match &problem.floor {
        Floor::Grid(grid) => (grid.picture(), b'T'),
        Floor::Maze(maze) => (maze.picture(), b'G'),
    };
    for pos in problem.goals.iter() {
        picture = picture.mark(pos, goal);
    }
    for pos in problem.other_boxes.iter() {
        picture = picture.mark(pos, b'$');
    }
    match problem.task() {
        Some(task) => picture.plan(task, solved.steps()),
        None => picture.route(problem.from, solved.steps().map(Step::direction)),
    }
    .to_string()
}

fn wants_colour() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    let is_dumb = env::var_os("TERM").is_some_and(|terminal| terminal == "dumb");
    !is_set("NO_COLOR") && (is_set("CLICOLOR_FORCE") || io::stdout().is_terminal() && !is_dumb)
}

fn coloured(symbol: char) -> String {
    let style = match symbol {
        'S' => "1;34",
        'T' | 'G' => "1;32",
        'B' => "1;33",
        '$' => "33",
        '^' | '>' | 'v' | '<' => "1;35",
        '.' => "2",
        _ => return symbol.into(),
    };
    format!("\x1b[{style}m{symbol}\x1b[0m")
}
