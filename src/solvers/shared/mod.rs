//! What the solvers share.

/// Shows the fuzzer how large a number has grown: `src/watch/high_water.rs` lists the marks. In any other
/// build, it is no code at all.
macro_rules! high_water {
    ($mark:ident, $value:expr) => {
        #[cfg(all(fuzzing, feature = "arbitrary"))]
        crate::__high_water::$mark.raise($value);
    };
}

/// `Default`, and a `Debug` that prints the name alone: working memory tells a reader nothing.
macro_rules! solver_traits {
    ($name:ident<ROWS, COLS $(, $words:ident)?>) => {
        impl<const ROWS: usize, const COLS: usize $(, const $words: usize)?> Default
            for $name<ROWS, COLS $(, $words)?>
        {
            fn default() -> Self {
                Self::new()
            }
        }

        impl<const ROWS: usize, const COLS: usize $(, const $words: usize)?> core::fmt::Debug
            for $name<ROWS, COLS $(, $words)?>
        {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.write_str(concat!(stringify!($name), " { .. }"))
            }
        }
    };
}

/// A loop over the directions, written out. Each turn of it then has constant masks and offsets, and
/// no table of them takes RAM.
macro_rules! each_side {
    (rolled up on a small chip |$side:ident| $body:expr) => {
        if crate::avr::IS_SHORT_OF_FLASH {
            for $side in (0..4).map(|quarters| Direction::Up.turned(quarters)) {
                $body;
            }
        } else {
            each_side!(|$side| $body)
        }
    };
    (|$side:ident| $body:expr) => {
        each_side!($side, $body, Up Right Down Left)
    };
    ($side:ident, $body:expr, $($direction:ident)*) => {{
        $(let $side = Direction::$direction; $body;)*
    }};
}

mod aim;
pub(super) mod answer;
mod budget;
mod queue;
mod search;
mod steps;
mod tally;

pub(super) use aim::Aim;
pub(super) use answer::{Next, Playback, Playhead, Run, Solver};
pub(super) use budget::{Budget, Work, batch, block_on};
pub(super) use queue::{Proven, RowQueue};
pub use search::Search;
pub use steps::Steps;
pub(super) use tally::Tally;
