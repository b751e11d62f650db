//! Takes the slowest known plan's puzzle from the project's cases.

use serde_json::Value;
use std::{env, fs, path::Path};

const CASES: &str = "../../../tests/cases/worst.jsonl";

fn main() {
    println!("cargo::rerun-if-changed={CASES}");
    let text = fs::read_to_string(CASES).unwrap();
    let mut cases = text.lines().map(|line| line.parse::<Value>().unwrap());
    let case = cases.find(|case| case["name"] == "worst-for-heading-pusher-plan");
    let rows: Vec<String> = serde_json::from_value(case.unwrap()["grid"].take()).unwrap();
    let path = Path::new(&env::var("OUT_DIR").unwrap()).join("slowest.txt");
    fs::write(path, rows.join("\n")).unwrap();
}
