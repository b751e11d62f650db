//! A mouse for the mms simulator, <https://github.com/mackorone/mms>. It explores until it is sure of
//! the best run, goes home, and runs. `docs/mice.md` says how to set it up.

mod simulator;

use gridstep::formats::MazePuzzle;
use gridstep::{
    Advice, Command, Commands, Direction, Mouse, Pos, Pose, Racer, RunTimes, Unknown, Wall,
};
use simulator::Result;
use std::process::ExitCode;

const SIDE: usize = 32;

/// mms scores a run 1 for each turn after its first move, and `n + 1` for a straight of `n` moves.
/// That is 1 for each cell, and 2 more for each turn.
fn points() -> RunTimes {
    RunTimes {
        straight: std::array::from_fn(|entry| entry as u16 + 1),
        turn90: 3,
        turn180: 6,
        diagonals: None,
    }
}

fn run() -> Result<()> {
    let (rows, cols) = simulator::maze_size()?;
    let (mut mouse, mut racer, points) = (Mouse::<SIDE>::new(), Racer::new(), points());
    mouse.reset(rows, cols)?;
    let goals = MazePuzzle::new(mouse.maze()).goals;
    let home = Pos::from_xy(0, 0, rows).expect("a maze has a row");
    let start = Pose::new(home, Direction::Up);

    let mut pose = start;
    mouse.begin(start, &goals)?;
    loop {
        if simulator::take_reset()? {
            pose = start;
            mouse.begin(start, &goals)?;
        }
        let [left, front, right] = simulator::walls()?;
        show(pose, rows, [left, front, right])?;
        match mouse.step_with(&mut racer, &points, pose, left, front, right)? {
            Advice::Go(way) => {
                face(&mut pose, way)?;
                simulator::drive(Command::Forward(1))?;
                pose.pos = pose.pos.neighbor(way).expect("a cell of the maze");
            }
            Advice::Face(way) => face(&mut pose, way)?,
            Advice::Ready => break,
            _ => return Err("the goal is walled off".into()),
        }
    }

    let maze = mouse.maze();
    let proven = maze.view(Unknown::Closed);
    let race = racer.race(&proven, home, &goals, &points)?;
    let race = race.expect("a mouse that is ready has a run");
    eprintln!("Sure of the best run, which scores {}.", race.time());

    let mut commands = Commands::new(pose, race.directions());
    loop {
        if simulator::take_reset()? {
            commands = Commands::new(start, race.directions());
        }
        match commands.next() {
            Some(command) => simulator::drive(command)?,
            None => return Ok(()),
        }
    }
}

fn face(pose: &mut Pose, way: Direction) -> Result<()> {
    let mut turn = Commands::new(*pose, [way]).take_while(|&it| it != Command::Forward(1));
    pose.heading = way;
    turn.try_for_each(simulator::drive)
}

fn show(Pose { pos, heading }: Pose, rows: u8, walls: [Wall; 3]) -> Result<()> {
    let xy = pos.to_xy(rows).expect("a cell of the maze");
    let sides = [heading.turned_left(), heading, heading.turned_right()];
    for (side, wall) in sides.into_iter().zip(walls) {
        if wall == Wall::Closed {
            simulator::show_wall(xy, side)?;
        }
    }
    simulator::show_visited(xy)
}

fn main() -> ExitCode {
    run().map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
