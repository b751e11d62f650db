//! The structs that C passes by value, as AVR needs them.
//!
//! There, Rust takes any struct by pointer, where `avr-gcc` puts it in registers. Both agree on
//! integers, and `avr-gcc` passes a struct as it does an integer of its size. Nothing is aligned on
//! AVR, so the two also lie alike in memory. The header pads the structs of 6 bytes to 8.

use gridstep::{BoxTask, Costs, Pos};

/// The row, then the column.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct gridstep_pos(u16);

/// The player, the box and the target.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct gridstep_box_task(u64);

/// The prices of a step, a push and a turn.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct gridstep_costs(u64);

impl From<gridstep_pos> for Pos {
    fn from(pos: gridstep_pos) -> Self {
        let [row, col] = pos.0.to_ne_bytes();
        Self::new(row, col)
    }
}

impl From<Pos> for gridstep_pos {
    fn from(Pos { row, col }: Pos) -> Self {
        Self(u16::from_ne_bytes([row, col]))
    }
}

impl From<gridstep_box_task> for BoxTask {
    fn from(task: gridstep_box_task) -> Self {
        let [player, box_at, target] = fields(task.0).map(|pos| gridstep_pos(pos).into());
        Self {
            player,
            box_at,
            target,
        }
    }
}

impl From<BoxTask> for gridstep_box_task {
    fn from(task: BoxTask) -> Self {
        let field = |pos| u64::from(gridstep_pos::from(pos).0);
        Self(field(task.player) | field(task.box_at) << 16 | field(task.target) << 32)
    }
}

impl From<gridstep_costs> for Costs {
    fn from(costs: gridstep_costs) -> Self {
        let [step, push, turn] = fields(costs.0);
        Self::new(step, push, turn)
    }
}

fn fields(bits: u64) -> [u16; 3] {
    [bits as u16, (bits >> 16) as u16, (bits >> 32) as u16]
}
