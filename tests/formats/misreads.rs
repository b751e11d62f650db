//! Texts that could pass for another map than the one that was meant.

use crate::{all_give, check};
use gridstep::formats::{Cause, read_sokoban, read_typed};

#[track_caller]
fn all_refused(is_cause: impl Fn(Cause) -> bool, texts: &[&str]) {
    for text in texts {
        let error = read_typed::<8, 8, 1>(text.as_bytes()).expect_err(text);
        assert!(is_cause(error.cause), "{text}\n{error}");
    }
}

#[test]
fn a_row_with_a_remark_is_never_skipped() {
    all_refused(
        |cause| cause == Cause::TextOrRow,
        &[
            "1,0,2,\n3,3,3,keep this row clear",
            "the corridor to the north:3 3 3\n1 0 2",
            "Row one: 3,3,3 (keep this clear of boxes)\n1,0,2",
            "1,0,2\n1,3,3,with a second source in it",
            "1,0,2,3,3\n3,3,x,3,3,with a typo in it and a long remark on that",
            "S.#.T\n.....<-corridor",
            "S.#.T\n.....#corridor",
            "102\n333...corridor",
            "m[] = {\n1,3,0,3,3,\n3,3,3,3,2,\n3, 0, and here the wrapped list ends\n};",
            "S.T\n..., door=\"open\"",
            "```...\nS.T\n```",
            "3 3 is the top row\n3 2\n1 3\n3 3\n3 3",
            "m[] = {\nS, ., ., .,\n#, T, ., <-row 3\n};",
            "m[] = {\nS, ., .,\n#, T, .,\nremark<-.,\n};",
        ],
    );
    for map in ["S.#\n..T", "130\n332", "1,3,0\n3,3,2"] {
        for title in ["Room 101", "Loading...", "Floor 1-2-3", "From maps/*.txt"] {
            all_give("S.#/..T", &[&format!("{title}\n{map} /* end */")]);
        }
    }
}

#[test]
fn a_comment_hides_only_itself() {
    all_give(
        "S.#/..T",
        &[
            "int m[] = {\n/* north */ 1,3,0,\n3,3,2 };",
            "int m[] = { /* top */ 1,3,0,\n3,3,2 };",
            "int m[] = {\n1,3, /* a, b] */ 0,\n3,3,/*door*/2\n};",
            "int m[] = {\n1,3,0, /* was\n3,3,3,\n*/ 3,3,2 };",
            "m = [1,3,0,  # top row\n3,3,2]",
            "m = [\n# from row 0, the top one\n1,3,0,\n3,3,2]",
            "1,3,0 /* never closed\n3,3,2",
            "/* north */ S.#\n..T",
        ],
    );
    all_give(
        "S.#/..T",
        &[
            "% m = [3 3 3;\n%      3 3 3];\nm = [1 3 0;\n 3 3 2];",
            "%% 2\nm = [1 3 0; % 1\n%3 3 3;\n 3 3 2]; %[3]",
            "%{\nm = [3 3 3;\n3 3 3];\n%}\nm = [1 3 0; 3 3 2];",
            "% m = [[3,3,3],[3,3,3]]\nm = [[1,3,0], % 3\n[3,3,2]];",
            "m = [1 3 0 % top\n 3 3 2]",
            "m = [1,3,0,\n3,3,2]\nprint(m[index % 2])",
        ],
    );
    all_refused(
        |cause| cause == Cause::UnknownCharacter(b'%'),
        &[
            "S.#\n%..\n..T",
            "1 3 0\n% 3 3",
            "m = [1,3,0,\n%,3,3,\n3,3,2]",
            "m = [\nS.#\n%..\n..T\n]",
        ],
    );
}

#[test]
fn the_shape_is_never_guessed() {
    all_refused(
        |cause| cause == Cause::EmptyCell,
        &[
            "S,#,.,\n,.,.,T",
            "\t1\t0\n3\t2\t",
            ",1,2\n3,3,",
            ",2,1\n0,0,",
            "| S | # | |\n| | . | T |",
            "[[1,3,0,],[,3,3,2]]",
            "[[1,,3],[3,,2]]",
            "[\"S,#,.,\", \",.,.,T\"]",
        ],
    );
    all_refused(
        |cause| cause == Cause::WrongSize { rows: 2, cols: 3 },
        &[
            "m[3*2] = {\n1,3,0,\n3,3,2 };",
            "int m[3][2] =\n{\ndoor;\n1,3,0,\n3,3,2 };",
            "#define W 2\n#define H 3\nint m[W * H] = {\ntop\n1,3,0,\n3,3,2,\n};",
            "#define MAP_W 2\nm[MAP_W * MAP_H] = { 1,3,0,\n3,3,2 };",
            "#define MAP_W 2\n#define N (MAP_W * 3)\nm[N] = { 1,3,0,\n3,3,2 };",
            "#define TILE_W 8\n#define NCOLS 2\nm[] = { 1,3,0,\n3,3,2 };",
            "int mapH = 3;\nint m[] = { 1,3,0,\n3,3,2 };",
            "const COLS: usize = 2;\nlet m = [\n1,3,0,\n3,3,2];",
            "m = np.array([\n1,3,0,\n3,3,2\n]).reshape(-1, 2)",
        ],
    );
    all_refused(
        |cause| cause == Cause::WrongSize { rows: 2, cols: 8 },
        &["#define MAZE_SIZE 4\nm[] = { 1,3,0,3,3,3,3,3,\n3,3,3,3,3,3,3,2 };"],
    );
    all_refused(
        |cause| cause == Cause::FlatList,
        &[
            "[\n1,\n3,\n0,\n2\n]",
            "[\n\"S\",\n\".\",\n\"#\",\n\"T\"\n]",
            "m = (\n1,\n3,\n0,\n2\n)",
            "m = np.array([1, 3, 0, 2])",
            "cells:\n- 1\n- 3\n- 0\n- 2",
        ],
    );
    all_refused(
        |cause| cause == Cause::HeadingOrCells,
        &[
            "| 0 | 1 | 2 |\n|---|---|---|\n| 0 | 0 | 0 |",
            "| 1 | 2 | 3 |\n| :-: | :-: | :-: |\n| 3 | 0 | 3 |",
            "0,1,2\n3,3,3",
            "0,3,3\n1,3,0\n2,3,3",
            "3 2\n3 3\n0 3\n3 3",
            "2 3\nS # . is the top\n. . T is the bottom",
            "| 1 | 2 |\n|:-:|:-:|\nnote | . | T |\nnote | S | . |",
            "3 2\n13\n33\n32 door",
        ],
    );
    all_refused(
        |cause| cause == Cause::SecondMap,
        &[
            "a = {\n1,3,0,\n};\nb = {\n3,3,2,\n};",
            "size = [3, 3, 3]\n1,3,0\n3,3,2",
            "[1,3,\n0,3]\n[3,3,\n3,2]",
            "0;3; row 3\n2;1\nkeep clear\n3;3",
            "S.#\n..T\nroute = [[0, 0], [0, 1], [2, 3]]",
        ],
    );
    all_give(
        "S.#/..T",
        &[
            ",,1,3,0,\n,,3,3,2",
            "{ 1,3,0\n, 3,3,2\n}",
            "t = 60 * 1000\nm = [ /* width 9 */\n1,3,0,\n3,3,2]",
            "#define TILE_W 2\n#define MAP_W 3\nm[] = { 1,3,0,\n3,3,2 };",
            "#define TILE_W 2\n#define MAP_H 2\nm[] = { 1,3,0,\n3,3,2 };",
            "#define LED_W 1\n#define LCD_W 4\n#define BAR_H 6\nm[] = { 1,3,0,\n3,3,2 };",
            "#define LOW 2\n#define slow 2\n#define N 3\nm[] = { 1,3,0,\n3,3,2 };",
            "m = np.array([1,3,0,\n3,3,2])",
            "std::array<int, 6> m = {{\n1,3,0,\n3,3,2\n}};",
            "top = [1,3,0]\nbottom = [3,3,2]",
            "m = [[1,3,0],[3,3,2]]\nS.#\n..T",
        ],
    );
    all_give("#ST/...", &["0 1 2\n3 3 3", "[0,1,2]\n[3,3,3]"]);
    all_give(
        "S/./T",
        &[
            "1\n3\n2",
            "[\n[1],\n[3],\n[2]\n]",
            "[\n['S'],\n['.'],\n['T']\n]",
        ],
    );
}

#[test]
fn a_doubt_begins_just_where_a_second_reading_does() {
    let typo = "this line may be text, or a row with a typo";
    let numbering = "1:1: these may be cells, or a size or numbering";
    check(
        read_typed::<8, 8, 1>,
        &[
            // One cell, one row and one column are too few to be a list or a heading.
            ("1", "S"),
            ("1,", "S"),
            ("0,1,2,3", "#ST."),
            (
                "0,\n1,\n2,",
                "1:1: a flat list does not show where its rows end",
            ),
            ("0;\n1;\n2;", "#/S/T"),
            ("0,1\n3,2", "#S/.T"),
            ("- 1 2 3\n- 3 3 3", "ST./..."),
            ("0,1,2\n3,3,3", numbering),
            ("130\n332\nDone", "S.#/..T"),
            ("130\n-", "S.#"),
            ("\t1 3\n3 2", "S./.T"),
            ("m[] = {\n1,3\n,3,2 };", "S./.T"),
            (
                "m[] = {\n1,3,0,\n3,3,2,\n3, and so on };",
                &format!("4:4: {typo}"),
            ),
            ("1,2\n3,3\n1 2 are the dock and the bin", "ST/.."),
            ("102\n333\n133 top wall", &format!("3:1: {typo}")),
            ("1,3,0\n3,3,2\n2 rooms in all # 3,3,3", "S.#/..T"),
            ("2,3\n0,1,2\n3,3,3", "#ST/..."),
            ("[[1,3\n,3,2]]", "S..T"),
            ("102\n333 top wall", &format!("2:1: {typo}")),
            ("Room 121\n130\n332", "S.#/..T"),
            ("S.#\n..T\n##. top wall", &format!("3:1: {typo}")),
            ("1,3\n3,2\n3 rooms were left unswept", "S./.T"),
            ("S.#\n..T\n\u{fffd}\u{fffd}\u{fffd} 1", "S.#/..T"),
            ("|1|0|\n3|2|", "2:1: an empty cell"),
            ("..#\nS.T, door=\"open\"", &format!("2:1: {typo}")),
            ("S.#\n..T\nhint = \"go round\"", "S.#/..T"),
            (
                "1,3,0\n3,3,2\nSee 3,3,3 = [the old row]",
                &format!("3:1: {typo}"),
            ),
            ("m = [ 3 rooms\n1,3,0,\n3,3,2]", "S.#/..T"),
            (
                "m[] = {\n1,3,0,\n3,3,2,\nsee room 3 of the plan\n};",
                "S.#/..T",
            ),
        ],
    );
    all_give(
        "S.#/..T",
        &[
            "#define N 2\n#define SIDE 4\nm[] = { 1,3,0,\n3,3,2 };",
            "m = [1,3,0,\n3,3,2]\nshape = turn(2)",
            "m = [1,3,0,\n3,3,2]\nreshape(rows, cols)",
            "#define COLS 4\nm[] = {\nS.#\n..T\n};",
            "width = 4\n1,3,0\n3,3,2",
        ],
    );
    all_refused(
        |cause| matches!(cause, Cause::WrongSize { .. }),
        &["width = 4\nm = [1,3,0,\n3,3,2]"],
    );
}

#[test]
fn bare_floor_in_sokoban_counts_where_the_player_can_reach_it() {
    let doubt = "this line may be a row of floor, or no part of the level";
    let (level, printed) = ("#####\n#@$.#\n#####", "#####/#@$.#/#####");
    check(
        |text| read_sokoban::<5, 7>(text, 1),
        &[
            (&format!("-----\n{level}"), printed),
            (&format!("Title\n-----\n{level}\n"), printed),
            (&format!("------\n{level}\n"), printed),
            // Byte for byte what a level with a row of floor outside its wall prints.
            (&format!("-----\n{level}\n"), &format!("-----/{printed}")),
            (&format!("{0}\n{level}\n{0}", "-".repeat(80)), printed),
            (&format!("     \n{level}\n     \n"), printed),
            ("-----\n@ .$ \n_____", "-----/@-.$-/-----"),
            ("\"     \",\n\"@ .$ \",", "-----/@-.$-"),
            ("   #@#\n   \n   #$#", "---#@#/---#$#"),
            (
                "-------\n-#####-\n-#@$.#-\n-#####-\n-------",
                "-------/-#####-/-#@$.#-/-#####-/-------",
            ),
            ("---\n###\n@$.", "---/###/@$."),
            ("Title\n-----\n#####\n#@$.#", "-----/#####/#@$.#"),
            ("Title\n---\n###\n#@$\n###", "---/###/#@$/###"),
            ("Title\n---\n###\n$@#\n###", "---/###/$@#/###"),
            ("Title\n#$#\n#@#\n###\n---", "#$#/#@#/###/---"),
            ("\t---\n\t@$.", "---/@$."),
            (" \n@$.", "@$."),
            ("-\n.\n###\n@$#", &format!("1:1: {doubt}")),
            ("#@$ #\n     \n# . #", &format!("2:1: {doubt}")),
            ("     \n@ .$ ", &format!("1:1: {doubt}")),
            ("@ .$ \r\n     \r\n", &format!("2:1: {doubt}")),
            ("-------\n@ .$ ", &format!("1:1: {doubt}")),
        ],
    );
}
