//! The protocol of mms: a command a line on standard output, and for some an answer a line on
//! standard input.

use gridstep::{Command, Direction, Wall};
use std::io::{self, Write};
use std::str::FromStr;

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Rows and columns.
pub fn maze_size() -> Result<(u8, u8)> {
    Ok((ask("mazeHeight")?, ask("mazeWidth")?))
}

/// Left, front and right.
pub fn walls() -> Result<[Wall; 3]> {
    let wall = |question| -> Result<Wall> {
        let is_closed = ask(question)?;
        Ok(if is_closed { Wall::Closed } else { Wall::Open })
    };
    Ok([wall("wallLeft")?, wall("wallFront")?, wall("wallRight")?])
}

pub fn drive(command: Command) -> Result<()> {
    match command {
        Command::Forward(cells) | Command::Push(cells) => order(&format!("moveForward {cells}")),
        Command::TurnLeft => order("turnLeft"),
        Command::TurnRight => order("turnRight"),
        Command::TurnAround => order("turnRight").and_then(|()| order("turnRight")),
    }
}

/// Whether the reset button has been pressed. If so, the mouse is now back at the start.
pub fn take_reset() -> Result<bool> {
    let was_reset = ask("wasReset")?;
    if was_reset {
        order("ackReset")?;
    }
    Ok(was_reset)
}

pub fn show_wall((x, y): (u8, u8), side: Direction) -> Result<()> {
    let side = ['n', 'e', 's', 'w'][side as usize];
    tell(&format!("setWall {x} {y} {side}"))
}

pub fn show_visited((x, y): (u8, u8)) -> Result<()> {
    tell(&format!("setColor {x} {y} G"))
}

fn order(command: &str) -> Result<()> {
    match ask::<String>(command)?.as_str() {
        "ack" => Ok(()),
        answer => Err(unexpected(command, answer)),
    }
}

fn ask<T: FromStr>(question: &str) -> Result<T> {
    tell(question)?;
    let line = io::stdin().lines().next();
    let line = line.ok_or_else(|| format!("the simulator did not answer `{question}`"))??;
    line.trim().parse().map_err(|_| unexpected(question, &line))
}

/// Standard output is flushed at each line's end.
fn tell(command: &str) -> Result<()> {
    Ok(writeln!(io::stdout(), "{command}")?)
}

fn unexpected(command: &str, answer: &str) -> Box<dyn std::error::Error> {
    format!("the simulator answered `{command}` with {answer:?}").into()
}
