//! The mouse for mms, run as a process against a stand-in for the simulator. The stand-in counts as
//! the simulator does, from the bottom left, and uses nothing of gridstep.

use std::collections::{BTreeSet, HashSet};
use std::io::{BufRead, BufReader, Write};
use std::iter::successors;
use std::process::{Command, Stdio};

type Cell = (usize, usize);

/// North, east, south and west.
const STEPS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// Wider than it is high. The way north looks shortest, and is a dead end.
const MAZE: &str = "\
+---+---+---+---+---+---+---+
|           |               |
+   +---+   +   +---+---+   +
|   |       |           |   |
+   +---+---+---+---+   +   +
|       |   |           |   |
+   +   +   +---+---+---+   +
|   |   |                   |
+   +---+   +---+   +---+   +
|           |           |   |
+---+---+---+---+---+---+---+";

struct StandIn {
    lines: Vec<Vec<u8>>,
    at: Cell,
    heading: usize,
    /// The button is pressed once the mouse has made this many moves.
    reset_after: Option<usize>,
    moves: usize,
    /// As the simulator scores the run since the mouse last left the start.
    score: usize,
    walls_shown: usize,
}

impl StandIn {
    fn new(maze: &str) -> Self {
        Self {
            lines: maze.lines().rev().map(Vec::from).collect(),
            at: (0, 0),
            heading: 0,
            reset_after: None,
            moves: 0,
            score: 0,
            walls_shown: 0,
        }
    }

    fn step(&self, (x, y): Cell, side: usize) -> Option<Cell> {
        let (east, north) = STEPS[side % 4];
        let line = &self.lines[(2 * y + 1).wrapping_add_signed(north)];
        let is_open = line[(4 * x + 2).wrapping_add_signed(2 * east)] == b' ';
        is_open.then(|| (x.wrapping_add_signed(east), y.wrapping_add_signed(north)))
    }

    /// The real simulator ignores a command that it does not know. This one fails the test.
    fn answer(&mut self, command: &str) -> Option<String> {
        let number = |word: &str| word.parse::<usize>().unwrap();
        let wall = |quarters| self.step(self.at, self.heading + quarters).is_none();
        let is_pressed = self.reset_after.is_some_and(|moves| self.moves >= moves);
        match Vec::from_iter(command.split(' '))[..] {
            ["mazeWidth"] => return Some((self.lines[0].len() / 4).to_string()),
            ["mazeHeight"] => return Some((self.lines.len() / 2).to_string()),
            ["wallLeft"] => return Some(wall(3).to_string()),
            ["wallFront"] => return Some(wall(0).to_string()),
            ["wallRight"] => return Some(wall(1).to_string()),
            ["wasReset"] => return Some(is_pressed.to_string()),
            ["setColor", x, y, "G"] => {
                assert_eq!((number(x), number(y)), self.at);
                return None;
            }
            ["setWall", x, y, side] => {
                let side = "nesw".find(side).unwrap();
                assert_eq!(self.step((number(x), number(y)), side), None, "{command}");
                self.walls_shown += 1;
                return None;
            }
            ["turnLeft"] => (self.heading, self.score) = (self.heading + 3, self.score + 1),
            ["turnRight"] => (self.heading, self.score) = (self.heading + 1, self.score + 1),
            ["moveForward", cells] => {
                (0..number(cells)).for_each(|_| self.forward());
                self.score += 1;
            }
            ["ackReset"] => (self.at, self.heading, self.reset_after) = ((0, 0), 0, None),
            _ => panic!("unknown command {command:?}"),
        }
        Some("ack".to_owned())
    }

    fn forward(&mut self) {
        if self.at == (0, 0) {
            // The simulator starts a run with its first move, so a turn before that is free.
            self.score = 0;
        }
        self.at = self.step(self.at, self.heading).expect("a crash");
        self.moves += 1;
        self.score += 1;
        assert!(self.moves < 1000, "the mouse goes round in circles");
    }

    fn best_score_to(&self, goal: Cell) -> usize {
        let (mut done, mut open) = (
            HashSet::new(),
            BTreeSet::from([(0, (0, 0), 0), (0, (0, 0), 1)]),
        );
        loop {
            let (score, cell, heading) = open.pop_first().unwrap();
            if cell == goal {
                return score;
            }
            if done.insert((cell, heading)) {
                open.extend([1, 3].map(|turn| (score + 1, cell, (heading + turn) % 4)));
                let ahead = successors(Some(cell), |&cell| self.step(cell, heading));
                open.extend(
                    ahead
                        .zip(score + 1..)
                        .map(|(cell, score)| (score, cell, heading)),
                );
            }
        }
    }

    /// Whether the mouse ended well, and what it logged.
    fn run(&mut self) -> (bool, String) {
        let mut mouse = Command::new(env!("CARGO"))
            .args(["run", "--quiet", "--example=mms", "--profile=test"])
            .current_dir(env!("CARGO_MANIFEST_DIR"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut answers = mouse.stdin.take().unwrap();
        for command in BufReader::new(mouse.stdout.take().unwrap()).lines() {
            if let Some(answer) = self.answer(&command.unwrap()) {
                writeln!(answers, "{answer}").unwrap();
            }
        }
        let output = mouse.wait_with_output().unwrap();
        let log = String::from_utf8(output.stderr).unwrap();
        (output.status.success(), log)
    }
}

/// To the centre, the stairs are 9 moves and 5 turns, and the way round 15 moves and 3 turns. Only a
/// mouse that overprices turns takes the way round.
const STAIRS: &str = "\
+---+---+---+---+---+---+---+
|                           |
+   +   +---+   +   +---+   +
|   |       |               |
+   +   +   +---+---+   +   +
|   |   |                   |
+   +   +   +---+   +---+---+
|   |   |   |       |       |
+   +---+   +---+---+---+---+
|   |       |       |       |
+---+---+---+---+---+---+---+";

#[test]
fn it_explores_and_then_runs_for_the_best_score_whenever_it_is_reset() {
    for maze in [MAZE, STAIRS] {
        let contest = |reset_after| {
            let mut simulator = StandIn::new(maze);
            simulator.reset_after = reset_after;
            let (has_ended_well, log) = simulator.run();
            assert!(has_ended_well, "{log}");
            assert_eq!((simulator.at, simulator.reset_after), ((3, 2), None));
            assert_eq!(simulator.score, simulator.best_score_to((3, 2)));
            assert!(simulator.walls_shown > 20);
            simulator.moves
        };
        let moves = contest(None);
        // The last two come during the final run.
        for reset_after in [3, moves - 3, moves] {
            assert!(contest(Some(reset_after)) > reset_after);
        }
    }
}

/// Both ways to the centre have two turns, but the way east begins with one, which is free.
const EAST: &str = "\
+---+---+---+---+---+---+---+
|                           |
+   +   +   +   +   +   +   +
|                           |
+---+---+---+---+   +   +   +
|           |   |           |
+---+---+---+   +   +   +   +
|               |           |
+   +---+---+   +   +   +   +
|               |           |
+---+---+---+---+---+---+---+";

#[test]
fn a_turn_before_the_first_move_is_free() {
    let mut simulator = StandIn::new(EAST);
    assert!(simulator.run().0);
    assert_eq!(simulator.score, simulator.best_score_to((3, 2)));
}

#[test]
fn it_says_why_it_cannot_run() {
    let walled_off = "+---+---+---+\n|   |   |   |\n+---+---+---+";
    let (has_ended_well, log) = StandIn::new(walled_off).run();
    assert!(!has_ended_well && log.contains("walled off"), "{log}");

    let too_wide = ["+---", "|   ", "+---"].map(|cell| cell.repeat(33) + "+");
    let (has_ended_well, log) = StandIn::new(&too_wide.join("\n")).run();
    assert!(!has_ended_well && log.contains("33 columns"), "{log}");
}
