//! Two tasks share one cooperative executor. One must run every millisecond, while the other solves
//! the slowest plan known. The run fails if the first misses a tick.

#![no_std]
#![no_main]

mod control;

use board::println;
use core::task::Poll;
use embassy_executor::Spawner;
use embassy_futures::yield_now;
use gridstep::formats::{Puzzle, read_typed};
use gridstep::{BoxTask, Costs, Direction, Grid, HeadingPusher, InputError};
use static_cell::ConstStaticCell;

const SLOWEST: &str = include_str!(concat!(env!("OUT_DIR"), "/slowest.txt"));
const HEADING: Option<Direction> = Some(Direction::Up);
const COSTS: Costs = Costs::new(10, 10, 15);

static PUSHER: ConstStaticCell<HeadingPusher> = ConstStaticCell::new(HeadingPusher::new());

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    let puzzle: Puzzle = read_typed(SLOWEST.as_bytes()).unwrap();
    let task = puzzle.box_task().unwrap();

    control::start(spawner);
    let plan = plan(PUSHER.take(), &puzzle.grid, task).await;
    let tally = control::stop().await;

    match plan {
        Ok(Some((cost, steps))) => println!("a plan of {steps} steps that costs {cost}"),
        Ok(None) => board::fail("no plan"),
        Err(error) => board::fail(error),
    }
    println!("{tally}");
    board::exit(i32::from(tally.missed > 0));
}

/// Returns the plan's cost and its number of steps.
async fn plan(
    pusher: &mut HeadingPusher,
    grid: &Grid,
    task: BoxTask,
) -> Result<Option<(u32, u32)>, InputError> {
    if cfg!(feature = "blocking") {
        let plan = pusher.plan(grid, task, HEADING, COSTS)?;
        return Ok(plan.map(|plan| (plan.cost(), plan.count() as u32)));
    }
    pusher.start(grid, task, HEADING, COSTS)?;
    let mut steps = 0;
    loop {
        // Each walk of a plan is a search of its own, so this comes before every step.
        let Some(cost) = until_ready(pusher, grid).await? else {
            return Ok(None);
        };
        match pusher.next_step(grid)? {
            Some(_step) => steps += 1, // Hand it to the control task here.
            None => return Ok(Some((cost, steps))),
        }
    }
}

async fn until_ready(pusher: &mut HeadingPusher, grid: &Grid) -> Result<Option<u32>, InputError> {
    loop {
        yield_now().await;
        if let Poll::Ready(cost) = pusher.resume(grid, 1)? {
            return Ok(cost);
        }
    }
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    board::fail(info)
}
