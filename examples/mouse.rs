//! A maze mouse explores until it is sure of the fastest run, saves its maze, loads it, and races.
//!
//! `cargo run --example mouse [MAZE.txt]`

use gridstep::formats::{MazePuzzle, read_maze_text};
use gridstep::{
    CellSet, Direction, Dynamics, Explorer, InputError, Maze, NextMove, Pos, Pose, Racer, RunTimes,
    Unknown, Wall, replay_route,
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

struct Mouse<'a> {
    /// The real maze, which the mouse knows only through [`Mouse::see`].
    world: &'a Maze<SIDE>,
    explorer: Explorer<SIDE>,
    pose: Pose,
    moves: u32,
}

impl Mouse<'_> {
    fn see(&self, side: Direction) -> Wall {
        match self.world.wall(self.pose.pos, side) {
            Ok(Wall::Open) => Wall::Open,
            _ => Wall::Closed,
        }
    }

    /// Drives to the nearest goal, or until it sees that there is no way.
    fn explore(&mut self, goals: &CellSet<SIDE>) -> Result<(), InputError> {
        self.explorer.set_goals(goals)?;
        loop {
            let ahead = self.pose.heading;
            let sides = [ahead.turned_left(), ahead, ahead.turned_right()];
            let [left, front, right] = sides.map(|side| self.see(side));
            self.explorer.sense(self.pose, left, front, right)?;
            let NextMove::Go(way) = self.explorer.next_move(self.pose)? else {
                return Ok(());
            };
            self.pose = Pose::new(self.pose.pos.neighbor(way).expect("a legal move"), way);
            self.moves += 1;
        }
    }
}

/// The time and the moves of the fastest run through `maze`.
fn fastest(
    maze: &Maze<SIDE>,
    unknown: Unknown,
    start: Pos,
    goals: &CellSet<SIDE>,
) -> Result<(u32, Vec<Direction>), Box<dyn Error>> {
    let (mut racer, view) = (Racer::new(), maze.view(unknown));
    let race = racer.race(&view, start, goals, &TIMES)?;
    let race = race.ok_or("the goal is walled off")?;
    Ok((race.time(), race.directions().collect()))
}

fn run() -> Result<(), Box<dyn Error>> {
    let text = std::env::args_os()
        .nth(1)
        .map_or(Ok(MAZE.into()), std::fs::read)?;
    let MazePuzzle {
        maze: world,
        start,
        goals,
        ..
    } = read_maze_text(&text)?;
    let mut mouse = Mouse {
        world: &world,
        explorer: Explorer::new(),
        pose: Pose::new(start, Direction::Up),
        moves: 0,
    };
    mouse.explorer.reset(world.rows(), world.cols())?;
    // From now on, the side behind the mouse is the one that it came through.
    let behind = mouse.see(Direction::Down);
    mouse.explorer.set_wall(start, Direction::Down, behind)?;

    mouse.explore(&goals)?;
    println!("The first search took {} moves.", mouse.moves);

    // Unknown walls can only hide a slower run. So when the fastest run that the mouse can hope
    // for passes none of them, no run is faster, and the rest of the maze need not be seen.
    loop {
        let (_, hope) = fastest(&mouse.explorer.maze(), Unknown::Open, start, &goals)?;
        match mouse.explorer.unexplored_along(start, hope)? {
            cells if cells.is_empty() => break,
            cells => mouse.explore(&cells)?,
        }
    }
    mouse.explore(&CellSet::of(&[start])?)?;
    let (moves, visited) = (mouse.moves, mouse.explorer.visited().len());
    println!(
        "After {moves} moves through {visited} cells it is home, and sure of the fastest run."
    );

    let mut eeprom = [0xFF; Explorer::<SIDE>::PACKED_LEN];
    let saved = mouse.explorer.pack(&mut eeprom)?;
    // The battery is changed, and only the EEPROM remembers.
    mouse.explorer = Explorer::new();
    mouse.explorer.load(&eeprom)?;
    println!("Its maze is saved in {saved} bytes, and loaded. Dots are walls never seen.\n");

    let known = mouse.explorer.maze();
    let (time, race) = fastest(&known, Unknown::Closed, start, &goals)?;
    println!("{}", known.picture().route(start, race.clone()));
    let maneuvers = TIMES.maneuvers(race.clone());
    let names = maneuvers.map(|maneuver| maneuver.map(|it| it.to_string()));
    let names: Vec<_> = names.collect::<Result<_, _>>()?;
    println!("The race takes {time} ms: {}", names.join(", "));

    let finish = replay_route(&world.view(Unknown::Closed), start, race)?;
    assert!(goals.contains(finish), "the race ends at {finish}");
    let (best, _) = fastest(&world, Unknown::Closed, start, &goals)?;
    assert_eq!(time, best, "a mouse that knew every wall would be faster");
    Ok(())
}

fn main() {
    if let Err(error) = run() {
        eprintln!("{error}");
        std::process::exit(1);
    }
}
