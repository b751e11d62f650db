//! Rust on AVR with the compiler's usual flags. `in_rust.sh` tells the errors apart by capacity.

#![no_std]

use core::hint::black_box;
use gridstep::*;

#[unsafe(no_mangle)]
extern "C" fn solvers() {
    black_box((Walker::<9>::new(), DistanceField::<9>::new()));
    black_box(Pusher::<8>::new());
    black_box(HeadingWalker::<7>::new());
    black_box(HeadingPusher::<6>::new());
}
