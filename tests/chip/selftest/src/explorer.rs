//! A mouse that explores each maze until it is sure of the fewest moves, saves it and loads it.

use crate::cases::Score;
use gridstep::{CellSet, Direction, Explorer, NextMove, Pos, Pose, Wall};
use puzzles::{Cell, MAZE_GOALS, MAZE_SIDE, MazePuzzle};

/// Above 16, the queue's entries are wider than a byte.
pub fn test<const SIDE: usize>(name: &'static str) -> Score {
    let goals = CellSet::of(&MAZE_GOALS.map(Pos::from)).unwrap();
    let mut explorer = Explorer::<SIDE>::new();
    Score::new(name).on_mazes(|score, known| {
        let (world, start) = (&known.puzzle, known.puzzle.pose());
        explorer.reset(MAZE_SIDE as u8, MAZE_SIDE as u8).unwrap();
        let (mut mouse, mut targets) = (start, goals.clone());
        while !targets.is_empty() {
            mouse = explore(&mut explorer, world, mouse, &targets);
            explorer.set_goals(&goals).unwrap();
            targets = explorer.unexplored(start).unwrap().unwrap_or_default();
        }
        score.expect("moves", explorer.moves(start.pos).unwrap(), known.fewest);

        let mut saved = [0; Explorer::<MAZE_SIDE>::PACKED_LEN];
        explorer.pack(&mut saved).unwrap();
        explorer.reset(1, 1).unwrap();
        explorer.load(&saved).unwrap();
        explorer.set_goals(&goals).unwrap();
        score.expect("loaded", explorer.moves(start.pos).unwrap(), known.fewest);
    })
}

fn explore<const SIDE: usize>(
    explorer: &mut Explorer<SIDE>,
    world: &MazePuzzle,
    mut mouse: Pose,
    targets: &CellSet<SIDE>,
) -> Pose {
    explorer.set_goals(targets).unwrap();
    loop {
        let Pose { pos, heading } = mouse;
        let see = |side: Direction| match world.is_closed(Cell::new(pos.row, pos.col), side as u8) {
            true => Wall::Closed,
            false => Wall::Open,
        };
        let [left, front, right] =
            [heading.turned_left(), heading, heading.turned_right()].map(see);
        explorer.sense(mouse, left, front, right).unwrap();
        // Some mice start in the middle, with an unknown wall behind them.
        let back = heading.opposite();
        explorer.set_wall(pos, back, see(back)).unwrap();

        while explorer.resume(pos, 1).unwrap().is_pending() {}
        let NextMove::Go(way) = explorer.next_move(mouse).unwrap() else {
            return mouse;
        };
        assert!(see(way) == Wall::Open, "the mouse drives into a wall");
        mouse = Pose::new(pos.neighbor(way).unwrap(), way);
    }
}
