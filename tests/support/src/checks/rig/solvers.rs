//! How a puzzle is put to each solver.

use super::{Opening, Outcome, Question};
use crate::checks::convert::{cell, cells, direction, pos, pose, set_of};
use crate::checks::pace::{Progress, until_ready};
use crate::checks::puzzle::Puzzle;
use crate::reference::board::Cell;
use gridstep::{BoxTask, CellSet, Costs, Direction, Grid, InputError, Map, Pos, Pose};
use gridstep::{HeadingPusher, HeadingWalker, Pusher, Search, Step, Walker};

/// The calls of a [`Rig`](super::Rig) that differ between solvers, on maps of type `M`.
pub trait Ask<M> {
    fn search(&mut self) -> &mut impl Search<M, Step: Into<Step>>;
    fn count(&mut self, map: &M, puzzle: &Puzzle) -> Outcome<u32>;
    fn open(&mut self, map: &M, puzzle: &Puzzle, take: usize) -> Outcome<Opening>;
    fn begin(&mut self, map: &M, puzzle: &Puzzle) -> Result<(), InputError>;

    fn go_on(&mut self, map: &M, slices: u16) -> Progress<Option<u32>> {
        self.search().resume(map, slices)
    }

    fn survey(&mut self, _: &M, _: &Puzzle, question: Question) -> Result<Vec<Cell>, InputError> {
        panic!("{question:?} is for another solver")
    }
}

fn opening(total: u32, steps: impl Iterator<Item: Into<Step>>, take: usize) -> Opening {
    let steps = steps.take(take).map(Into::into).collect();
    Opening { total, steps }
}

fn task(puzzle: &Puzzle) -> BoxTask {
    BoxTask {
        player: pos(puzzle.start.player),
        box_at: pos(puzzle.start.cargo()),
        target: pos(puzzle.goals[0]),
    }
}

fn robot(puzzle: &Puzzle) -> (Pos, Option<Direction>, Costs) {
    let (prices, heading) = (puzzle.prices, puzzle.heading.map(direction));
    let costs = Costs::new(prices.step as u16, prices.push as u16, prices.turn as u16);
    (pos(puzzle.start.player), heading, costs)
}

fn dock(puzzle: &Puzzle) -> Option<Pose> {
    (puzzle.last_heading).map(|heading| pose(puzzle.goals[0], heading))
}

#[derive(Default)]
pub struct Walking<const R: usize, const C: usize, const W: usize> {
    walker: Walker<R, C, W>,
    /// Those of the last start, if it had several. The walker has no room for them.
    goals: Option<CellSet<R, C, W>>,
}

impl<const R: usize, const C: usize, const W: usize, M: Map<R, C, W>> Ask<M> for Walking<R, C, W> {
    fn search(&mut self) -> &mut impl Search<M, Step: Into<Step>> {
        &mut self.walker
    }

    fn count(&mut self, map: &M, puzzle: &Puzzle) -> Outcome<u32> {
        let from = pos(puzzle.start.player);
        match puzzle.aims() {
            &[goal] => self.walker.moves(map, from, pos(goal)),
            goals => self.walker.moves_to_any(map, from, &set_of(goals)),
        }
    }

    fn open(&mut self, map: &M, puzzle: &Puzzle, take: usize) -> Outcome<Opening> {
        let from = pos(puzzle.start.player);
        self.goals = None;
        let route = match puzzle.aims() {
            &[goal] => self.walker.route(map, from, pos(goal))?,
            goals => self.walker.route_to_any(map, from, &set_of(goals))?,
        };
        Ok(route.map(|route| {
            assert_eq!(route.len(), route.moves() as usize);
            opening(route.moves(), route, take)
        }))
    }

    fn begin(&mut self, map: &M, puzzle: &Puzzle) -> Result<(), InputError> {
        let (from, goals) = (pos(puzzle.start.player), puzzle.aims());
        self.goals = (goals.len() != 1).then(|| set_of(goals));
        match &self.goals {
            None => self.walker.start(map, from, pos(goals[0])),
            Some(goals) => self.walker.start_to_any(map, from, goals),
        }
    }

    fn survey(&mut self, map: &M, it: &Puzzle, ask: Question) -> Result<Vec<Cell>, InputError> {
        let (walker, from) = (&mut self.walker, pos(it.start.player));
        Ok(match ask {
            Question::CellsWithin(moves) => cells(walker.cells_within(map, from, moves)?),
            Question::NearestReachable(to) => {
                vec![cell(nearest_both_ways(walker, map, from, pos(to))?)]
            }
            _ => panic!("{ask:?} is for a pusher"),
        })
    }

    fn go_on(&mut self, map: &M, slices: u16) -> Progress<Option<u32>> {
        match &self.goals {
            None => self.walker.resume(map, slices),
            Some(goals) => self.walker.resume_to_any(map, goals, slices),
        }
    }
}

/// In slices the walker must choose the same cell, and give the plain route to it.
fn nearest_both_ways<const R: usize, const C: usize, const W: usize>(
    walker: &mut Walker<R, C, W>,
    map: &impl Map<R, C, W>,
    from: Pos,
    to: Pos,
) -> Result<Pos, InputError> {
    let sliced = walker.start_toward(map, from, to).map(|()| {
        assert_eq!(walker.resume(map, 1), Err(InputError::GoalNotChosen));
        let moves = until_ready(|| walker.resume_toward(map, 1)).unwrap();
        let steps = Vec::from_iter(std::iter::from_fn(|| walker.next_move(map).unwrap()));
        let end = walker.end().expect("a route, if only of no move");
        assert_eq!(moves, Some(steps.len() as u32));
        assert!(walker.route(map, from, end).unwrap().unwrap().eq(steps));
        end
    });
    let nearest = walker.nearest_reachable(map, from, to);
    assert_eq!(sliced, nearest, "in slices (left)");
    nearest
}

impl<const R: usize, const C: usize, M: Map<R, C>> Ask<M> for HeadingWalker<R, C> {
    fn count(&mut self, map: &M, puzzle: &Puzzle) -> Outcome<u32> {
        let (from, heading, costs) = robot(puzzle);
        match dock(puzzle) {
            Some(dock) => self.cost_to_pose(map, from, heading, dock, costs),
            None => self.cost(map, from, heading, &set_of(&puzzle.goals), costs),
        }
    }

    fn open(&mut self, map: &M, puzzle: &Puzzle, take: usize) -> Outcome<Opening> {
        let (from, heading, costs) = robot(puzzle);
        let route = match dock(puzzle) {
            Some(dock) => self.route_to_pose(map, from, heading, dock, costs)?,
            None => self.route(map, from, heading, &set_of(&puzzle.goals), costs)?,
        };
        let mut opening = route.map(|route| opening(route.cost(), route, take / 2));
        // The solver's own call goes on where the iterator has stopped.
        if let Some(Opening { steps, .. }) = &mut opening {
            while steps.len() < take
                && let Some(way) = self.next_move(map)?
            {
                steps.push(way.into());
            }
        }
        Ok(opening)
    }

    fn begin(&mut self, map: &M, puzzle: &Puzzle) -> Result<(), InputError> {
        let (from, heading, costs) = robot(puzzle);
        match dock(puzzle) {
            Some(dock) => self.start_to_pose(map, from, heading, dock, costs),
            None => self.start(map, from, heading, &set_of(&puzzle.goals), costs),
        }
    }

    fn search(&mut self) -> &mut impl Search<M, Step: Into<Step>> {
        self
    }
}

impl<const R: usize, const C: usize> Ask<Grid<R, C>> for Pusher<R, C> {
    fn count(&mut self, grid: &Grid<R, C>, puzzle: &Puzzle) -> Outcome<u32> {
        self.pushes(grid, task(puzzle))
    }

    fn open(&mut self, grid: &Grid<R, C>, puzzle: &Puzzle, take: usize) -> Outcome<Opening> {
        let plan = self.plan(grid, task(puzzle))?;
        Ok(plan.map(|plan| opening(plan.pushes(), plan, take)))
    }

    fn begin(&mut self, grid: &Grid<R, C>, puzzle: &Puzzle) -> Result<(), InputError> {
        self.start(grid, task(puzzle))
    }

    fn search(&mut self) -> &mut impl Search<Grid<R, C>, Step: Into<Step>> {
        self
    }

    fn survey(
        &mut self,
        grid: &Grid<R, C>,
        puzzle: &Puzzle,
        question: Question,
    ) -> Result<Vec<Cell>, InputError> {
        let BoxTask { player, box_at, .. } = task(puzzle);
        Ok(cells(match question {
            Question::ReachableCells => self.reachable_cells(grid, player, box_at)?,
            Question::DeadCells => self.dead_cells(grid, &set_of(&puzzle.goals))?,
            _ => panic!("{question:?} is for a walker"),
        }))
    }
}

impl<const R: usize, const C: usize> Ask<Grid<R, C>> for HeadingPusher<R, C> {
    fn count(&mut self, grid: &Grid<R, C>, puzzle: &Puzzle) -> Outcome<u32> {
        let (_, heading, costs) = robot(puzzle);
        self.cost(grid, task(puzzle), heading, costs)
    }

    fn open(&mut self, grid: &Grid<R, C>, puzzle: &Puzzle, take: usize) -> Outcome<Opening> {
        let (_, heading, costs) = robot(puzzle);
        let plan = self.plan(grid, task(puzzle), heading, costs)?;
        Ok(plan.map(|plan| opening(plan.cost(), plan, take)))
    }

    fn begin(&mut self, grid: &Grid<R, C>, puzzle: &Puzzle) -> Result<(), InputError> {
        let (_, heading, costs) = robot(puzzle);
        self.start(grid, task(puzzle), heading, costs)
    }

    fn search(&mut self) -> &mut impl Search<Grid<R, C>, Step: Into<Step>> {
        self
    }
}
