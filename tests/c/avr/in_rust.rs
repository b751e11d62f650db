//! Every solver, used from Rust. Each exported function is a program's `main`: it solves random
//! puzzles, and prints a digest of all that each gave. `in_rust.sh` compares AVR's with the host's.

#![cfg_attr(target_arch = "avr", no_std, feature(asm_experimental_arch))]
#![cfg_attr(not(feature = "multiplying"), allow(dead_code))]

#[cfg(all(target_arch = "avr", feature = "multiplying"))]
#[path = "../../../examples/c/src/avr/multiply.rs"]
mod multiply;

use core::hash::{Hash, Hasher};
use gridstep::*;

const PUZZLES: u8 = 12;

macro_rules! programs {
    ($($name:ident = $try_one:expr,)*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name() -> core::ffi::c_int {
            let mut trial = Trial { dice: 1, digest: 0 };
            for _ in 0..PUZZLES {
                // A puzzle that a solver refuses would test nothing.
                if $try_one(&mut trial).is_none() {
                    return 1;
                }
                trial.print();
            }
            0
        }
    )*};
}

programs! {
    main_walker_5 = walker::<5, 5, 1>,
    main_walker_16 = walker::<16, 16, 1>,
    main_maze_walker_11x13 = maze_walker::<11, 13>,
    main_field_5x8 = field::<5, 8, 1>,
    main_field_16 = field::<16, 16, 1>,
}

#[cfg(feature = "multiplying")]
programs! {
    main_walker_7x70 = walker::<7, 70, 3>,
    main_field_5 = field::<5, 5, 1>,
    main_field_7x70 = field::<7, 70, 3>,
    main_weighted_walker_5 = weighted_walker::<5, 5, 1>,
    main_weighted_walker_16 = weighted_walker::<16, 16, 1>,
    main_weighted_walker_7x70 = weighted_walker::<7, 70, 3>,
    main_heading_walker_5 = heading_walker::<5, 5>,
    main_heading_walker_11x13 = heading_walker::<11, 13>,
    main_heading_walker_16 = heading_walker::<16, 16>,
    main_pusher_5 = pusher::<5, 5>,
    main_pusher_11x13 = pusher::<11, 13>,
    main_pusher_16 = pusher::<16, 16>,
    main_heading_pusher_5 = heading_pusher::<5, 5>,
    main_heading_pusher_11x13 = heading_pusher::<11, 13>,
    main_heading_pusher_16 = heading_pusher::<16, 16>,
    main_mouse_5 = mouse::<5, 5>,
    main_mouse_11x13 = mouse::<11, 13>,
    main_mouse_16 = mouse::<16, 16>,
    main_explorer_5 = explorer::<5, 5>,
    main_explorer_11x13 = explorer::<11, 13>,
    main_explorer_16 = explorer::<16, 16>,
    main_racer_5 = racer::<5, 5>,
    main_racer_11x13 = racer::<11, 13>,
    main_racer_16 = racer::<16, 16>,
    main_graph_5 = graph::<5, 5, 25, 40>,
    main_graph_11x13 = graph::<11, 13, 143, 262>,
    main_graph_16 = graph::<16, 16, 256, 480>,
}

fn walker<const R: usize, const C: usize, const W: usize>(trial: &mut Trial) -> Option<()> {
    let (grid, cells) = trial.grid::<R, C, W>()?;
    walk(trial, &grid, cells)
}

fn maze_walker<const R: usize, const C: usize>(trial: &mut Trial) -> Option<()> {
    let (maze, cells) = trial.maze::<R, C>()?;
    walk(trial, &maze.view(Unknown::Closed), cells)
}

fn walk<const R: usize, const C: usize, const W: usize>(
    trial: &mut Trial,
    map: &impl Map<R, C, W>,
    [from, to, other]: [Pos; 3],
) -> Option<()> {
    let mut walker = Walker::<R, C, W>::new();
    trial.note(walker.moves(map, from, to).ok()?);
    let goals = CellSet::of(&[to, other]).ok()?;
    trial.note_all(walker.route_to_any(map, from, &goals).ok()?);
    trial.note_all(Some(&walker.cells_within(map, from, 4).ok()?));
    trial.note(walker.nearest_reachable(map, from, to).ok()?);
    Some(())
}

fn field<const R: usize, const C: usize, const W: usize>(trial: &mut Trial) -> Option<()> {
    let (grid, [from, goals @ ..]) = trial.grid::<R, C, W>()?;
    let mut field = DistanceField::<R, C, W>::new();
    field.fill(&grid, &CellSet::of(&goals).ok()?).ok()?;
    trial.note_all(Some(grid.floor().iter().map(|pos| field.moves(pos))));
    trial.note(field.next_move(&grid, Pose::new(from, Direction::Up)));
    Some(())
}

fn weighted_walker<const R: usize, const C: usize, const W: usize>(
    trial: &mut Trial,
) -> Option<()> {
    let (grid, [from, goals @ ..]) = trial.grid::<R, C, W>()?;
    let weights = |pos: Pos| (pos.row ^ pos.col << 2) % 7 + 1;
    let (straight, diagonal) = (trial.price(), (trial.below(2) == 0).then(|| trial.price()));
    let (goals, prices) = (CellSet::of(&goals).ok()?, MovePrices { straight, diagonal });
    let mut walker = WeightedWalker::<R, C, W>::new();
    let route = walker.route(&grid, &weights, from, &goals, prices).ok()?;
    trial.note(route.as_ref().map(|route| route.cost()));
    trial.note_all(route);
    Some(())
}

fn heading_walker<const R: usize, const C: usize>(trial: &mut Trial) -> Option<()> {
    let (grid, [from, goals @ ..]) = trial.grid::<R, C, 1>()?;
    let (heading, costs) = (Some(Direction::Left), trial.costs());
    let (dock, goals) = (
        Pose::new(goals[0], Direction::Down),
        CellSet::of(&goals).ok()?,
    );
    let mut walker = HeadingWalker::<R, C>::new();
    trial.note(
        walker
            .cost_to_pose(&grid, from, heading, dock, costs)
            .ok()?,
    );
    trial.note_all(walker.route(&grid, from, heading, &goals, costs).ok()?);
    Some(())
}

fn pusher<const R: usize, const C: usize>(trial: &mut Trial) -> Option<()> {
    let (grid, task) = trial.task::<R, C>()?;
    let mut pusher = Pusher::<R, C>::new();
    trial.note_all(pusher.plan(&grid, task).ok()?);
    let reached = pusher
        .reachable_cells(&grid, task.player, task.box_at)
        .ok()?;
    trial.note_all(Some(&reached));
    trial.note_all(Some(&pusher.dead_cells(&grid, &reached).ok()?));
    Some(())
}

fn heading_pusher<const R: usize, const C: usize>(trial: &mut Trial) -> Option<()> {
    let (grid, task) = trial.task::<R, C>()?;
    let mut pusher = HeadingPusher::<R, C>::new();
    let plan = pusher
        .plan(&grid, task, Some(Direction::Left), trial.costs())
        .ok()?;
    trial.note(plan.as_ref().map(|plan| plan.cost()));
    trial.note_all(plan);
    Some(())
}

fn mouse<const R: usize, const C: usize>(trial: &mut Trial) -> Option<()> {
    let (maze, [from, goals @ ..]) = trial.maze::<R, C>()?;
    let (mut mouse, mut pose) = (Mouse::<R, C>::new(), Pose::new(from, Direction::Up));
    mouse.begin(pose, &CellSet::of(&goals).ok()?).ok()?;
    for _ in 0..150 {
        let Pose { pos, heading } = pose;
        let sides = [heading.turned_left(), heading, heading.turned_right()];
        let [left, front, right] = sides.map(|side| maze.wall(pos, side).ok());
        let advice = mouse.step(pose, left?, front?, right?).ok()?;
        trial.note(advice);
        pose = match advice {
            Advice::Go(way) => Pose::new(pos.neighbor(way)?, way),
            Advice::Face(way) => Pose::new(pos, way),
            _ => break,
        };
    }
    trial.note(mouse.run_move(pose).ok()?);
    Some(())
}

fn explorer<const R: usize, const C: usize>(trial: &mut Trial) -> Option<()> {
    let (maze, [from, goals @ ..]) = trial.maze::<R, C>()?;
    let mut explorer = Explorer::<R, C>::new();
    explorer.set_goals(&CellSet::of(&goals).ok()?).ok()?;
    let mut mouse = Pose::new(from, Direction::Up);
    loop {
        let Pose { pos, heading } = mouse;
        let sides = [heading.turned_left(), heading, heading.turned_right()];
        let [left, front, right] = sides.map(|side| maze.wall(pos, side).ok());
        explorer.sense(mouse, left?, front?, right?).ok()?;
        let NextMove::Go(way) = explorer.next_move(mouse).ok()? else {
            break;
        };
        trial.note(way);
        mouse = Pose::new(pos.neighbor(way)?, way);
    }
    trial.note(explorer.moves(from).ok()?);
    Some(())
}

fn racer<const R: usize, const C: usize>(trial: &mut Trial) -> Option<()> {
    let (maze, [from, goals @ ..]) = trial.maze::<R, C>()?;
    let mouse = Dynamics {
        cell_size: 180,
        acceleration: 3000 + trial.price(),
        turn_speed: 700,
        straight_speed: 3000,
        diagonal_speed: (trial.below(4) != 0).then_some(2000),
    };
    let (goals, times) = (
        CellSet::of(&goals).ok()?,
        RunTimes::from_dynamics(mouse).ok()?,
    );
    let (mut racer, maze) = (Racer::<R, C>::new(), maze.view(Unknown::Closed));
    let race = racer.race(&maze, from, &goals, &times).ok()?;
    trial.note(race.as_ref().map(|race| race.time()));
    trial.note_all(race);
    Some(())
}

fn graph<const R: usize, const C: usize, const NODES: usize, const EDGES: usize>(
    trial: &mut Trial,
) -> Option<()> {
    let mut graph = Graph::<NODES, EDGES>::new();
    graph.set_map(&trial.grid::<R, C, 1>()?.0).ok()?;
    let (from, to) = (trial.below(NODES), trial.below(NODES));
    trial.note_all(graph.route(from, to).ok()?);
    Some(())
}

/// The source of puzzles, and the digest of their answers.
struct Trial {
    dice: u16,
    digest: u32,
}

impl Trial {
    #[inline(never)]
    fn below(&mut self, limit: usize) -> u16 {
        self.dice ^= self.dice << 7;
        self.dice ^= self.dice >> 9;
        self.dice ^= self.dice << 8;
        self.dice % limit as u16
    }

    fn price(&mut self) -> u16 {
        self.below(900) + 1
    }

    fn costs(&mut self) -> Costs {
        Costs::new(self.price(), self.price(), self.price())
    }

    /// Three cells. The second is off the rim, where a box could not be pushed far.
    fn cells(&mut self, rows: usize, cols: usize) -> [Pos; 3] {
        [0, 1, 0].map(|rim| {
            let [row, col] =
                [rows, cols].map(|side| (self.below(side - 2 * rim) as usize + rim) as u8);
            Pos::new(row, col)
        })
    }

    #[inline(never)]
    fn grid<const R: usize, const C: usize, const W: usize>(
        &mut self,
    ) -> Option<(Grid<R, C, W>, [Pos; 3])> {
        let (cells, one_in) = (self.cells(R, C), usize::from(self.below(6)) + 4);
        let is_floor = |pos| cells.contains(&pos) || self.below(one_in) != 0;
        Some((Grid::from_fn(R as u8, C as u8, is_floor).ok()?, cells))
    }

    fn task<const R: usize, const C: usize>(&mut self) -> Option<(Grid<R, C>, BoxTask)> {
        loop {
            let (grid, [player, box_at, target]) = self.grid()?;
            if player != box_at {
                return Some((
                    grid,
                    BoxTask {
                        player,
                        box_at,
                        target,
                    },
                ));
            }
        }
    }

    #[inline(never)]
    fn maze<const R: usize, const C: usize>(&mut self) -> Option<(Maze<R, C>, [Pos; 3])> {
        let mut maze = Maze::new(R as u8, C as u8, Wall::Open).ok()?;
        for _ in 0..R * C {
            let side = [Direction::Right, Direction::Down][usize::from(self.below(2))];
            maze.set_wall(self.cells(R, C)[0], side, Wall::Closed)
                .ok()?;
        }
        Some((maze, self.cells(R, C)))
    }

    fn note(&mut self, value: impl Hash) {
        value.hash(self);
    }

    fn note_all(&mut self, items: Option<impl IntoIterator<Item: Hash>>) {
        self.note(items.is_some());
        items.into_iter().flatten().for_each(|item| self.note(item));
    }

    #[inline(never)]
    fn print(&self) {
        (0..8).for_each(|digit| put(b'a' + (self.digest >> (4 * digit) & 15) as u8));
        put(b'\n');
    }
}

impl Hasher for Trial {
    #[inline(never)]
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.digest = self.digest.rotate_left(5).wrapping_add(u32::from(byte) + 1);
        }
    }

    /// An enum's variant is an `isize`, which is shorter on AVR.
    fn write_isize(&mut self, variant: isize) {
        self.write_u8(variant as u8);
    }

    fn finish(&self) -> u64 {
        self.digest.into()
    }
}

#[cfg(not(target_arch = "avr"))]
fn put(letter: u8) {
    print!("{}", char::from(letter));
}

#[cfg(target_arch = "avr")]
fn put(letter: u8) {
    // SAFETY: this is the register GPIOR0, which `simulate.c` joins to its standard output.
    unsafe { (0x3E as *mut u8).write_volatile(letter) }
}

#[cfg(target_arch = "avr")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
