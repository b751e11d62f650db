//! The most stack that any input can make a function use: the frames on its deepest chain of calls,
//! read from the disassembly of a whole archive.

use super::{Archive, refuse};
use crate::build::{AVR, M0, M3, Target, run};
use crate::figures::Figures;
use crate::tables;
use anyhow::{Context, Result, bail, ensure};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// At 255 a side, the table leaves out what takes no more than this.
const ORDINARY_BYTES: u64 = 1536;

/// Stands for any call through a pointer.
const INDIRECT: u64 = u64::MAX;

pub fn measure(folder: Option<&Path>, figures: &mut Figures) -> Result<()> {
    refuse(folder)?;
    let measure = |target| measure_in(&Archive::as_shipped(target)?, "stack", figures);
    [M0, M3, AVR].into_iter().try_for_each(measure)
}

pub fn measure_large(folder: Option<&Path>, figures: &mut Figures) -> Result<()> {
    refuse(folder)?;
    measure_in(&Archive::make(M3, 255, "build/large")?, "stack255", figures)
}

fn measure_in(archive: &Archive, figure: &str, figures: &mut Figures) -> Result<()> {
    let program = archive.link(&[])?.path;
    let objdump = |flag| {
        run(archive
            .tool("objdump")
            .args([flag, "--no-show-raw-insn"])
            .arg(&program))
    };
    let (mut sizes, mut exported) = (BTreeMap::new(), Vec::new());
    let symbols = objdump("--syms")?;
    for line in symbols.lines() {
        if let [address, scope, "F", _, size, .., name] = words(line)[..] {
            sizes.insert((hex(address)?, name), hex(size)?);
            // Equal functions share their code, which then bears only one of their names.
            let name = name
                .strip_prefix("gridstep_")
                .filter(|it| !it.contains("internal_"));
            exported.extend(name.filter(|_| scope == "g").zip(hex(address).ok()));
        }
    }
    ensure!(!exported.is_empty(), "the archive exports nothing");
    let code = objdump("--disassemble")?;
    let functions = read_functions(&code, &sizes, archive.target == AVR)?;
    for (name, address) in exported {
        let name = format!("c-{}", name.trim_end_matches("_checked"));
        let bytes = depth(&functions, address, &mut Vec::new())?;
        figures.raise(archive.target, &name, figure, bytes);
    }
    Ok(())
}

#[derive(Default)]
struct Function<'a> {
    name: &'a str,
    frame_bytes: u64,
    callees: BTreeSet<u64>,
}

/// By their addresses.
fn read_functions<'a>(
    code: &'a str,
    sizes: &BTreeMap<(u64, &str), u64>,
    is_avr: bool,
) -> Result<BTreeMap<u64, Function<'a>>> {
    let mut functions = BTreeMap::new();
    let mut indirect = Function {
        name: "fmt, through a pointer",
        ..Function::default()
    };
    for block in code.split("\n\n") {
        let Some((label, body)) = block.split_once(">:\n") else {
            continue;
        };
        let (start, name) = label
            .trim()
            .split_once(" <")
            .context("a label has no address")?;
        let start = hex(start)?;
        // The first member's copy of the maze hooks has lost its names, and nothing calls it.
        let size = sizes.get(&(start, name)).filter(|&&size| size > 0);
        let is_inside =
            |address| size.is_none_or(|size| hex(address).is_ok_and(|it| it < start + size));
        let lines = body
            .lines()
            .filter_map(|line| line.trim().split_once(":\t"));
        let lines = lines.filter(|&(address, _)| is_inside(address));
        let code = Vec::from_iter(lines.map(|(_, instruction)| words(instruction)));

        let frame = if is_avr {
            avr_frame(&code)
        } else {
            arm_frame(&code)
        };
        let frame_bytes = frame.with_context(|| format!("a frame of unknown size in {name}"))?;
        // A jump within the function may land where some constant of the linker's gives it a label.
        let own = start..start + size.unwrap_or(&1);
        let callees = code.iter().filter_map(|it| callee(it));
        let callees = callees.filter(|it| !own.contains(it)).collect();
        functions.insert(
            start,
            Function {
                name,
                frame_bytes,
                callees,
            },
        );
        // Only `core::fmt` calls through pointers, to what formats or writes.
        if name.contains("Display") || name.contains("Write") {
            indirect.callees.insert(start);
        }
    }
    functions.insert(INDIRECT, indirect);
    Ok(functions)
}

fn arm_frame(code: &[Vec<&str>]) -> Result<u64> {
    let bytes = |instruction: &Vec<&str>| match instruction[..] {
        ["push" | "push.w", ref registers @ ..]
        | ["stmdb" | "stmdb.w", "sp!", ref registers @ ..] => Ok(4 * registers.len() as u64),
        [name, "sp", "sp", bytes, ..] | [name, "sp", bytes, ..] if name.starts_with("sub") => {
            number(bytes)
        }
        [name, .., "[sp", bytes]
            if name.starts_with("str") && bytes.starts_with("#-") && bytes.ends_with("]!") =>
        {
            number(bytes.trim_end_matches("]!"))
        }
        ["add", "sp", register] if register.starts_with('r') => bail!("it adds {register}"),
        _ => Ok(0),
    };
    code.iter().map(bytes).sum()
}

/// AVR reads the stack pointer into a pair of registers, and then subtracts from the pair.
fn avr_frame(code: &[Vec<&str>]) -> Result<u64> {
    const RETURN_ADDRESS: u64 = 2;
    let mut bytes =
        RETURN_ADDRESS + code.iter().filter(|it| it.first() == Some(&"push")).count() as u64;
    for three in code.windows(3) {
        bytes += match [&three[0][..], &three[1], &three[2]] {
            [["in", _, "0x3e", ..], ["sbiw", _, low, ..], _] => number(low)?,
            // Subtracting a negative number gives the frame back.
            [
                ["in", _, "0x3e", ..],
                ["subi", _, low, ..],
                ["sbci", _, high, ..],
            ] if number(high)? < 128 => 256 * number(high)? + number(low)?,
            _ => 0,
        };
    }
    Ok(bytes)
}

/// The function that an instruction calls, or jumps to the start of.
fn callee(instruction: &[&str]) -> Option<u64> {
    let is_branch =
        |name: &str| name.starts_with('b') || ["call", "rcall", "jmp", "rjmp"].contains(&name);
    match *instruction {
        [name, .., address, label] if label.starts_with('<') => hex(address)
            .ok()
            .filter(|_| is_branch(name) && !label.contains('+')),
        [name, register] if name.starts_with("blx") || name.starts_with("bx") => {
            (register != "lr").then_some(INDIRECT)
        }
        ["icall", ..] => Some(INDIRECT),
        _ => None,
    }
}

fn depth(functions: &BTreeMap<u64, Function>, address: u64, chain: &mut Vec<u64>) -> Result<u64> {
    let function = functions.get(&address);
    let function = function.with_context(|| format!("no function at {address:#x}"))?;
    if chain.contains(&address) {
        // Only the guess at an indirect call may lead back: the library has no recursion.
        ensure!(
            function.name.contains("fmt"),
            "recursion in {}",
            function.name
        );
        return Ok(0);
    }
    chain.push(address);
    let mut deepest = 0;
    for &callee in &function.callees {
        deepest = deepest.max(depth(functions, callee, chain)?);
    }
    chain.pop();
    Ok(function.frame_bytes + deepest)
}

fn words(line: &str) -> Vec<&str> {
    line.split([' ', '\t', ','])
        .filter(|word| !word.is_empty())
        .collect()
}

fn hex(text: &str) -> Result<u64> {
    Ok(u64::from_str_radix(text.trim_start_matches("0x"), 16)?)
}

/// Without its sign.
fn number(text: &str) -> Result<u64> {
    match text.trim_start_matches(['#', '-']) {
        text if text.starts_with("0x") => hex(text),
        text => Ok(text.parse()?),
    }
}

/// What the names of functions begin with. A function belongs to the first that fits.
#[rustfmt::skip]
const FAMILIES: [&str; 17] = [
    "cell_set_", "map_read_", "map_", "walker_", "field_", "heading_walker_", "weighted_walker_",
    "pusher_", "heading_pusher_", "mouse_get_maze", "mouse_step_with", "mouse_resume_with", "mouse_",
    "explorer_", "racer_", "run_times_", "",
];

/// The name and the stack of each function.
fn functions<'a>(
    figures: &'a Figures,
    target: Target,
    figure: &str,
) -> impl Iterator<Item = (&'a str, u64)> {
    let (head, tail) = (format!("{}.c-", target.name), format!(".{figure}"));
    let figures = figures.0.iter();
    figures
        .filter_map(move |(name, &it)| Some((name.strip_prefix(&head)?.strip_suffix(&tail)?, it)))
}

pub fn table(figures: &Figures) -> String {
    let family_of = |name: &str| FAMILIES.into_iter().find(|it| name.starts_with(it));
    let rows = FAMILIES.map(|family| {
        let deepest = |target| {
            let all = functions(figures, target, "stack");
            let members = all.filter(|(name, _)| family_of(name) == Some(family));
            members.map(|(_, bytes)| bytes).max()
        };
        let label = match family {
            "" => "Any other".into(),
            _ if family.ends_with('_') => format!("`gridstep_{family}*`"),
            _ => format!("`gridstep_{family}`"),
        };
        ([label], [M0, M3, AVR].map(deepest))
    });
    tables::of_numbers("Functions|Cortex-M0+|Cortex-M3|AVR", rows)
}

pub fn large_table(figures: &Figures) -> String {
    let large = functions(figures, M3, "stack255").filter(|&(_, bytes)| bytes > ORDINARY_BYTES);
    let rows = large.map(|(name, bytes)| ([format!("`gridstep_{name}`")], [Some(bytes)]));
    tables::of_numbers("Function|Cortex-M3", rows)
}
