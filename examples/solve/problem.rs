//! A map with its marks, and the calls that solve it.

use crate::capacity::{AnyGrid, SMALL, small};
use crate::failure::Failure;
use crate::moves::Move;
use crate::options::Options;
use crate::race;
use crate::weighted;
use crate::weights::Weights;
use gridstep::{
    BoxTask, CellSet, Command, Commands, Direction, Grid, HeadingPusher, HeadingWalker, InputError,
    Maneuver, Map, Maze, Pos, Pose, Pusher, Step, Walker,
};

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

pub struct Answer {
    /// Moves, pushes, with prices or weights the cost, or the time of a speed run.
    pub total: u32,
    pub moves: Vec<Move>,
    /// Only in a speed run.
    pub maneuvers: Option<Vec<Maneuver>>,
}

pub struct Solved {
    pub title: String,
    pub problem: Problem,
    pub answer: Option<Answer>,
    pub is_priced: bool,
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
            Floor::Maze(maze) => self.small_walk(&maze.view(options.unknown), options),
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
        Ok(Solved {
            title,
            problem: self,
            answer,
            is_priced: options.costs.is_some() || options.move_prices().is_some(),
        })
    }

    fn small_walk(
        &self,
        map: &impl Map<SMALL>,
        options: &Options,
    ) -> Result<Option<Answer>, InputError> {
        if let Some(times) = &options.race {
            return race::solve(map, self, times);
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
        let mut answers = Vec::new();
        for &goal in &self.goals {
            let route = walker.route(map, self.from, goal)?;
            answers.extend(route.map(|route| Answer::new(route.moves(), route)));
        }
        Ok(answers.into_iter().min_by_key(|answer| answer.total))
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

impl Answer {
    pub fn new(total: u32, moves: impl Iterator<Item: Into<Move>>) -> Self {
        let moves = moves.map(Into::into).collect();
        Self {
            total,
            moves,
            maneuvers: None,
        }
    }

    /// In LURD: lower case walks, upper case pushes. A diagonal is its digit on a keypad.
    pub fn plan(&self) -> String {
        self.moves.iter().map(Move::to_string).collect()
    }

    /// All the moves, unless there are diagonals.
    fn steps(&self) -> impl Iterator<Item = Step> + Clone {
        self.moves.iter().map_while(|step| step.straight())
    }

    /// With no heading given, the robot starts out facing its first step.
    pub fn commands(&self, from: Pos, heading: Option<Direction>) -> Vec<Command> {
        let heading = heading.or(self.steps().next().map(Step::direction));
        let start = Pose::new(from, heading.unwrap_or(Direction::Up));
        Commands::new(start, self.steps()).collect()
    }
}

impl Solved {
    pub fn steps(&self) -> impl Iterator<Item = Step> + Clone {
        self.answer.iter().flat_map(Answer::steps)
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.answer
            .iter()
            .flat_map(|answer| answer.moves.iter().copied())
    }

    /// Such as "3 pushes in 13 steps".
    pub fn summary(&self) -> String {
        let Some(answer) = &self.answer else {
            return "no solution".into();
        };
        let counted = |count, one, many| format!("{count} {}", if count == 1 { one } else { many });
        let steps = answer.moves.len();
        let length = if self.problem.box_at.is_some() {
            let pushes = self
                .steps()
                .filter(|step| matches!(step, Step::Push(_)))
                .count();
            counted(pushes, "push", "pushes") + " in " + &counted(steps, "step", "steps")
        } else {
            counted(steps, "move", "moves")
        };
        if answer.maneuvers.is_some() {
            format!("time {}, {length}", answer.total)
        } else if self.is_priced {
            format!("cost {}, {length}", answer.total)
        } else {
            length
        }
    }
}
