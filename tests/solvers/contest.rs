//! `Mouse` against a true maze, and what its documentation promises besides.

use crate::random::inputs;
use gridstep::Direction::{Down, Left, Right, Up};
use gridstep::formats::{MazePuzzle, read_maze_text};
use gridstep::{
    Advice, CellSet, Costs, Grid, HeadingWalker, InputError, Map, Maze, Mouse, NextMove, Pos, Pose,
    Unknown, Wall,
};
use std::task::Poll;
use support::checks::contest::{Call, Contest, Reading, check};
use support::reference::board::Dir;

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
        let pose = Pose::new(puzzle.start, Up);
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
    fn explore(&mut self, sensor: impl FnMut(bool) -> Wall) -> Advice {
        self.explore_by(sensor, |mouse, pose, [left, front, right]| {
            mouse.step(pose, left, front, right).unwrap()
        })
    }

    fn explore_by(
        &mut self,
        mut sensor: impl FnMut(bool) -> Wall,
        mut step: impl FnMut(&mut Mouse<16>, Pose, [Wall; 3]) -> Advice,
    ) -> Advice {
        let world = self.puzzle.maze.view(Unknown::Closed);
        for _ in 0..10_000 {
            let Pose { pos, heading } = self.pose;
            let sides = [heading.turned_left(), heading, heading.turned_right()];
            let walls = sides.map(|side| sensor(world.can_move(pos, side)));
            match step(&mut self.mouse, self.pose, walls) {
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

    /// Takes the walls of this drawing for its own.
    fn load(&mut self, known: &str) {
        let known = read_maze_text(known.as_bytes()).unwrap().maze;
        load(&mut self.mouse, &known);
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

fn load(mouse: &mut Mouse<16>, known: &Maze<16>) {
    let mut record = [0; 136];
    known.pack(&mut record).unwrap();
    mouse.load(&record).unwrap();
}

/// In the bottom left corner of a maze of 6x6, with its goal in the top right.
fn cornered(known: &Maze<16>) -> (Mouse<16>, Pose) {
    let (mut mouse, start) = (Mouse::new(), Pose::new(Pos::new(5, 0), Up));
    load(&mut mouse, known);
    let goals = CellSet::of(&[Pos::new(0, 5)]).unwrap();
    mouse.begin(start, &goals).unwrap();
    (mouse, start)
}

fn step_unsure(mouse: &mut Mouse<16>, pose: Pose) -> Result<Advice, InputError> {
    mouse.step(pose, Wall::Unknown, Wall::Unknown, Wall::Unknown)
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
    let mut arena = Arena::new();
    arena.load(known);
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

/// Walls then change in the middle of a flood, and between two questions about the run.
#[test]
fn a_whole_contest_of_steps_that_are_given_up() {
    let mut rng = fastrand::Rng::with_seed(2);
    for mut contest in inputs::<Contest>(1000) {
        let run = Call::Run(contest.puzzle.start.player, Dir::Up);
        let calls = (0..60).flat_map(|_| {
            let hasty = Call::Abandon(rng.u16(..12), [Reading::Unsure; 3]);
            let step = Call::Steps(1, [Reading::True; 3]);
            match rng.bool() {
                true => vec![hasty, step],
                false => vec![run, Call::Abandon(0, [Reading::True; 3]), run, step],
            }
        });
        contest.calls = calls.collect();
        check(&contest);
    }
}

#[test]
fn one_shortest_route_that_is_proven_is_enough() {
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..100 {
        let (mut known, mut at) = (Maze::new(6, 6, Wall::Unknown).unwrap(), Pos::new(5, 0));
        let mut stairs = [[Up, Right]; 5].concat();
        rng.shuffle(&mut stairs);
        for way in stairs {
            let decoy = Pos::new(rng.u8(1..6), rng.u8(..5));
            known.set_wall(decoy, way, Wall::Open).unwrap();
            known.set_wall(at, way, Wall::Open).unwrap();
            at = at.neighbor(way).unwrap();
        }
        let (mut mouse, start) = cornered(&known);
        assert_eq!(step_unsure(&mut mouse, start), Ok(Advice::Ready), "{known}");
    }
}

#[test]
fn of_equal_moves_it_takes_the_one_that_turns_least() {
    let (mut mouse, start) = cornered(&Maze::new(6, 6, Wall::Open).unwrap());
    for (heading, way) in [(Up, Up), (Right, Right), (Down, Right), (Left, Up)] {
        let next = mouse.run_move(Pose::new(start.pos, heading));
        assert_eq!(next, Ok(NextMove::Go(way)));
    }
}

#[test]
fn it_first_makes_for_a_goal_from_wherever_it_is() {
    let (mut mouse, _) = cornered(&Maze::new(6, 6, Wall::Unknown).unwrap());
    // The hoped-for run goes up the left side, which is nearer.
    let pose = Pose::new(Pos::new(4, 1), Right);
    assert_eq!(step_unsure(&mut mouse, pose), Ok(Advice::Face(Right)));
}

#[test]
fn a_reset_keeps_the_goals_only_at_the_same_size() {
    let (mut mouse, start) = cornered(&Maze::new(6, 6, Wall::Open).unwrap());
    mouse.reset(6, 6).unwrap();
    assert_eq!(step_unsure(&mut mouse, start), Ok(Advice::Face(Up)));
    for _ in 0..2 {
        mouse.reset(6, 7).unwrap();
        assert_eq!(step_unsure(&mut mouse, start), Err(InputError::NoGoals));
    }
}

#[test]
fn a_second_begin_replaces_the_goals() {
    let (mut mouse, start) = cornered(&Maze::new(6, 6, Wall::Open).unwrap());
    let (goals, old_goal) = (CellSet::of(&[Pos::new(5, 5)]), Pos::new(0, 5));
    mouse.begin(start, &goals.unwrap()).unwrap();
    assert_eq!(step_unsure(&mut mouse, start), Ok(Advice::Ready));
    let next = mouse.run_move(Pose::new(old_goal, Up));
    assert_eq!(next, Ok(NextMove::Go(Down)));
}

#[test]
fn one_slice_is_not_a_whole_flood() {
    let (mut mouse, start) = cornered(&Maze::new(6, 6, Wall::Unknown).unwrap());
    mouse
        .start_step(start, Wall::Closed, Wall::Open, Wall::Open)
        .unwrap();
    assert_eq!(mouse.resume(1), Ok(Poll::Pending));
}

#[test]
fn a_wall_seen_twice_outlasts_one_reading_against_it() {
    let (mut mouse, start) = cornered(&Maze::new(6, 6, Wall::Unknown).unwrap());
    let (open, unknown, closed) = (Wall::Open, Wall::Unknown, Wall::Closed);
    let readings = [closed, closed, closed, open, open, open, closed, closed];
    let beliefs = readings.map(|front| {
        mouse.start_step(start, closed, front, unknown).unwrap();
        mouse.maze().wall(start.pos, Up).unwrap()
    });
    assert_eq!(
        beliefs,
        [
            closed, closed, closed, closed, unknown, unknown, unknown, closed
        ]
    );
}

#[test]
fn when_it_is_cut_off_it_doubts_the_least_sure_walls_first_and_the_far_ones_last() {
    let (mut known, far) = (Maze::new(6, 6, Wall::Unknown).unwrap(), Pos::new(2, 2));
    known.set_wall(far, Up, Wall::Closed).unwrap();
    let ((mut mouse, start), closed) = (cornered(&known), Wall::Closed);
    mouse
        .start_step(start, closed, closed, Wall::Unknown)
        .unwrap();
    let looks = [(); 5].map(|()| {
        let advice = mouse.step(start, closed, closed, closed).unwrap();
        (advice, mouse.maze().wall(far, Up).unwrap())
    });
    let expected = [
        (Advice::Face(Right), closed),
        (Advice::Face(Up), closed),
        (Advice::Face(Up), closed),
        (Advice::Face(Up), Wall::Unknown),
        (Advice::NoWay, Wall::Unknown),
    ];
    assert_eq!(looks, expected);
}

#[test]
fn a_wall_that_is_not_there_after_all_sends_it_exploring_again() {
    let mut known = Maze::new(6, 6, Wall::Open).unwrap();
    for col in 0..5 {
        known.set_wall(Pos::new(5, col), Up, Wall::Closed).unwrap();
        known
            .set_wall(Pos::new(4, col + 1), Up, Wall::Closed)
            .unwrap();
    }
    let (mut mouse, start) = cornered(&known);
    assert_eq!(step_unsure(&mut mouse, start), Ok(Advice::Ready));
    let advice = mouse.step(start, Wall::Closed, Wall::Open, Wall::Open);
    assert_eq!(advice, Ok(Advice::Face(Up)));
}

/// All is unknown but a proven run, up the left side and along the top.
fn with_one_run() -> Maze<16> {
    let mut known = Maze::new(6, 6, Wall::Unknown).unwrap();
    for nth in 0..5 {
        known.set_wall(Pos::new(nth, 0), Down, Wall::Open).unwrap();
        known.set_wall(Pos::new(0, nth), Right, Wall::Open).unwrap();
    }
    known
}

#[test]
fn a_wall_counts_even_if_a_paused_flood_has_passed_it() {
    let (mut known, pose) = (with_one_run(), Pose::new(Pos::new(0, 3), Right));
    known.set_wall(pose.pos, Right, Wall::Unknown).unwrap();
    for slices in 0..20 {
        let ((mut mouse, _), unsure) = (cornered(&known), Wall::Unknown);
        mouse.start_step(pose, unsure, unsure, unsure).unwrap();
        _ = mouse.resume(slices).unwrap();
        mouse
            .start_step(pose, unsure, Wall::Closed, unsure)
            .unwrap();
        let home = Pose::new(Pos::new(5, 0), Up);
        assert_ne!(step_unsure(&mut mouse, home), Ok(Advice::Ready), "{slices}");
    }
}

#[test]
fn it_is_not_ready_once_it_has_been_stopped_in_a_passage_of_its_run() {
    let (mut mouse, start) = cornered(&with_one_run());
    let above = Pose::new(Pos::new(4, 0), Down);
    assert_eq!(step_unsure(&mut mouse, above), Ok(Advice::Go(Down)));
    step_unsure(&mut mouse, above).unwrap();
    assert_eq!(step_unsure(&mut mouse, start), Ok(Advice::Face(Right)));
}

#[test]
fn a_judge_that_is_used_meanwhile_cannot_mislead_it() {
    let (mut rng, mut judge) = (fastrand::Rng::with_seed(4), HeadingWalker::<16>::new());
    let (floor, costs): (Grid<16>, _) = (Grid::open(), Costs::walking(1, 1));
    for _ in 0..200 {
        let mut arena = Arena::new();
        let (start, world) = (arena.pose.pos, arena.puzzle.maze.clone());
        let elsewhere = CellSet::of(&[Pos::new(rng.u8(..3), rng.u8(..5))]).unwrap();
        let advice = arena.explore_by(truly, |mouse, pose, [left, front, right]| {
            mouse.start_step(pose, left, front, right).unwrap();
            loop {
                if let Poll::Ready(advice) = mouse.resume_with(&mut judge, &costs, 1).unwrap() {
                    let is_wall = |way| world.wall(pose.pos, way) == Ok(Wall::Closed);
                    assert!(!matches!(advice, Advice::Go(way) if is_wall(way)));
                    return advice;
                }
                if rng.u8(..20) == 0 {
                    judge.start(&floor, start, None, &elsewhere, costs).unwrap();
                }
            }
        });
        assert_eq!((advice, arena.run()), (Advice::Ready, 7));
    }
}
