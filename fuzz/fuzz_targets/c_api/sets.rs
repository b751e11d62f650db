//! Sets of cells.

use crate::compare::*;
use crate::input::{Below, Spot, Spots};
use crate::twin::Shared;
use arbitrary::Arbitrary;
use gridstep_c::*;

/// A flag picks the other operand, which may be the same set.
#[derive(Debug, Arbitrary)]
pub enum Call {
    Clear,
    Insert(Spot),
    InsertAll(Spots),
    Remove(Spot),
    Look(Spot, Below<8>),
    Union(bool),
    Intersection(bool),
    Difference(bool),
    Grow(bool, Below<3>, Below<3>),
    SetRow(Below<4>, [u8; 4], Below<5>),
}

pub fn check(which: bool, call: Call, shared: &mut Shared) {
    use Call::*;
    let copies = (shared.sets.each_mut()).map(|set| (set.split().0, set.rust.clone()));
    let c_set = |which: bool| copies[usize::from(which)].0;
    let set = |which: bool| &copies[usize::from(which)].1;
    let (it, twin) = (c_set(which), &mut shared.sets[usize::from(which)].rust);
    match call {
        Clear => same!(gridstep_cell_set_clear(it) => twin.clear()),
        Insert(at) => same!(gridstep_cell_set_insert(it, at.c()) => twin.insert(at.pos())?),
        InsertAll(spots) => {
            let list = spots.c();
            same!(gridstep_cell_set_insert_all(it, list.as_ptr(), list.len()) =>
                *twin |= &spots.set()?)
        }
        Remove(at) => same!(gridstep_cell_set_remove(it, at.c()) => twin.remove(at.pos())),
        Look(at, Below(capacity)) => {
            let row = at.pos().row;
            fills!(capacity, gridstep_cell_set_all_cells(it) =>
                twin.iter().map(Into::into).collect());
            fills!(capacity, gridstep_cell_set_get_row_bits(it, row) =>
                twin.row_bits(row).collect());
            gives!(gridstep_cell_set_len(it) => twin.len());
            gives!(gridstep_cell_set_contains(it, at.c()) => twin.contains(at.pos()));
            gives!(gridstep_cell_set_nearest(it, at.c()) =>
                twin.nearest(at.pos()).ok_or(NO_ROUTE)?.into())
        }
        Union(other) => same!(gridstep_cell_set_union(it, c_set(other)) =>
            *twin = twin.union(set(other))),
        Intersection(other) => same!(gridstep_cell_set_intersection(it, c_set(other)) =>
            *twin = twin.intersection(set(other))),
        Difference(other) => same!(gridstep_cell_set_difference(it, c_set(other)) =>
            *twin = twin.difference(set(other))),
        Grow(other, shape, Below(radius)) => {
            same!(gridstep_cell_set_grown(c_set(other), shape.0, radius, it) => {
                (which != other).then_some(()).ok_or(BAD_POINTER)?;
                *twin = set(other).grown(shape.footprint(radius)?);
            })
        }
        SetRow(Below(row), bits, count) => {
            let bits = count.first_of(&bits);
            same!(gridstep_cell_set_set_row_bits(it, row, bits.as_ptr(), bits.len()) =>
                twin.set_row_bits(row, bits)?)
        }
    }
}
