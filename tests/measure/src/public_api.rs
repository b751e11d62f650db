//! Lists gridstep's public functions through rustdoc, so that none escapes the link check or the fuzzer.

use crate::build::{M0, cargo, run, target_dir};
use crate::elf::Symbol;
use anyhow::{Context, Result, ensure};
use serde_json::Value;
use std::collections::BTreeSet;
use std::fs;

/// A function as the words of its path: any type, any trait, and last its own name.
type Function = Vec<String>;

/// Fails unless each public function is among the symbols, and returns how many there are.
pub fn check_all_are_in(symbols: &[Symbol]) -> Result<usize> {
    check_are_in(&public_functions()?, symbols, "the no-panic firmware")
}

/// The same, without the methods that a type has for a trait, such as `Clone` or `Display`.
pub fn check_own_are_in(symbols: &[Symbol], program: &str) -> Result<usize> {
    let mut functions = public_functions()?;
    functions.retain(|path| path.len() < 3);
    check_are_in(&functions, symbols, program)
}

fn check_are_in(
    functions: &BTreeSet<Function>,
    symbols: &[Symbol],
    program: &str,
) -> Result<usize> {
    let paths: Vec<Vec<&str>> = symbols.iter().map(|symbol| words(&symbol.name)).collect();
    let is_linked = |function: &&Function| {
        paths.iter().any(|path| {
            path.contains(&"gridstep")
                && path.last().copied() == function.last().map(String::as_str)
                && function.iter().all(|word| path.contains(&word.as_str()))
        })
    };
    let missing = functions.iter().filter(|function| !is_linked(function));
    let missing: String = missing
        .map(|path| format!("\n  {}", path.join("::")))
        .collect();
    ensure!(missing.is_empty(), "add calls to {program} for:{missing}");
    Ok(functions.len())
}

/// Without the function's own generic arguments, so that its name comes last.
fn words(symbol: &str) -> Vec<&str> {
    let symbol = match symbol.split_once("::<") {
        Some((path, _)) if symbol.ends_with('>') => path,
        _ => symbol,
    };
    let is_separator = |c: char| !c.is_alphanumeric() && c != '_';
    symbol
        .split(is_separator)
        .filter(|word| !word.is_empty())
        .collect()
}

fn public_functions() -> Result<BTreeSet<Function>> {
    let mut rustdoc = cargo("rustdoc", M0);
    rustdoc.args([
        "--package=gridstep",
        "-Zunstable-options",
        "--output-format=json",
    ]);
    run(rustdoc.env("RUSTC_BOOTSTRAP", "1"))?;
    let json = fs::read(target_dir().join(M0.triple).join("doc/gridstep.json"))?;
    let docs: Value = serde_json::from_slice(&json)?;
    let index = docs["index"]
        .as_object()
        .context("rustdoc's JSON has no index")?;

    let name = |name: &Value| Some(name.as_str()?.rsplit("::").next()?.to_owned());
    let exported = exported(&docs);
    let mut functions = BTreeSet::new();
    for item in index.values().filter(|item| item["crate_id"] == 0) {
        let (inner, block) = (&item["inner"], &item["inner"]["impl"]);
        let (owners, members) = if inner["module"].is_object() {
            (vec![], &inner["module"]["items"])
        } else if inner["trait"].is_object() && exported.contains(&item["id"].to_string()) {
            (vec![&item["name"]], &inner["trait"]["items"])
        } else if block.is_object() && block["blanket_impl"].is_null() {
            let owner = &block["for"]["resolved_path"]["path"];
            (vec![owner, &block["trait"]["path"]], &block["items"])
        } else {
            continue;
        };
        for id in members.as_array().context("an item has no members")? {
            let member = &docs["index"][id.to_string()];
            // A re-export stands for the function that it names.
            let reexported = &docs["index"][member["inner"]["use"]["id"].to_string()];
            for function in [member, reexported] {
                if function["inner"]["function"].is_object() {
                    let path = owners.iter().copied().chain([&function["name"]]);
                    functions.insert(path.filter_map(name).collect());
                }
            }
        }
    }
    // If rustdoc's format changes, an empty list must not pass for a complete one.
    for known in [
        "min_moves",
        "Walker::route",
        "Steps::Iterator::next",
        "Search::resume",
    ] {
        let path: Function = known.split("::").map(String::from).collect();
        ensure!(
            functions.contains(&path),
            "rustdoc's JSON seems to lack {known}"
        );
    }
    Ok(functions)
}

/// The items that a user can name. A private trait is in the index too, if a public item mentions it.
fn exported(docs: &Value) -> BTreeSet<String> {
    let (mut seen, mut due) = (BTreeSet::new(), vec![&docs["root"]]);
    while let Some(id) = due.pop() {
        if seen.insert(id.to_string()) {
            let inner = &docs["index"][id.to_string()]["inner"];
            due.extend(inner["module"]["items"].as_array().into_iter().flatten());
            due.push(&inner["use"]["id"]);
        }
    }
    seen
}
