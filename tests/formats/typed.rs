//! Maps as people type, paste and export them.

use crate::{all_give, check};
use gridstep::formats::{read_occupancy, read_typed};
use support::formats::{STYLES, written};

#[test]
fn tables() {
    all_give(
        "S.#/..T",
        &[
            "1 3 0\n3  3\t2",
            ",1,3,0,\n,,,,\n,3, 3,\t2,",
            "\"1\";\"3\";\"0\"\r3;3;2",
            "1.0 3. 0.00\n3.000e+00 3E0 2e+0",
            "0x1 0x03 0u\n3U 3u8 2_u8",
            "1L 3f 0i32\n3 3 2",
            "| S | . | # |\n|---|:-:|---|\n| . | . | T |",
            "```csv\n1,3,0 // top\n// between\n3,3,2 # bottom\n```",
            "s . #\n. . t",
            "S . # \n. . T",
            "[1, 3, 0]\n[3, 3, 2]",
            "int m[2][3] = { 1, 3, 0, /* top */\n 3, 3, 2 };",
            "int m[ROWS][COLS] = { 1, 3, 0,\n 3, 3, 2 };",
            "M = [1 3 0; 3 3 2];",
            "[1; 3; 0]\n[3; 3; 2]",
            "A =\n\n   1   3   0\n   3   3   2",
            "M = [1 3 0;\n     3 3 2];",
            "m = \"\"\"S.#\n..T\"\"\"",
            "m = `\nS.#\n..T\n`;",
            "let m = r#\"\nS.#\n..T\n\"#;",
            "const M: Grid = grid!(\"S.#\n  ..T\");",
            "grid:\n  - [1, 3, 0]\n  - [3, 3, 2]",
            "uint8_t map[] = {\n  1, 3, 0,\n  3, 3, 2,\n};",
            "char *map =\n  \"S.#\\r\\n\"\n  \"..T\\n\";",
            "MAP = \"\"\"\nS.#\n..T\n\"\"\"",
        ],
    );
}

#[test]
fn titles_and_notes() {
    let titles = [
        "Test floor 1,,,",
        "Level 3: The Store",
        "# Level 1",
        "Map 12",
        "Test",
        "Case #1:",
        "sep=;",
        "Карта",
        "地图",
        "Été",
        "Bob's map (old)",
        "rows=2 cols=3",
        "n=2 m=3",
        "N = 9 [3]",
        "# 1",
        "Exported 2024-01-03 12:00",
        "col1,col2,col3",
        "Floor\n=====",
        "- - - -",
        "+-------+",
        "Wall wall",
        "Output: 3",
        "The floors (1, 2, 3) are all alike",
        "Level1",
    ];
    for title in titles {
        for map in ["S.#\n..T", "130\n332", "1 3 0\n3 3 2", "S,.,#\n.,.,T"] {
            all_give("S.#/..T", &[&format!("{title}\n{map}\n{title}")]);
        }
    }
    all_give(
        "S..T",
        &[
            "Year 2023\n1 3 3 2",
            "Walls\nS..T",
            "; 1\nS..T",
            "----\nS . . T",
        ],
    );
    all_give("S/T", &["Title\nS\nT"]);
}

#[test]
fn size_lines() {
    all_give(
        "S.#/..T",
        &[
            "2\n130\n332",
            "2 3\n1 3 0\n3 3 2",
            "Size\n3,2\nRows\nS.#\n..T",
            "2x3\nS.#\n..T",
            "2\n3\n1 3 0\n3 3 2",
            "02\nS.#\n..T",
            "1\n2 3\n1 3 0 3 3 2\nThe end",
        ],
    );
    all_give("S./.T", &["2 2\n1 3\n3 2", "1\n2\n1 3 3 2", "2 2\nS.\n.T"]);
    // These only look like sizes.
    all_give(".T/S./../..", &["3 2\n1 3\n3 3\n3 3"]);
    check(
        read_typed::<3, 3, 1>,
        &[
            (
                "4 3\n1 3 0\n3 3 2",
                "1:1: the declared size is wrong: the map is 2x3 (rows x columns)",
            ),
            (
                "3\n1 3 0\n3 3 2",
                "1:1: the declared size is wrong: the map is 2x3 (rows x columns)",
            ),
            ("2 3\n1 3 0\n3 3 7", "3:5: unknown character '7'"),
            ("3 2\n1 3 3", "2:6: ragged row: its length is 1, not 2"),
            (
                "4 4\n3333\n3333\n3333\n3333",
                "2:1: the map is too large: 4x4 (rows x columns), and the limit is 3x3",
            ),
            (
                "3 2\n1 3\n3 3\n3 3",
                "1:1: the map is too large: 4x2 (rows x columns), and the limit is 3x3",
            ),
            ("1 3\n1 2", "2:1: a second source"),
            ("1 7", "1:3: unknown character '7'"),
            ("330\n12\n333", "2:3: ragged row: its length is 2, not 3"),
        ],
    );
}

#[test]
fn literals() {
    all_give(
        "S.#/..T",
        &[
            "[[1,3,0],[3,3,2]]",
            "[\n [\n  1,\n  3,\n  0\n ],\n [\n  3,\n  3,\n  2\n ]\n]",
            "[[1 3 0]\n [3 3 2]]",
            "((1, 3, 0), (3, 3, 2))",
            "m = np.array([[1., 3., 0.], [3., 3., 2.]], dtype=np.uint8)",
            "# m = [[3, 3, 3]]\nm = [[1, 3, 0# one\n], [3, 3, 2]]\nprint(solve(m))",
            "int main() { int m[2][3] = {{1, 3, 0/* ] */}, {3, 3, 2// }\n},}; return f(m, 2); }",
            "#define MAP { \\\n {1, 3, 0}, \\\n {3, 3, 2} }",
            "int[][] m = new int[][] { new int[] {1, 3, 0}, new int[]{3, 3, 2} };",
            "std::array<std::array<int, 3>, 2> m{{{{1, 3, 0}}, {{3, 3, 2}}}};",
            "const M: [[u8; 3]; 2] = [[b'S', b'.', b'#'], [b'.', b'.', b'T']];",
            "let m = vec![vec![1, 3, 0], vec![3, 3, 2]];",
            "let m = vec![String::from(\"S.#\"), \"..T\".to_string()];",
            "const M: &'static [[char; 3]] = &[['S', '.', '#'], ['.', '.', 'T']];",
            "assert_eq!(min_moves(&[[1, 3, 0], [3, 3, 2]]), Ok(Some(3)));",
            "const char *m[] = {\"S.#\", \"..T\", NULL};",
            "[[S, ., #], [., ., T]]",
            "[\"1 3 0\", \"3 3 2\"]",
            "{\"note\": \"a \\\"[[3,3,3]]\\\" \\\\\", \"path\": [[0, 1], [1, 1]], \"grid\": [\"S.#\", \"..T\"]}",
            "{\"id\": \"123\", \"size\": [1, 2, 3], \"grid\": \"S.#\\r\\n..T\\n\"}",
            "Bob's map\nm = [\"S.#\", \"..T\"]",
            "const M: Grid = grid!(\"S.#\\n..T\");",
        ],
    );
    all_give(
        "S./#T",
        &[
            "[[1, 3], [0, 2]]",
            "{\"scale\": [\"1.0\"], \"grid\": [\"S.\", \"#T\"]}",
            "[[S, .], [#, T]]",
        ],
    );
    all_give(
        "S/./T",
        &["[[1], [3], [2]]", "{\"grid\": [\"S\", \".\", \"T\"]}"],
    );
    all_give("S.T/#../#..", &["grid!(\n  \"S.T\n   #..\n   #..\"\n)"]);
    all_give("S.T", &["[[1, 3, 2]]", "[\"S.T\"]"]);
}

#[test]
fn doubt_is_an_error() {
    let flat = "1:1: a flat list does not show where its rows end";
    let second = "a second map, or text inside the first";
    let bad_cell = "this value is no cell or row of the map";
    check(
        read_typed::<8, 8, 1>,
        &[
            ("Only words", "1:1: the input is empty, or holds no map"),
            ("1,,3\n3,,2", "1:3: an empty cell"),
            ("1\t\t3", "1:3: an empty cell"),
            ("1,0;3,0\n3,0;2,0", "1:4: the row mixes separators"),
            ("\"1,0\",\"2,0\"", "1:5: the row mixes separators"),
            ("#####\n#S T#", &format!("2:1: {bad_cell}")),
            ("1 3 2\n3 3.5 3", &format!("2:3: {bad_cell}")),
            ("1 3 2\n3 3e1 3", &format!("2:3: {bad_cell}")),
            ("1 3 2\n3 n 3", "2:3: unknown character 'n'"),
            ("1 3 2\n3 \\x 3", "2:4: unknown character 'x'"),
            ("S.T\nAnother\n...", &format!("3:1: {second}")),
            ("[1, 3, 3, 2]", flat),
            (
                "{\n#if 0\n{3, 3, 3},\n#endif\n{1, 3, 2}}",
                &format!("2:1: {bad_cell}"),
            ),
            ("S.\x1b[31mT", "1:3: unknown character (byte 27)"),
            (
                "m[3][2] = {1, 3, 3,\n3, 3, 2}",
                "1:6: the declared size is wrong: the map is 2x3 (rows x columns)",
            ),
            ("[\"S.T\", \"#\n\"#..\"]", &format!("1:9: {bad_cell}")),
            ("\"S.T\"\n\"..=\"", "2:4: unknown character '='"),
            ("{'S', '.', '.', 'T'}", flat),
            (
                "['S', '.', '.',\n '.', 'T']",
                "2:9: ragged row: its length is 2, not 3",
            ),
            ("map = {\n1, 3,\n3, 2,\n", "3:6: the map is cut off"),
            ("[[1, 3, 2], [3, 3, 3]\n", "1:22: the map is cut off"),
            (
                "a = [[1, 3, 2]]\nb = [[3, 3, 3]]",
                &format!("2:5: {second}"),
            ),
            (
                "[[1, 3, 2], [3, 3, 3]], [3, 3, 3]]",
                &format!("1:23: {second}"),
            ),
            (
                "[[1, 3, 2], [3, 3, [3, 3, 3]]",
                "1:20: unknown character '['",
            ),
            (
                "[[1, 3, 2], [3, 3]]",
                "1:18: ragged row: its length is 2, not 3",
            ),
            ("[WALLS, [1, 3, 2]]", &format!("1:2: {bad_cell}")),
            ("[WALLS, \"S.T\"]", &format!("1:2: {bad_cell}")),
            (
                "[[1, 3, 2], [3]*3]",
                "1:15: ragged row: its length is 1, not 3",
            ),
            ("[[1, 3, 2], 3[3, 3, 3]]", "1:14: unknown character '['"),
            ("[\"S.T\", \" ..\"]", "1:10: unknown character ' '"),
            ("[\"S.T\", \".. \"]", "1:12: unknown character ' '"),
            ("é = [[1, 3, 2], [3, 3, 7]]", "1:24: unknown character '7'"),
        ],
    );
}

#[test]
fn a_broken_row_is_never_taken_for_text() {
    let packed = ["#oops#", "##oops###", "###### top wall", "------", "#Т.В.x"];
    let spaced = [
        "NaN 3 0 3",
        "approx 3 3 0 3",
        "NaN NaN 0 3 NaN",
        "wall wall wall wall wall",
        "- - - - -",
        "3 3 3 nil 3 and",
    ];
    let cases = packed
        .map(|row| (row, "#S..T#"))
        .into_iter()
        .chain(spaced.map(|row| (row, "1 3 3 3 2")));
    for (row, map) in cases {
        for (text, line) in [(format!("{row}\n{map}"), 1), (format!("{map}\n{row}"), 2)] {
            let error = read_typed::<8, 8, 1>(text.as_bytes()).expect_err(&text);
            assert_eq!(
                (error.line, error.cause),
                (line, gridstep::formats::Cause::TextOrRow),
                "{text}"
            );
        }
    }
    check(
        read_typed::<8, 8, 1>,
        &[
            (
                "3,NaN\n1,2",
                "1:3: this line may be text, or a row with a typo",
            ),
            ("XXX\nS.T", "1:1: unknown character 'X'"),
            ("OOO\n132", "1:1: unknown character 'O'"),
            ("no\nST", "1:1: unknown character 'n'"),
            ("…\nS.T", "1:1: unknown character (byte 226)"),
        ],
    );
}

#[test]
fn any_one_wrong_cell_is_an_error_in_every_style() {
    for map in ["#S.B\n.#T.\n##..", "130\n302", "S.\n#T"] {
        for style in STYLES {
            assert!(read_typed::<4, 4, 1>(written(map, style).as_bytes()).is_ok());
            for (index, _) in map.match_indices(|cell| cell != '\n') {
                for typo in ["a", "O", "x", "?", "-", "7", "é", " ", ""] {
                    let text = written(
                        &format!("{}{typo}{}", &map[..index], &map[index + 1..]),
                        style,
                    );
                    let outcome = read_typed::<4, 4, 1>(text.as_bytes());
                    // `1,3,` above one row of three is a size line, but then the source is missed.
                    let is_refused = match &outcome {
                        Ok(puzzle) => typo.trim().is_empty() && puzzle.walk_ends().is_err(),
                        Err(_) => true,
                    };
                    assert!(is_refused, "{text}\n{outcome:?}");
                }
            }
        }
    }
}

#[test]
fn deep_nesting_takes_no_stack() {
    let (open, close) = ("[".repeat(20_000), "]".repeat(20_000));
    let read = move || all_give("S.T", &[&format!("{open}1, 3, 2{close}")]);
    let small_stack = std::thread::Builder::new().stack_size(64 << 10);
    small_stack.spawn(read).unwrap().join().unwrap();
}

/// In quadratic time, this would take an hour.
#[test]
fn a_long_run_of_percent_signs_takes_linear_time() {
    let text = format!("m = [\nx{}", "%".repeat(1 << 21));
    assert!(read_typed::<8, 8, 1>(text.as_bytes()).is_err());
}

#[test]
fn occupancy() {
    check(
        read_occupancy::<2, 3, 1>,
        &[
            ("\u{feff}2 3\n0 1 0\n1 1 0", ".#./##."),
            ("[[0, 1, 0], [1, 1, 0]]", ".#./##."),
            ("010\n012", "2:3: unknown character '2'"),
        ],
    );
}
