//! A maze mouse explores a maze that it has never seen, and then races through it.
//!
//! `cargo run --example mouse [MAZE.txt]`

use gridstep::formats::{MazePuzzle, read_maze_text};
use gridstep::{
    CellSet, Commands, Costs, Direction, DistanceField, HeadingWalker, InputError, Maze, NextMove,
    Pose, Unknown, Wall, replay_route,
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
/// Milliseconds for a cell and for a quarter turn.
const COSTS: Costs = Costs::new(100, 0, 150);

struct Mouse<'a> {
    /// The real maze, which the mouse knows only through [`Mouse::sense`].
    world: &'a Maze<SIDE>,
    known: Maze<SIDE>,
    pose: Pose,
    moves: u32,
}

impl Mouse<'_> {
    /// Notes the walls of the mouse's cell, and says whether one of them is new.
    fn sense(&mut self) -> Result<bool, InputError> {
        let (pos, mut is_new) = (self.pose.pos, false);
        for side in Direction::ALL {
            let wall = match self.world.wall(pos, side)? {
                Wall::Open => Wall::Open,
                _ => Wall::Closed,
            };
            is_new |= wall == Wall::Closed && self.known.wall(pos, side)? == Wall::Unknown;
            self.known.set_wall(pos, side, wall)?;
        }
        Ok(is_new)
    }

    /// Drives to the nearest goal, or until it sees that there is no way. It hopes that each
    /// unknown wall is open, and floods again whenever one is not.
    fn explore(&mut self, goals: &CellSet<SIDE>) -> Result<(), InputError> {
        let mut field = DistanceField::<SIDE>::new();
        field.fill(&self.known.view(Unknown::Open), goals)?;
        loop {
            if self.sense()? {
                field.fill(&self.known.view(Unknown::Open), goals)?;
            }
            let hoped = self.known.view(Unknown::Open);
            let NextMove::Go(way) = field.next_move(&hoped, self.pose)? else {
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
    start: Pose,
    goals: &CellSet<SIDE>,
) -> Result<(u32, Vec<Direction>), Box<dyn Error>> {
    let (mut walker, view) = (HeadingWalker::<SIDE>::new(), maze.view(unknown));
    let route = walker.route(&view, start.pos, Some(start.heading), goals, COSTS)?;
    let route = route.ok_or("the goal is walled off")?;
    Ok((route.cost(), route.collect()))
}

/// The cells from which `route` passes a wall that nobody has seen yet.
fn doubts(
    known: &Maze<SIDE>,
    start: Pose,
    route: &[Direction],
) -> Result<CellSet<SIDE>, InputError> {
    let (mut cells, mut pos) = (CellSet::new(), start.pos);
    for &way in route {
        if known.wall(pos, way)? == Wall::Unknown {
            cells.insert(pos)?;
        }
        pos = pos.neighbor(way).expect("a legal move");
    }
    Ok(cells)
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
    let start = Pose::new(start, Direction::Up);
    let known = Maze::new(world.rows(), world.cols(), Wall::Unknown)?;
    let mut mouse = Mouse {
        world: &world,
        known,
        pose: start,
        moves: 0,
    };

    mouse.explore(&goals)?;
    println!("The first search took {} moves.", mouse.moves);

    // Unknown walls can only hide a slower run. So when the fastest run that the mouse can hope
    // for has no doubt left on it, no run is faster, and the rest of the maze need not be seen.
    loop {
        let (_, hope) = fastest(&mouse.known, Unknown::Open, start, &goals)?;
        match doubts(&mouse.known, start, &hope)? {
            cells if cells.is_empty() => break,
            cells => mouse.explore(&cells)?,
        }
    }
    mouse.explore(&CellSet::of(&[start.pos])?)?;
    println!(
        "After {} it is home, and sure of the fastest run. Dots are walls never seen.\n",
        mouse.moves
    );

    let (time, race) = fastest(&mouse.known, Unknown::Closed, start, &goals)?;
    println!("{}", mouse.known.picture().route(start.pos, race.clone()));
    let commands = Commands::new(start, race.clone()).map(|command| command.to_string());
    println!(
        "The race takes {time} ms: {}",
        Vec::from_iter(commands).join(", ")
    );

    let finish = replay_route(&world.view(Unknown::Closed), start.pos, race)?;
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
