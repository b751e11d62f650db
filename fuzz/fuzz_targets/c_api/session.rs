//! The twin of a solver with a route, a plan or a run: the solver, and what C promises beyond it.

use crate::compare::*;
use crate::input::{Heading, Spot};
use crate::twin::AnyMap;
use gridstep::*;
use gridstep_c::*;
use std::task::Poll;

type Reply<T> = Result<T, InputError>;

/// [`Search`], on either kind of map.
pub trait Solver: Default {
    fn resume(&mut self, map: &AnyMap, rule: Unknown, slices: u16) -> Reply<Poll<Option<u32>>>;
    fn step(&mut self, map: &AnyMap, rule: Unknown) -> Reply<Option<Step>>;
    fn command(&mut self, map: &AnyMap, rule: Unknown, robot: &mut Pose) -> Reply<Option<Command>>;
    fn rewind(&mut self);
    fn end(&self) -> Option<Pos>;
}

/// As `viewed`, for a plan. That cannot go on in a maze.
macro_rules! on_grid {
    ($map:ident, $unknown:expr => $body:expr) => {
        match ($map, $unknown) {
            (AnyMap::Grid($map), _) => $body,
            _ => Err(InputError::MapChanged(Pos::new(0, 0))),
        }
    };
}

macro_rules! solvers {
    ($view:ident: $($solver:ty),*) => {$(
        impl Solver for $solver {
            fn resume(&mut self, map: &AnyMap, rule: Unknown, slices: u16) -> Reply<Poll<Option<u32>>> {
                $view!(map, rule => Search::resume(self, map, slices))
            }

            fn step(&mut self, map: &AnyMap, rule: Unknown) -> Reply<Option<Step>> {
                Ok($view!(map, rule => Search::next_step(self, map))?.map(Into::into))
            }

            fn command(&mut self, map: &AnyMap, rule: Unknown, robot: &mut Pose) -> Reply<Option<Command>> {
                $view!(map, rule => Search::next_command(self, map, robot))
            }

            fn rewind(&mut self) {
                <$solver>::rewind(self);
            }

            fn end(&self) -> Option<Pos> {
                <$solver>::end(self)
            }
        }
    )*};
}

solvers!(viewed: Walker, HeadingWalker, Racer);
solvers!(on_grid: Pusher, HeadingPusher);

pub struct Session<S> {
    pub solver: Box<S>,
    /// How the solve saw unknown walls.
    pub rule: Unknown,
    pub from: Pos,
    heading: Option<Direction>,
    pub robot: Pose,
    has_answer: bool,
    is_unread: bool,
    /// By an `_all` function.
    is_copied: bool,
}

impl<S: Default> Default for Session<S> {
    fn default() -> Self {
        let from = Pos::new(0, 0);
        Self {
            solver: Box::default(),
            rule: Unknown::Open,
            from,
            heading: None,
            robot: Pose::new(from, Direction::Up),
            has_answer: false,
            is_unread: false,
            is_copied: false,
        }
    }
}

impl<S> Session<S> {
    /// For a use that leaves nothing to read.
    pub fn lend(&mut self) -> &mut S {
        self.has_answer = false;
        &mut self.solver
    }

    /// Whatever is wrong with a solve or a start, it ends the last answer.
    pub fn solve<T>(
        &mut self,
        (from, heading, rule): (Spot, Heading, Wanted<Unknown>),
        search: impl FnOnce(&mut S, Option<Direction>, Unknown) -> Wanted<T>,
    ) -> Wanted<T> {
        self.has_answer = false;
        (self.from, self.heading, self.rule) = (from.pos(), heading.get()?, rule?);
        let total = search(&mut self.solver, self.heading, self.rule)?;
        self.has_answer = true;
        self.place_robot().map(|()| total)
    }

    pub fn check_answer(&self) -> Wanted {
        self.has_answer.then_some(()).ok_or(NOTHING_TO_READ)
    }

    pub fn place_robot(&mut self) -> Wanted {
        self.robot = Pose::new(self.from, self.heading.unwrap_or(Direction::Up));
        (self.is_unread, self.is_copied) = (true, false);
        self.check_answer()
    }

    /// Makes a call that needs an answer, and that ends it if it fails.
    pub fn go_on<T>(&mut self, call: impl FnOnce(&mut S, Unknown) -> Reply<T>) -> Wanted<T> {
        self.check_answer()?;
        Ok(call(&mut self.solver, self.rule).inspect_err(|_| self.has_answer = false)?)
    }

    /// "No route" ends the answer too.
    pub fn resume_by(
        &mut self,
        slices: impl FnOnce(&mut S, Unknown) -> Reply<Poll<Option<u32>>>,
    ) -> Wanted<u32> {
        let total = ready(Ok(self.go_on(slices)?))?;
        self.has_answer = total.is_some();
        total.ok_or(NO_ROUTE)
    }

    /// Makes a call that reads an item.
    fn read<T>(&mut self, call: impl FnOnce(&mut S, Unknown) -> Reply<T>) -> Wanted<T> {
        (!self.is_copied).then_some(()).ok_or(NOTHING_TO_READ)?;
        self.is_unread = false;
        self.go_on(call)
    }
}

impl<S: Solver> Session<S> {
    pub fn resume(&mut self, map: &AnyMap, slices: u16) -> Wanted<u32> {
        self.resume_by(|solver, rule| solver.resume(map, rule, slices))
    }

    pub fn rewind(&mut self) -> Wanted {
        self.place_robot().map(|()| self.solver.rewind())
    }

    pub fn end(&self) -> Wanted<gridstep_pos> {
        self.check_answer()?;
        Ok(self.solver.end().ok_or(NOTHING_TO_READ)?.into())
    }

    pub fn step(&mut self, map: &AnyMap) -> Wanted<Option<gridstep_step>> {
        Ok(self.read(|it, rule| it.step(map, rule))?.map(|next| {
            let push = matches!(next, Step::Push(_));
            let step = step(self.robot.pos, next.direction());
            self.robot = Pose::new(step.pos.into(), next.direction());
            gridstep_step { push, ..step }
        }))
    }

    pub fn command(&mut self, map: &AnyMap) -> Wanted<Option<gridstep_command>> {
        let (is_free, mut robot) = (self.is_unread && self.heading.is_none(), self.robot);
        let Some(command) = self.read(|it, rule| it.command(map, rule, &mut robot))? else {
            return Ok(None);
        };
        self.robot = robot;
        let (action, cells) = match command {
            Command::Forward(cells) => (GRIDSTEP_FORWARD, cells),
            Command::Push(cells) => (GRIDSTEP_PUSH, cells),
            // With no heading, the robot faces its first step with no command.
            _ if is_free => return self.command(map),
            Command::TurnLeft => (GRIDSTEP_TURN_LEFT, 0),
            Command::TurnRight => (GRIDSTEP_TURN_RIGHT, 0),
            Command::TurnAround => (GRIDSTEP_TURN_AROUND, 0),
        };
        Ok(Some(gridstep_command {
            action,
            heading: robot.heading as u8,
            pos: robot.pos.into(),
            cells,
        }))
    }

    /// The whole answer, from its start.
    pub fn all<T>(&mut self, next: impl Fn(&mut Self) -> Wanted<Option<T>>) -> Wanted<Vec<T>> {
        self.rewind()?;
        all(|| next(self)).inspect(|_| self.is_copied = true)
    }
}

/// Holds a C function that gives one waypoint after another to those of the whole `route`.
pub fn check_waypoints<C>(
    next: unsafe extern "C" fn(*mut C, *const gridstep_map, gridstep_pos, *mut gridstep_pos) -> i32,
    (it, map): (*mut C, *mut gridstep_map),
    mut at: gridstep_pos,
    route: Wanted<(&Grid, Vec<Bearing>)>,
) {
    match route {
        Ok((grid, route)) => {
            for waypoint in grid.waypoints(at.into(), route) {
                gives!(next(it, map, at) => waypoint.into());
                at = waypoint.into();
            }
            gives!(next(it, map, at) => Err(DONE)?);
        }
        Err(wanted) => {
            let mut statuses = std::iter::repeat_with(|| unsafe { next(it, map, at, &mut at) });
            let stop = statuses.find(|&status| status != GRIDSTEP_OK);
            assert_eq!(stop.map(Status), Some(wanted));
        }
    }
}
