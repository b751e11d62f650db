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
#![cfg_attr(target_arch = "avr", feature(asm_experimental_arch))]
#![allow(non_camel_case_types)] // The names are those of the header.
#![allow(clippy::missing_safety_doc)] // Stated once, above.

#[cfg(feature = "archive")]
mod archive;
#[cfg_attr(target_arch = "avr", path = "avr/by_value.rs")]
mod by_value;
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

mod explorer;

mod packed;

#[cfg(not(target_arch = "avr"))]
pub use write::*;
pub use {cell_set::*, explorer::*, packed::*};
pub use {field::*, heading_pusher::*, heading_walker::*, map::*, pusher::*, walker::*};
pub use {status::*, text::*, values::*};

/// cbindgen:ignore
const ROWS: usize = capacity(option_env!("GRIDSTEP_ROWS"));
/// cbindgen:ignore
const COLS: usize = capacity(option_env!("GRIDSTEP_COLS"));

/// What the header passes to each `_init_checked` function: a version and the capacity.
///
/// cbindgen:ignore
pub const GRIDSTEP_ABI: u32 = 1 << 16 | (ROWS as u32) << 8 | COLS as u32;

const fn capacity(setting: Option<&str>) -> usize {
    let Some(digits) = setting else { return 20 };
    match usize::from_str_radix(digits, 10) {
        Ok(side @ 1..=32) => side,
        _ => panic!("gridstep: ROWS and COLS must each be a number from 1 to 32"),
    }
}
