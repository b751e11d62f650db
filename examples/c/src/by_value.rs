//! The structs that C passes by value. Each has a twin in `avr/by_value.rs`, so the rest of this
//! package converts them and never names a field.

use gridstep::{BoxTask, Costs, Pos};

/// A cell. Row 0 is on top and column 0 on the left.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct gridstep_pos {
    /// Counted from 0, downward.
    pub row: u8,
    /// Counted from 0, rightward.
    pub col: u8,
}

/// A box to bring to its target, and where the player starts.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct gridstep_box_task {
    /// The robot's cell.
    pub player: gridstep_pos,
    /// The box's cell.
    pub box_at: gridstep_pos,
    /// Where the box must end.
    pub target: gridstep_pos,
}

/// What a robot pays, in a unit of your choice such as milliseconds. Any price may be 0.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct gridstep_costs {
    /// A move that pushes nothing.
    pub step: u16,
    /// A move that pushes the box. It costs this price alone.
    pub push: u16,
    /// A quarter turn. A half turn is two.
    pub turn: u16,
}

impl From<gridstep_pos> for Pos {
    fn from(pos: gridstep_pos) -> Self {
        Self::new(pos.row, pos.col)
    }
}

impl From<Pos> for gridstep_pos {
    fn from(Pos { row, col }: Pos) -> Self {
        Self { row, col }
    }
}

impl From<gridstep_box_task> for BoxTask {
    fn from(task: gridstep_box_task) -> Self {
        Self {
            player: task.player.into(),
            box_at: task.box_at.into(),
            target: task.target.into(),
        }
    }
}

impl From<BoxTask> for gridstep_box_task {
    fn from(task: BoxTask) -> Self {
        Self {
            player: task.player.into(),
            box_at: task.box_at.into(),
            target: task.target.into(),
        }
    }
}

impl From<gridstep_costs> for Costs {
    fn from(costs: gridstep_costs) -> Self {
        Self::new(costs.step, costs.push, costs.turn)
    }
}
