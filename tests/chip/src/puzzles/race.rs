//! A contest maze, and the times of the mouse that races through it.

use crate::puzzles::contest_maze::Contest;
use bytemuck::{Pod, Zeroable};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct RacePuzzle {
    pub straight: [u16; 32],
    pub diagonal: [u16; 64],
    /// `turn90`, `turn180`, `in45`, `in135`, `out45`, `out135` and `diagonal90`.
    pub turns: [u16; 7],
    pub has_diagonals: u8,
    pub maze: Contest,
}

/// For the self-test.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, packed)]
pub struct KnownRace {
    pub puzzle: RacePuzzle,
    pub time: u32,
}

#[cfg(target_os = "none")]
mod chip {
    use super::RacePuzzle;
    use gridstep::{CellSet, DiagonalTimes, Direction, InputError, Maze, RunTimes, Wall};

    impl RacePuzzle {
        pub fn times(&self) -> RunTimes {
            let [turn90, turn180, in45, in135, out45, out135, diagonal90] = self.turns;
            RunTimes {
                straight: self.straight,
                turn90,
                turn180,
                diagonals: (self.has_diagonals != 0).then_some(DiagonalTimes {
                    diagonal: self.diagonal,
                    in45,
                    in135,
                    out45,
                    out135,
                    diagonal90,
                }),
            }
        }

        pub fn maze_and_goals<const SIDE: usize>(
            &self,
        ) -> Result<(Maze<SIDE>, CellSet<SIDE>), InputError> {
            let side = self.maze.side;
            let (mut maze, mut goals) = (Maze::new(side, side, Wall::Open)?, CellSet::new());
            for cell in crate::puzzles::cells(side, side) {
                for way in [Direction::Right, Direction::Down] {
                    if self.maze.is_closed(cell, way as u8) {
                        maze.set_wall(cell.into(), way, Wall::Closed)?;
                    }
                }
            }
            for goal in self.maze.goals() {
                goals.insert(goal.into())?;
            }
            Ok((maze, goals))
        }
    }
}
