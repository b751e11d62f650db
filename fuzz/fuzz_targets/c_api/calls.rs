//! Memory as a C caller has it, and the four solvers' functions under common names.

use crate::input::{Query, Solver, Want};
use gridstep_c::*;
use std::mem::MaybeUninit;

/// A struct in an allocation of its own, so that AddressSanitizer sees a write past its end.
pub struct Owned<T>(Box<MaybeUninit<T>>);

impl<T> Owned<T> {
    pub fn painted(byte: u8) -> Self {
        let mut memory = Box::<T>::new_uninit();
        unsafe { memory.as_mut_ptr().write_bytes(byte, 1) };
        Self(memory)
    }

    pub fn pointer(&mut self) -> *mut T {
        self.0.as_mut_ptr()
    }

    pub fn init(&mut self, init: unsafe extern "C" fn(*mut T, usize, u32) -> gridstep_status) {
        let status = unsafe { init(self.pointer(), size_of::<T>(), GRIDSTEP_ABI) };
        assert_eq!(status, GRIDSTEP_OK);
    }
}

/// The errors that a call's arguments deserve. It may return any one of them.
#[derive(Debug, Default)]
pub struct Faults(Vec<gridstep_status>);

impl Faults {
    pub fn when(&mut self, condition: bool, error: gridstep_status) -> &mut Self {
        self.0.extend(condition.then_some(error));
        self
    }

    /// Checks `status`, and says whether the call had to fail.
    pub fn explain(&self, status: gridstep_status) -> bool {
        assert!(
            self.0.is_empty() || self.0.contains(&status),
            "{status} for {self:?}"
        );
        !self.0.is_empty()
    }
}

/// A solver and a map to call with. Either may be null.
#[derive(Clone, Copy)]
pub struct Callee {
    pub kind: Solver,
    pub solver: *mut (),
    pub map: *const gridstep_map,
}

/// A method that calls whichever of four like functions suits the solver.
macro_rules! reader {
    ($name:ident($([$map:ident])? $($argument:ident: $type:ty),*) = $a:ident $b:ident $c:ident $d:ident) => {
        pub fn $name(self, $($argument: $type),*) -> gridstep_status {
            let solver = self.solver;
            unsafe {
                match self.kind {
                    Solver::Walker => $a(solver.cast(), $(self.$map,)? $($argument),*),
                    Solver::Pusher => $b(solver.cast(), $(self.$map,)? $($argument),*),
                    Solver::HeadingWalker => $c(solver.cast(), $(self.$map,)? $($argument),*),
                    Solver::HeadingPusher => $d(solver.cast(), $(self.$map,)? $($argument),*),
                }
            }
        }
    };
}

impl Callee {
    reader!(next_step([map] step: &mut gridstep_step) =
        gridstep_walker_next_step gridstep_pusher_next_step
        gridstep_heading_walker_next_step gridstep_heading_pusher_next_step);
    reader!(next_command([map] command: &mut gridstep_command) =
        gridstep_walker_next_command gridstep_pusher_next_command
        gridstep_heading_walker_next_command gridstep_heading_pusher_next_command);
    reader!(all_steps([map] steps: *mut gridstep_step, capacity: usize, length: &mut usize) =
        gridstep_walker_all_steps gridstep_pusher_all_steps
        gridstep_heading_walker_all_steps gridstep_heading_pusher_all_steps);
    reader!(all_commands([map] commands: *mut gridstep_command, capacity: usize, length: &mut usize) =
        gridstep_walker_all_commands gridstep_pusher_all_commands
        gridstep_heading_walker_all_commands gridstep_heading_pusher_all_commands);
    reader!(resume([map] slices: u16, total: &mut u32) =
        gridstep_walker_resume gridstep_pusher_resume
        gridstep_heading_walker_resume gridstep_heading_pusher_resume);
    reader!(rewind() =
        gridstep_walker_rewind gridstep_pusher_rewind
        gridstep_heading_walker_rewind gridstep_heading_pusher_rewind);
    reader!(end(end: &mut gridstep_pos) =
        gridstep_walker_end gridstep_pusher_end
        gridstep_heading_walker_end gridstep_heading_pusher_end);

    /// Goes on after a `_start`. Between slices, a rewind must change nothing.
    fn finish(
        self,
        started: gridstep_status,
        mut slice: impl FnMut() -> gridstep_status,
    ) -> gridstep_status {
        if started != GRIDSTEP_OK {
            return started;
        }
        // A rewind starts a plan's first walk again, so with one after every slice it might never end.
        let mut rewinds = 0..8;
        loop {
            match slice() {
                GRIDSTEP_PENDING if rewinds.next().is_none() => {}
                GRIDSTEP_PENDING => assert_eq!(self.rewind(), GRIDSTEP_OK),
                status => return status,
            }
        }
    }

    pub fn solve(self, query: &Query, want: Want, total: &mut u32) -> gridstep_status {
        let Self { kind, solver, map } = self;
        let (from, to, heading) = (query.from.pos(), query.goals[0].pos(), query.heading.get());
        let task = gridstep_box_task {
            player: from,
            box_at: query.box_at.pos(),
            target: to,
        };
        let goals = Vec::from_iter(query.goals_of(kind).iter().map(|goal| goal.pos()));
        let [step, push, turn] = query.prices;
        let costs = gridstep_costs { step, push, turn };
        let (it, list, count) = (solver, goals.as_ptr(), goals.len());
        if let Some(rule) = query.rule_of(kind) {
            return self.solve_to_any(query, rule, &goals, want, total);
        }
        let status = unsafe {
            use {Solver::*, Want::*};
            match (kind, want) {
                (Walker, Total) => gridstep_walker_moves(it.cast(), map, from, to, total),
                (Walker, Steps) => gridstep_walker_route(it.cast(), map, from, heading, to, total),
                (Walker, Slices) => gridstep_walker_start(it.cast(), map, from, heading, to),
                (Pusher, Total) => gridstep_pusher_pushes(it.cast(), map, task, total),
                (Pusher, Steps) => gridstep_pusher_plan(it.cast(), map, task, heading, total),
                (Pusher, Slices) => gridstep_pusher_start(it.cast(), map, task, heading),
                (HeadingWalker, Total | Steps) => {
                    let solve = [gridstep_heading_walker_cost, gridstep_heading_walker_route];
                    solve[want as usize](it.cast(), map, from, heading, list, count, costs, total)
                }
                (HeadingWalker, Slices) => {
                    gridstep_heading_walker_start(it.cast(), map, from, heading, list, count, costs)
                }
                (HeadingPusher, Total | Steps) => {
                    let solve = [gridstep_heading_pusher_cost, gridstep_heading_pusher_plan];
                    solve[want as usize](it.cast(), map, task, heading, costs, total)
                }
                (HeadingPusher, Slices) => {
                    gridstep_heading_pusher_start(it.cast(), map, task, heading, costs)
                }
            }
        };
        match want {
            Want::Slices => self.finish(status, || self.resume(1, total)),
            _ => status,
        }
    }

    fn solve_to_any(
        self,
        query: &Query,
        rule: gridstep_wall,
        goals: &[gridstep_pos],
        want: Want,
        total: &mut u32,
    ) -> gridstep_status {
        let (it, map, from, heading) = (
            self.solver.cast(),
            self.map,
            query.from.pos(),
            query.heading.get(),
        );
        let mut set = Owned::painted(0);
        set.init(gridstep_cell_set_init_checked);
        let set = set.pointer();
        unsafe {
            let status = gridstep_cell_set_insert_all(set, goals.as_ptr(), goals.len());
            assert_eq!(status, GRIDSTEP_OK);
            match want {
                Want::Total => gridstep_walker_moves_to_any(it, map, rule, from, set, total),
                Want::Steps => {
                    gridstep_walker_route_to_any(it, map, rule, from, heading, set, total)
                }
                Want::Slices => self.finish(
                    gridstep_walker_start_to_any(it, map, rule, from, heading, set),
                    || gridstep_walker_resume_to_any(it, map, set, 1, total),
                ),
            }
        }
    }
}
