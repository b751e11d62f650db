//! Serial dumps, other posts, and arrays of wall bits.

use crate::{check, output};
use gridstep::{Direction, Maze, Pos, Wall};
use support::formats::wall_bits;

const PLAIN: &str = "+---+---+\n|   . G |\n+ . +   +\n| S     |\n+---+---+\n";

#[test]
fn a_dump_reads_as_the_plain_maze() {
    let expected = output("-", PLAIN);
    for dump in [
        "o---o---o\n|255: G |\no···o   o\n|S 2  -1|\no---o---o",
        "=========\n= Run 3 =\n  .---.---.\n  | → : G |\n\n  .....   .\n  | S   ^ |\n  .---.---.\nDone",
        "┌───┬───┐\n│ * ? G │\n├ ? ┼   ┤\n│ S     │\n└───┴───┘",
        " --- ---\n|   . G |\n  .\n| S     |\n --- ---",
        "---------\n|   . G |\n- . -   -\n| S     |\n---------",
        "#==#==#\n|12: G|\n#..#  #\n|S  10|\n#==#==#",
    ] {
        assert_eq!(output("-", dump), expected, "{dump}");
    }
    let solid = "#########\n#   . G #\n# . #   #\n# S     #\n#########";
    assert_eq!(output("- --format maze-text", solid), expected);
}

#[test]
fn a_doubtful_dump_is_refused() {
    check(&[
        (
            "",
            "o---o---o\n|1234  2|\no---o---o",
            "!2:5: unknown character '4'",
        ),
        (
            "",
            "o---o---o\n| N   S |\no---o---o",
            "!2:3: unknown character 'N'",
        ),
        (
            "",
            ".---.---.\n|       |\n.---.···.",
            "!3:6: invalid map: the outer wall",
        ),
        ("", ".---.---.\n| 1   0 |\n.   .   .\n|       |", "!cut off"),
        (
            "",
            ".-.-.\n|1 0|\n.-.-.\nagain\n.-.-.\n|1 0|\n.-.-.",
            "!5:1: a second maze",
        ),
        (
            "",
            "+---+---+\n| 1 | 3 |\n+---+---+\n| 0 | 2 |\n+---+---+",
            "!a table with borders",
        ),
    ]);
}

#[test]
fn an_array_of_wall_bits_reads_as_its_bytes() {
    for side in [5, 16, 32] {
        let mut maze = Maze::new(side, side, Wall::Open).unwrap();
        maze.set_wall(Pos::new(side - 2, 0), Direction::Right, Wall::Closed)
            .unwrap();
        let expected = output("-", maze.to_string());
        let array = |head: &str, [open, close]: [&str; 2], cell: fn(&u8) -> String| {
            let bits = wall_bits(&maze);
            let line = |bits: &[u8]| Vec::from_iter(bits.iter().map(cell)).join(", ");
            let lines = bits
                .chunks(side.into())
                .map(|bits| format!("  {open}{}{close},\n", line(bits)));
            format!(
                "{head}\n{}{}\n",
                String::from_iter(lines),
                if head.ends_with('{') { "};" } else { "];" }
            )
        };
        for text in [
            array(
                "/* 2026 */\n#define N 16\nconst uint8_t maze[N * N] PROGMEM = {",
                ["", ""],
                |bits| format!("0X{bits:02X}u"),
            ),
            array(
                "const int side = 16;\nchar maze[16][16] = {",
                ["{", "}"],
                |bits| (bits + 0x40).to_string(),
            ),
            array("const MAZE: [u8; 256] = [", ["", ""], |bits| {
                format!("{bits:#06b}")
            }),
        ] {
            assert_eq!(output("-", &text), expected, "{text}");
        }
    }
    let file = include_str!("../cases/foreign/wall-bits.c");
    check(&[
        (
            "",
            file.replacen("0x04, 0x03", "0x04, 0x02", 1),
            "!5:17: this cell and its neighbour disagree",
        ),
        (
            "",
            file.replacen("0x04, ", "", 1),
            "!the array has 255 values",
        ),
    ]);
}

#[test]
fn dots_may_be_open_sides_where_no_side_is_blank() {
    let dotted = "+---+---+\n| S . G |\n+---+---+";
    check(&[
        ("", dotted, "!pass --unknown open if they are open"),
        ("--emit c", dotted, "!pass --unknown open if they are open"),
        ("--unknown open", dotted, "-: 1 move"),
        ("--unknown closed", dotted, "-: no solution"),
        ("", &dotted.replace('.', "?"), "-: no solution"),
    ]);
}

#[test]
fn a_maze_in_another_code_is_told_what_can_be_read() {
    let texts = [
        "[[\"ES\", \"SW\"], [\"NE\", \"NW\"]]",
        "{\"0,0\": [\"south\", \"east\"],\n \"0,1\": [\"west\"]}",
        "cell,E,W,N,S\n\"(1, 1)\",1,0,0,1\n\"(2, 1)\",0,0,1,0",
        "9 3\n12 6",
        "right down\nleft",
    ];
    check(&texts.map(|text| ("", text, "!--format maze-array")));
    check(&[(
        "",
        texts[4],
        "!expected rows of cells, a maze or a Sokoban level",
    )]);
}

#[test]
fn the_codes_for_mazes_are_listed_only_for_what_may_be_a_maze() {
    let lists_codes = |options, text| crate::error(options, text).contains("a maze is a drawing");
    assert!(lists_codes("-", "9 5 5 7\na c 1 7\na b e b\nc 4 5 6"));
    assert!(lists_codes(
        "-",
        "[[1, 1, 1, 1], [1, 0, 1, 1], [1, 1, 0, 1], [1, 1, 1, 1]]"
    ));
    assert!(!lists_codes("-", "1,3,0,3,3,3\n3,3,0,3,0,3\n3,3,3,7,0,2"));
    assert!(!lists_codes("-", "S.#\n.?T"));
    assert!(!lists_codes("--legend wall=1,floor=0 -", "no map here"));
}
