//! Speed runs, and their times by the reference.

use super::answers::{maze_board, place};
use super::contests::{self, Named};
use crate::puzzles::Cell;
use crate::puzzles::contest_maze::Contest;
use crate::puzzles::protocol::NO_WAY;
use crate::puzzles::race::{KnownRace, RacePuzzle};
use fastrand::Rng;
use serde_json::Value;
use std::array::from_fn;
use support::reference::board::Dir;
use support::reference::race::{self, Diagonals, Times};

const CLASSIC: &str = include_str!("../../../../examples/solve/times/classic.json");
const HALF_SIZE: &str = include_str!("../../../../examples/solve/times/half-size.json");
const NO_DIAGONALS: &str = include_str!("../../../../examples/solve/times/no-diagonals.json");

/// `maze`, with the times of a mouse for its size.
pub fn with_usual_times(maze: Contest) -> RacePuzzle {
    with_times(maze, if maze.side > 16 { HALF_SIZE } else { CLASSIC })
}

fn with_times(maze: Contest, json: &str) -> RacePuzzle {
    const TURNS: [&str; 7] = [
        "turn90",
        "turn180",
        "in45",
        "in135",
        "out45",
        "out135",
        "diagonal90",
    ];
    let fields: Value = serde_json::from_str(json).unwrap();
    let time = |value: &Value| value.as_u64().unwrap_or(0) as u16;
    RacePuzzle {
        straight: from_fn(|entry| time(&fields["straight"][entry])),
        diagonal: from_fn(|entry| time(&fields["diagonal"][entry])),
        turns: TURNS.map(|name| time(&fields[name])),
        has_diagonals: fields["diagonal"].is_array().into(),
        maze,
    }
}

/// What a mouse hopes for before it has seen a wall, with the goal in the middle or in the far corner.
pub fn open_mazes(side: u8) -> Vec<Named> {
    let maze = |(name, goal)| {
        let maze = contests::from_fn(side, Cell::new(side - 1, 0), |it| it == goal, |_, _| false);
        (format!("open-{name}"), maze)
    };
    let goals = [
        ("middle", Cell::new(side / 2, side / 2)),
        ("corner", Cell::new(0, side - 1)),
    ];
    goals.map(maze).into()
}

/// What a mouse hopes for after a third, two thirds and the whole of its first trip to the goals and
/// back: the walls of the cells that it has been in, and no others.
pub fn half_explored((name, maze): Named) -> Vec<Named> {
    let Some(trip) = contests::trip(&maze) else {
        return Vec::new();
    };
    let after = |thirds: usize| {
        let mut visited = vec![maze.start];
        for &way in &trip[..trip.len() * thirds / 3] {
            visited.push(visited[visited.len() - 1].ahead(way as u8));
        }
        let is_seen =
            |cell: Cell, way| visited.contains(&cell) || visited.contains(&cell.ahead(way));
        let is_closed = |cell, way| maze.is_closed(cell, way) && is_seen(cell, way);
        let hoped = contests::from_fn(maze.side, maze.start, |it| maze.is_goal(it), is_closed);
        (format!("{name}-explored-{thirds}"), hoped)
    };
    (1..=3).map(after).collect()
}

/// For the self-test: mazes of 16x16, each for a mouse with diagonals, without, or with random times.
pub fn known() -> Vec<(String, KnownRace)> {
    let mut rng = Rng::with_seed(1);
    let mazes = contests::generate(16, 12).into_iter().chain(open_mazes(16));
    let race = |(number, (name, maze))| {
        let mut puzzle = with_times(maze, [CLASSIC, NO_DIAGONALS, CLASSIC][number % 3]);
        if number % 3 == 2 {
            let stretches = puzzle.straight.iter_mut().chain(&mut puzzle.diagonal);
            for time in stretches.chain(&mut puzzle.turns) {
                *time = rng.u16(..);
            }
        }
        let time = puzzle.least_time().unwrap_or(NO_WAY);
        (name, KnownRace { puzzle, time })
    };
    mazes.enumerate().map(race).collect()
}

impl RacePuzzle {
    pub fn least_time(&self) -> Option<u32> {
        let board = maze_board(self.maze.side, |cell, way| self.maze.is_closed(cell, way));
        let goals = Vec::from_iter(self.maze.goals().map(place));
        let time = race::least_time(&board, place(self.maze.start), &goals, &self.plain_times());
        time.map(|time| time.try_into().unwrap())
    }

    /// The time of these directions, if they pass no wall and end on a goal.
    pub fn replay(&self, directions: &[u16]) -> Option<u32> {
        let step = |at: Cell, &way: &u16| {
            (!self.maze.is_closed(at, way as u8)).then(|| at.ahead(way as u8))
        };
        let end = directions.iter().try_fold(self.maze.start, step)?;
        self.maze.is_goal(end).then_some(())?;
        let route = Vec::from_iter(directions.iter().map(|&way| Dir::ALL[usize::from(way)]));
        race::time_of(&self.plain_times(), &route)?.try_into().ok()
    }

    fn plain_times(&self) -> Times {
        let [turn90, turn180, in45, in135, out45, out135, diagonal90] = self.turns;
        Times {
            straight: self.straight,
            turn: [turn90, turn180],
            diagonals: (self.has_diagonals != 0).then_some(Diagonals {
                diagonal: self.diagonal,
                first: [in45, in135],
                last: [out45, out135],
                diagonal90,
            }),
        }
    }
}
