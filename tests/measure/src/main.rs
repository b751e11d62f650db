//! Measures gridstep on emulated chips. Start it with `cargo measure`.

/// As `println!`, but if the reader has gone, as `head` does, the program just ends.
macro_rules! say {
    ($($text:tt)*) => {{
        use std::io::Write;
        if writeln!(std::io::stdout(), $($text)*).is_err() {
            std::process::exit(1);
        }
    }};
}

mod answers;
mod bench;
mod budgets;
mod climb;
mod commands;
mod emulator;
mod figures;
mod flash;
mod group;
mod groups;
mod image;
mod link_check;
mod maze_files;
mod profile;
mod public_api;
mod tables;

use anyhow::{Result, bail, ensure};
use commands::{BenchOptions, choose};
use flash::Scales;
use group::Group;
use image::{M0, M3, Target};
use pico_args::Arguments;
use puzzles::host::{files, second_set};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

const USAGE: &str = "\
Usage: cargo measure COMMAND

  bench [OPTION]... [SOLVER]...  Print instructions, RAM and flash, checking every answer
      --m0                       on the Cortex-M0's instruction set, not the Cortex-M3's
      --growth                   at 10x10, 20x20 and 32x32
      --cases                    with a line for each solve
      --symbols                  with the flash of each function
      --no-flash                 without flash, which takes a build for each solver
      --from FOLDER              on the maps in a folder, for the solvers that read one
  profile [--m0] [--case NAME] SOLVER...
                                 Print the share of the instructions that each function and line
                                 takes, on some of the benchmark or on the cases with NAME in theirs
  budgets [SOLVER]...            Fail if a figure breaks a floor of budgets.txt, or has grown by 2%
  update [SOLVER]...             Measure, and rewrite figures/ and the tables of the docs
      --from FOLDER              only the group's table of public maps, from those in a folder
  no-panic                       Fail if the public API can panic or allocate
      --all                      on each chip, at each optimisation level and capacity
  climb [--seconds N] [SOLVER]...
                                 Search N seconds (20) a solver for slower grids, and keep the
                                 slowest in tests/cases/worst.jsonl
  generate                       Write tests/cases/bench2.jsonl from its seed

A SOLVER is a group, or stands for all of these that start with it:";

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
    let groups = &groups::all();
    match arguments.subcommand()?.as_deref() {
        Some("bench") => bench(groups, arguments),
        Some("profile") => profile(groups, arguments),
        Some("climb") => climb(groups, arguments),
        Some("budgets") => {
            let words = words(arguments);
            let choices = choose(groups, &words, |group| group.has_budgets)?;
            commands::budgets(groups, &choices, !words.is_empty())
        }
        Some("update") => update(groups, arguments),
        Some("no-panic") => {
            let all = arguments.contains("--all");
            no_more(arguments).and_then(|()| link_check::run(all))
        }
        Some("generate") => {
            no_more(arguments)?;
            Ok(files::write("bench2", &second_set::cases())?)
        }
        None | Some("help") => {
            say!("{USAGE}");
            for group in groups {
                say!("  {}", group.name);
                for probe in &group.probes {
                    say!("      {}", probe.name);
                }
            }
            Ok(())
        }
        Some(other) => bail!("no command `{other}`: try `measure help`"),
    }
}

fn bench(groups: &[Group], mut arguments: Arguments) -> Result<()> {
    let scales = Scales::new(groups, arguments.contains("--symbols"));
    let options = BenchOptions {
        target: target(&mut arguments),
        lists_cases: arguments.contains("--cases"),
        scales: (!arguments.contains("--no-flash")).then_some(scales),
        folder: arguments.opt_value_from_str("--from")?,
    };
    let is_growth = arguments.contains("--growth");
    let mut words = words(arguments);
    if is_growth {
        words = groups::growth::words_for(&words);
    }
    commands::bench(&choose(groups, &words, |it| it.has_budgets)?, options)
}

fn update(groups: &[Group], mut arguments: Arguments) -> Result<()> {
    let folder: Option<PathBuf> = arguments.opt_value_from_str("--from")?;
    let words = words(arguments);
    match folder {
        Some(folder) => commands::update_from(&folder, &choose(groups, &words, |_| false)?),
        None => {
            let choices = choose(groups, &words, |_| true)?;
            commands::update(groups, &choices, !words.is_empty())
        }
    }
}

fn profile(groups: &[Group], mut arguments: Arguments) -> Result<()> {
    let target = target(&mut arguments);
    let case: Option<String> = arguments.opt_value_from_str("--case")?;
    let choices = choose(groups, &words(arguments), |_| false)?;
    ensure!(!choices.is_empty(), "name a solver: try `measure help`");
    let mut probes = choices.into_iter().flat_map(|choice| choice.probes);
    probes.try_for_each(|probe| profile::run(probe, target, case.as_deref()))
}

fn climb(groups: &[Group], mut arguments: Arguments) -> Result<()> {
    let seconds = arguments.opt_value_from_str("--seconds")?.unwrap_or(20);
    let mut words = words(arguments);
    if words.is_empty() {
        words.extend(climb::DEFAULT_PROBES.iter().map(ToString::to_string));
    }
    let choices = choose(groups, &words, |_| false)?;
    let mut probes = choices.into_iter().flat_map(|choice| choice.probes);
    probes.try_for_each(|probe| climb::run(probe, Duration::from_secs(seconds)))
}

fn target(arguments: &mut Arguments) -> Target {
    if arguments.contains("--m0") { M0 } else { M3 }
}

fn words(arguments: Arguments) -> Vec<String> {
    let words = arguments.finish().into_iter();
    words.map(|word| word.to_string_lossy().into()).collect()
}

fn no_more(arguments: Arguments) -> Result<()> {
    let extra = arguments.finish();
    ensure!(extra.is_empty(), "unexpected {extra:?}: try `measure help`");
    Ok(())
}
