//! The line that a mouse drives, as the data of an SVG path. The unit of length is one cell.

use crate::answer::Solved;
use gridstep::{Direction, Maneuver};

type Point = [f64; 2];

/// The line is straight but for its bends. Each is rounded from `reach` before it to as far after.
struct Bend {
    at: Point,
    reach: f64,
}

/// `None` unless the answer is a speed run.
pub fn of(solved: &Solved) -> Option<String> {
    let maneuvers = solved.answer.as_ref()?.maneuvers.as_ref()?;
    let from = solved.problem.from;
    let start = [f64::from(from.col) + 0.5, f64::from(from.row) + 0.5];
    let mut centres = vec![start];
    for step in solved.steps() {
        let [x, y] = centres[centres.len() - 1];
        centres.push(match step.direction() {
            Direction::Up => [x, y - 1.0],
            Direction::Right => [x + 1.0, y],
            Direction::Down => [x, y + 1.0],
            Direction::Left => [x - 1.0, y],
        });
    }
    let end = centres[centres.len() - 1];

    let bends = bends(&centres, maneuvers);
    let mut path = format!("M{}", written(start));
    for (nth, &Bend { at, reach }) in bends.iter().enumerate() {
        let before = nth.checked_sub(1).map_or(start, |nth| bends[nth].at);
        let after = bends.get(nth + 1).map_or(end, |bend| bend.at);
        let [enter, leave] = [before, after].map(|other| written(toward(at, other, reach)));
        path += &format!("L{enter}Q{} {leave}", written(at));
    }
    Some(format!("{path}L{}", written(end)))
}

/// A plain turn bends round the centre of its cell. A diagonal runs through the middles of the gaps
/// between its cells, and so the turns onto it and off it bend in those gaps.
fn bends(centres: &[Point], maneuvers: &[Maneuver]) -> Vec<Bend> {
    let round = |cell: usize| Bend {
        at: centres[cell],
        reach: 0.5,
    };
    let gap_before = |cell: usize| Bend {
        at: toward(centres[cell], centres[cell - 1], 0.5),
        reach: 0.3,
    };
    let (mut bends, mut cell) = (Vec::new(), 0);
    for maneuver in maneuvers {
        match maneuver {
            Maneuver::Straight(_) | Maneuver::Diagonal(_) => {}
            Maneuver::Turn90(_) => bends.push(round(cell)),
            Maneuver::Turn180(_) => bends.extend([round(cell), round(cell + 1)]),
            Maneuver::In45(_) => bends.push(gap_before(cell)),
            Maneuver::In135(_) => bends.extend([gap_before(cell), gap_before(cell + 1)]),
            Maneuver::Out45(_) | Maneuver::Diagonal90(_) => bends.push(gap_before(cell + 1)),
            Maneuver::Out135(_) => bends.extend([gap_before(cell + 1), gap_before(cell + 2)]),
        }
        cell += usize::from(maneuver.cells());
    }
    bends
}

fn toward([x, y]: Point, [to_x, to_y]: Point, distance: f64) -> Point {
    let share = distance / (to_x - x).hypot(to_y - y);
    [x + share * (to_x - x), y + share * (to_y - y)]
}

fn written([x, y]: Point) -> String {
    format!("{x:.2} {y:.2}")
}
