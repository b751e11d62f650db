//! Clears a floor of a few boxes, by pushing one at a time while the others stand still.
//!
//! `cargo run --example boxes [LEVEL.xsb]`
//!
//! Each push is exact, but the chain is not complete: it never moves a box aside to come back for
//! it later. So when every order fails, the answer is "not found", and never "impossible".

use gridstep::formats::{SokobanLevel, read_sokoban};
use gridstep::{BoxTask, CellSet, Grid, InputError, Pos, Pusher, Step, replay_plan};
use std::error::Error;

/// `@` is the player, `$` a box and `.` a goal. The deepest goal has to be filled first.
const LEVEL: &str = "
#########
#   #   #
# $   $ #
#  ##$  #
# @     #
####  # #
#...    #
#####   #
    #####";

const SIDE: usize = 32;
/// Five boxes and five goals already make 14,400 orders to try.
const MAX_BOXES: usize = 5;

/// One box's way to its goal.
struct Leg {
    /// The floor, with every other box as a wall.
    floor: Grid<SIDE>,
    task: BoxTask,
    steps: Vec<Step>,
}

/// Tries each box on each goal, and then the rest in the same way. `floor` has a wall on each
/// box that has been delivered.
fn clear(
    pusher: &mut Pusher<SIDE>,
    floor: &Grid<SIDE>,
    player: Pos,
    boxes: &CellSet<SIDE>,
    goals: &CellSet<SIDE>,
) -> Result<Option<Vec<Leg>>, Box<dyn Error>> {
    if boxes.is_empty() {
        return Ok(Some(Vec::new()));
    }
    for box_at in boxes.iter() {
        let others = without(boxes, box_at);
        let crowded = floor.with_walls(&others);
        for target in goals.iter().filter(|&goal| !others.contains(goal)) {
            let task = BoxTask {
                player,
                box_at,
                target,
            };
            let Some(plan) = pusher.plan(&crowded, task)? else {
                continue;
            };
            let steps = Vec::from_iter(plan);
            let player = replay_plan(&crowded, task, steps.clone())?.player;
            let delivered = floor.with_walls(&CellSet::of(&[target])?);
            if let Some(mut legs) =
                clear(pusher, &delivered, player, &others, &without(goals, target))?
            {
                legs.insert(
                    0,
                    Leg {
                        floor: crowded,
                        task,
                        steps,
                    },
                );
                return Ok(Some(legs));
            }
        }
    }
    Ok(None)
}

fn without(cells: &CellSet<SIDE>, pos: Pos) -> CellSet<SIDE> {
    let mut rest = cells.clone();
    rest.remove(pos);
    rest
}

/// Plays all legs on the whole level, with every box in its place.
fn check(level: &SokobanLevel<SIDE>, legs: &[Leg]) -> Result<(), InputError> {
    let (mut player, mut boxes) = (level.player, level.boxes.clone());
    for step in legs.iter().flat_map(|leg| &leg.steps) {
        let ahead = |pos: Pos| pos.neighbor(step.direction()).expect("it stays on the map");
        player = ahead(player);
        assert!(level.grid.is_floor(player));
        if boxes.remove(player) {
            assert!(level.grid.is_floor(ahead(player)) && boxes.insert(ahead(player))?);
        }
    }
    assert!(boxes.iter().all(|pos| level.goals.contains(pos)));
    Ok(())
}

fn run() -> Result<(), Box<dyn Error>> {
    let text = std::env::args_os()
        .nth(1)
        .map_or(Ok(LEVEL.into()), std::fs::read)?;
    let level: SokobanLevel<SIDE> = read_sokoban(&text, 1)?;
    if level.boxes.len().max(level.goals.len()) > MAX_BOXES {
        return Err(format!("this example takes up to {MAX_BOXES} boxes and goals").into());
    }
    println!("{level}");

    let SokobanLevel {
        grid,
        player,
        boxes,
        goals,
        ..
    } = &level;
    let legs = clear(&mut Pusher::new(), grid, *player, boxes, goals)?;
    let legs = legs.ok_or("not found: no order of whole pushes clears the floor")?;
    for Leg { floor, task, steps } in &legs {
        let lurd: String = steps.iter().map(Step::to_string).collect();
        println!("The box at {} goes to {}: {lurd}", task.box_at, task.target);
        println!("{}", floor.picture().plan(*task, steps.clone()));
    }
    check(&level, &legs)?;
    println!("The floor is clear.");
    Ok(())
}

fn main() {
    if let Err(error) = run() {
        eprintln!("{error}");
        std::process::exit(1);
    }
}
