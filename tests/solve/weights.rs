//! `--weights` and `--diagonals`.

use crate::{answer, check, output, scratch};
use std::fs;

/// The weights come from standard input.
const YARD: &str = "slow.txt --weights -";

#[test]
fn the_answer_is_the_cost_and_the_image_shows_the_way() {
    let options = "slow.txt --weights slow.csv --diagonals 10,14";
    assert_eq!(answer("slow.txt --weights slow.csv", ""), 25);
    assert_eq!(answer("slow.txt --diagonals 10,14", ""), 78);
    assert_eq!(answer("- --diagonals 1,1", "S#\n#T"), -1);

    let image = scratch("slow.svg");
    output(&format!("{options} --svg {}", image.display()), "");
    let image = fs::read_to_string(image).unwrap();
    assert!(image.contains("M0.5 0.5h1h1h1h1v1l1 1l1 1\""), "{image}");
    assert!(image.contains("\"M3 0h1v1h-1zM4 0h1v1h-1z\""), "{image}");
}

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    let csv = include_str!("../samples/slow.csv");
    let each_row = |before: &str, between, after| {
        let rows = csv.lines().map(|row| row.replace(',', between));
        String::from_iter(rows.map(|row| format!("{before}{row}{after}")))
    };
    for table in [
        each_row("", " ", "\r\n"),
        each_row("\t", "\t", "\t\n"),
        each_row("", ",0;", ",0\n"),
        each_row("\"", "\",\"", "\"\n\n"),
        each_row("", ".0e+00 ", ".0e+00 # a row\n"),
        format!(
            "\u{feff}sep=;\nZone 2;;\n{}Saved today",
            each_row("", ";", "\n")
        ),
        format!("4 7\n{csv}"),
        format!("x0,x1,x2,x3,x4,x5,x6\n{csv}"),
        format!("| a | b |\n|---|---|\n{}", each_row("| ", " | ", " |\n")),
        format!("[{}]", each_row("[", ", ", "],")),
        format!("np.array([{}], dtype=uint8)", each_row("[", "\n ", "]\n")),
        format!(
            "uint8_t w[4][7] = {{ /* 1, 2 */\n{}}};",
            each_row("{", ",\t", "}, // 3\n")
        ),
        format!("const W: [u8; 28] = [\n{}];", each_row("  ", ", ", ",\n")),
        csv.replace(",0,", ",-1,").replace("20", "0x14"),
        csv.replace("20", "9").replace(',', ""),
    ] {
        assert_eq!(answer(YARD, &table), 25, "{table}");
    }
}

#[test]
fn a_fault_in_the_table_names_its_cell() {
    let csv = include_str!("../samples/slow.csv");
    let with = |weight| csv.replacen("20", weight, 1);
    for weight in ["0", "256", "-3", "1.5", "nan", "2O"] {
        let cause = format!("!-:3:9: row 2, column 4 has weight {weight}, but weights are whole");
        check(&[(YARD, with(weight), &cause)]);
    }
    let above = |heading| format!("{heading}\n{csv}");
    check(&[
        (YARD, with(""), "!-:3:9: an empty cell"),
        (
            YARD,
            with("2,0"),
            "!-:3:16: ragged row: its length is 8, not 7",
        ),
        (
            YARD,
            csv.replacen('\n', "\nrug\n", 1),
            "!-:3:1: a second map",
        ),
        (YARD, above("0,1,2,3,4,5,6"), "!-:1:1: these may be"),
        (
            YARD,
            above("1,1,1,1,1,1,1"),
            "!the table is 5x7 (rows x columns), but the map is 4x7",
        ),
    ]);
}

#[test]
fn what_cannot_be_weighted_is_refused() {
    check(&[
        ("maze.txt --diagonals 1,1", "", "!this is a maze"),
        ("warehouse.txt --weights slow.csv", "", "!this has a box"),
        ("slow.txt --weights missing.csv", "", "!missing.csv: "),
        ("slow.txt --diagonals 1,1.4", "", "!two whole prices"),
        ("slow.txt --diagonals 1,1 --commands", "", "!--commands"),
        ("slow.txt --weights slow.csv --costs 1,1,1", "", "!--costs"),
    ]);
}
