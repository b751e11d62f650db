//! A robot crosses a room, runs into a wall that its map lacks and plans again. Then it pushes a
//! box onto a target.

#![no_std]
#![no_main]

use board::{print, println};
use gridstep::{BoxTask, Grid, InputError, Pos, Pusher, Walker, grid};
use static_cell::ConstStaticCell;

/// Read as the firmware is compiled, and kept in flash.
static ROOM: Grid = grid!(
    "\
........
.######.
.#......
.#...#..
.....#.."
);
const HOME: Pos = Pos::new(0, 0);
const DOCK: Pos = Pos::new(2, 7);

// A new solver is all zero bytes, so these go in `.bss` and take no flash.
static WALKER: ConstStaticCell<Walker> = ConstStaticCell::new(Walker::new());
static PUSHER: ConstStaticCell<Pusher> = ConstStaticCell::new(Pusher::new());

board::entry!(main);

fn main() {
    // The robot learns as it drives, so it works on a copy in RAM.
    let mut map = ROOM.clone();
    println!("{map}");
    let result = drive_to_dock(WALKER.take(), &mut map).and_then(|robot| {
        let task = BoxTask {
            player: robot,
            box_at: Pos::new(3, 3),
            target: Pos::new(4, 0),
        };
        push_box(PUSHER.take(), &map, task)
    });
    if let Err(error) = result {
        board::fail(error);
    }
}

/// Returns where the robot ends up.
fn drive_to_dock(walker: &mut Walker, map: &mut Grid) -> Result<Pos, InputError> {
    let mut robot = HOME;
    while robot != DOCK {
        let Some(route) = walker.route(map, robot, DOCK)? else {
            println!("no route from {robot} to the dock");
            return Ok(robot);
        };
        print!("{} moves from {robot}: ", route.moves());

        // The solver remembers how far the route has been read, so the map is free to change.
        while let Some(direction) = walker.next_move(map)? {
            let ahead = robot.neighbor(direction).ok_or(InputError::OffMap(robot))?;
            if sensor_sees_wall(ahead) {
                println!(", then a new wall at {ahead}");
                map.set_wall(ahead)?;
                break;
            }
            print!("{direction}"); // Drive the motors here.
            robot = ahead;
        }
    }
    println!(", docked");
    Ok(robot)
}

fn push_box(pusher: &mut Pusher, map: &Grid, task: BoxTask) -> Result<(), InputError> {
    let Some(plan) = pusher.plan(map, task)? else {
        println!("the box cannot reach {}", task.target);
        return Ok(());
    };
    print!("{} pushes to {}: ", plan.pushes(), task.target);
    for step in plan {
        print!("{step}"); // Lower case walks, upper case pushes.
    }
    println!(", done");
    Ok(())
}

/// Stands in for a distance sensor.
fn sensor_sees_wall(pos: Pos) -> bool {
    pos == Pos::new(0, 4)
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    board::fail(info)
}
