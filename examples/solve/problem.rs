//! A map with its marks, and the calls that solve it.

use crate::answer::{Answer, Solved};
use crate::chart::{AnyGrid, SMALL, small};
use crate::failure::Failure;
use crate::options::Options;
use crate::weighted::{self, Weights};
use gridstep::{
    BoxTask, CellSet, Grid, HeadingPusher, HeadingWalker, InputError, Map, Maze, Pos, Pusher,
    Racer, RunTimes, Unknown, Walker,
};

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

    pub fn solve(self, title: String, options: &Options) -> Result<Solved, Failure> {
        let answer = match &self.floor {
            Floor::Maze(maze) => self.small_walk(
                &maze.view(options.unknown.unwrap_or(Unknown::Closed)),
                options,
            ),
            Floor::Grid(grid) => match (self.task(), options.needs_small_map()) {
                (Some(task), _) => {
                    let other_boxes = CellSet::of(&self.other_boxes)?;
                    push(
                        &small(grid, "a box")?.with_walls(&other_boxes),
                        task,
                        options,
                    )
                }
                (None, Some(option)) => self.small_walk(&small(grid, option)?, options),
                (None, None) => {
                    weighted::walk(&self, options).unwrap_or_else(|| self.walk(&**grid))
                }
            },
        }?;
        let waypoints = options.waypoints.then(|| self.waypoints(answer.as_ref()));
        Ok(Solved {
            title,
            waypoints: waypoints.transpose()?.flatten(),
            problem: self,
            answer,
            is_priced: options.costs.is_some() || options.move_prices().is_some(),
            notes: Vec::new(),
        })
    }

    /// Legs know nothing of weights, so the slow cells that the route does not touch count as walls.
    fn waypoints(&self, answer: Option<&Answer>) -> Result<Option<Vec<Pos>>, Failure> {
        let (Floor::Grid(grid), None) = (&self.floor, self.box_at) else {
            let what = self.box_at.map_or("is a maze", |_| "has a box");
            let refusal = format!("--waypoints is for a walk on a grid, and this {what}");
            return Err(Failure::new(refusal));
        };
        let Some(answer) = answer else {
            return Ok(None);
        };
        let route = answer.moves.iter().map(|step| step.bearing);
        let (mut fast, mut at) = (AnyGrid::clone(grid), self.from);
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
        Ok(Some(fast.waypoints(self.from, route).collect()))
    }

    fn small_walk(
        &self,
        map: &impl Map<SMALL>,
        options: &Options,
    ) -> Result<Option<Answer>, InputError> {
        if let Some(times) = &options.race {
            return race(map, self, times);
        }
        if let Some(costs) = options.costs {
            let mut walker = HeadingWalker::new();
            let route = walker.route(
                map,
                self.from,
                options.heading,
                &CellSet::of(&self.goals)?,
                costs,
            )?;
            return Ok(route.map(|route| Answer::new(route.cost(), route)));
        }
        self.walk(map)
    }

    fn walk<const ROWS: usize, const COLS: usize, const WORDS: usize>(
        &self,
        map: &impl Map<ROWS, COLS, WORDS>,
    ) -> Result<Option<Answer>, InputError> {
        let mut walker = Walker::new();
        let route = match self.goals[..] {
            [goal] => walker.route(map, self.from, goal)?,
            _ => walker.route_to_any(map, self.from, &CellSet::of(&self.goals)?)?,
        };
        Ok(route.map(|route| Answer::new(route.moves(), route)))
    }
}

fn push(
    grid: &Grid<SMALL>,
    task: BoxTask,
    options: &Options,
) -> Result<Option<Answer>, InputError> {
    if let Some(costs) = options.costs {
        let mut pusher = HeadingPusher::new();
        let plan = pusher.plan(grid, task, options.heading, costs)?;
        return Ok(plan.map(|plan| Answer::new(plan.cost(), plan)));
    }
    let mut pusher = Pusher::new();
    let plan = pusher.plan(grid, task)?;
    Ok(plan.map(|plan| Answer::new(plan.pushes(), plan)))
}

fn race(
    map: &impl Map<SMALL>,
    problem: &Problem,
    times: &RunTimes,
) -> Result<Option<Answer>, InputError> {
    let mut racer = Racer::new();
    let race = racer.race(map, problem.from, &CellSet::of(&problem.goals)?, times)?;
    Ok(race.map(|race| Answer {
        total: race.time(),
        moves: race.directions().map(Into::into).collect(),
        maneuvers: Some(race.collect()),
    }))
}
