//! A mouse for the mms simulator, <https://github.com/mackorone/mms>. It explores until it is sure of
//! the best run, goes home, and runs. `docs/mice.md` says how to set it up.

mod simulator;

use gridstep::formats::MazePuzzle;
use gridstep::{
    CellSet, Commands, Costs, Direction, Explorer, HeadingWalker, NextMove, Pos, Pose, Unknown,
    Wall,
};
use simulator::Result;
use std::process::ExitCode;

const SIDE: usize = 32;
/// mms scores 1 for a turn, and `1 + n / 2` for a straight of `n` cells, from 2 up.
/// These are half points, with each straight's 1 added to the turn before it.
const COSTS: Costs = Costs::new(1, 0, 4);
const WALLED_OFF: &str = "the goal is walled off";

struct Mouse {
    explorer: Explorer<SIDE>,
    start: Pose,
    pose: Pose,
}

impl Mouse {
    /// Drives to the nearest of `goals`. A reset puts it back at the start, with all that it knows.
    fn explore(&mut self, goals: &CellSet<SIDE>) -> Result<()> {
        self.explorer.set_goals(goals)?;
        loop {
            if simulator::take_reset()? {
                self.pose = self.start;
            }
            if !self.explorer.visited().contains(self.pose.pos) {
                self.sense()?;
            }
            match self.explorer.next_move(self.pose)? {
                NextMove::Go(way) => self.drive([way])?,
                NextMove::Arrived => return Ok(()),
                NextMove::NoWay => return Err(WALLED_OFF.into()),
            }
        }
    }

    fn sense(&mut self) -> Result<()> {
        let [left, front, right] = simulator::walls()?;
        self.explorer.sense(self.pose, left, front, right)?;

        let pos = self.pose.pos;
        let xy = pos.to_xy(self.explorer.rows()).expect("a cell of the maze");
        for side in Direction::ALL {
            if self.explorer.wall(pos, side)? == Wall::Closed {
                simulator::show_wall(xy, side)?;
            }
        }
        simulator::show_visited(xy)
    }

    fn drive(&mut self, route: impl IntoIterator<Item = Direction>) -> Result<()> {
        let mut commands = Commands::new(self.pose, route);
        commands.try_for_each(simulator::drive)?;
        self.pose = commands.pose();
        Ok(())
    }

    /// The best run that the unknown walls leave room for.
    fn hope(&self, goals: &CellSet<SIDE>) -> Result<Vec<Direction>> {
        let (maze, mut walker) = (self.explorer.maze(), HeadingWalker::new());
        let (hoped, Pose { pos, heading }) = (maze.view(Unknown::Open), self.start);
        let route = walker.route(&hoped, pos, Some(heading), goals, COSTS)?;
        Ok(route.ok_or(WALLED_OFF)?.collect())
    }
}

fn run() -> Result<()> {
    let (rows, cols) = simulator::maze_size()?;
    let mut explorer = Explorer::new();
    explorer.reset(rows, cols)?;
    let goals = MazePuzzle::new(explorer.maze()).goals;
    let home = Pos::from_xy(0, 0, rows).expect("a maze has a row");
    let start = Pose::new(home, Direction::Up);
    let mut mouse = Mouse {
        explorer,
        start,
        pose: start,
    };

    mouse.explore(&goals)?;
    let best = loop {
        let hope = mouse.hope(&goals)?;
        match mouse.explorer.unexplored_along(home, hope.clone())? {
            cells if cells.is_empty() => break hope,
            cells => mouse.explore(&cells)?,
        }
    };
    mouse.explore(&CellSet::of(&[home])?)?;
    eprintln!("Sure of the best run, which has {} moves.", best.len());
    mouse.drive(best)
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
