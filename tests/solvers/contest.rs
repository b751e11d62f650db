//! `Mouse` against a true maze, and what its documentation promises besides.

use crate::random::inputs;
use gridstep::formats::{MazePuzzle, read_maze_text};
use gridstep::{Advice, Direction, Map, Mouse, NextMove, Pose, Unknown, Wall};
use support::checks::contest::check;

/// Two routes of 7 moves lead to the goal.
const MAZE: &str = "
+---+---+---+---+---+
|               |   |
+   +---+---+   +   +
|       | G         |
+   +---+---+---+   +
| S                 |
+---+---+---+---+---+";

struct Arena {
    puzzle: MazePuzzle<16>,
    mouse: Mouse<16>,
    pose: Pose,
    cells: u32,
}

impl Arena {
    fn new() -> Self {
        let (puzzle, mut mouse) = (read_maze_text(MAZE.as_bytes()).unwrap(), Mouse::new());
        let pose = Pose::new(puzzle.start, Direction::Up);
        mouse.reset(3, 5).unwrap();
        mouse.begin(pose, &puzzle.goals).unwrap();
        Self {
            puzzle,
            mouse,
            pose,
            cells: 0,
        }
    }

    /// `sensor` is told whether each side is open.
    fn explore(&mut self, mut sensor: impl FnMut(bool) -> Wall) -> Advice {
        let world = self.puzzle.maze.view(Unknown::Closed);
        for _ in 0..10_000 {
            let Pose { pos, heading } = self.pose;
            let sides = [heading.turned_left(), heading, heading.turned_right()];
            let [left, front, right] = sides.map(|side| sensor(world.can_move(pos, side)));
            match self.mouse.step(self.pose, left, front, right).unwrap() {
                Advice::Go(way) if world.can_move(pos, way) => {
                    self.pose = Pose::new(pos.neighbor(way).unwrap(), way);
                    self.cells += 1;
                }
                Advice::Go(way) | Advice::Face(way) => self.pose.heading = way,
                advice => return advice,
            }
        }
        panic!("the contest never ends");
    }

    fn run(&mut self) -> u32 {
        let (world, mut pose, mut moves) = (self.puzzle.maze.view(Unknown::Closed), self.pose, 0);
        while let NextMove::Go(way) = self.mouse.run_move(pose).unwrap() {
            assert!(world.can_move(pose.pos, way));
            (pose, moves) = (Pose::new(pose.pos.neighbor(way).unwrap(), way), moves + 1);
        }
        assert!(self.puzzle.goals.contains(pose.pos));
        moves
    }
}

fn truly(is_open: bool) -> Wall {
    if is_open { Wall::Open } else { Wall::Closed }
}

const _: () = assert!(size_of::<Mouse<16>>() <= 900);

#[test]
fn any_readings_bumps_and_calls() {
    let runs = inputs(1500).filter_map(|contest| check(&contest)).count();
    assert!(runs > 500, "only {runs} mazes have a way");
}

#[test]
fn of_two_shortest_routes_it_takes_the_one_with_less_to_prove() {
    let known = "
+---+---+---+---+---+
|   .   .   .   |   |
+ . +---+---+ . + . +
|   .   | G         |
+   +---+---+---+   +
| S .               |
+---+---+---+---+---+";
    let (mut arena, mut record) = (Arena::new(), [0; 136]);
    let known = read_maze_text::<16, 16>(known.as_bytes()).unwrap().maze;
    known.pack(&mut record).unwrap();
    arena.mouse.load(&record).unwrap();
    assert_eq!((arena.explore(truly), arena.cells), (Advice::Ready, 2));
    assert_eq!(arena.run(), 7);
}

#[test]
fn every_contest_on_poor_sensors_ends_in_a_safe_run() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..2000 {
        let mut arena = Arena::new();
        let advice = arena.explore(|is_open| truly(is_open != (rng.u8(..50) == 0)));
        assert_eq!((advice, arena.run()), (Advice::Ready, 7));
    }
}

#[test]
fn it_learns_by_bumps_alone_if_its_sensors_see_no_wall() {
    let mut arena = Arena::new();
    assert_eq!(
        (arena.explore(|_| Wall::Open), arena.run()),
        (Advice::Ready, 7)
    );
}

#[test]
fn it_tries_again_when_it_is_put_back_after_no_way() {
    let mut arena = Arena::new();
    assert_eq!(arena.explore(|_| Wall::Closed), Advice::NoWay);
    arena.mouse.begin(arena.pose, &arena.puzzle.goals).unwrap();
    assert_eq!((arena.explore(truly), arena.run()), (Advice::Ready, 7));
}

#[test]
fn a_mouse_that_loads_a_finished_maze_is_ready_at_once() {
    let (mut first, mut second, mut eeprom) = (Arena::new(), Arena::new(), [0; 136]);
    first.explore(truly);
    first.mouse.pack(&mut eeprom).unwrap();
    second.mouse.load(&eeprom).unwrap();
    assert_eq!((second.explore(truly), second.cells), (Advice::Ready, 0));
    assert_eq!(second.run(), 7);
}
