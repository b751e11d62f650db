//! `--race`.

use crate::{ROOT, answer, check, output, run, solve};
use serde_json::{Value, json};
use std::fs;

const TIMES: &str = "../../examples/solve/times";
const STAIRS: &str = "##.T\n#..#\n..##\nS###\n";

fn classic() -> String {
    fs::read_to_string(format!("{ROOT}/examples/solve/times/classic.json")).unwrap()
}

/// The classic times, with another value in one field.
fn with(field: &str, value: Value) -> String {
    let mut times: Value = serde_json::from_str(&classic()).unwrap();
    times[field] = value;
    times.to_string()
}

#[test]
fn json_has_the_time_the_plan_and_the_maneuvers() {
    let options = format!("- --json --commands --race {TIMES}/classic.json");
    let fields = r#""answer":777,"plan":"ururur","commands":["straight 1","in45 right","#;
    assert!(output(&options, STAIRS).contains(fields));

    let plain = format!("- --race {TIMES}/no-diagonals.json");
    assert_eq!(answer(&plain, STAIRS), 2 * 135 + 5 * 141);
    assert_eq!(answer(&plain, "S#T"), -1);
    assert!(output(&plain, STAIRS).starts_with("-: time 975, 6 moves\n"));
}

#[test]
fn the_image_has_the_diagonal() {
    let path = format!("{}/race.svg", env!("CARGO_TARGET_TMPDIR"));
    let mut command = solve(&format!("- --race {TIMES}/classic.json --svg"));
    assert_eq!(run(command.arg(&path), STAIRS).0, 0);
    let line = "M0.50 3.50L0.50 3.30Q0.50 3.00 0.71 2.79L2.79 0.71Q3.00 0.50 3.30 0.50L3.50 0.50";
    assert!(fs::read_to_string(path).unwrap().contains(line));
}

#[test]
fn times_read_as_people_save_them() {
    let time = |times: &[u8]| answer("maze.txt --race -", times);
    let clean = time(classic().as_bytes());
    let notepad = format!("\u{feff}{}", classic().replace('\n', "\r\n"));
    assert_eq!(time(notepad.as_bytes()), clean);
    let wide = Vec::from_iter(notepad.encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(time(&wide), clean);
    assert_eq!(time(with("turn90", json!(141.0)).as_bytes()), clean);
    assert_eq!(
        time(with("diagonal", Value::Null).as_bytes()),
        answer(&format!("maze.txt --race {TIMES}/no-diagonals.json"), "")
    );
}

#[test]
fn bad_times_name_the_field() {
    let not_whole = [
        ("turn90", json!(-1)),
        ("turn180", json!(65_536)),
        ("in45", json!(1.5)),
        ("in135", json!("275")),
    ];
    let refused = |times: String, cause: &str| check(&[("maze.txt --race -", times, cause)]);
    for (field, value) in not_whole {
        refused(with(field, value), &format!("!`{field}` must be a whole"));
    }
    refused(with("out45", Value::Null), "!`out45` is missing");
    refused(
        with("straight", json!([1, 2])),
        "!`straight` must be a list of 32",
    );
    refused(
        with("diagonal", json!(102)),
        "!`diagonal` must be a list of 64",
    );
    refused(with("a\u{1b}", json!([])), "!unknown field `a\u{fffd}`");
    refused(classic().replace("177", "true"), "!`diagonal[1]` must be");
    refused(
        classic().replace("out135", "out45"),
        "!duplicate field `out45`",
    );
    refused("7".into(), "!expected an object of times");
}

#[test]
fn a_box_or_another_price_is_refused() {
    let race = |options| format!("{options} --race {TIMES}/classic.json");
    check(&[
        (&race("warehouse.txt"), "", "!this map has a box"),
        (&race("maze.txt --costs 1,1,1"), "", "!cannot be used with"),
        (&race("maze.txt --heading up"), "", "!cannot be used with"),
    ]);
}
