//! Solves the puzzles that the host sends, and reports the instructions and stack of each.

#![no_std]
#![no_main]

use board::io::{self, Read, Write};
use bytemuck::Pod;
use core::hint::black_box;
use probes::meter::{self, PaintedStack};
use probes::{Details, GridInput, MazeInput, Solve, solver};
use puzzles::protocol::{NO_WAY, Probe, Reply, Request};

board::entry!(main);

fn main() {
    meter::check_timer();
    let (mut input, mut output) = (io::stdin().unwrap(), io::stdout().unwrap());
    let mut buffer = [0; 1 << 16];
    while let Some(request) = receive::<Request>(&mut input) {
        let reply = match solver(Probe::ALL[request.probe as usize]) {
            Solve::Grid(solve) => {
                let puzzle = GridInput::new(&receive(&mut input).unwrap()).unwrap();
                measure(solve, &puzzle, request.painted_bytes, &mut buffer)
            }
            Solve::Maze(solve) => {
                let puzzle = MazeInput::new(&receive(&mut input).unwrap()).unwrap();
                measure(solve, &puzzle, request.painted_bytes, &mut buffer)
            }
        };
        let details = &buffer[..reply.details as usize];
        output.write_all(bytemuck::bytes_of(&reply)).unwrap();
        output.write_all(bytemuck::cast_slice(details)).unwrap();
    }
}

fn receive<T: Pod>(input: &mut impl Read) -> Option<T> {
    let mut value = T::zeroed();
    input.read_exact(bytemuck::bytes_of_mut(&mut value)).ok()?;
    Some(value)
}

#[inline(never)]
fn measure<Input>(
    solve: fn(&Input, &mut Details) -> Option<u32>,
    input: &Input,
    painted_bytes: u32,
    buffer: &mut [u16],
) -> Reply {
    let solve = black_box(solve);
    let mut details = Details {
        buffer,
        len: 0,
        stopped_at: None,
    };
    meter::wind_timer();
    // SAFETY: the host asks for at most half of the board's RAM.
    let stack = unsafe { PaintedStack::paint(painted_bytes) };
    let start = meter::read_timer();
    let answer = solve(input, &mut details);
    let stop = meter::read_timer();
    let stack_bytes = stack.high_water_mark();
    Reply {
        answer: answer.unwrap_or(NO_WAY),
        instructions: meter::instructions_between(start, details.stopped_at.unwrap_or(stop)),
        stack_bytes,
        details: details.len as u32,
    }
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    board::fail(info)
}
