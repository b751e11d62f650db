//! The four solvers that give routes and plans, and what each should hold.

use crate::calls::{Callee, Faults, Owned};
use crate::input::{Below, Item, Null, Query, Solver, SolverCall, Want};
use crate::maps::{Map, Model};
use crate::robot::{Robot, cell};
use gridstep_c::*;
use std::ptr::{null, null_mut};

pub struct Solvers {
    walker: Owned<gridstep_walker>,
    pusher: Owned<gridstep_pusher>,
    heading_walker: Owned<gridstep_heading_walker>,
    heading_pusher: Owned<gridstep_heading_pusher>,
    is_initialized: [bool; 4],
    answers: [Option<Answer>; 4],
}

/// A route or plan that a solver holds.
struct Answer {
    query: Query,
    total: u64,
    /// The map of the solve, as long as every read has been on an equal one.
    map: Option<Model>,
    unknown_is_open: bool,
    robot: Robot,
    is_copied: bool,
    /// What `_end` has said, if it has been asked.
    end: Option<gridstep_pos>,
}

impl Answer {
    /// The map of a read, under the rule of the solve.
    fn notice(&mut self, map: &Model) -> Model {
        let map = map.under(self.unknown_is_open);
        self.map.take_if(|solved_on| *solved_on != map);
        map
    }

    fn rewind(&mut self, kind: Solver) {
        (self.robot, self.is_copied) = (Robot::new(kind, &self.query), false);
    }

    fn check_end(&self) {
        assert!(self.robot.has_arrived());
        assert!(self.end.is_none_or(|end| cell(end) == self.robot.cell()));
        assert!(self.map.is_none() || self.robot.spent == self.total);
    }
}

impl Solvers {
    pub fn new() -> Self {
        let mut solvers = Self {
            walker: Owned::painted(0xA5),
            pusher: Owned::painted(0xA5),
            heading_walker: Owned::painted(0xA5),
            heading_pusher: Owned::painted(0xA5),
            is_initialized: [false; 4],
            answers: Default::default(),
        };
        for kind in [
            Solver::Walker,
            Solver::Pusher,
            Solver::HeadingWalker,
            Solver::HeadingPusher,
        ] {
            solvers.init(kind);
        }
        solvers
    }

    pub fn check(&mut self, call: SolverCall, map: &mut Map) {
        match call {
            SolverCall::Init(kind) => self.init(kind),
            SolverCall::Paint(kind, byte) => self.paint(kind, byte),
            SolverCall::Solve(kind, query, want) => {
                let (callee, faults) = self.callee(kind, map, query.null);
                let answer = solve(callee, faults, &map.model, query, want);
                if query.null != Null::Solver {
                    self.answers[kind as usize] = answer;
                }
            }
            SolverCall::Next(kind, item, null) => {
                let (callee, faults) = self.callee(kind, map, null);
                next(
                    callee,
                    faults,
                    &map.model,
                    &mut self.answers[kind as usize],
                    item,
                );
            }
            SolverCall::All(kind, item, capacity, null) => {
                let (callee, faults) = self.callee(kind, map, null);
                let answer = &mut self.answers[kind as usize];
                all(callee, faults, &map.model, answer, item, capacity.0.into());
            }
            SolverCall::Resume(kind, slices, null) => {
                let (callee, faults) = self.callee(kind, map, null);
                let answer = &mut self.answers[kind as usize];
                resume(callee, faults, &map.model, answer, slices.0.into());
            }
            SolverCall::Rewind(kind) => {
                let status = self.callee(kind, map, Null::None).0.rewind();
                if let Some(answer) = self.held(kind, status) {
                    answer.rewind(kind);
                }
            }
            SolverCall::End(kind) => {
                let mut end = gridstep_pos::default();
                let status = self.callee(kind, map, Null::None).0.end(&mut end);
                if let Some(answer) = self.held(kind, status) {
                    assert_eq!(*answer.end.get_or_insert(end), end);
                }
            }
        }
    }

    /// Checks the status of a call that needs nothing but an answer, and returns that.
    fn held(&mut self, kind: Solver, status: gridstep_status) -> Option<&mut Answer> {
        let answer = self.answers[kind as usize].as_mut();
        let expected = match (self.is_initialized[kind as usize], &answer) {
            (false, _) => GRIDSTEP_ERROR_NOT_INITIALIZED,
            (true, None) => GRIDSTEP_ERROR_NOTHING_TO_READ,
            (true, Some(_)) => GRIDSTEP_OK,
        };
        assert_eq!(status, expected);
        answer
    }

    pub fn ambush(&mut self, kind: Solver, items: [Item; 3], side: Below<4>, map: &mut Map) {
        let [before, after @ ..] = items.map(|item| SolverCall::Next(kind, item, Null::None));
        self.check(before, map);
        if let Some(answer) = &self.answers[kind as usize] {
            map.block(answer.robot.cell(), side);
        }
        for call in after {
            self.check(call, map);
        }
    }

    fn init(&mut self, kind: Solver) {
        match kind {
            Solver::Walker => self.walker.init(gridstep_walker_init_checked),
            Solver::Pusher => self.pusher.init(gridstep_pusher_init_checked),
            Solver::HeadingWalker => self
                .heading_walker
                .init(gridstep_heading_walker_init_checked),
            Solver::HeadingPusher => self
                .heading_pusher
                .init(gridstep_heading_pusher_init_checked),
        }
        (
            self.is_initialized[kind as usize],
            self.answers[kind as usize],
        ) = (true, None);
    }

    fn paint(&mut self, kind: Solver, byte: u8) {
        match kind {
            Solver::Walker => self.walker = Owned::painted(byte),
            Solver::Pusher => self.pusher = Owned::painted(byte),
            Solver::HeadingWalker => self.heading_walker = Owned::painted(byte),
            Solver::HeadingPusher => self.heading_pusher = Owned::painted(byte),
        }
        (
            self.is_initialized[kind as usize],
            self.answers[kind as usize],
        ) = (false, None);
    }

    fn callee(&mut self, kind: Solver, map: &mut Map, which_null: Null) -> (Callee, Faults) {
        let mut faults = map.model.faults();
        faults
            .when(which_null != Null::None, GRIDSTEP_ERROR_BAD_POINTER)
            .when(
                !self.is_initialized[kind as usize],
                GRIDSTEP_ERROR_NOT_INITIALIZED,
            );
        let solver = match kind {
            _ if which_null == Null::Solver => null_mut(),
            Solver::Walker => self.walker.pointer().cast(),
            Solver::Pusher => self.pusher.pointer().cast(),
            Solver::HeadingWalker => self.heading_walker.pointer().cast(),
            Solver::HeadingPusher => self.heading_pusher.pointer().cast(),
        };
        let map = match which_null {
            Null::Map => null(),
            _ => map.memory.pointer().cast_const(),
        };
        (Callee { kind, solver, map }, faults)
    }
}

/// Checks the status of a solve, and returns the answer that it should leave.
fn judge(
    kind: Solver,
    mut faults: Faults,
    map: &Model,
    query: Query,
    status: gridstep_status,
) -> Option<Answer> {
    let goals = query.goals_of(kind);
    faults.when(goals.is_empty(), GRIDSTEP_ERROR_NO_GOALS);
    for &spot in goals.iter().chain([&query.from]) {
        map.want_floor(spot, &mut faults);
    }
    if kind.pushes() {
        map.want_floor(query.box_at, &mut faults);
        faults.when(map.is_maze, GRIDSTEP_ERROR_WRONG_MAP).when(
            query.from.cell() == query.box_at.cell(),
            GRIDSTEP_ERROR_PLAYER_ON_BOX,
        );
    }
    if faults.explain(status) {
        return None;
    }
    let robot = Robot::new(kind, &query);
    let total = robot.least_cost(&map.board);
    assert_eq!(status, total.map_or(GRIDSTEP_NO_ROUTE, |_| GRIDSTEP_OK));
    Some(Answer {
        query,
        total: total?,
        map: Some(map.clone()),
        robot,
        unknown_is_open: map.board.unknown_is_open,
        is_copied: false,
        end: None,
    })
}

fn solve(
    callee: Callee,
    mut faults: Faults,
    map: &Model,
    query: Query,
    want: Want,
) -> Option<Answer> {
    let is_priced = matches!(callee.kind, Solver::HeadingWalker | Solver::HeadingPusher);
    let takes_heading = is_priced || want != Want::Total;
    faults.when(
        takes_heading && !query.heading.is_valid(),
        GRIDSTEP_ERROR_BAD_VALUE,
    );

    let rule = query.rule_of(callee.kind);
    faults.when(rule > Some(GRIDSTEP_WALL_CLOSED), GRIDSTEP_ERROR_BAD_VALUE);
    let map = &map.under(rule.map_or(map.unknown_is_open(), |rule| rule == GRIDSTEP_WALL_OPEN));

    let mut total = u32::MAX;
    let status = callee.solve(&query, want, &mut total);
    let answer = judge(callee.kind, faults, map, query, status);
    assert_eq!(
        total,
        answer
            .as_ref()
            .map_or(u32::MAX, |answer| answer.total as u32)
    );
    answer.filter(|_| want != Want::Total)
}

fn resume(callee: Callee, mut faults: Faults, map: &Model, held: &mut Option<Answer>, slices: u16) {
    let mut total = u32::MAX;
    let status = callee.resume(slices, &mut total);
    faults.when(held.is_none(), GRIDSTEP_ERROR_NOTHING_TO_READ);
    let (false, Some(answer)) = (faults.explain(status), held.as_mut()) else {
        return;
    };
    answer.notice(map);
    match status {
        GRIDSTEP_OK => assert_eq!(u64::from(total), answer.total),
        GRIDSTEP_PENDING => assert_eq!(total, u32::MAX),
        GRIDSTEP_ERROR_MAP_CHANGED if answer.map.is_none() => *held = None,
        _ => panic!("status {status} while resuming"),
    }
}

fn next(callee: Callee, mut faults: Faults, map: &Model, held: &mut Option<Answer>, item: Item) {
    let (mut step, mut command) = Default::default();
    let status = match item {
        Item::Step => callee.next_step(&mut step),
        Item::Command => callee.next_command(&mut command),
    };
    faults.when(
        held.as_ref().is_none_or(|answer| answer.is_copied),
        GRIDSTEP_ERROR_NOTHING_TO_READ,
    );
    let (false, Some(answer)) = (faults.explain(status), held.as_mut()) else {
        return;
    };
    let map = answer.notice(map);
    match (status, item) {
        (GRIDSTEP_OK, Item::Step) => answer.robot.take_step(&map.board, step),
        (GRIDSTEP_OK, Item::Command) => answer.robot.obey(&map.board, command),
        (GRIDSTEP_DONE, _) => answer.check_end(),
        (GRIDSTEP_ERROR_MAP_CHANGED, _) if answer.map.is_none() => *held = None,
        _ => panic!("status {status} while reading"),
    }
}

fn all(
    callee: Callee,
    mut faults: Faults,
    map: &Model,
    held: &mut Option<Answer>,
    item: Item,
    capacity: usize,
) {
    let (mut steps, mut commands) = (Vec::new(), Vec::new());
    let mut length = usize::MAX;
    let status = match item {
        Item::Step => {
            steps = vec![gridstep_step::default(); capacity];
            callee.all_steps(steps.as_mut_ptr(), capacity, &mut length)
        }
        Item::Command => {
            commands = vec![gridstep_command::default(); capacity];
            callee.all_commands(commands.as_mut_ptr(), capacity, &mut length)
        }
    };
    let is_cut_off = status == GRIDSTEP_ERROR_BUFFER_TOO_SHORT;
    assert_eq!(is_cut_off, length > capacity);
    assert!(status == GRIDSTEP_OK || is_cut_off || length == 0);
    if faults
        .when(held.is_none(), GRIDSTEP_ERROR_NOTHING_TO_READ)
        .explain(status)
    {
        return;
    }

    let status = if is_cut_off { GRIDSTEP_OK } else { status };
    let Some(answer) = held else { return };
    answer.rewind(callee.kind);
    let map = answer.notice(map);
    if status == GRIDSTEP_ERROR_MAP_CHANGED && answer.map.is_none() {
        *held = None;
        return;
    }
    assert_eq!(status, GRIDSTEP_OK);
    answer.is_copied = true;
    for &step in steps.iter().take(length) {
        answer.robot.take_step(&map.board, step);
    }
    for &command in commands.iter().take(length) {
        answer.robot.obey(&map.board, command);
    }
    if !is_cut_off {
        answer.check_end();
    }
}
