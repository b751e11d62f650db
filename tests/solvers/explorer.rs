//! `Explorer` against a fresh flood, and what its documentation promises besides.

use crate::random::inputs;
use gridstep::{CellSet, Direction, Explorer, Pos, Pose, Wall};
use support::checks::explorer::{Call, Script, check};
use support::reference::board::{Board, Cell, Dir, Edge};

#[test]
fn any_calls_in_any_order() {
    inputs(1500).for_each(|script| check(&script));
}

/// On a maze that fills its capacity.
fn check_calls(world: Board, goals: Vec<Cell>, calls: Vec<Call>) {
    check(&Script {
        capacity: world.size(),
        world,
        goals,
        calls,
        fuel: usize::MAX,
    });
}

fn serpentine((rows, cols): (usize, usize)) -> Board {
    let mut world = Board::new(rows, cols);
    for (row, col) in world.cells() {
        if col != row % 2 * (cols - 1) {
            world.set_edge((row, col), Dir::Down, Edge::Closed);
        }
    }
    world
}

#[test]
fn the_queue_holds_every_cell_as_a_wave_or_as_a_goal() {
    for capacity in [(5, 6), (16, 16), (32, 32)] {
        let (world, last) = (serpentine(capacity), (capacity.0 - 1, 0));
        let calls = vec![
            Call::SetMaze,
            Call::Ask(last, Dir::Up),
            Call::SetWall((0, 0), Dir::Down, Edge::Closed),
            Call::Resume(last, 2),
            Call::SetWall((0, 0), Dir::Down, Edge::Open),
            Call::Ask(last, Dir::Up),
            Call::SetGoals(world.cells().collect(), false),
            Call::Reset(capacity.0, capacity.1),
            Call::Ask(last, Dir::Up),
        ];
        check_calls(world, vec![(0, capacity.1 - 1)], calls);
    }
}

#[test]
fn many_walls_may_change_between_two_questions() {
    let mut calls = vec![Call::SetMaze, Call::Ask((15, 0), Dir::Up)];
    // The first is nearest to the goal, so it must not be lost among the rest.
    calls.extend((0..15).map(|row| Call::SetWall((row, 7), Dir::Down, Edge::Open)));
    calls.push(Call::Ask((15, 0), Dir::Up));
    check_calls(serpentine((16, 16)), vec![(0, 15)], calls);
}

#[test]
fn a_wall_off_the_way_downhill_costs_no_flood() {
    let mut explorer: Explorer<16> = Explorer::new();
    let goal = CellSet::of(&[Pos::new(7, 7)]).unwrap();
    explorer.set_goals(&goal).unwrap();
    let mouse = Pose::new(Pos::new(15, 0), Direction::Up);
    assert!(explorer.resume(mouse.pos, 1).unwrap().is_pending());
    explorer.next_move(mouse).unwrap();

    let (open, closed) = (Wall::Open, Wall::Closed);
    explorer.sense(mouse, closed, open, closed).unwrap();
    assert!(explorer.resume(mouse.pos, 0).unwrap().is_ready());
}

#[test]
fn it_fits_a_small_chip() {
    assert!(size_of::<Explorer<16>>() <= 640);
}

/// Every fourth row is a goal, so a wave is longer than a slice can go back over.
#[test]
fn a_wide_flood_is_wound_back_over_several_slices() {
    let (world, far) = (Board::new(32, 32), (30, 31));
    let goals = world.cells().filter(|cell| cell.0 % 4 == 0).collect();
    let mut calls = vec![Call::Ask((31, 31), Dir::Up)];
    calls.extend([Dir::Up, Dir::Down].map(|side| Call::SetWall((2, 0), side, Edge::Closed)));
    calls.extend(vec![Call::Resume(far, 1); 40]);
    calls.extend((0..32).map(|row| Call::Ask((row, 1), Dir::Up)));
    check_calls(world, goals, calls);
}
