//! A maze mouse with poor sensors explores until it is sure of the fastest run, saves its maze, loads
//! it, and races.
//!
//! `cargo run --example mouse [MAZE.txt]`

use gridstep::formats::{MazePuzzle, read_maze_text};
use gridstep::{
    Advice, Direction, Dynamics, Map, Maze, Mouse, Pose, Racer, RunTimes, Unknown, Wall,
    replay_route,
};
use std::error::Error;

const MAZE: &str = "
+---+---+---+---+---+---+---+---+
|                   |           |
+   +---+---+---+   +   +   +---+
|   |       |       |   |       |
+   +   +   +   +---+---+---+   +
|       |   |                   |
+   +---+   +---+---+---+---+   +
|       |   | G   G             |
+   +---+   +   +   +   +   +---+
|   |       | G   G |   |       |
+   +   +---+---+---+   +   +---+
|   |       |           |       |
+   +---+   +   +---+---+   +   +
|           |   |       |   |   |
+   +---+   +   +   +   +---+   +
| S |               |           |
+---+---+---+---+---+---+---+---+";

/// The largest contest mazes have this many cells a side.
const SIDE: usize = 32;
/// In milliseconds, worked out as the program is compiled.
const TIMES: RunTimes = match RunTimes::from_dynamics(Dynamics {
    cell_size: 180,
    acceleration: 10_000,
    turn_speed: 1_000,
    straight_speed: 4_000,
    diagonal_speed: Some(3_000),
}) {
    Ok(times) => times,
    Err(_) => panic!("no mouse drives like that"),
};

/// Stands in for the sensors and the motors.
struct Hardware {
    world: Maze<SIDE>,
    pose: Pose,
    readings: u32,
    cells_driven: u32,
}

impl Hardware {
    /// Left, front and right. Every fiftieth reading is wrong.
    fn sense(&mut self) -> [Wall; 3] {
        let ahead = self.pose.heading;
        [ahead.turned_left(), ahead, ahead.turned_right()].map(|side| {
            self.readings += 1;
            let is_open = self.is_open(side) != self.readings.is_multiple_of(50);
            if is_open { Wall::Open } else { Wall::Closed }
        })
    }

    /// A wall stops it in its cell.
    fn drive(&mut self, way: Direction) {
        self.pose.heading = way;
        if let Some(next) = self.pose.pos.neighbor(way).filter(|_| self.is_open(way)) {
            (self.pose.pos, self.cells_driven) = (next, self.cells_driven + 1);
        }
    }

    fn is_open(&self, side: Direction) -> bool {
        self.world
            .view(Unknown::Closed)
            .can_move(self.pose.pos, side)
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    let text = std::env::args_os()
        .nth(1)
        .map_or(Ok(MAZE.into()), std::fs::read)?;
    let MazePuzzle {
        maze, start, goals, ..
    } = read_maze_text(&text)?;
    let mut hardware = Hardware {
        world: maze,
        pose: Pose::new(start, Direction::Up),
        readings: 0,
        cells_driven: 0,
    };

    // In firmware, these belong in a `static`.
    let (mut mouse, mut racer) = (Mouse::<SIDE>::new(), Racer::new());
    mouse.reset(hardware.world.rows(), hardware.world.cols())?;
    mouse.begin(hardware.pose, &goals)?;
    loop {
        let [left, front, right] = hardware.sense();
        match mouse.step_with(&mut racer, &TIMES, hardware.pose, left, front, right)? {
            Advice::Go(way) => hardware.drive(way),
            Advice::Face(way) => hardware.pose.heading = way,
            Advice::Ready => break,
            _ => return Err("the goal is walled off".into()),
        }
    }
    let cells = hardware.cells_driven;
    println!("After {cells} cells it is home, and has driven the fastest run that it knows of.");

    let mut eeprom = [0xFF; Mouse::<SIDE>::PACKED_LEN];
    let saved = mouse.pack(&mut eeprom)?;
    // The battery is changed, and only the EEPROM remembers.
    mouse = Mouse::new();
    mouse.load(&eeprom)?;
    println!("Its maze is saved in {saved} bytes, and loaded. Dots are neither wall nor driven.\n");

    let known = mouse.maze();
    let proven = known.view(Unknown::Closed);
    let race = racer.race(&proven, start, &goals, &TIMES)?;
    let race = race.ok_or("the saved maze has no run")?;
    println!("{}", known.picture().route(start, race.directions()));
    let finish = replay_route(
        &hardware.world.view(Unknown::Closed),
        start,
        race.directions(),
    )?;
    assert!(goals.contains(finish), "the race ends at {finish}");

    let time = race.time();
    let names: Vec<_> = race.map(|maneuver| maneuver.to_string()).collect();
    println!("The race takes {time} ms: {}", names.join(", "));
    Ok(())
}

fn main() {
    if let Err(error) = run() {
        eprintln!("{error}");
        std::process::exit(1);
    }
}
