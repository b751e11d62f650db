//! Shows where a probe's instructions go, by function and by line, even where code was inlined.

use crate::build::Target;
use crate::emulator::Emulator;
use crate::group::Probe;
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::Command;
use std::thread;

/// The firmware's function that calls the probe, as the linker spells it.
const CALLER: &str = "5serve5timed";

/// Tracing is slow, so unless cases are named, about this many are taken.
const SAMPLE: usize = 20;

const ROWS: usize = 30;

/// Each case weighs the same, as it does in a geometric mean.
pub fn run(probe: &Probe, target: Target, case: Option<&str>) -> Result<()> {
    let mut sets = (probe.sets)(target).into_iter().map(|set| set.trials);
    let trials: Vec<_> = match case {
        Some(part) => sets.flatten().filter(|it| it.name.contains(part)).collect(),
        None => {
            let first = sets.next().unwrap_or_default();
            let stride = (first.len() / SAMPLE).max(1);
            first.into_iter().step_by(stride).collect()
        }
    };
    ensure!(!trials.is_empty(), "{} has no such case", probe.name);

    let image = probe.to_run(target)?.flag("-Cdebuginfo=limited").build()?;
    let (mut emulator, trace) = Emulator::start_traced(&image.path)?;
    let reader = thread::spawn(|| read_solves(trace));
    for trial in &trials {
        emulator.solve(&trial.puzzle, 0)?;
    }
    drop(emulator);
    let solves = reader.join().expect("the trace's reader does not panic")?;
    ensure!(solves.len() == trials.len(), "lost track of the trace");

    let mut shares = BTreeMap::<u32, f64>::new();
    for counts in &solves {
        let total = counts.values().sum::<u64>() * solves.len() as u64;
        for (&address, &count) in counts {
            *shares.entry(address).or_default() += count as f64 / total as f64;
        }
    }
    say!("{}, over {} cases", probe.name, trials.len());
    report(&shares, &image.path)
}

/// For each solve, how often each address was run.
fn read_solves(trace: impl Read) -> Result<Vec<BTreeMap<u32, u64>>> {
    let mut solves = Vec::new();
    let (mut was_in_caller, mut is_in_probe) = (false, false);
    for line in BufReader::new(trace).lines() {
        // Trace 0: 0x7f00 [00800400/ADDRESS/00000110/ff020201] SYMBOL
        let line = line?;
        let Some(address) = line
            .strip_prefix("Trace")
            .and_then(|it| it.split('/').nth(1))
        else {
            continue;
        };
        let is_in_caller = line.contains(CALLER);
        // The caller is left twice for each solve: for the probe, and to return.
        if was_in_caller && !is_in_caller {
            is_in_probe = !is_in_probe;
            solves.extend(is_in_probe.then(BTreeMap::new));
        }
        was_in_caller = is_in_caller;
        if let Some(counts) = solves.last_mut().filter(|_| is_in_probe && !is_in_caller) {
            *counts.entry(u32::from_str_radix(address, 16)?).or_default() += 1;
        }
    }
    Ok(solves)
}

fn report(shares: &BTreeMap<u32, f64>, image: &Path) -> Result<()> {
    let mut addr2line = Command::new("addr2line");
    addr2line.args(["--addresses", "--functions", "--inlines", "--demangle"]);
    let addresses = shares.keys().map(|address| format!("{address:#x}"));
    let text = format!(
        "\n{}",
        crate::build::run(addr2line.arg("--exe").arg(image).args(addresses))?
    );

    let [mut within, mut own, mut lines] = [const { BTreeMap::<String, f64>::new() }; 3];
    for (entry, share) in text.split("\n0x").skip(1).zip(shares.values()) {
        // After the address come a function and its place, from the innermost outward.
        let entry = Vec::from_iter(entry.lines().skip(1));
        let mut frames = Vec::from_iter(entry.chunks_exact(2).map(Frame::new));
        // What `core` and `heapless` do is charged to their caller.
        if frames.iter().any(|frame| frame.is_ours) {
            frames.retain(|frame| frame.is_ours);
        }
        let innermost = frames.first().context("addr2line named no function")?;
        *own.entry(innermost.function.clone()).or_default() += share;
        *lines.entry(innermost.line.clone()).or_default() += share;
        frames.dedup_by(|a, b| a.function == b.function);
        for frame in frames {
            *within.entry(frame.function).or_default() += share;
        }
    }
    for (title, shares) in [
        ("By function, with what is inlined into it", within),
        ("By function alone", own),
        ("By line", lines),
    ] {
        say!("\n{title}:");
        let mut shares = Vec::from_iter(shares);
        shares.sort_by(|a, b| b.1.total_cmp(&a.1));
        for (name, share) in shares.iter().take(ROWS) {
            say!("{:>6.1}%  {name}", 100.0 * share);
        }
    }
    Ok(())
}

struct Frame {
    function: String,
    line: String,
    is_ours: bool,
}

impl Frame {
    fn new(function_and_place: &[&str]) -> Self {
        let (function, place) = (function_and_place[0], function_and_place[1]);
        // The file tells enough of the path, and generic arguments are long.
        let path = function.split("::<").next().unwrap_or(function);
        let name = path.rsplit("::").next().unwrap_or(path);
        let line = place.rsplit("/src/").next().unwrap_or(place);
        let file = line.split(':').next().unwrap_or(line);
        Self {
            function: format!("{name:<24} {file}"),
            line: line.to_owned(),
            is_ours: !["/library/", "/registry/"]
                .iter()
                .any(|it| place.contains(it)),
        }
    }
}
