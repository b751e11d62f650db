//! `--legend`, and `E` for the target.

use crate::check;
use support::formats::{STYLES, written};

const DIGITS: &str = "--legend floor=0,wall=1,start=2,target=3,box=4";
const SPACES: &str = "--legend wall=#,floor=space,start=A,target=B";

#[test]
fn every_typed_form_reads_in_every_legend() {
    let map = "S.#.\n#..#\n.#.T";
    let mut cases = Vec::new();
    for (options, symbols) in [
        (DIGITS, ['1', '0', '2', '3']),
        (
            "--legend wall=X,floor=O,start=*,target=#",
            ['X', 'O', '*', '#'],
        ),
        (
            "--legend wall=.,floor=#,start=T,target=S",
            ['.', '#', 'T', 'S'],
        ),
        (
            "--legend wall=█,floor=·,start=🐭,target=🧀",
            ['█', '·', '🐭', '🧀'],
        ),
        (
            "--legend wall=other,floor=-,start=@,target=$",
            ['%', '-', '@', '$'],
        ),
    ] {
        let symbol = |cell| "#.ST".find(cell).map_or(cell, |index| symbols[index]);
        let text: String = map.chars().map(symbol).collect();
        // Beside `other`, the signs in a title could be cells.
        let styles = STYLES
            .iter()
            .filter(|style| !(options.contains("other") && style[0].starts_with("Level")));
        cases.extend(styles.map(|&style| (options, written(&text, style), "S.#./#..#/.#.T")));
    }
    check(&cases);
}

#[test]
fn cells_may_be_numbers_or_words() {
    let ends = "--from 0,0 --to 0,2";
    let grey = format!("--legend floor=255,wall=0,wall=205 {ends}");
    let tiles = format!("--legend floor=7,wall=other {ends}");
    check(&[
        (
            DIGITS,
            "int m[2][3] = {\n  2, 4, 3, // 1 is a wall\n  1, 0, 0x01,\n};",
            "SBT/#.#",
        ),
        (
            DIGITS,
            "m = np.array([[2., 0., 3.],  # 1\n [1., 0., 1.]])",
            "S.T/#.#",
        ),
        (
            DIGITS,
            "{\"width\": 3, \"data\": [\n2,0,3,\n1,0,1]}",
            "S.T/#.#",
        ),
        (DIGITS, "2 3\n2 0 3 1 0 1", "S.T/#.#"),
        (DIGITS, "Level 1\n2x3\n203\n101\n", "S.T/#.#"),
        (&grey, "255 0 255\n255 255 205", "S#T/..#"),
        (&tiles, "7,12,-2147483641\n7,7,1073741831", "S#T/..."),
        (
            "--legend floor=grass,wall=rock,start=me,target=gold",
            "me,grass,gold\nrock,rock,grass",
            "S.T/##.",
        ),
        (
            "--legend wall=|,wall=,,floor=.,start=S,target=T",
            "S.T\n|,.",
            "S.T/##.",
        ),
    ]);
}

#[test]
fn other_takes_letters_that_spell_a_word() {
    let any_wall = "--legend wall=other,floor=o,start=S,target=T";
    check(&[
        (any_wall, "Level\nSabq\ntree\nobcT", "S###/####/.##T"),
        (any_wall, "XoXAX\nSoooT", "#.###/S...T"),
        (
            any_wall,
            "| S | o | T |\n|---|---|---|\n| x | y | o |",
            "S.T/##.",
        ),
        (any_wall, "tree\nSooT", "!1:1: this line may be text"),
        (
            any_wall,
            "| a | b | c |\n|---|---|---|\n| S | o | T |",
            "!numbering",
        ),
    ]);
}

#[test]
fn a_space_may_be_a_cell() {
    let any_wall = "--legend wall=other,floor=space,start=A,target=B";
    check(&[
        (SPACES, "My first maze\n\n #A\n  B\n", ".#S/..T"),
        (SPACES, "A #\n\x20\n#B\n", "S.#/.../#T."),
        (SPACES, "   \nA#B\n", ".../S#T"),
        (SPACES, "#A B# \n#####", "#S.T#/#####"),
        (SPACES, "maze = [\n  \" #A\",\n  \"  B\",\n]", ".#S/..T"),
        (SPACES, "[['A', ' ', 'B'], ['#', '#', ' ']]", "S.T/##."),
        (SPACES, "maze = \"\"\"\nA #\n# B\n\"\"\"", "S.#/#.T"),
        (SPACES, "2 3\nA #\n# B\n", "S.#/#.T"),
        (any_wall, "+---+\n|A B|\n+---+", "#####/#S.T#/#####"),
        (
            SPACES,
            "A#B\n\n###",
            "!2:1: this line may be a row of floor",
        ),
        (SPACES, "A#B \n# #", "!spaces may be cells, or stray"),
        (
            SPACES,
            "A#B\n    keep this row clear",
            "!2:1: this line may be text",
        ),
        (
            SPACES,
            "# # #  the way in\n#A#B#",
            "!1:1: this line may be text",
        ),
        (SPACES, "A B\n#x#", "!2:2: unknown character 'x'"),
    ]);
}

#[test]
fn nothing_of_the_default_legend_is_left() {
    let pair = "--legend floor=0,wall=1 --from 0,0 --to 0,2";
    check(&[
        (pair, "0 0 0\n0 3 0", "!2:3: unknown character '3'"),
        (pair, "000\n0#0", "!2:2: unknown character '#'"),
        (pair, "[[0,0,0],[0,3.0,0]]", "!1:13: "),
        (pair, "0,0,0\n0,10,0", "!2:3: "),
        (pair, "0 1 0\n0 0 0 keep this row clear", "!keep this row"),
        (pair, "010\n000<-corridor", "!2:1: this line may be text"),
        (
            pair,
            "m[2*3] = {\n0,0,\n0,1,\n1,1};",
            "!the declared size is wrong",
        ),
        (
            DIGITS,
            "0,1,2,3\n0,0,0,0",
            "!may be cells, or a size or numbering",
        ),
        (DIGITS, "2 2\n0 1\n0 3\n0 0", "!"),
        (
            "--legend floor=0,floor=2,wall=1 --from 0,0 --to 1,0",
            "2 2\n0 1\n0 1",
            "!may be cells, or a size",
        ),
    ]);
}

#[test]
fn an_error_about_a_cell_shows_the_legend() {
    check(&[
        (
            "",
            "S.\nxT",
            "!the legend is wall=#,floor=.,start=S,box=B,target=T or",
        ),
        ("", "1 1 2\n3 3 3", "!--legend"),
        ("", "#####\n#A B#\n#####", "!--legend"),
        ("", "1 1\n0 1", "!--legend wall=0,floor=1"),
        (DIGITS, "1111\n1223\n1111", "!2:3: a second source"),
        (DIGITS, "2 4 3\n0 4 0", "!2:3: a second box"),
        (
            DIGITS,
            "2 0 3\n0 2 0",
            "!the legend is floor=0,wall=1,start=2,target=3,box=4\n  --legend",
        ),
        (
            "--legend door=1",
            "",
            "!the roles are wall, floor, start, box and target",
        ),
        ("--legend wall=1,floor=1", "", "!'1' has two roles"),
        ("--legend wall", "", "!expected ROLE=SYMBOL"),
    ]);
}

#[test]
fn e_is_the_target_where_there_is_no_t() {
    check(&[
        ("", "S.E", "S.T"),
        ("", "SBE\n...", "SBT/..."),
        ("", "Plan E\n[\"s.#\",\n \"..e\"]", "S.#/..T"),
        ("", "2 3\nS.#\n..E\n0 0", "S.#/..T"),
        ("", "S.E\n..T", "!1:3: unknown character 'E'"),
        ("", "S.E\n..E", "!2:3: a second target"),
        ("", "S.E\n.?.", "!2:2: unknown character '?'"),
    ]);
}

#[test]
fn numbers_may_be_a_range() {
    let ends = "--from 0,0 --to 0,2 --legend";
    let with = |legend| format!("{ends} {legend}");
    check(&[
        (
            &with("wall=54-83,floor=other"),
            "53,54,84\n83,60,1",
            "S#T/##.",
        ),
        (&with("wall=1-9,floor=0"), "070\n900", "S#T/#.."),
        (&with("wall=0-9,floor=5"), "5 0 5", "S#T"),
        (
            &with("wall=-5--1,wall=0.5-1,floor=other"),
            "0,-1,.2\n.8,-6,2",
            "S#T/#..",
        ),
        (&with("wall=9-1"), "", "!must begin with its lower end"),
        (&with("wall=1-5,floor=5-9"), "", "!'5-9' has two roles"),
    ]);
}

#[test]
fn beside_other_each_symbol_must_match_a_cell() {
    let marks = "--legend wall=#,floor=other,start=S,target=T";
    let tiled = r#"{"type":"tilelayer","width":3,"height":1,"data":[1,5,2]}"#;
    check(&[
        (
            "--legend wall=54..83,floor=other",
            "1,60,1",
            "!the legend's '54..83' matches no cell",
        ),
        (
            "--legend wall=54-83,floor=other",
            "// 60\n1,6,1",
            "!'54-83' matches no cell",
        ),
        ("--legend wall=x,floor=other", "..X", "!'x' matches no cell"),
        ("--legend wall=6,floor=other", tiled, "!'6' matches no cell"),
        (marks, "1 3\nS.T\n1 2\nST", "!'#' matches no cell"),
        (marks, "1 3\nS.T\n1 3\nS#T", "S.T"),
    ]);
}

#[test]
fn a_true_size_line_is_one_in_any_legend() {
    let any_floor = "--legend wall=#,floor=other,start=R,target=D";
    check(&[
        (
            "--legend wall=#,floor=.,start=R,target=D",
            "2 3\nR.#\n..D",
            "S.#/..T",
        ),
        (any_floor, "2 3\nR - #\n- - D", "S.#/..T"),
        (any_floor, "3 2\nR-\n-#\n-D", "S./.#/.T"),
        (any_floor, "2\nR-#\n--D", "S.#/..T"),
        (any_floor, "2 2\nR #\n- D", "!may be cells, or a size"),
        (
            "--legend wall=other,floor=space,start=A,target=B",
            "1 5\n|A B|",
            "#S.T#",
        ),
    ]);
}

#[test]
fn a_percent_sign_may_be_a_cell_or_a_comment() {
    let any_wall = "--legend wall=other,floor=0 --from 0,0 --to 0,2";
    check(&[
        (
            any_wall,
            "% A = [0 0 0;\n%      0 0 0];\nA = [0 7 0; % top\n 0 0 0];",
            "S#T/...",
        ),
        (
            "--legend wall=other,floor=.,start=S,target=T",
            "A = [S % T;\n% . %];",
            "S#T/#.#",
        ),
    ]);
}
