//! Makes the fuzzer climb toward the limit of every number in a solver.
//!
//! After each run, every high-water mark sets one of libFuzzer's extra counters for its share of the
//! limit, and one for its width in bits. So an input that takes a number further is kept, as if it
//! had found a new branch.

use gridstep::__high_water::ALL;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

const SHARES: usize = 32;
const WIDTHS: usize = u32::BITS as usize;

/// libFuzzer clears these before a run, and reads them after it. It looks for them only on Linux.
#[cfg_attr(
    target_os = "linux",
    unsafe(link_section = "__libfuzzer_extra_counters")
)]
static COUNTERS: [[AtomicU8; SHARES + WIDTHS]; 64] =
    [const { [const { AtomicU8::new(0) }; SHARES + WIDTHS] }; 64];

/// For `scripts/limits.sh`.
static PRINTS_MARKS: LazyLock<bool> = LazyLock::new(|| std::env::var_os("PRINT_MARKS").is_some());

/// `fuzz_target!`, with a [`climb`] after each run.
#[macro_export]
macro_rules! target {
    (|$input:ident: $type:ty| $check:expr) => {
        libfuzzer_sys::fuzz_target!(|$input: $type| {
            _ = $check;
            $crate::climb();
        });
    };
}

/// Holds every mark to its limit, and sets its counters.
pub fn climb() {
    for (index, mark) in ALL.iter().enumerate() {
        let (name, limit, most) = (mark.name, mark.limit, mark.take());
        assert!(most <= limit, "{name}: {most} is over the limit of {limit}");
        if let Some(width) = most.checked_ilog2() {
            let share = u64::from(most) * (SHARES as u64 - 1) / u64::from(limit);
            COUNTERS[index][share as usize].store(1, Relaxed);
            COUNTERS[index][SHARES + width as usize].store(1, Relaxed);
        }
        if *PRINTS_MARKS {
            println!("{name}\t{limit}\t{most}");
        }
    }
}
