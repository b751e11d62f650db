//! A mouse's trip to the goals and back, through a maze that it has never seen.

#![no_std]
#![no_main]

use gridstep::{CellSet, Direction, Explorer, InputError, NextMove, Pose, Wall};
use heapless::Vec;
use probes::Details;
use probes::flood_mouse::FloodMouse;
use puzzles::Cell;
use puzzles::contest::Contest;

const SIDE: usize = probes::setting(option_env!("CONTEST_SIDE"), 16);

probes::firmware!(explorer, explorer_sliced, flood_each_wall, flood_when_stuck);

struct Trip {
    world: Contest,
    /// The goals of the way out and of the way back, in the form that each mouse takes.
    legs: [Leg; 2],
}

struct Leg {
    set: CellSet<SIDE>,
    list: Vec<Cell, { SIDE * SIDE }>,
}

impl probes::Input for Trip {
    type Puzzle = Contest;

    fn new(world: &Contest) -> Result<Self, InputError> {
        let leg = |list: Vec<Cell, _>| {
            let mut set = CellSet::new();
            for &goal in &list {
                set.insert(goal.into())?;
            }
            Ok(Leg { set, list })
        };
        let (out, back) = (world.goals().collect(), Vec::from_iter([world.start]));
        Ok(Self {
            world: *world,
            legs: [leg(out)?, leg(back)?],
        })
    }
}

/// What a mouse is told in each cell.
#[derive(Clone, Copy)]
struct Sight<'a> {
    at: Cell,
    heading: u8,
    /// Left, front and right.
    closed: [bool; 3],
    /// At the beginning of a leg.
    new_goals: Option<&'a Leg>,
}

/// Gives the moves of the whole trip, and writes their directions.
#[inline(always)]
fn drive(
    trip: &Trip,
    details: &mut Details,
    mut step: impl FnMut(Sight, &mut Details) -> Option<NextMove>,
) -> Option<u32> {
    let (mut at, mut heading, mut moves) = (trip.world.start, 0, 0);
    for leg in &trip.legs {
        let mut new_goals = Some(leg);
        loop {
            let see = |quarters| trip.world.is_closed(at, heading + quarters);
            let sight = Sight {
                at,
                heading,
                closed: [see(3), see(0), see(1)],
                new_goals: new_goals.take(),
            };
            heading = match step(sight, details)? {
                NextMove::Go(way) => way as u8,
                NextMove::Arrived => break,
                NextMove::NoWay => return None,
            };
            (at, moves) = (ahead(at, heading), moves + 1);
            details.push(heading.into());
        }
    }
    Some(moves)
}

impl Sight<'_> {
    #[inline(always)]
    fn pose(self) -> Pose {
        Pose::new(self.at.into(), direction(self.heading))
    }

    #[inline(always)]
    fn tell(self, explorer: &mut Explorer<SIDE>) -> Option<()> {
        let wall = |nth: usize| match self.closed[nth] {
            true => Wall::Closed,
            false => Wall::Open,
        };
        explorer
            .sense(self.pose(), wall(0), wall(1), wall(2))
            .ok()?;
        Some(())
    }
}

/// As `Cell::ahead`, but cheap, since every mouse is charged for it.
#[inline(always)]
fn ahead(at: Cell, heading: u8) -> Cell {
    static STEPS: [[u8; 2]; 4] = [[255, 0], [0, 1], [1, 0], [0, 255]];
    let [down, right] = STEPS[usize::from(heading % 4)];
    Cell::new(at.row.wrapping_add(down), at.col.wrapping_add(right))
}

#[inline(always)]
fn direction(heading: u8) -> Direction {
    match heading % 4 {
        0 => Direction::Up,
        1 => Direction::Right,
        2 => Direction::Down,
        _ => Direction::Left,
    }
}

fn explorer(trip: &Trip, details: &mut Details) -> Option<u32> {
    let mut explorer = Explorer::<SIDE>::new();
    drive(trip, details, |sight, details| {
        details.time(|| {
            if let Some(leg) = sight.new_goals {
                explorer.set_goals(&leg.set).ok()?;
            }
            sight.tell(&mut explorer)?;
            explorer.next_move(sight.pose()).ok()
        })
    })
}

/// Times each call apart, with one slice a call.
fn explorer_sliced(trip: &Trip, details: &mut Details) -> Option<u32> {
    let mut explorer = Explorer::<SIDE>::new();
    drive(trip, details, |sight, details| {
        if let Some(leg) = sight.new_goals {
            details.time(|| explorer.set_goals(&leg.set)).ok()?;
        }
        details.time(|| sight.tell(&mut explorer))?;
        let pose = sight.pose();
        while (details.time(|| explorer.resume(pose.pos, 1)).ok()?).is_pending() {}
        details.time(|| explorer.next_move(pose)).ok()
    })
}

fn flood_each_wall(trip: &Trip, details: &mut Details) -> Option<u32> {
    match SIDE {
        16 => flooding::<u8, true>(trip, details),
        _ => flooding::<u16, true>(trip, details),
    }
}

fn flood_when_stuck(trip: &Trip, details: &mut Details) -> Option<u32> {
    match SIDE {
        16 => flooding::<u8, false>(trip, details),
        _ => flooding::<u16, false>(trip, details),
    }
}

#[inline(always)]
fn flooding<Number, const AT_EACH_WALL: bool>(trip: &Trip, details: &mut Details) -> Option<u32>
where
    Number: Copy + Default + Into<usize> + TryFrom<usize>,
{
    let mut mouse = FloodMouse::<Number, SIDE>::new();
    mouse.close_outer_wall();
    drive(trip, details, |sight, details| {
        details.time(|| {
            let Sight { at, heading, .. } = sight;
            let has_new_wall = mouse.sense(at, heading, sight.closed);
            if let Some(leg) = sight.new_goals {
                mouse.set_goals(&leg.list);
            } else if AT_EACH_WALL && has_new_wall {
                mouse.flood();
            }
            if mouse.has_arrived(at) {
                return Some(NextMove::Arrived);
            }
            let mut way = mouse.downhill(at, heading);
            if way.is_none() && !AT_EACH_WALL && sight.new_goals.is_none() {
                mouse.flood();
                way = mouse.downhill(at, heading);
            }
            Some(way.map_or(NextMove::NoWay, |way| NextMove::Go(direction(way))))
        })
    })
}
