//! Seeded mazes for a mouse to explore, and the trip that a fresh flood makes through each.

use super::answers::place;
use super::generate::{set_wall, tree};
use crate::group::{Probe, Set};
use crate::puzzles::contest_maze::Contest;
use crate::puzzles::{Cell, cells};
use fastrand::Rng;
use support::reference::board::{Dir, Edge};
use support::reference::explorer::{Notebook, sides, unknown_maze};

pub type Named = (String, Contest);

/// A probe called `{prefix}{side}-{name}`, on `count` generated mazes or on those of a folder.
pub fn probe(
    prefix: &str,
    (name, title): (&str, &'static str),
    (side, count): (u8, usize),
    set: impl Fn(Vec<Named>) -> Set + Copy + 'static,
) -> Probe {
    let sets = move |_| vec![set(generate(side, count))];
    Probe {
        name: format!("{prefix}{side}-{name}"),
        from_folder: Some(Box::new(move |it| Ok(set(super::read_mazes(it, side)?)))),
        ..Probe::at_side(name, title, ("CONTEST_SIDE", side), sets)
    }
}

/// As in a contest, the goal is a room in the middle with one entrance, and some walls are missing so
/// that routes compete. Half have long corridors, and half have many short branches.
pub fn generate(side: u8, count: usize) -> Vec<Named> {
    let mut rng = Rng::with_seed(1);
    let styles = [("corridors", 0), ("branches", 10)].into_iter().cycle();
    let maze = |(number, (style, jump_percent))| {
        let name = format!("{style}-{side}x{side}-{number}");
        (name, carve(&mut rng, side, jump_percent))
    };
    (0..count).zip(styles).map(maze).collect()
}

/// Grows a tree from its newest cell, or now and then from any, and then opens 8% of the walls.
fn carve(rng: &mut Rng, side: u8, jump_percent: u8) -> Contest {
    let middle = side / 2 - 1..=side / 2;
    let is_goal = |cell: Cell| middle.contains(&cell.row) && middle.contains(&cell.col);
    let start = Cell::new(side - 1, 0);
    let mut maze = from_fn(side, start, is_goal, |_, _| true);
    let pick = |rng: &mut Rng, count| match rng.u8(..100) < jump_percent {
        true => rng.u32(..count),
        false => count - 1,
    };
    let mut passages = tree(rng, start, |it| it.is_within(side) && !is_goal(it), pick);
    let mut entrances = Vec::new();
    for cell in cells(side, side) {
        for way in [1, 2]
            .into_iter()
            .filter(|&way| cell.ahead(way).is_within(side))
        {
            match (is_goal(cell), is_goal(cell.ahead(way))) {
                (false, false) if rng.u8(..100) >= 8 => {}
                (true, false) | (false, true) => entrances.push((cell, way)),
                _ => passages.push((cell, way)),
            }
        }
    }
    passages.push(entrances[rng.u32(..entrances.len() as u32) as usize]);
    for (cell, way) in passages {
        set_wall(&mut maze.cells, cell, way, false);
    }
    maze
}

/// The outer wall is closed, whatever `is_closed` says.
pub fn from_fn(
    side: u8,
    start: Cell,
    is_goal: impl Fn(Cell) -> bool,
    is_closed: impl Fn(Cell, u8) -> bool,
) -> Contest {
    let mut bytes = [[0; 32]; 32];
    for cell in cells(side, side) {
        let walls = (0..4).filter(|&way| !cell.ahead(way).is_within(side) || is_closed(cell, way));
        let goal = u8::from(is_goal(cell)) * Contest::GOAL;
        let (row, col) = place(cell);
        bytes[row][col] = walls.fold(goal, |byte, way| byte | 1 << way);
    }
    Contest {
        cells: bytes,
        side,
        start,
    }
}

/// The directions of a trip to the goals and back, or `None` if the goals are walled off.
pub fn trip(maze: &Contest) -> Option<Vec<u16>> {
    let mut notebook = Notebook::new(unknown_maze(maze.side.into(), maze.side.into()));
    let (mut at, mut heading, mut moves) = (maze.start, Dir::Up, Vec::new());
    for goals in [maze.goals().collect(), vec![maze.start]] {
        notebook.goals = goals.into_iter().map(place).collect();
        let mut route = notebook.route(place(at), heading)?.into_iter();
        loop {
            let see = |dir| match maze.is_closed(at, dir as u8) {
                true => Edge::Closed,
                false => Edge::Open,
            };
            let (learned, _) = notebook.sense(place(at), heading, sides(heading).map(see));
            if learned {
                route = notebook.route(place(at), heading)?.into_iter();
            }
            let Some(dir) = route.next() else { break };
            (at, heading) = (at.ahead(dir as u8), dir);
            moves.push(dir as u16);
        }
    }
    Some(moves)
}
