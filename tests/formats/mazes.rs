//! Micromouse mazes in text, as a list and in binary.

use crate::check;
use gridstep::formats::{MazePuzzle, read_maze_binary, read_maze_list, read_maze_text};
use gridstep::{Direction, Maze, Pos, Wall};
use support::formats::wall_bits;

#[test]
fn text_with_either_post_and_any_cell_width() {
    let marked = "+---+---+/| G . S |/+ . +---+/|       |/+---+---+";
    check(
        read_maze_text::<2, 2>,
        &[
            (&marked.replace('/', "\n"), marked),
            (
                "Run 2\r\n\r\n  o--o--o \r\n  |g .s |\r\n\r\n  o. o--o\r\n  |     |\r\n  o--o--o\r\nDone",
                marked,
            ),
            ("+-+-+\n|G.S|\n+.+-+\n|   |\n+-+-+", marked),
            // With no marks, from the bottom left to the centre.
            ("+-+-+\n| | |\n+-+-+", "+---+---+/|SG | G |/+---+---+"),
        ],
    );
}

#[test]
fn the_centre_is_one_cell_of_an_odd_side_and_two_of_an_even() {
    let puzzle = MazePuzzle::new(Maze::<9>::new(5, 8, Wall::Open).unwrap());
    assert_eq!(puzzle.start, Pos::new(4, 0));
    assert!(puzzle.goals.iter().eq([Pos::new(2, 3), Pos::new(2, 4)]));
}

#[test]
fn broken_text() {
    check(
        read_maze_text::<2, 2>,
        &[
            ("No maze", "1:1: the input is empty, or holds no map"),
            ("+-+", "1:1: the input is empty, or holds no map"),
            ("+-+\n| |\n+-+\n| |", "4:1: the map is cut off"),
            ("x-+\n| |\n+-+\n| |\n+-+", "1:1: unknown character 'x'"),
            ("+-+\n| |\n+-+\n| |\n+-x", "5:3: unknown character 'x'"),
            ("+-+-+\n|   |\n+-x-+", "3:3: unknown character 'x'"),
            ("+-+-+\n| - |\n+-+-+", "2:3: unknown character '-'"),
            ("+-+-+\n|  T|\n+-+-+", "2:4: unknown character 'T'"),
            ("+---+\n| S \n+---+", "2:3: unknown character 'S'"),
            ("+---+\n|   |\n+- -+", "3:3: unknown character ' '"),
            ("+---+---+\n| S | S |\n+---+---+", "2:7: a second source"),
            (
                "+-+-+\n|  |\n+-+-+",
                "2:4: ragged row: its length is 4, not 5",
            ),
            (
                "+-+ +\n|   |\n+-+-+",
                "1:4: invalid map: the outer wall above row 0, column 1 must stay closed",
            ),
            (
                "+-+-+\n|   |\n+ +-+",
                "3:2: invalid map: the outer wall below row 0, column 0 must stay closed",
            ),
            (
                "+-+-+-+\n|     |\n+-+-+-+",
                "1:1: the map is too large: 1x3 (rows x columns), and the limit is 2x2",
            ),
        ],
    );
}

#[test]
fn a_list_counts_from_the_bottom_left() {
    let maze = "+---+---+/| G   G |/+   +---+/|SG | G |/+---+---+";
    check(
        read_maze_list::<2, 2>,
        &[
            ("0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 1 1 1 1\n1 1 1 1 1 0", maze),
            (
                "x,y,N,E,S,W\n1,1,1,1,1,0\n\"0\",\"0\",0,1,1,1\n\n0;1;1;0;0;1\n1\t0\t1\t1\t1\t1",
                maze,
            ),
        ],
    );
}

#[test]
fn broken_lists() {
    let bad_line = "2:1: expected `x y N E S W`, with 0 or 1 for each wall";
    check(
        read_maze_list::<2, 2>,
        &[
            ("", "1:1: the input is empty, or holds no map"),
            ("0 0 1 0 1 1\n1 0 1 1 1", bad_line),
            ("0 0 1 0 1 1\n1 0 1 1 1 0 0", bad_line),
            ("0 0 1 0 1 1\n1 0 1 2 1 0", bad_line),
            ("0 0 1 0 1 1\n1 x 1 1 1 0", bad_line),
            ("0 0 1 0 1 1\n4294967296 0 1 1 1 0", bad_line),
            ("0 0 1 1 1 1\n0 0 1 1 1 1", "2:1: this cell is listed twice"),
            (
                "0 0 1 1 1 1\n1 1 1 1 1 1",
                "2:1: the list leaves a cell out",
            ),
            (
                "0 0 1 0 1 1\n1 0 1 1 1 1",
                "2:1: this cell and its neighbour disagree on their wall",
            ),
            (
                "0 0 1 1 1 1\n1 0 1 1 1 0",
                "2:1: this cell and its neighbour disagree on their wall",
            ),
            (
                "0 0 1 0 1 1",
                "1:1: invalid map: the outer wall right of row 0, column 0 must stay closed",
            ),
            (
                "12 0 1 1 1 1",
                "1:1: the map is too large: 1x13 (rows x columns), and the limit is 2x2",
            ),
        ],
    );
}

#[test]
fn binary_goes_up_each_column_in_turn() {
    for side in [16, 32] {
        let mut maze = Maze::new(side, side, Wall::Open).unwrap();
        maze.set_wall(Pos::new(side - 2, 0), Direction::Right, Wall::Closed)
            .unwrap();
        let mut bytes = wall_bits(&maze);
        assert_eq!(bytes[..3], [4 + 8, 2 + 8, 8]);
        bytes[5] += 0x80;
        assert_eq!(read_maze_binary(&bytes), Ok(MazePuzzle::new(maze)));
    }
}

#[test]
fn broken_binary() {
    let message = |bytes: &[u8]| read_maze_binary::<20, 20>(bytes).unwrap_err().to_string();
    let mut bytes = [15; 256];
    bytes[20] = 14;
    assert_eq!(
        message(&bytes),
        "1:22: this cell and its neighbour disagree on their wall"
    );
    assert_eq!(
        message(&bytes[1..]),
        "1:1: a binary maze is 256 or 1024 bytes long"
    );
    assert_eq!(
        message(&[15; 1024]),
        "1:1: the map is too large: 32x32 (rows x columns), and the limit is 20x20"
    );
}
