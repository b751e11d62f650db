//! A robot explores a floor that it has never seen, and returns to its dock.
//!
//! It is three cells wide, and slow on the rug. It drives to the nearest *frontier*, where the floor
//! that it knows meets the unknown, until none is left that it can reach. It turns on the spot, by
//! any angle, and drives in straight legs.

use gridstep::{
    CellSet, Footprint, Grid, InputError, MovePrices, Pos, Walker, WeightedWalker, words,
};
use std::iter;

const SIDE: usize = 70;
const WORDS: usize = words(SIDE);
type Floor = Grid<SIDE, SIDE, WORDS>;
type Cells = CellSet<SIDE, SIDE, WORDS>;

/// Against a wall, and so inside the margin that the robot otherwise keeps.
const DOCK: Pos = Pos::new(4, 22);
const BODY: Footprint = Footprint::Round(1);
/// One more than the body, because a leg does not keep to the middles of cells.
const MARGIN: Footprint = Footprint::Round(2);
const SENSOR: Footprint = Footprint::Round(10);
const PRICES: MovePrices = MovePrices::with_diagonals(5, 7);

/// Nine rooms, with a door in the middle of each inner wall.
fn is_floor(Pos { row, col }: Pos) -> bool {
    let is_wall = |across, along| across % 24 == 23 && !(9..14).contains(&(along % 24));
    !is_wall(row, col) && !is_wall(col, row)
}

/// The rug lies between two doors of the middle room.
fn is_rug(Pos { row, col }: Pos) -> bool {
    (31..40).contains(&row) && (33..38).contains(&col)
}

struct Robot {
    at: Pos,
    /// Where it is too near the rug to drive at full speed.
    slow: Cells,
    seen: Cells,
    track: Cells,
    /// All that its body has been over.
    swept: Cells,
    legs: usize,
    // In firmware, this belongs in a `static`.
    planner: WeightedWalker<SIDE, SIDE, WORDS>,
}

impl Robot {
    /// What it has not seen counts as wall.
    fn known_floor(&self, world: &Floor) -> Result<Floor, InputError> {
        let known = world.floor().intersection(&self.seen);
        Floor::from_floor(world.rows(), world.cols(), &known)
    }

    fn drive(&mut self, safe: &Floor, to: Pos) -> Result<(), InputError> {
        let (planner, from) = (&mut self.planner, self.at);
        let weight = |pos| if self.slow.contains(pos) { 20 } else { 1 };
        planner.start(safe, from, &Cells::of(&[to])?, PRICES)?;
        while planner.resume(safe, &weight, 10)?.is_pending() {
            // Firmware serves its motors here.
        }

        // Legs know nothing of weights, so the slow cells that the route keeps away from become walls.
        let (mut at, mut route) = (from, Cells::of(&[from])?);
        while let Some(bearing) = planner.next_move(safe, &weight)? {
            at = at.neighbor_at(bearing).expect("a route stays on the map");
            route.insert(at)?;
        }
        let fast = safe.with_walls(&self.slow.difference(&route.grown(Footprint::Square(1))));

        planner.rewind();
        let moves = iter::from_fn(|| planner.next_move(safe, &weight).ok()?);
        for waypoint in fast.waypoints(from, moves) {
            self.legs += 1;
            for (row, col) in points_between(self.at, waypoint) {
                let cell = |round: fn(f32) -> f32| Pos::new(round(row) as u8, round(col) as u8);
                let between = Cells::of(&[cell(f32::floor), cell(f32::ceil)])?;
                self.swept |= &between.grown(BODY);
                self.seen |= &between.grown(SENSOR);
                self.track.insert(cell(f32::round))?;
            }
            self.at = waypoint;
        }
        assert_eq!(self.at, to);
        Ok(())
    }
}

/// Stands in for the motors: where a leg crosses each row, or each column if there are more of those.
fn points_between(from: Pos, to: Pos) -> impl Iterator<Item = (f32, f32)> {
    let steps = from.row.abs_diff(to.row).max(from.col.abs_diff(to.col));
    (1..=steps).map(move |step| {
        let along = |from: u8, to: u8| {
            f32::from(from) + (f32::from(to) - f32::from(from)) * f32::from(step) / f32::from(steps)
        };
        (along(from.row, to.row), along(from.col, to.col))
    })
}

fn main() -> Result<(), InputError> {
    let world = Floor::from_fn(SIDE as u8, SIDE as u8, is_floor)?;
    let rug = Floor::from_fn(SIDE as u8, SIDE as u8, |pos| !is_rug(pos))?.walls();
    let mut robot = Robot {
        at: DOCK,
        slow: rug.grown(MARGIN),
        seen: Cells::of(&[DOCK])?.grown(SENSOR),
        track: Cells::new(),
        swept: Cells::new(),
        legs: 0,
        planner: WeightedWalker::new(),
    };

    // The way out of the margin leads to the clear cell that is the fewest moves away.
    let (mut walker, known) = (Walker::new(), robot.known_floor(&world)?);
    let way_out = walker.route_to_any(&known, DOCK, known.with_margin(MARGIN).floor())?;
    assert!(way_out.is_some(), "the robot is shut in");
    let porch = walker.end().expect("there is a route");
    robot.drive(&known, porch)?;
    robot.swept.clear();

    loop {
        let safe = robot.known_floor(&world)?.with_margin(MARGIN);
        let unseen = Floor::open().floor().difference(&robot.seen);
        let mut frontier = unseen.grown(Footprint::Square(4));
        frontier &= safe.floor();
        frontier -= &robot.slow;
        if frontier.is_empty() || walker.route_to_any(&safe, robot.at, &frontier)?.is_none() {
            robot.drive(&safe, porch)?;
            break;
        }
        robot.drive(&safe, walker.end().expect("there is a route"))?;
    }

    let swept = robot.swept.clone();
    robot.drive(&known, DOCK)?;

    let track = robot.track.iter().map(|pos| (pos, b'o'));
    let marks = rug.iter().map(|pos| (pos, b'~')).chain(track);
    println!(
        "{}",
        marks.fold(world.picture(), |picture, (pos, symbol)| picture
            .mark(pos, symbol))
    );

    assert_eq!(robot.at, DOCK);
    assert!(
        world.floor().difference(&robot.seen).is_empty(),
        "some floor is unseen"
    );
    assert!(swept.difference(world.floor()).is_empty(), "it hit a wall");
    assert!(
        robot.track.intersection(&rug).is_empty(),
        "it crossed the rug"
    );
    println!(
        "It saw all {} cells of floor in {} legs, touched no wall, crossed no rug, and is back.",
        world.floor().len(),
        robot.legs
    );
    Ok(())
}
