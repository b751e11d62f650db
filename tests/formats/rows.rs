//! Clean rows, and `grid!`.

use crate::check;
use gridstep::formats::{Puzzle, read_rows};
use gridstep::{BoxTask, Grid, Pos, grid};

#[test]
fn both_legends_and_every_line_end() {
    check(
        read_rows::<2, 3, 1>,
        &[
            ("S.#\nB.T", "S.#/B.T"),
            ("130\n332\n", "S.#/..T"),
            ("\u{feff}\n  s.# \t\r\n\r\n\tb.t\r", "S.#/B.T"),
            ("#", "#"),
        ],
    );
}

#[test]
fn each_fault_has_its_own_error_and_place() {
    check(
        read_rows::<2, 3, 1>,
        &[
            ("", "1:1: the input is empty, or holds no map"),
            (" \n", "1:1: the input is empty, or holds no map"),
            ("\u{feff}S?", "1:2: unknown character '?'"),
            ("..\r\n. .", "2:2: unknown character ' '"),
            ("..\r\r.\x1b", "3:2: unknown character (byte 27)"),
            ("S3", "1:2: the map mixes the legends 0123 and .#SBT"),
            ("1.", "1:2: the map mixes the legends 0123 and .#SBT"),
            ("S.\n.S", "2:2: a second source"),
            ("BB", "1:2: a second box"),
            ("23\n23", "2:1: a second target"),
            ("...\n..\n", "2:3: ragged row: its length is 2, not 3"),
            ("..\n...", "2:4: ragged row: its length is 3, not 2"),
            (
                "....",
                "1:1: the map is too large: 1x4 (rows x columns), and the limit is 2x3",
            ),
            (
                "#\n#\n#",
                "1:1: the map is too large: 3x1 (rows x columns), and the limit is 2x3",
            ),
            (
                &"#".repeat(257),
                "1:1: the map is too large: 1x257 (rows x columns), and the limit is 2x3",
            ),
        ],
    );
}

#[test]
fn a_puzzle_insists_on_its_marks() {
    let task = |text: &[u8]| read_rows::<1, 3, 1>(text)?.box_task().map(|_| "complete");
    check(
        task,
        &[
            (".BT", "1:1: the map has no source"),
            ("S.T", "1:1: the map has no box"),
            ("SB.", "1:1: the map has no target"),
        ],
    );
    let puzzle: Puzzle = read_rows(b"S..\n.BT").unwrap();
    let [player, box_at, target] = [Pos::new(0, 0), Pos::new(1, 1), Pos::new(1, 2)];
    assert_eq!(puzzle.walk_ends(), Ok([player, target]));
    assert_eq!(
        puzzle.box_task(),
        Ok(BoxTask {
            player,
            box_at,
            target
        })
    );
}

#[test]
fn the_macro_reads_at_compile_time() {
    static FLOOR: Grid<2, 4> = grid!(
        "S.#.
         ...T"
    );
    assert_eq!(
        Ok(&FLOOR),
        Grid::from_fn(2, 4, |pos| pos != Pos::new(0, 2)).as_ref()
    );
}

#[test]
fn the_macro_names_the_place_of_a_typo() {
    let text = "\n".repeat(106) + "...........?";
    let error = read_rows::<20, 20, 1>(text.as_bytes()).unwrap_err();
    assert_eq!(
        error.__const_message().__as_str(),
        "grid!: line 107, column 12: unknown character"
    );
}
