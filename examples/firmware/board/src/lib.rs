//! Start-up, console and exit for three boards that QEMU emulates.
//!
//! On real hardware, your chip's HAL takes the place of this crate.

#![no_std]

use core::fmt::Display;

#[cfg(target_arch = "arm")]
use cortex_m_rt as _;
#[cfg(target_arch = "riscv32")]
use riscv_rt as _;
pub use semihosting::{io, print, println};

/// Names the function that runs after reset. When it returns, QEMU exits with status 0.
#[macro_export]
macro_rules! entry {
    ($main:path) => {
        #[unsafe(export_name = "main")]
        extern "C" fn after_reset() -> ! {
            let () = $main();
            $crate::exit(0)
        }
    };
}

/// Ends the emulation with this exit status.
pub fn exit(status: i32) -> ! {
    semihosting::process::exit(status)
}

/// Prints the reason, and ends the emulation with status 1.
pub fn fail(reason: impl Display) -> ! {
    semihosting::eprintln!("{reason}");
    exit(1)
}

/// The runtimes' own handlers spin for ever, which would hang a test run.
#[cfg_attr(target_arch = "arm", unsafe(export_name = "HardFault"))]
#[cfg_attr(target_arch = "riscv32", unsafe(export_name = "ExceptionHandler"))]
extern "C" fn fault() -> ! {
    exit(2)
}
