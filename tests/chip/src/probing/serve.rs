//! Solves the puzzles that the host sends, and reports the instructions and stack of each.

use super::Details;
use super::meter::{self, PaintedStack};
use crate::puzzles::protocol::{NO_WAY, Reply};
use board::io::{self, Read, Write};
use bytemuck::Pod;
use core::hint::black_box;
use gridstep::InputError;

/// What a probe starts from. Making it is not counted.
pub trait Input: Sized {
    /// As the host sends it.
    type Puzzle: Pod;

    fn new(puzzle: &Self::Puzzle) -> Result<Self, InputError>;
}

type Probe<I> = fn(&I, &mut Details) -> Option<u32>;

/// Returns when the host closes the pipe.
pub fn serve<I: Input>(probe: Probe<I>) {
    meter::check_timer();
    let (mut from_host, mut to_host) = (io::stdin().unwrap(), io::stdout().unwrap());
    let mut buffer = [0; 1 << 16];
    while let Some(painted_bytes) = receive(&mut from_host) {
        let input = I::new(&receive(&mut from_host).unwrap()).unwrap();
        let mut details = Details {
            buffer: &mut buffer,
            len: 0,
            stopped_at: None,
            longest_call: 0,
        };
        meter::wind_timer();
        let run = timed(probe, &input, painted_bytes, &mut details);
        let reply = Reply {
            answer: run.answer.unwrap_or(NO_WAY),
            instructions: meter::instructions(run.start - details.stopped_at.unwrap_or(run.stop)),
            longest_call: meter::instructions(details.longest_call),
            stack_bytes: run.stack_bytes,
            details: details.len as u32,
        };
        let details = &details.buffer[..details.len];
        to_host.write_all(bytemuck::bytes_of(&reply)).unwrap();
        to_host.write_all(bytemuck::cast_slice(details)).unwrap();
    }
}

fn receive<T: Pod>(from_host: &mut impl Read) -> Option<T> {
    let mut value = T::zeroed();
    let received = from_host.read_exact(bytemuck::bytes_of_mut(&mut value));
    received.is_ok().then_some(value)
}

struct Run {
    answer: Option<u32>,
    start: u32,
    stop: u32,
    stack_bytes: u32,
}

/// Calls nothing but the probe, which is how `measure profile` finds the probe in a trace.
#[inline(never)]
fn timed<I>(probe: Probe<I>, input: &I, painted_bytes: u32, details: &mut Details) -> Run {
    let probe = black_box(probe);
    // SAFETY: the host asks for at most half of the board's RAM.
    let stack = unsafe { PaintedStack::paint(painted_bytes) };
    let start = meter::read_timer();
    let answer = probe(input, details);
    let stop = meter::read_timer();
    Run {
        answer,
        start,
        stop,
        stack_bytes: stack.high_water_mark(),
    }
}
