//! Maps as text.

use gridstep::Direction::{Down, Left, Right, Up};
use gridstep::Step::{Push, Walk};
use gridstep::formats::{Puzzle, read_rows};
use gridstep::{Grid, Maze, Pos, Wall, grid};

#[test]
fn a_route_shows_the_way_out_of_each_cell() {
    let floor: Grid = grid!("....\n.#..\n....");
    let route = [Right, Right, Down, Down, Left, Left, Up];
    assert_eq!(
        floor.picture().route(Pos::new(0, 0), route).to_string(),
        "S>v.\nT#v.\n^<<.\n"
    );
    assert_eq!(format!("{floor:?}"), "\n....\n.#..\n....\n");
}

#[test]
fn a_plan_shows_the_track_of_the_box() {
    let puzzle: Puzzle = read_rows(b"....\nSB..\n...T").unwrap();
    let plan = [Push(Right), Push(Right), Walk(Up), Walk(Right), Push(Down)];
    let picture = puzzle.grid.picture().plan(puzzle.box_task().unwrap(), plan);
    assert_eq!(picture.to_string(), "....\nSB>v\n...T\n");
}

#[test]
fn what_falls_off_the_map_is_left_out() {
    let floor: Grid<1, 2> = grid!("..");
    let picture = floor.picture().route(Pos::new(0, 0), [Up, Left]);
    assert_eq!(
        picture
            .mark(Pos::new(0, 2), b'x')
            .mark(Pos::new(0, 1), b'y')
            .to_string(),
        "Sy\n"
    );
}

#[test]
fn a_mark_that_cannot_be_printed_shows_as_a_question_mark() {
    let cell: Grid = grid!(".");
    let shown = |symbol| cell.picture().mark(Pos::new(0, 0), symbol).to_string();
    assert_eq!(b" ~\0\n\x7f\xe9".map(shown).concat(), " \n~\n?\n?\n?\n?\n");
}

#[test]
fn a_maze_shows_all_three_kinds_of_wall() {
    let mut maze: Maze = Maze::new(2, 3, Wall::Unknown).unwrap();
    for (side, wall) in [(Down, Wall::Open), (Right, Wall::Closed)] {
        maze.set_wall(Pos::new(0, 0), side, wall).unwrap();
    }
    maze.set_wall(Pos::new(1, 1), Up, Wall::Closed).unwrap();
    maze.set_wall(Pos::new(1, 1), Left, Wall::Open).unwrap();
    let drawn = "
+---+---+---+
| S |   .   |
+   +---+ . +
| >   G .   |
+---+---+---+
";
    assert_eq!(
        maze.picture()
            .route(Pos::new(0, 0), [Down, Right])
            .to_string(),
        drawn[1..]
    );
    assert_eq!(format!("{maze:?}"), drawn.replace(['S', '>', 'G'], " "));
}
