//! The functions that the walker, the pusher and the two with headings all have.

use crate::compare::*;
use crate::input::{Below, Null};
use crate::maps;
use crate::session::{Session, Solver};
use crate::twin::{PAINTED, Shared, Twin};
use arbitrary::Arbitrary;
use gridstep_c::*;
use std::ptr::null_mut;

#[derive(Clone, Copy, Debug, Arbitrary)]
pub enum Call {
    /// After painting it, if there is a byte.
    Init(Option<u8>),
    Resume(Below<3>),
    /// Resumes until there is an outcome, and rewinds between the first few slices.
    Finish,
    Next(Item),
    All(Item, Below<24>),
    Rewind,
    End,
    /// Reads an item, puts a wall on one side of the robot, and reads on. Single calls seldom
    /// come to that.
    Ambush([Item; 3], Below<4>),
}

#[derive(Clone, Copy, Debug, Arbitrary)]
pub enum Item {
    Step,
    Command,
}

type Map = *const gridstep_map;
type Next<C, T> = unsafe extern "C" fn(*mut C, Map, *mut T) -> gridstep_status;
type All<C, T> = unsafe extern "C" fn(*mut C, Map, *mut T, usize, *mut usize) -> gridstep_status;

pub struct Readers<C> {
    pub resume: unsafe extern "C" fn(*mut C, Map, u16, *mut u32) -> gridstep_status,
    pub next_step: Next<C, gridstep_step>,
    pub next_command: Next<C, gridstep_command>,
    pub all_steps: All<C, gridstep_step>,
    pub all_commands: All<C, gridstep_command>,
    pub rewind: unsafe extern "C" fn(*mut C) -> gridstep_status,
    pub end: unsafe extern "C" fn(*const C, *mut gridstep_pos) -> gridstep_status,
}

impl<C> Readers<C> {
    pub fn check<S: Solver>(
        &self,
        (call, null): (Call, Null),
        twin: &mut Twin<C, Session<S>>,
        shared: &mut Shared,
    ) {
        let &Self {
            resume,
            next_step,
            next_command,
            all_steps,
            all_commands,
            rewind,
            end,
        } = self;
        let ((solver, session), (c_map, map)) = (twin.split(), shared.map.split());
        let (it, c_map, map) = match null {
            Null::None => (solver, c_map, Ok(&*map)),
            Null::Solver => (null_mut(), c_map, Err(BAD_POINTER)),
            Null::Map => (solver, null_mut(), Err(BAD_POINTER)),
        };
        match call {
            Call::Init(paint) => {
                if let Some(byte) = paint {
                    twin.paint(byte);
                    same!(rewind(twin.split().0) => PAINTED?);
                }
                twin.init();
                twin.rust = Session::default();
            }
            Call::Resume(Below(slices)) => gives!(resume(it, c_map, slices.into()) =>
                session.resume(map?, slices.into())?),
            Call::Finish => {
                // A rewind starts a plan's first walk again, so endless ones might never let it end.
                let mut rewinds = 0..8;
                let mut total = Err(PENDING);
                while total == Err(PENDING) {
                    gives!(resume(it, c_map, 1) => {
                        total = map.and_then(|map| session.resume(map, 1));
                        total?
                    });
                    if rewinds.next().is_some() {
                        same!(rewind(solver) => session.rewind()?);
                    }
                }
            }
            Call::Next(Item::Step) => gives!(next_step(it, c_map) =>
                session.step(map?)?.ok_or(DONE)?),
            Call::Next(Item::Command) => gives!(next_command(it, c_map) =>
                session.command(map?)?.ok_or(DONE)?),
            Call::All(Item::Step, Below(capacity)) => fills!(capacity, all_steps(it, c_map) =>
                map.and_then(|map| session.all(|it| it.step(map)))?),
            Call::All(Item::Command, Below(capacity)) => {
                fills!(capacity, all_commands(it, c_map) =>
                map.and_then(|map| session.all(|it| it.command(map)))?)
            }
            Call::Rewind => same!(rewind(solver) => session.rewind()?),
            Call::End => gives!(end(solver) => session.end()?),
            Call::Ambush([before, after @ ..], side) => {
                self.check((Call::Next(before), null), twin, shared);
                maps::block(twin.rust.robot.pos, side, shared);
                for item in after {
                    self.check((Call::Next(item), null), twin, shared);
                }
            }
        }
    }
}
