//! A map with its marks, and the calls that solve it.

use crate::answer::Answer;
use crate::chart::{AnyGrid, SMALL, small};
use crate::failure::Failure;
use crate::options::Options;
use crate::read::weights::Weights;
use gridstep::{
    BoxTask, CellSet, Grid, HeadingPusher, HeadingWalker, InputError, Map, Maze, Pos, Pusher,
    Racer, Unknown, Walker, WeightedWalker,
};

type Outcome = Result<Option<Answer>, InputError>;

#[derive(PartialEq)]
pub enum Floor {
    Grid(Box<AnyGrid>),
    Maze(Box<Maze<SMALL>>),
}

impl Floor {
    /// Rows and columns.
    pub fn size(&self) -> (u8, u8) {
        match self {
            Self::Grid(grid) => (grid.rows(), grid.cols()),
            Self::Maze(maze) => (maze.rows(), maze.cols()),
        }
    }
}

pub struct Problem {
    pub floor: Floor,
    pub from: Pos,
    /// One cell, but for a maze.
    pub goals: Vec<Pos>,
    /// Only on a grid. Without it, the problem is a walk.
    pub box_at: Option<Pos>,
    /// These stand still.
    pub other_boxes: Vec<Pos>,
    pub weights: Weights,
}

impl Problem {
    pub fn task(&self) -> Option<BoxTask> {
        Some(BoxTask {
            player: self.from,
            box_at: self.box_at?,
            target: *self.goals.first()?,
        })
    }

    /// `options_are` names those that need a walk on a grid.
    pub fn plain_grid(&self, options_are: &str) -> Result<&AnyGrid, Failure> {
        let what = match (&self.floor, self.box_at) {
            (Floor::Grid(grid), None) => return Ok(grid),
            (Floor::Grid(_), Some(_)) => "has a box",
            (Floor::Maze(_), _) => "is a maze",
        };
        let refusal = format!("{options_are} for a walk on a grid, and this {what}");
        Err(Failure::new(refusal))
    }

    pub fn solve(&self, options: &Options) -> Result<Option<Answer>, Failure> {
        if options.race.is_some() && self.box_at.is_some() {
            return Err(Failure::new(
                "--race is for a mouse, and this map has a box",
            ));
        }
        let mut answer = match (&self.floor, self.task(), options.needs_small_map()) {
            (Floor::Maze(maze), ..) => self.in_maze(maze, options),
            (Floor::Grid(grid), Some(task), _) => {
                let other_boxes = CellSet::of(&self.other_boxes)?;
                let grid = small(grid, "a box")?.with_walls(&other_boxes);
                push(&grid, task, options)
            }
            (Floor::Grid(grid), None, Some(option)) => self.drive(&small(grid, option)?, options),
            (Floor::Grid(grid), None, None) => self.on_grid(grid, options),
        }?;
        if options.waypoints {
            let grid = self.plain_grid("--waypoints is")?;
            if let Some(answer) = &mut answer {
                answer.waypoints = self.waypoints(grid, answer)?;
            }
        }
        Ok(answer)
    }

    /// Legs know nothing of weights, so the slow cells that the route does not touch count as walls.
    fn waypoints(&self, grid: &AnyGrid, answer: &Answer) -> Result<Vec<Pos>, InputError> {
        let route = answer.moves.iter().map(|step| step.bearing);
        let (mut fast, mut at) = (grid.clone(), self.from);
        for (pos, _) in self.weights.slow_cells() {
            fast.set_wall(pos)?;
        }
        for bearing in route.clone() {
            let to = at.neighbor_at(bearing).expect("a route stays on its map");
            for pos in [at, to, Pos::new(at.row, to.col), Pos::new(to.row, at.col)] {
                fast.set_floor(pos)?;
            }
            at = to;
        }
        Ok(fast.waypoints(self.from, route).collect())
    }

    fn on_grid(&self, grid: &AnyGrid, options: &Options) -> Outcome {
        let Some(prices) = options.move_prices() else {
            let mut walker = Walker::new();
            let route = walker.route(grid, self.from, self.goals[0])?;
            return Ok(route.map(|route| Answer::new(route.moves(), route)));
        };
        let (mut walker, goals) = (WeightedWalker::new(), CellSet::of(&self.goals)?);
        let route = walker.route(grid, &|pos| self.weights.at(pos), self.from, &goals, prices)?;
        Ok(route.map(|route| Answer::new(route.cost(), route)))
    }

    fn in_maze(&self, maze: &Maze<SMALL>, options: &Options) -> Outcome {
        let view = maze.view(options.unknown.unwrap_or(Unknown::Closed));
        let mut walker = Walker::new();
        let route = match self.goals[..] {
            _ if options.needs_small_map().is_some() => return self.drive(&view, options),
            [goal] => walker.route(&view, self.from, goal)?,
            _ => walker.route_to_any(&view, self.from, &CellSet::of(&self.goals)?)?,
        };
        Ok(route.map(|route| Answer::new(route.moves(), route)))
    }

    /// With `--costs`, or else `--race`.
    fn drive(&self, map: &impl Map<SMALL>, options: &Options) -> Outcome {
        let goals = CellSet::of(&self.goals)?;
        if let Some(costs) = options.costs {
            let mut walker = HeadingWalker::new();
            let route = walker.route(map, self.from, options.heading, &goals, costs)?;
            return Ok(route.map(|route| Answer::new(route.cost(), route)));
        }
        let (mut racer, times) = (Racer::new(), options.race.as_ref());
        let race = racer.race(
            map,
            self.from,
            &goals,
            times.expect("one of the two is given"),
        )?;
        Ok(race.map(|race| {
            let mut answer = Answer::new(race.time(), race.directions());
            answer.maneuvers = Some(race.collect());
            answer
        }))
    }
}

fn push(grid: &Grid<SMALL>, task: BoxTask, options: &Options) -> Outcome {
    if let Some(costs) = options.costs {
        let mut pusher = HeadingPusher::new();
        let plan = pusher.plan(grid, task, options.heading, costs)?;
        return Ok(plan.map(|plan| Answer::new(plan.cost(), plan)));
    }
    let mut pusher = Pusher::new();
    let plan = pusher.plan(grid, task)?;
    Ok(plan.map(|plan| Answer::new(plan.pushes(), plan)))
}
