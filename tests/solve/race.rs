//! `--race`.

use crate::{ROOT, answer, output, run, solve};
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
    let line = output(
        &format!("- --json --commands --race {TIMES}/classic.json"),
        STAIRS,
    );
    let maneuvers = [
        "straight 1",
        "in45 right",
        "diagonal 3",
        "out45 right",
        "straight 1",
    ];
    let expected = json!({"kind": "walk", "answer": 777, "plan": "ururur", "commands": maneuvers});
    assert_eq!(serde_json::from_str::<Value>(&line).unwrap(), expected);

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
    assert_eq!(
        time(&Vec::from_iter(
            notepad.encode_utf16().flat_map(u16::to_le_bytes)
        )),
        clean
    );
    assert_eq!(time(with("turn90", json!(141.0)).as_bytes()), clean);
    assert_eq!(
        time(with("diagonal", Value::Null).as_bytes()),
        answer(&format!("maze.txt --race {TIMES}/no-diagonals.json"), "")
    );
}

#[test]
fn bad_times_name_the_field() {
    let bad = [
        (with("turn90", json!(-1)), "`turn90` must be a whole number"),
        (
            with("turn180", json!(65_536)),
            "`turn180` must be a whole number",
        ),
        (with("in45", json!(1.5)), "`in45` must be a whole number"),
        (
            with("in135", json!("275")),
            "`in135` must be a whole number",
        ),
        (with("out45", Value::Null), "`out45` is missing"),
        (
            with("straight", json!([1, 2])),
            "`straight` must be a list of 32 times",
        ),
        (
            with("diagonal", json!(102)),
            "`diagonal` must be a list of 64 times",
        ),
        (
            classic().replace("177", "true"),
            "`diagonal[1]` must be a whole number",
        ),
        (
            with("diagonals\u{1b}", json!([])),
            "unknown field `diagonals\u{fffd}`",
        ),
        (
            classic().replace("out135", "out45"),
            "duplicate field `out45`",
        ),
        ("7".into(), "expected an object of times"),
    ];
    for (times, cause) in bad {
        let (status, output, errors) = run(&mut solve("maze.txt --race -"), times);
        assert_eq!((status, output.as_str()), (2, ""));
        assert!(errors.contains(cause), "{cause}: {errors}");
    }
}

#[test]
fn a_box_or_another_price_is_refused() {
    for (options, cause) in [
        ("warehouse.txt", "this map has a box"),
        ("maze.txt --costs 1,1,1", "cannot be used with"),
        ("maze.txt --heading up", "cannot be used with"),
    ] {
        let mut command = solve(&format!("{options} --race {TIMES}/classic.json"));
        let (status, _, errors) = run(&mut command, "");
        assert!(status == 2 && errors.contains(cause), "{errors}");
    }
}
