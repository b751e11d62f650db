//! The replay checker and the motor commands.

use gridstep::Direction::{self, Down, Left, Right, Up};
use gridstep::{
    BoxTask, Command, Commands, Grid, InputError, Maze, Pos, Pose, ReplayError, Step, StepFault,
    Unknown, Wall, grid, replay_plan, replay_route,
};

const ROOM: Grid = grid!("..#.\n....\n....");
const TASK: BoxTask = BoxTask {
    player: Pos::new(0, 0),
    box_at: Pos::new(1, 1),
    target: Pos::new(1, 3),
};

fn steps(lurd: &str) -> impl Iterator<Item = Step> {
    let all = Direction::ALL.map(|way| [Step::Walk(way), Step::Push(way)]);
    lurd.chars().map(move |letter| {
        let mut all = all.into_iter().flatten();
        all.find(|step| step.to_string() == letter.to_string())
            .unwrap()
    })
}

fn spoken(commands: impl Iterator<Item = Command>) -> String {
    Vec::from_iter(commands.map(|command| command.to_string())).join(", ")
}

#[test]
fn the_first_illegal_step_is_named_with_its_cause() {
    for (plan, message) in [
        ("uu", "step 0 (u) from row 0, column 0 walks into a wall"),
        ("rr", "step 1 (r) from row 0, column 1 walks into a wall"),
        ("dRr", "step 2 (r) from row 1, column 1 walks into the box"),
        ("dD", "step 1 (D) from row 1, column 0 has no box to push"),
        (
            "dRRR",
            "step 3 (R) from row 1, column 2 pushes the box into a wall",
        ),
        (
            "dRdrU",
            "step 4 (U) from row 2, column 2 pushes the box into a wall",
        ),
    ] {
        let error = replay_plan(&ROOM, TASK, steps(plan)).unwrap_err();
        assert_eq!(error.to_string(), message);
    }
}

#[test]
fn a_bad_start_fails_even_with_no_steps() {
    let (wall, outside) = (Pos::new(0, 2), Pos::new(3, 0));
    for (pos, cause) in [
        (wall, InputError::OnWall(wall)),
        (outside, InputError::OffMap(outside)),
    ] {
        let error = ReplayError::Input(cause);
        assert_eq!(error.to_string(), cause.to_string());
        assert_eq!(replay_route(&ROOM, pos, []), Err(error));
        let mut tasks = [TASK; 3];
        (tasks[0].player, tasks[1].box_at, tasks[2].target) = (pos, pos, pos);
        for task in tasks {
            assert_eq!(replay_plan(&ROOM, task, []), Err(error));
        }
    }
    let player = TASK.box_at;
    assert_eq!(
        replay_plan(&ROOM, BoxTask { player, ..TASK }, []),
        Err(InputError::PlayerOnBox(player).into())
    );
}

#[test]
fn a_route_passes_an_unknown_wall_only_in_the_open_view() {
    let maze: Maze = Maze::new(1, 2, Wall::Unknown).unwrap();
    let from = Pos::new(0, 0);
    let replay = |unknown| replay_route(&maze.view(unknown), from, [Right]);
    assert_eq!(replay(Unknown::Open), Ok(Pos::new(0, 1)));
    let illegal = ReplayError::IllegalStep {
        index: 0,
        from,
        step: Step::Walk(Right),
        cause: StepFault::WalkIntoWall,
    };
    assert_eq!(replay(Unknown::Closed), Err(illegal));
}

#[test]
fn steps_merge_into_runs_relative_to_the_heading() {
    for (heading, plan, expected) in [
        (Up, "", ""),
        (Right, "rrrUU", "forward 3, turn left, push 2"),
        (Up, "rRRr", "turn right, forward 1, push 2, forward 1"),
        (Left, "rl", "turn around, forward 1, turn around, forward 1"),
    ] {
        let start = Pose::new(Pos::new(9, 9), heading);
        assert_eq!(spoken(Commands::new(start, steps(plan))), expected);
    }
}

#[test]
fn a_run_too_long_for_one_command_splits() {
    let start = Pose::new(Pos::new(0, 0), Down);
    let mut commands = Commands::new(start, std::iter::repeat_n(Down, 65_537));
    assert_eq!(spoken(commands.by_ref()), "forward 65535, forward 2");
    assert_eq!(
        format!("{commands:?}"),
        "Commands(at row 1, column 0, facing Down)"
    );
}

/// Carries out `command` as a robot would, and returns the steps that it makes.
fn obey(pose: &mut Pose, command: Command) -> Vec<Step> {
    let way = pose.heading;
    let (heading, steps) = match command {
        Command::Forward(cells) => (way, vec![Step::Walk(way); cells.into()]),
        Command::Push(cells) => (way, vec![Step::Push(way); cells.into()]),
        Command::TurnLeft => (way.turned_left(), vec![]),
        Command::TurnRight => (way.turned_right(), vec![]),
        Command::TurnAround => (way.opposite(), vec![]),
    };
    let pos = (steps.iter()).fold(pose.pos, |pos, _| pos.neighbor(way).unwrap());
    *pose = Pose::new(pos, heading);
    steps
}

#[test]
fn a_robot_that_obeys_the_fewest_commands_makes_the_same_steps() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..2000 {
        let letters =
            (0..rng.usize(..12)).map(|_| char::from(rng.choice(*b"uuuuurdlURDL").unwrap()));
        let plan = Vec::from_iter(steps(&String::from_iter(letters)));
        let start = Pose::new(Pos::new(16, 16), rng.choice(Direction::ALL).unwrap());

        let mut commands = Commands::new(start, plan.iter().copied());
        let (mut robot, mut made, mut count) = (start, vec![], 0);
        while let Some(command) = commands.next() {
            made.extend(obey(&mut robot, command));
            assert_eq!(commands.pose(), robot);
            count += 1;
        }
        assert_eq!(made, plan);
        let ways = plan.iter().map(|step| step.direction());
        let ways = Vec::from_iter([start.heading].into_iter().chain(ways));
        let turns = ways.chunk_by(PartialEq::eq).count() - 1;
        assert_eq!(count, turns + plan.chunk_by(PartialEq::eq).count());
    }
}
