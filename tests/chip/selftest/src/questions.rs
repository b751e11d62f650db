//! Several goals, a final heading, the reach of a walk, and the reach of a box.

use crate::cases::Score;
use gridstep::{CellSet, Direction, Grid, HeadingWalker, Pos, Pose, Pusher, Walker};
use puzzles::questions::{KnownAnswers, Query, RANGE, blocked_goal, digest, goals};
use puzzles::{GridPuzzle, PRICES};

pub fn test() -> Score {
    Score::new("Further questions").on(packed!("questions"), |score, known: &KnownAnswers| {
        for (&query, right) in Query::about(&known.puzzle).iter().zip(known.answers) {
            let (what, ask) = asker(query);
            score.expect(
                what,
                ask(&known.puzzle, &known.puzzle.grid().unwrap()),
                right,
            );
        }
    })
}

type Ask = fn(&GridPuzzle, &Grid) -> Option<u32>;

fn asker(query: Query) -> (&'static str, Ask) {
    match query {
        Query::NearestGoal => ("route_to_any", |puzzle, grid| {
            let (mut walker, mut cells) = (Walker::new(), CellSet::new());
            goals(puzzle)
                .try_for_each(|goal| cells.insert(goal.into()).map(drop))
                .unwrap();
            let route = walker
                .route_to_any(grid, puzzle.start.into(), &cells)
                .unwrap()?;
            Some(route.count() as u32)
        }),
        Query::Docking => ("cost_to_pose", |puzzle, grid| {
            let (from, up) = (puzzle.start.into(), Some(Direction::Up));
            let dock = Pose::new(puzzle.target.into(), Direction::Down);
            HeadingWalker::new()
                .cost_to_pose(grid, from, up, dock, crate::costs(PRICES))
                .unwrap()
        }),
        Query::Range => ("cells_within", |puzzle, grid| {
            digest_of(
                Walker::new()
                    .cells_within(grid, puzzle.start.into(), RANGE)
                    .unwrap()
                    .iter(),
            )
        }),
        Query::NearestReachable => ("nearest_reachable", |puzzle, grid| {
            let (from, to) = (puzzle.start.into(), blocked_goal(puzzle).into());
            digest_of(Walker::new().nearest_reachable(grid, from, to).into_iter())
        }),
        Query::Reachable => ("reachable_cells", |puzzle, grid| {
            let (player, box_at) = (puzzle.start.into(), puzzle.box_at.into());
            digest_of(
                Pusher::new()
                    .reachable_cells(grid, player, box_at)
                    .unwrap()
                    .iter(),
            )
        }),
        Query::Dead => ("dead_cells", |puzzle, grid| {
            let goals = CellSet::of(&[puzzle.target.into()]).unwrap();
            digest_of(Pusher::new().dead_cells(grid, &goals).unwrap().iter())
        }),
    }
}

fn digest_of(cells: impl Iterator<Item = Pos>) -> Option<u32> {
    Some(digest(cells.map(|pos| (pos.row, pos.col))))
}
