//! Measures gridstep on emulated chips, from Rust and from C. Start it with `cargo measure`.

/// As `println!`, but if the reader has gone, as `head` does, the program just ends.
macro_rules! say {
    ($($text:tt)*) => {{
        use std::io::Write;
        if writeln!(std::io::stdout(), $($text)*).is_err() {
            std::process::exit(1);
        }
    }};
}

include!(concat!(env!("OUT_DIR"), "/subjects.rs"));

mod bench;
mod bounds;
mod budgets;
mod build;
mod c;
mod cache;
mod cases;
mod climb;
mod commands;
mod elf;
mod emulator;
mod figures;
mod flash;
mod fuzz;
mod group;
mod link_check;
mod profile;
mod public_api;
#[allow(dead_code, reason = "some of it is only for the chips")]
#[path = "../../chip/src/puzzles/mod.rs"]
mod puzzles;
mod self_test;
mod tables;

/// What a subject describes itself with.
mod prelude {
    pub use crate::bounds::Bound;
    pub use crate::cache::remembered;
    pub use crate::group::{Group, Parts, Probe, Set, Sources, Trial};
    pub use crate::self_test::CaseFile;
    pub use crate::tables::Column::{self, Figure, OnM0, SpeedUp};
    pub use crate::tables::Table;
    pub use anyhow::ensure;
}

use anyhow::Result;
use build::{M0, M3};
use clap::Parser;
use commands::{BenchOptions, choose};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

const NAMES: &str = "\
A NAME is a solver or a group of `list`, or stands for all that begin with it and a hyphen, as
`walker` and `c` do. `rust` is all but `c` and `growth`. A SUBJECT is a file or folder of tests/chip/src/subjects.";

/// Measures gridstep on emulated chips, and holds it to its budgets.
#[derive(Parser)]
#[command(bin_name = "cargo measure", after_help = NAMES)]
enum Command {
    /// Name each group and its solvers
    List,
    /// Print instructions, RAM and flash, checking every answer
    Bench {
        #[command(flatten)]
        options: BenchOptions,
        #[arg(default_value = "rust")]
        name: Vec<String>,
    },
    /// Print the share of the instructions that each function and line takes
    Profile {
        /// On the Cortex-M0's instruction set, not the Cortex-M3's
        #[arg(long)]
        m0: bool,
        /// On the cases with this in their names, not on a sample of the benchmark
        #[arg(long)]
        case: Option<String>,
        #[arg(required = true)]
        name: Vec<String>,
    },
    /// Search for slower grids, and keep the slowest in tests/cases/worst.jsonl
    Climb {
        /// For each solver
        #[arg(long, default_value_t = 20)]
        seconds: u64,
        #[arg(default_values = climb::DEFAULT_PROBES)]
        name: Vec<String>,
    },
    /// Fail if a figure breaks a floor of budgets.txt, or has grown by 2%
    Budgets {
        #[arg(default_values = ["rust", "c"])]
        name: Vec<String>,
    },
    /// Measure, and rewrite figures/ and the tables of the docs
    Update {
        /// Only the group's table of public maps, from those in this folder
        #[arg(long, value_name = "FOLDER", requires = "name")]
        from: Option<PathBuf>,
        #[arg(default_values = ["rust", "growth", "c"])]
        name: Vec<String>,
    },
    /// Rewrite the tables of the docs from figures/, without measuring
    Tables,
    /// Solve known cases on each chip
    SelfTest { subject: Vec<String> },
    /// Fail if the public API can panic or allocate
    NoPanic {
        /// On each chip, at each optimisation level and capacity
        #[arg(long)]
        all: bool,
        subject: Vec<String>,
    },
    /// Fail if a public function is in no fuzz target
    FuzzCalls,
    /// For fuzz/scripts/limits.sh: check the table of docs/fuzzing.md against this file of marks
    FuzzLimits {
        marks: PathBuf,
        /// Rewrite the table
        #[arg(long)]
        update: bool,
    },
    /// Write tests/cases/bench2.jsonl from its seed
    Generate,
}

fn main() -> ExitCode {
    let outcome = run(Command::parse()).inspect_err(|error| eprintln!("error: {error:#}"));
    outcome.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run(command: Command) -> Result<()> {
    let groups = &group::all();
    match command {
        Command::List => {
            for group in groups {
                say!("{}", group.name);
                group.probes.iter().for_each(|it| say!("    {}", it.name));
            }
            Ok(())
        }
        Command::Bench { options, name } => commands::bench(&choose(groups, &name)?, &options),
        Command::Profile { m0, case, name } => {
            let target = if m0 { M0 } else { M3 };
            let mut probes = commands::choose_probes(groups, &name)?.into_iter();
            probes.try_for_each(|probe| profile::run(probe, target, case.as_deref()))
        }
        Command::Climb { seconds, name } => {
            let mut probes = commands::choose_probes(groups, &name)?.into_iter();
            probes.try_for_each(|probe| climb::run(probe, Duration::from_secs(seconds)))
        }
        Command::Budgets { name } => commands::budgets(groups, &choose(groups, &name)?),
        Command::Update { from, name } => match from {
            Some(folder) => commands::update_from(&folder, &choose(groups, &name)?),
            None => commands::update(groups, &choose(groups, &name)?),
        },
        Command::Tables => tables::rewrite_all(groups),
        Command::SelfTest { subject } => self_test::run(&subject),
        Command::NoPanic { all, subject } => link_check::run(all, &subject),
        Command::FuzzCalls => fuzz::check_calls(),
        Command::FuzzLimits { marks, update } => fuzz::check_limits(&marks, update),
        Command::Generate => Ok(cases::files::write("bench2", &cases::second_set::cases())?),
    }
}
