//! Stands in for a motor's control loop: a task that must run once for each tick of a 1 kHz timer.

use core::fmt;
use core::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use cortex_m::peripheral::{SYST, syst::SystClkSource};
use cortex_m_rt::exception;
use embassy_executor::Spawner;
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::signal::Signal;

/// The MPS2 board's clock runs at 25 MHz.
const CYCLES_PER_MICROSECOND: u32 = 25;
const CYCLES_PER_TICK: u32 = 1000 * CYCLES_PER_MICROSECOND;

/// The number of the latest tick. One that the task has not taken is overwritten.
static TICK: Signal<CriticalSectionRawMutex, u32> = Signal::new();
static IS_STOPPING: AtomicBool = AtomicBool::new(false);
static TALLY: Signal<CriticalSectionRawMutex, Tally> = Signal::new();

#[derive(Default)]
pub struct Tally {
    ticks: u32,
    pub missed: u32,
    /// In microseconds, from a tick to the task's next turn.
    longest_wait: u32,
}

#[exception]
fn SysTick() {
    static TICKS: AtomicU32 = AtomicU32::new(0);
    TICK.signal(TICKS.fetch_add(1, Relaxed) + 1);
}

/// Starts the timer and the task.
pub fn start(spawner: Spawner) {
    let mut timer = cortex_m::Peripherals::take().unwrap().SYST;
    timer.set_clock_source(SystClkSource::Core);
    timer.set_reload(CYCLES_PER_TICK - 1);
    timer.clear_current();
    timer.enable_interrupt();
    timer.enable_counter();
    spawner.spawn(run().unwrap());
}

#[embassy_executor::task]
async fn run() {
    let mut tally = Tally::default();
    loop {
        let tick = TICK.wait().await;
        let missed = tick - tally.ticks - 1;
        let cycles = missed * CYCLES_PER_TICK + (CYCLES_PER_TICK - 1 - SYST::get_current());
        tally.longest_wait = tally.longest_wait.max(cycles / CYCLES_PER_MICROSECOND);
        tally.missed += missed;
        tally.ticks = tick;
        // Read the encoders and set the motors here.

        if IS_STOPPING.load(Relaxed) {
            return TALLY.signal(tally);
        }
    }
}

/// The task takes one more tick, so that none missed before goes uncounted.
pub async fn stop() -> Tally {
    IS_STOPPING.store(true, Relaxed);
    TALLY.wait().await
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            ticks,
            missed,
            longest_wait,
        } = self;
        write!(
            f,
            "{missed} of {ticks} ticks missed; the longest wait was {longest_wait} us"
        )
    }
}
