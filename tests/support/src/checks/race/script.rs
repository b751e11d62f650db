//! Makes calls in any order while walls open and close, and predicts every answer from what a new
//! racer finds in one call.

use super::{Call, Run, read, run_times};
use crate::checks::convert::{direction, maze_of, pos, set_of};
use crate::checks::puzzle::Puzzle;
use crate::reference::board::{Board, Dir, Edge};
use crate::reference::race::Times;
use gridstep::{CellSet, InputError, Maneuver, Map, Maze, Racer, Unknown, Wall};
use std::ops::Range;
use std::task::Poll;

/// What the racer holds since the last start.
struct Held {
    run: Option<Run>,
    is_ready: bool,
    moves_read: usize,
    maneuvers_read: usize,
}

fn cells_of(maneuver: &Maneuver) -> usize {
    maneuver.cells().into()
}

/// What a read gives, if `next` says which item that is and which cells it leaves.
fn predict<const ROWS: usize, const COLS: usize, T>(
    held: &mut Option<Held>,
    maze: &Maze<ROWS, COLS>,
    next: impl FnOnce(&mut Held) -> Option<(T, Range<usize>)>,
) -> Result<Option<T>, InputError> {
    let now = held.as_mut().ok_or(InputError::NothingToRead)?;
    now.is_ready = true;
    let item = next(now);
    let run = now.run.as_ref().ok_or(InputError::NothingToRead)?;
    let Some((item, left)) = item else {
        return Ok(None);
    };
    let (map, first) = (maze.view(Unknown::Closed), pos(run.cells[left.start]));
    let mut steps = run
        .cells
        .iter()
        .zip(&run.route)
        .take(left.end)
        .skip(left.start);
    if steps.all(|(&from, &way)| map.can_move(pos(from), direction(way))) {
        return Ok(Some(item));
    }
    *held = None;
    Err(InputError::MapChanged(first))
}

/// A maze that allows just the moves that `board` does.
fn as_maze<const ROWS: usize, const COLS: usize>(board: &Board) -> Maze<ROWS, COLS> {
    let mut maze = Board::filled(board.size(), true, Edge::Closed);
    for from in board.floor_cells() {
        let ways = Dir::ALL
            .into_iter()
            .filter(|&way| board.step(from, way).is_some());
        ways.for_each(|way| maze.set_edge(from, way, Edge::Open));
    }
    maze_of(&maze)
}

/// `first` is the run on the puzzle's own map.
pub fn play<const ROWS: usize, const COLS: usize>(
    racer: &mut Racer<ROWS, COLS>,
    puzzle: &Puzzle,
    times: &Times,
    calls: &[Call],
    first: Option<Run>,
) {
    let (board, start) = (&puzzle.board, pos(puzzle.start.player));
    let (mut maze, mouse) = (as_maze::<ROWS, COLS>(board), run_times(times));
    let (goals, mut solved) = (set_of(&puzzle.goals), (maze.clone(), first));
    let mut held: Option<Held> = None;
    for (index, &call) in [Call::Start].iter().chain(calls).enumerate() {
        let map = &maze.view(Unknown::Closed);
        match call {
            Call::Start => {
                assert_eq!(racer.start(map, start, &goals, &mouse), Ok(()));
                if solved.0 != maze {
                    solved = (maze.clone(), read(&mut Racer::new(), map, puzzle, times));
                }
                held = Some(Held {
                    run: solved.1.clone(),
                    is_ready: false,
                    moves_read: 0,
                    maneuvers_read: 0,
                });
            }
            Call::BadStart(from) if !board.contains(from) => {
                let outcome = racer.start(map, pos(from), &goals, &mouse);
                assert_eq!(outcome, Err(InputError::OffMap(pos(from))));
                held = None;
            }
            Call::BadStart(_) => {
                let outcome = racer.start(map, start, &CellSet::new(), &mouse);
                assert_eq!(outcome, Err(InputError::NoGoals));
                held = None;
            }
            Call::Resume(slices) => match (racer.resume(map, slices), &mut held) {
                (Ok(Poll::Pending), Some(_)) => {}
                (Ok(Poll::Ready(time)), Some(held)) => {
                    assert_eq!(time, held.run.as_ref().map(|run| run.time), "call {index}");
                    held.is_ready = true;
                }
                (outcome, held) => {
                    assert_eq!(outcome, Err(InputError::NothingToRead), "call {index}");
                    assert!(held.is_none(), "call {index}");
                }
            },
            Call::NextMove => {
                let expected = predict(&mut held, &maze, |held| {
                    let step = held.moves_read;
                    let way = *held.run.as_ref()?.route.get(step)?;
                    held.moves_read += 1;
                    Some((direction(way), step..step + 1))
                });
                assert_eq!(racer.next_move(map), expected, "call {index}");
            }
            Call::NextManeuver => {
                let expected = predict(&mut held, &maze, |held| {
                    let (done, rest) = held.run.as_ref()?.maneuvers.split_at(held.maneuvers_read);
                    let (first, next) = (done.iter().map(cells_of).sum(), rest.first()?);
                    held.maneuvers_read += 1;
                    Some((*next, first..first + cells_of(next)))
                });
                assert_eq!(racer.next_maneuver(map), expected, "call {index}");
            }
            Call::Rewind => {
                racer.rewind();
                if let Some(held) = &mut held {
                    (held.moves_read, held.maneuvers_read) = (0, 0);
                }
            }
            Call::Toggle(number, side) => {
                let from = (number / board.cols % board.rows, number % board.cols);
                let is_open = map.can_move(pos(from), direction(side));
                let wall = if is_open { Wall::Closed } else { Wall::Open };
                if board.neighbor(from, side).is_some() {
                    maze.set_wall(pos(from), direction(side), wall).unwrap();
                }
            }
            Call::Block(step) => {
                let run = held.as_ref().and_then(|held| held.run.as_ref());
                if let Some(run) = run.filter(|run| step < run.route.len()) {
                    let (from, way) = (pos(run.cells[step]), direction(run.route[step]));
                    maze.set_wall(from, way, Wall::Closed).unwrap();
                }
            }
        }
        // Before it is ready, a racer may or may not know where the run ends.
        if racer.end().is_some() || held.as_ref().is_some_and(|held| held.is_ready) {
            let run = held.as_ref().and_then(|held| held.run.as_ref());
            let heading = run.and_then(|run| run.route.first().copied());
            assert_eq!(racer.end(), run.map(|run| pos(run.cells[run.route.len()])));
            assert_eq!(racer.heading(), heading.map(direction));
        }
    }
}
