//! Puzzles from files and from seeds, and their answers by the reference solvers.

pub mod answers;
pub mod contests;
pub mod files;
pub mod floors;
pub mod generate;
#[cfg(feature = "mazes")]
mod maze_files;
pub mod questions;
pub mod races;
pub mod second_set;
pub mod trials;
pub mod weighted;

use crate::puzzles::known::{KnownGrid, KnownMaze, SMALL_FLOOR};
use crate::puzzles::protocol::NO_WAY;
use crate::self_test::CaseFile;
use files::Case;
#[cfg(feature = "mazes")]
pub use maze_files::read_mazes;
use trials::Problem;

#[cfg(not(feature = "mazes"))]
pub fn read_mazes(_: &std::path::Path, _: u8) -> anyhow::Result<Vec<contests::Named>> {
    anyhow::bail!("reading mazes takes gridstep: run `cargo measure-mazes` with the same arguments")
}

/// The self-test's grids. Few of the hard pushes fit the small floor, and none fills it, so some
/// are generated.
pub fn hard_grids() -> impl Iterator<Item = Case> {
    let small = generate::grids(SMALL_FLOOR[0], SMALL_FLOOR[1], true).into_iter();
    let small = small.map(|(name, puzzle)| Case::solve(name, puzzle));
    ["hard", "worst"]
        .into_iter()
        .flat_map(files::read)
        .chain(small)
}

pub fn known_grids() -> CaseFile {
    let known = |case: Case| {
        let pushes = case
            .expected
            .map(|count| count * u32::from(case.puzzle.has_box()));
        let pushes_first = case.moves.zip(pushes);
        let known = KnownGrid {
            puzzle: case.puzzle,
            fewest: case.expected.unwrap_or(NO_WAY),
            pushes_first: pushes_first
                .map_or(NO_WAY, |(moves, pushes)| moves - pushes + pushes * 65535),
            with_turns: Problem::PushWithTurns
                .answer(&case.puzzle)
                .unwrap_or(NO_WAY),
        };
        (case.name, known)
    };
    CaseFile::new("grids", hard_grids().map(known))
}

pub fn known_mazes() -> CaseFile {
    let known = |(name, puzzle)| {
        let answer = |problem: Problem| problem.answer(&puzzle).unwrap_or(NO_WAY);
        let known = KnownMaze {
            puzzle,
            fewest: answer(Problem::MazeField),
            with_turns: answer(Problem::MazeWalkWithTurns),
        };
        (name, known)
    };
    CaseFile::new("mazes", generate::mazes().into_iter().map(known))
}
