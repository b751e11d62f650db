//! gridstep for C and C++. `docs/c.md` is the manual; the doc comments here become the header.
//!
//! This package holds no search logic. Each function checks its arguments, calls the library and
//! turns the result into a status. Only `memory` dereferences the caller's pointers.
//!
//! # Safety
//!
//! One contract covers every function: a pointer that is neither null nor misaligned points to
//! as much memory as its type and length say, which nothing else uses during the call. An output
//! does not overlap a map or a solver, and only this package writes inside those.

#![no_std]
#![warn(missing_docs)]
#![cfg_attr(target_arch = "avr", feature(asm_experimental_arch))]
#![cfg_attr(target_arch = "avr", allow(dead_code, unused_imports, unused_macros))] // It has fewer parts.
#![allow(non_camel_case_types)] // The names are those of the header.
#![allow(clippy::missing_safety_doc)] // Stated once, above.

#[cfg(feature = "archive")]
mod archive;
#[cfg_attr(target_arch = "avr", path = "avr/by_value.rs")]
mod by_value;
/// cbindgen:ignore
mod call;
/// cbindgen:ignore
mod capacity;
/// cbindgen:ignore
#[cfg(target_arch = "avr")]
#[path = "avr/flash.rs"]
mod flash;
/// cbindgen:ignore
mod maze_hooks;
mod memory;
/// cbindgen:ignore
#[cfg(all(target_arch = "avr", feature = "archive"))]
#[path = "avr/multiply.rs"]
mod multiply;
mod session;
mod status;
mod values;

// The header lists functions in this order.
mod map;

mod text;

#[cfg(not(target_arch = "avr"))]
mod write;

mod walker;

mod pusher;

mod heading_walker;

mod heading_pusher;

mod field;

mod cell_set;

mod mouse;

mod explorer;

mod packed;

#[cfg(not(target_arch = "avr"))]
mod set_operations;

#[cfg(not(target_arch = "avr"))]
mod questions;

#[cfg(not(target_arch = "avr"))]
mod run_times;

#[cfg(not(target_arch = "avr"))]
mod racer;

#[cfg(not(target_arch = "avr"))]
mod weighted_walker;

#[cfg(not(target_arch = "avr"))]
mod waypoints;

#[cfg(not(target_arch = "avr"))]
pub use waypoints::*;
pub use {cell_set::*, explorer::*, mouse::*, packed::*};
pub use {field::*, heading_pusher::*, heading_walker::*, map::*, pusher::*, walker::*};
#[cfg(not(target_arch = "avr"))]
pub use {questions::*, racer::*, run_times::*, set_operations::*, weighted_walker::*, write::*};
pub use {status::*, text::*, values::*};

use capacity::{COLS, ROWS};

/// What the header passes to each `_init_checked` function: a version and the capacity.
///
/// cbindgen:ignore
pub const GRIDSTEP_ABI: u32 = 1 << 16 | (ROWS as u32) << 8 | COLS as u32;
