//! Several goals, a final heading, the reach of a walk, and the reach of a box.

use crate::random::inputs;
use gridstep::Direction::Up;
use gridstep::InputError::{NoGoals, OffMap, OnWall, PlayerOnBox};
use gridstep::{CellSet, Costs, Grid, HeadingWalker, Pos, Pose, Pusher, Walker, grid};
use support::checks::input::PushInput;
use support::checks::questions::{Case, check};
use support::reference::rules::State;
use support::reference::{push, questions};

#[test]
fn random_cases() {
    inputs(600).for_each(|case: Case| check(&case));
}

/// The reference searches backward, so hold it to the definition.
#[test]
fn a_cell_is_dead_if_no_player_can_push_a_box_from_it_to_a_goal() {
    let puzzles = inputs(300).map(|input: PushInput| input.0);
    let mut dead_seen = 0;
    for puzzle in puzzles.filter(|puzzle| puzzle.board.floor_cells().len() <= 20) {
        let (board, floor) = (&puzzle.board, puzzle.board.floor_cells());
        let is_dead = |&cell: &_| {
            let mut players = floor.iter().filter(|&&player| player != cell);
            players.all(|&player| {
                let pushes = push::fewest_pushes(
                    board,
                    State {
                        player,
                        box_at: Some(cell),
                    },
                );
                puzzle.goals.iter().all(|&goal| pushes[goal].is_none())
            })
        };
        let dead = Vec::from_iter(floor.iter().copied().filter(is_dead));
        assert_eq!(questions::dead_cells(board, &puzzle.goals), dead);
        dead_seen += dead.len();
    }
    assert!(dead_seen > 100);
}

#[test]
fn of_two_cells_beside_a_wall_the_robot_takes_the_one_on_its_side() {
    const ISLAND: Grid = grid!(".....\n.###.\n.....");
    let mut walker = Walker::new();
    for row in [0, 2] {
        let nearest = walker.nearest_reachable(&ISLAND, Pos::new(row, 4), Pos::new(1, 2));
        assert_eq!(nearest, Ok(Pos::new(row, 2)));
    }
}

const FLOOR: Grid = grid!(".#.\n...");
const START: Pos = Pos::new(0, 0);
const WALL: Pos = Pos::new(0, 1);
const OUTSIDE: Pos = Pos::new(2, 0);

#[test]
fn bad_input_is_named() {
    let (mut walker, mut pusher, mut docker) = (Walker::new(), Pusher::new(), HeadingWalker::new());
    let only = |pos| CellSet::of(&[pos]).unwrap();
    for (bad, error) in [(WALL, OnWall(WALL)), (OUTSIDE, OffMap(OUTSIDE))] {
        for (a, b) in [(bad, START), (START, bad)] {
            assert_eq!(walker.moves_to_any(&FLOOR, a, &only(b)), Err(error));
            assert_eq!(pusher.reachable_cells(&FLOOR, a, b), Err(error));
            let cost = docker.cost_to_pose(&FLOOR, a, None, Pose::new(b, Up), Costs::new(1, 1, 1));
            assert_eq!(cost, Err(error));
        }
        assert_eq!(walker.cells_within(&FLOOR, bad, 1), Err(error));
        assert_eq!(walker.nearest_reachable(&FLOOR, bad, START), Err(error));
        assert_eq!(pusher.dead_cells(&FLOOR, &only(bad)), Err(error));
    }
    assert_eq!(
        walker.nearest_reachable(&FLOOR, START, OUTSIDE),
        Err(OffMap(OUTSIDE))
    );
    assert_eq!(
        walker.moves_to_any(&FLOOR, START, &CellSet::new()),
        Err(NoGoals)
    );
    assert_eq!(pusher.dead_cells(&FLOOR, &CellSet::new()), Err(NoGoals));
    assert_eq!(
        pusher.reachable_cells(&FLOOR, START, START),
        Err(PlayerOnBox(START))
    );
}

/// Four cells are 1 or 2 from the goal. Twelve are 5 from it, some straight across and some at a slant.
#[test]
fn of_cells_that_are_equally_near_the_fewest_moves_decide_and_then_reading_order() {
    let (mut rng, mut walker, goal) = (fastrand::Rng::with_seed(1), Walker::new(), Pos::new(8, 8));
    let distance = |pos: Pos| pos.row.abs_diff(8).pow(2) + pos.col.abs_diff(8).pow(2);
    let cells = Vec::from_iter((0..17).flat_map(|row| (0..17).map(move |col| Pos::new(row, col))));
    for least in [1, 4, 25].repeat(2000) {
        let from = cells[rng.usize(..cells.len())];
        let is_floor = |pos| pos == from || distance(pos) >= least && rng.u8(..3) > 0;
        let grid: Grid = Grid::from_fn(17, 17, is_floor).unwrap();
        let ring = cells.iter().filter(|&&pos| distance(pos) == least);
        let reached = ring.filter_map(|&pos| Some((walker.moves(&grid, from, pos).ok()??, pos)));
        if let Some((_, nearest)) = reached.min().filter(|_| distance(from) >= least) {
            let found = walker.nearest_reachable(&grid, from, goal);
            assert_eq!(found, Ok(nearest), "from {from}\n{grid}");
        }
    }
}
