//! A robot explores a floor that it has never seen, and returns to its dock.
//!
//! It is three cells wide, and slow on the rug. It drives to the nearest *frontier*, where the floor
//! that it knows meets the unknown, until none is left that it can reach.

use gridstep::{
    CellSet, Footprint, Grid, InputError, MovePrices, Pos, Walker, WeightedWalker, words,
};

const SIDE: usize = 70;
const WORDS: usize = words(SIDE);
type Floor = Grid<SIDE, SIDE, WORDS>;
type Cells = CellSet<SIDE, SIDE, WORDS>;

/// Against a wall, and so inside the margin that the robot otherwise keeps.
const DOCK: Pos = Pos::new(4, 22);
const BODY: Footprint = Footprint::Round(1);
const SENSOR: Footprint = Footprint::Square(5);
const PRICES: MovePrices = MovePrices::with_diagonals(5, 7);

/// Nine rooms, with a door in the middle of each inner wall.
fn is_floor(Pos { row, col }: Pos) -> bool {
    let is_wall = |across, along| across % 24 == 23 && !(9..14).contains(&(along % 24));
    !is_wall(row, col) && !is_wall(col, row)
}

/// The rug lies between two doors of the middle room.
fn weight(Pos { row, col }: Pos) -> u8 {
    let is_rug = (31..40).contains(&row) && (33..38).contains(&col);
    if is_rug { 20 } else { 1 }
}

struct Robot {
    at: Pos,
    seen: Cells,
    track: Cells,
    // In firmware, this belongs in a `static`.
    planner: WeightedWalker<SIDE, SIDE, WORDS>,
}

impl Robot {
    fn sense(&mut self) -> Result<(), InputError> {
        self.seen |= &Cells::of(&[self.at])?.grown(SENSOR);
        self.track.insert(self.at).map(drop)
    }

    /// What it has not seen counts as wall.
    fn known_floor(&self, world: &Floor) -> Result<Floor, InputError> {
        let known = world.floor().intersection(&self.seen);
        Floor::from_floor(world.rows(), world.cols(), &known)
    }

    fn drive(&mut self, safe: &Floor, to: Pos) -> Result<(), InputError> {
        self.planner
            .start(safe, self.at, &Cells::of(&[to])?, PRICES)?;
        while self.planner.resume(safe, &weight, 10)?.is_pending() {
            // Firmware serves its motors here.
        }
        while let Some(bearing) = self.planner.next_move(safe, &weight)? {
            self.at = self
                .at
                .neighbor_at(bearing)
                .expect("a route stays on the map");
            self.sense()?;
        }
        Ok(())
    }
}

fn main() -> Result<(), InputError> {
    let world = Floor::from_fn(SIDE as u8, SIDE as u8, is_floor)?;
    let plain = Floor::from_fn(SIDE as u8, SIDE as u8, |pos| weight(pos) == 1)?;
    let mut robot = Robot {
        at: DOCK,
        seen: Cells::new(),
        track: Cells::new(),
        planner: WeightedWalker::new(),
    };
    robot.sense()?;

    // The way out of the margin leads to the clear cell that is the fewest moves away.
    let (mut walker, known) = (Walker::new(), robot.known_floor(&world)?);
    let way_out = walker.route_to_any(&known, DOCK, known.with_margin(BODY).floor())?;
    assert!(way_out.is_some(), "the robot is shut in");
    let porch = walker.end().expect("there is a route");
    robot.drive(&known, porch)?;
    robot.track.clear();

    loop {
        let safe = robot.known_floor(&world)?.with_margin(BODY);
        let unseen = Floor::open().floor().difference(&robot.seen);
        let mut frontier = unseen.grown(Footprint::Square(2));
        frontier &= safe.floor();
        frontier &= plain.floor();
        if frontier.is_empty() || walker.route_to_any(&safe, robot.at, &frontier)?.is_none() {
            robot.drive(&safe, porch)?;
            break;
        }
        robot.drive(&safe, walker.end().expect("there is a route"))?;
    }

    let swept = robot.track.grown(BODY);
    robot.drive(&known, DOCK)?;

    let rug = plain.walls().into_iter().map(|pos| (pos, b'~'));
    let marks = rug.chain(robot.track.iter().map(|pos| (pos, b'o')));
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
        robot.track.difference(plain.floor()).is_empty(),
        "it crossed the rug"
    );
    println!(
        "It saw all {} cells of floor, touched no wall and no rug, and is back.",
        world.floor().len()
    );
    Ok(())
}
