//! Counts instructions and stack bytes on QEMU's MPS2 board.

use core::arch::asm;

/// The CMSDK timer: control, current value and reload value. It counts down.
const TIMER: *mut u32 = 0x4000_0000 as _;
const NANOSECONDS_PER_TICK: u64 = 40;
/// Set by `-icount shift=7`. At over two ticks an instruction, rounding gives the exact count.
const NANOSECONDS_PER_INSTRUCTION: u64 = 128;

const PAINT: u32 = 0xC5A3_97E1;

/// Winds the timer up, which gives it room for 1.3 billion instructions.
pub fn wind_timer() {
    // SAFETY: these are the timer's registers, and nothing else uses it.
    unsafe {
        TIMER.add(2).write_volatile(u32::MAX);
        TIMER.add(1).write_volatile(u32::MAX);
        TIMER.write_volatile(1);
    }
}

#[inline(always)]
pub fn read_timer() -> u32 {
    // SAFETY: the empty `asm!` only keeps memory accesses on their own side of the reading.
    unsafe {
        asm!("", options(nostack, preserves_flags));
        let ticks = TIMER.add(1).read_volatile();
        asm!("", options(nostack, preserves_flags));
        ticks
    }
}

pub fn instructions(ticks: u32) -> u32 {
    let nanoseconds = u64::from(ticks) * NANOSECONDS_PER_TICK;
    ((nanoseconds + NANOSECONDS_PER_INSTRUCTION / 2) / NANOSECONDS_PER_INSTRUCTION) as u32
}

/// Panics unless a loop of known length is counted exactly.
pub fn check_timer() {
    #[inline(never)]
    fn count(rounds: u32) -> u32 {
        wind_timer();
        let start = read_timer();
        // SAFETY: the loop touches only its counter and the flags.
        unsafe { asm!("2: subs {0}, #1", "bne 2b", inout(reg) rounds => _) };
        instructions(start - read_timer())
    }
    assert_eq!(count(10_001) - count(1), 20_000, "wrong -icount shift");
}

/// The unused stack below the caller, filled with a pattern.
pub struct PaintedStack {
    top: *mut u32,
    words: usize,
}

impl PaintedStack {
    /// # Safety
    ///
    /// The stack must have `bytes` to spare.
    #[inline(always)]
    pub unsafe fn paint(bytes: u32) -> Self {
        let words = bytes as usize / 4;
        let top: *mut u32;
        // SAFETY: nothing lives below the stack pointer, since no interrupt is enabled.
        unsafe {
            asm!("mov {}, sp", out(reg) top);
            for depth in 1..=words {
                top.sub(depth).write_volatile(PAINT);
            }
        }
        Self { top, words }
    }

    /// How many bytes deep the paint has been disturbed.
    #[inline(always)]
    pub fn high_water_mark(&self) -> u32 {
        let mut depth = self.words;
        // SAFETY: `paint` wrote these words.
        while depth > 0 && unsafe { self.top.sub(depth).read_volatile() } == PAINT {
            depth -= 1;
        }
        depth as u32 * 4
    }
}
