//! Measures gridstep on emulated chips. Start it with `examples/firmware/measure`.

mod bench;
mod budgets;
mod climb;
mod docs;
mod emulator;
mod flash;
mod image;
mod link_check;
mod public_api;
mod tables;
mod trials;

use anyhow::{Result, bail, ensure};
use bench::Bench;
use image::{M0, M3};
use pico_args::Arguments;
use puzzles::protocol::{Probe, Role};
use std::process::ExitCode;
use std::time::Duration;

const USAGE: &str = "\
Usage: examples/firmware/measure COMMAND

  bench [OPTION]... [SOLVER]...  Print instructions, RAM and flash, checking every answer
      --m0                       on the Cortex-M0's instruction set, not the Cortex-M3's
      --growth                   at 10x10, 20x20 and 32x32
      --cases                    with a line for each solve
      --symbols                  with the flash of each function
      --no-flash                 without flash, which takes a build for each solver
  budgets                        Fail if a figure breaks a rule of budgets.txt
  update                         Measure everything; rewrite the budgets and docs/performance.md
  no-panic                       Fail if the public API can panic or allocate
      --all                      on each chip, at each optimisation level and capacity
  climb [--seconds N] [SOLVER]...
                                 Search N seconds (20) a solver for slower grids, and keep the
                                 slowest in tests/cases/worst.jsonl

A SOLVER stands for all of these that start with it:";

fn main() -> ExitCode {
    match run(Arguments::from_env()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(mut arguments: Arguments) -> Result<()> {
    match arguments.subcommand()?.as_deref() {
        Some("bench") => bench(arguments),
        Some("climb") => {
            let seconds = arguments.opt_value_from_str("--seconds")?.unwrap_or(20);
            let probes = chosen_probes(arguments, &climb::DEFAULT_PROBES)?;
            climb::run(&probes, Duration::from_secs(seconds))
        }
        Some("budgets") => no_more(arguments).and_then(|()| check_budgets()),
        Some("update") => no_more(arguments).and_then(|()| update()),
        Some("no-panic") => {
            let all = arguments.contains("--all");
            no_more(arguments).and_then(|()| link_check::run(all))
        }
        None | Some("help") => {
            println!("{USAGE}");
            Probe::ALL
                .iter()
                .for_each(|probe| println!("  {}", probe.name()));
            Ok(())
        }
        Some(other) => bail!("no command `{other}`: try `measure help`"),
    }
}

fn bench(mut arguments: Arguments) -> Result<()> {
    let target = if arguments.contains("--m0") { M0 } else { M3 };
    let growth = arguments.contains("--growth");
    let symbols = arguments.contains("--symbols");
    let no_flash = arguments.contains("--no-flash");
    let mut bench = Bench::default();
    bench.print_cases = arguments.contains("--cases");
    let probes = chosen_probes(arguments, Probe::ALL)?;

    if growth {
        bench.growth(target, &probes)?;
        print!("{}", tables::growth(&bench.figures));
        return Ok(());
    }
    bench.speed_and_ram(target, &probes)?;
    if !no_flash {
        flash::weigh(target, &probes, symbols, &mut bench.figures)?;
    }
    println!("{}: instructions per solve, and bytes\n", target.title);
    println!("{}", tables::solvers(&bench.figures, target));
    print!("{}", tables::bundles(&bench.figures));
    Ok(())
}

fn check_budgets() -> Result<()> {
    let mut ours = Probe::ALL.to_vec();
    ours.retain(|probe| probe.role() != Role::Baseline);
    let mut bench = Bench::default();
    bench.speed_and_ram(M3, Probe::ALL)?;
    bench.speed_and_ram(M0, &ours)?;
    flash::weigh(M3, &ours, false, &mut bench.figures)?;
    println!("{}", tables::solvers(&bench.figures, M3));
    budgets::enforce(&bench.figures)
}

fn update() -> Result<()> {
    let mut bench = Bench::default();
    for target in [M3, M0] {
        bench.speed_and_ram(target, Probe::ALL)?;
        flash::weigh(target, Probe::ALL, false, &mut bench.figures)?;
    }
    bench.growth(M3, Probe::ALL)?;
    docs::rewrite(&bench.figures)?;
    budgets::rewrite(&bench.figures)?;
    budgets::enforce(&bench.figures)
}

fn no_more(arguments: Arguments) -> Result<()> {
    let extra = arguments.finish();
    ensure!(extra.is_empty(), "unexpected {extra:?}: try `measure help`");
    Ok(())
}

/// The probes that the remaining arguments name.
fn chosen_probes(arguments: Arguments, default: &[Probe]) -> Result<Vec<Probe>> {
    let mut chosen = Vec::new();
    for word in arguments.finish() {
        let word = word.to_string_lossy();
        let before = chosen.len();
        chosen.extend(
            Probe::ALL
                .iter()
                .filter(|probe| probe.name().starts_with(&*word)),
        );
        ensure!(
            chosen.len() > before,
            "no solver or option `{word}`: try `measure help`"
        );
    }
    chosen.sort();
    chosen.dedup();
    Ok(if chosen.is_empty() {
        default.to_vec()
    } else {
        chosen
    })
}
