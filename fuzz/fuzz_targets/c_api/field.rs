//! The distance field.

use crate::compare::*;
use crate::input::{Heading, Spot, Spots};
use crate::session::Session;
use crate::twin::{PAINTED, Shared, Twin};
use arbitrary::Arbitrary;
use gridstep::DistanceField;
use gridstep_c::*;

#[derive(Debug, Arbitrary)]
pub enum Call {
    /// After painting it, if there is a byte.
    Init(Option<u8>),
    Fill(Spots),
    Start(Spots),
    Resume(u8),
    Ask(Spot, Heading),
}

/// A field has no robot, and no read that fails ends its answer.
pub type Field = Twin<gridstep_field, Session<DistanceField>>;

pub fn check(call: Call, field: &mut Field, shared: &mut Shared) {
    let ((it, twin), (c_map, map)) = (field.split(), shared.map.split());
    let start = (Spot::at(twin.from), Heading(None), Ok(map.unknown()));
    match call {
        Call::Init(paint) => {
            if let Some(byte) = paint {
                field.paint(byte);
                same!(gridstep_field_resume(field.split().0, c_map, 1) => PAINTED?);
            }
            field.init();
            field.rust = Session::default();
        }
        Call::Fill(goals) => {
            let list = goals.c();
            same!(gridstep_field_fill(it, c_map, list.as_ptr(), list.len()) =>
                twin.solve(start, |it, _, rule| Ok(viewed!(map, rule => it.fill(map, &goals.set()?))?))?);
        }
        Call::Start(goals) => {
            let list = goals.c();
            same!(gridstep_field_start(it, c_map, list.as_ptr(), list.len()) =>
                twin.solve(start, |it, _, rule| Ok(viewed!(map, rule => it.start(map, &goals.set()?))?))?);
        }
        Call::Resume(slices) => {
            same!(gridstep_field_resume(it, c_map, slices.into()) => {
                twin.check_answer()?;
                ready(viewed!(map, twin.rule => twin.solver.resume(map, slices.into())))?;
            });
        }
        Call::Ask(from, heading) => {
            let distances = twin.check_answer().map(|()| &twin.solver);
            gives!(gridstep_field_moves(it, from.c()) => found(distances?.moves(from.pos()))?);
            gives!(gridstep_field_next_step(it, c_map, from.c(), heading.c()) => {
                let pose = heading.at(from)?;
                downhill(pose.pos, viewed!(map, twin.rule => distances?.next_move(map, pose))?)?
            });
        }
    }
}
