//! Packing and loading a maze of 16x16. The maze and the buffer are on the stack, and count as RAM.

#![no_std]
#![no_main]

use core::hint::black_box;
use gridstep::{InputError, Maze};
use probes::{Details, Input};
use puzzles::{MAZE_SIDE, MazePuzzle};

probes::firmware!(maze_pack, maze_load);

const LEN: usize = Maze::<MAZE_SIDE>::PACKED_LEN;

struct Saved {
    maze: Maze<MAZE_SIDE>,
    record: [u8; LEN],
}

impl Input for Saved {
    type Puzzle = MazePuzzle;

    fn new(puzzle: &MazePuzzle) -> Result<Self, InputError> {
        let (maze, mut record) = (puzzle.maze()?, [0; LEN]);
        maze.pack(&mut record).unwrap();
        Ok(Self { maze, record })
    }
}

fn maze_pack(saved: &Saved, details: &mut Details) -> Option<u32> {
    let mut record = [0; LEN];
    let len = saved.maze.pack(black_box(&mut record)).ok()?;
    details.stop_timer();
    details.write(record.iter().map(|&byte| byte.into()));
    Some(len as u32)
}

fn maze_load(saved: &Saved, details: &mut Details) -> Option<u32> {
    let mut maze = Maze::new(1, 1, gridstep::Wall::Closed).ok()?;
    let len = black_box(&mut maze).load(black_box(&saved.record)).ok()?;
    details.stop_timer();
    // The comparison is no part of the flash.
    (SERVED.is_none() || maze == saved.maze).then_some(len as u32)
}
