//! The chip opens the stored files, writes the same bytes, and sees every flipped bit.

use crate::cases::Score;
use gridstep::{CellSet, Direction, Grid, Maze, PackedError, Wall};

macro_rules! test_file {
    ($score:expr, $name:literal, $type:ty, |$value:ident| $count:expr, $known:literal) => {{
        let file = include_bytes!(concat!(
            "../../../stored/packed-1/",
            $name,
            ".bin"
        ));
        $score.on([($name, file)], |score, &stored| {
            let mut $value = <$type>::from_packed(stored).unwrap();
            score.expect("contents", $count, $known);

            let mut bytes = [0; <$type>::PACKED_LEN];
            let len = $value.pack(&mut bytes).unwrap();
            score.expect("the same bytes", Some((bytes[..len] == *stored).into()), 1);

            let refused = (0..len).filter(|&index| {
                bytes[index] ^= 1 << (index % 8);
                let outcome = $value.load(&bytes);
                bytes[index] ^= 1 << (index % 8);
                outcome == Err(PackedError::Damaged)
            });
            score.expect("damage", Some(refused.count() as u32), len as u32);
        })
    }};
}

pub fn test() -> Score {
    let score = Score::new("The packed form");
    let score = test_file!(score, "maze-16x16", Maze<16>, |maze| open_below(&maze), 86);
    let score = test_file!(score, "grid-40x70", Grid<40, 70, 3>, |grid| floor_cells(&grid), 1917);
    test_file!(
        score,
        "set-goals",
        CellSet<16>,
        |set| Some(set.len() as u32),
        4
    )
}

fn open_below(maze: &Maze<16>) -> Option<u32> {
    let walls = puzzles::maze_cells().map(|cell| maze.wall(cell.into(), Direction::Down));
    Some(walls.filter(|&wall| wall == Ok(Wall::Open)).count() as u32)
}

fn floor_cells(grid: &Grid<40, 70, 3>) -> Option<u32> {
    let cells = puzzles::cells(grid.rows(), grid.cols());
    Some(cells.filter(|&cell| grid.is_floor(cell.into())).count() as u32)
}
