//! The `mouse` target: any readings, bumps and calls in a true maze, and then a contest with true
//! readings, which must come right whatever went before.

mod script;

pub use script::{Best, Call, Contest, Reading};

use super::ShowOnPanic;
use super::convert::{cell, dir, direction, maze_of, pos, pose, set_of};
use super::pace::{Progress, until_ready};
use super::race::run_times;
use crate::reference::board::{Board, Cell, Dir, Edge};
use crate::reference::explorer::{sides, unknown_maze};
use crate::reference::heading::least_cost;
use crate::reference::race::least_time;
use crate::reference::walk::fewest_moves;
use gridstep::{
    Advice, CellSet, Costs, HeadingWalker, InputError, Mouse, NextMove, Pose, Racer, RunTimes, Wall,
};
use std::task::Poll;

/// Plays a contest. Returns the cells driven, if the mouse ends with a run.
#[cfg_attr(fuzzing, inline)]
pub fn check(contest: &Contest) -> Option<usize> {
    let _shown = ShowOnPanic(contest);
    match contest.puzzle.capacity {
        #[cfg(fuzzing)]
        (32, 1) => Arena::<32, 1>::play(contest),
        #[cfg(fuzzing)]
        (5, 6) => Arena::<5, 6>::play(contest),
        #[cfg(fuzzing)]
        (16, 16) => Arena::<16, 16>::play(contest),
        #[cfg(fuzzing)]
        _ => Arena::<32, 32>::play(contest),
        #[cfg(not(fuzzing))]
        _ => Arena::<12, 16>::play(contest),
    }
}

enum Lent<const ROWS: usize, const COLS: usize> {
    Nothing,
    Walker(Box<HeadingWalker<ROWS, COLS>>, Costs),
    Racer(Box<(Racer<ROWS, COLS>, RunTimes)>),
}

impl<const ROWS: usize, const COLS: usize> Lent<ROWS, COLS> {
    fn step(
        &mut self,
        mouse: &mut Mouse<ROWS, COLS>,
        at: Pose,
        [left, front, right]: [Wall; 3],
    ) -> Result<Advice, InputError> {
        match self {
            Lent::Nothing => mouse.step(at, left, front, right),
            Lent::Walker(walker, costs) => {
                mouse.step_with(&mut **walker, costs, at, left, front, right)
            }
            Lent::Racer(lent) => mouse.step_with(&mut lent.0, &lent.1, at, left, front, right),
        }
    }

    fn resume(&mut self, mouse: &mut Mouse<ROWS, COLS>, slices: u16) -> Progress<Advice> {
        match self {
            Lent::Nothing => mouse.resume(slices),
            Lent::Walker(walker, costs) => mouse.resume_with(&mut **walker, costs, slices),
            Lent::Racer(lent) => mouse.resume_with(&mut lent.0, &lent.1, slices),
        }
    }
}

struct Arena<'a, const ROWS: usize, const COLS: usize> {
    contest: &'a Contest,
    mouse: Mouse<ROWS, COLS>,
    lent: Lent<ROWS, COLS>,
    at: Cell,
    heading: Dir,
    /// The passages that it has been told are open, and those that it has driven.
    seen: Board,
    driven: Board,
    /// The last `Go`, until the mouse learns how it went.
    went: Option<(Cell, Dir)>,
    has_been_misled: bool,
    cells_driven: usize,
}

impl<'a, const ROWS: usize, const COLS: usize> Arena<'a, ROWS, COLS> {
    fn play(contest: &'a Contest) -> Option<usize> {
        let (puzzle, prices) = (&contest.puzzle, contest.puzzle.prices);
        let nothing = Board::filled(puzzle.board.size(), true, Edge::Closed);
        let mut arena = Self {
            contest,
            mouse: Mouse::new(),
            lent: match &contest.best {
                Best::ByMoves => Lent::Nothing,
                Best::ByTurns => Lent::Walker(
                    Box::default(),
                    Costs::walking(prices.step as u16, prices.turn as u16),
                ),
                Best::ByTime(times) => Lent::Racer(Box::new((Racer::new(), run_times(times)))),
            },
            at: puzzle.start.player,
            heading: contest.heading(),
            seen: nothing.clone(),
            driven: nothing,
            went: None,
            has_been_misled: false,
            cells_driven: 0,
        };
        arena.set_up();
        contest.calls.iter().for_each(|&call| arena.call(call));
        arena.finish()
    }

    fn world(&self) -> &'a Board {
        &self.contest.puzzle.board
    }

    fn here(&self) -> Pose {
        pose(self.at, self.heading)
    }

    fn set_up(&mut self) {
        let (here, (rows, cols)) = (self.here(), self.world().size());
        // A maze of the full size must work straight from `new`.
        if (rows, cols) != (ROWS, COLS) {
            self.mouse.reset(rows as u8, cols as u8).unwrap();
        }
        let (mouse, unknown) = (&mut self.mouse, unknown_maze(rows, cols));
        assert_eq!((mouse.rows(), mouse.cols()), (rows as u8, cols as u8));
        assert_eq!(mouse.maze(), maze_of(&unknown));
        assert_eq!(mouse.begin(here, &CellSet::new()), Err(InputError::NoGoals));
        assert_eq!(self.mouse.run_move(here), Err(InputError::NoGoals));
        self.begin();
        assert_eq!(self.mouse.resume(1), Err(InputError::NothingToRead));
    }

    fn begin(&mut self) {
        let puzzle = &self.contest.puzzle;
        let start = pose(puzzle.start.player, self.contest.heading());
        self.mouse.begin(start, &set_of(&puzzle.goals)).unwrap();
        self.went = None;
    }

    fn call(&mut self, call: Call) {
        match call {
            Call::Steps(count, readings) => (0..count).for_each(|_| _ = self.step(readings, true)),
            Call::Slip => _ = self.step([Reading::True; 3], false),
            Call::Sliced(slices) => {
                let (here, walls) = (self.here(), self.sense([Reading::True; 3]));
                let (mut twin, [left, front, right]) = (self.mouse.clone(), walls);
                self.mouse.start_step(here, left, front, right).unwrap();
                let advice = until_ready(|| self.lent.resume(&mut self.mouse, slices)).unwrap();
                assert_eq!(self.mouse.resume(0), Ok(Poll::Ready(advice)));
                assert_eq!(self.lent.step(&mut twin, here, walls), Ok(advice));
                self.follow(advice, true);
            }
            Call::Abandon(slices, readings) => {
                let (here, [left, front, right]) = (self.here(), self.sense(readings));
                self.mouse.start_step(here, left, front, right).unwrap();
                if let Poll::Ready(advice) = self.lent.resume(&mut self.mouse, slices).unwrap() {
                    self.follow(advice, true);
                }
            }
            Call::Move(to, heading, is_told) => {
                // Untold, it would take either end of its last `Go` for the outcome of that.
                let is_an_end = |(from, way)| {
                    from == to || self.world().neighbor(from, way) == Some(to) && way == heading
                };
                if is_told || self.went.is_some_and(is_an_end) {
                    self.begin();
                }
                (self.at, self.heading) = (to, heading);
            }
            Call::Run(from, heading) => self.check_run(from, heading),
            Call::SaveAndLoad => {
                let (maze, mut record, mut expected) = (self.mouse.maze(), [0; 520], [0; 520]);
                assert_eq!(self.mouse.pack(&mut record), Ok(self.mouse.packed_len()));
                assert_eq!(
                    (maze.pack(&mut expected), record),
                    (Ok(maze.packed_len()), expected)
                );
                assert!(self.mouse.load(&record[..7]).is_err());
                assert_eq!(self.mouse.load(&record), Ok(maze.packed_len()));
                assert_eq!(self.mouse.maze(), maze);
                self.went = None;
            }
            Call::Brief => {
                let (mut walls, mut record) = (self.world().clone(), [0; 520]);
                for (at, side) in self.world().inner_sides() {
                    let is_open = self.world().step(at, side).is_some();
                    walls.set_edge(at, side, if is_open { Edge::Unknown } else { Edge::Closed });
                }
                maze_of::<ROWS, COLS>(&walls).pack(&mut record).unwrap();
                self.mouse.load(&record).unwrap();
                self.forget();
            }
            Call::Reset => {
                assert!(self.mouse.reset(ROWS as u8 + 1, 1).is_err());
                (self.mouse.reset(self.mouse.rows(), self.mouse.cols())).unwrap();
                self.forget();
            }
        }
    }

    fn forget(&mut self) {
        self.driven = Board::filled(self.world().size(), true, Edge::Closed);
        (self.seen, self.went, self.has_been_misled) = (self.driven.clone(), None, false);
    }

    /// Gives the readings for the next step, and notes what the mouse will learn from it.
    fn sense(&mut self, readings: [Reading; 3]) -> [Wall; 3] {
        if let Some((from, way)) = self.went.take() {
            // If it has been put down elsewhere, it learns nothing.
            if from == self.at {
                self.driven.set_edge(from, way, Edge::Closed);
            } else if self.world().neighbor(from, way) == Some(self.at) && way == self.heading {
                self.driven.set_edge(from, way, Edge::Open);
            }
        }
        self.has_been_misled |= readings.contains(&Reading::Wrong);
        std::array::from_fn(|nth| {
            let side = sides(self.heading)[nth];
            let is_open = self.world().step(self.at, side).is_some();
            if readings[nth] == Reading::Unsure {
                Wall::Unknown
            } else if is_open == (readings[nth] == Reading::True) {
                self.seen.set_edge(self.at, side, Edge::Open);
                Wall::Open
            } else {
                Wall::Closed
            }
        })
    }

    fn step(&mut self, readings: [Reading; 3], has_grip: bool) -> Advice {
        let (here, walls) = (self.here(), self.sense(readings));
        let advice = self.lent.step(&mut self.mouse, here, walls).unwrap();
        assert_eq!(self.mouse.pose(), here);
        self.follow(advice, has_grip);
        advice
    }

    fn follow(&mut self, advice: Advice, has_grip: bool) {
        let start = self.contest.puzzle.start.player;
        match advice {
            Advice::Go(way) => {
                self.heading = dir(way);
                assert!(
                    self.seen.step(self.at, self.heading).is_some(),
                    "it drives blind"
                );
                self.went = Some((self.at, self.heading));
                self.has_been_misled |= !has_grip;
                if let Some(next) = self
                    .world()
                    .step(self.at, self.heading)
                    .filter(|_| has_grip)
                {
                    (self.at, self.cells_driven) = (next, self.cells_driven + 1);
                }
            }
            Advice::Face(way) => self.heading = dir(way),
            Advice::Ready => {
                assert_eq!(self.at, start, "it is ready, but not at home");
                let best = self.best_on(&self.driven);
                assert!(best.is_some(), "it is ready, but has driven no run");
                if !self.has_been_misled {
                    assert_eq!(
                        best,
                        self.best_on(self.world()),
                        "its run (left) is not the best"
                    );
                }
            }
            _ => {
                let is_near_start = fewest_moves(self.world(), &[start], None)[self.at].is_some();
                let has_way = is_near_start && self.best_on(self.world()).is_some();
                assert!(
                    self.has_been_misled || !has_way,
                    "it says that there is no way"
                );
            }
        }
    }

    fn best_on(&self, board: &Board) -> Option<u64> {
        let puzzle = &self.contest.puzzle;
        let (start, heading) = (puzzle.start, Some(self.contest.heading()));
        let totals = match &self.contest.best {
            Best::ByMoves => fewest_moves(board, &[start.player], None),
            Best::ByTurns => least_cost(board, start, heading, puzzle.prices),
            Best::ByTime(times) => return least_time(board, start.player, &puzzle.goals, times),
        };
        puzzle.goals.iter().filter_map(|&goal| totals[goal]).min()
    }

    /// The run from any cell is a shortest one through just the passages that it has driven.
    fn check_run(&mut self, from: Cell, heading: Dir) {
        let mut here = pose(from, heading);
        if !self.world().contains(from) {
            let (mouse, off_map) = (&mut self.mouse, InputError::OffMap(here.pos));
            assert_eq!(mouse.run_move(here), Err(off_map));
            assert_eq!(self.lent.step(mouse, here, [Wall::Open; 3]), Err(off_map));
            for (start, goal) in [(from, (0, 0)), ((0, 0), from)] {
                let goals = [(0, 0), goal].map(pos).into_iter();
                let begun = mouse.begin_with_goal_list(pose(start, heading), goals);
                assert_eq!(begun, Err(off_map));
            }
            return;
        }
        let moves = fewest_moves(&self.driven, &self.contest.puzzle.goals, None);
        let mut next = until_ready(|| self.mouse.resume_run(here, 1)).unwrap();
        while let NextMove::Go(way) = next {
            let to = self.driven.step(cell(here.pos), dir(way));
            let to = to.expect("the run takes a passage that it has not driven");
            assert_eq!(moves[to].map(|moves| moves + 1), moves[cell(here.pos)]);
            here = pose(to, dir(way));
            next = self.mouse.run_move(here).unwrap();
        }
        assert_eq!(
            moves[cell(here.pos)],
            (next == NextMove::Arrived).then_some(0)
        );
    }

    fn finish(&mut self) -> Option<usize> {
        (self.at, self.heading) = (self.contest.puzzle.start.player, self.contest.heading());
        self.begin();
        let (cells, mut standing) = (self.world().rows * self.world().cols, 0);
        let advice = (0..100 * cells + 100).find_map(|_| {
            let (before, advice) = (self.at, self.step([Reading::True; 3], true));
            standing = if self.at == before { standing + 1 } else { 0 };
            assert!(standing < 40, "it stays in one cell");
            matches!(advice, Advice::Ready | Advice::NoWay).then_some(advice)
        });
        let has_way = self.best_on(self.world()).is_some();
        assert!(advice.is_some(), "the contest never ends");
        assert_eq!(advice == Some(Advice::Ready), has_way, "{advice:?}");

        let maze = self.mouse.maze();
        for (at, side) in self.world().inner_sides() {
            let wall = maze.wall(pos(at), direction(side)).unwrap();
            assert_eq!(wall == Wall::Open, self.driven.step(at, side).is_some());
            let is_open = self.world().step(at, side).is_some();
            assert!(self.has_been_misled || wall != Wall::Closed || !is_open);
        }
        self.check_run(self.at, self.heading);
        has_way.then_some(self.cells_driven)
    }
}
