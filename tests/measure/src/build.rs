//! Builds the firmware of `tests/chip`, and runs other tools.

use crate::cache::digest;
use crate::elf::Elf;
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

#[derive(Clone, Copy, PartialEq)]
pub struct Target {
    /// Its name in the budgets.
    pub name: &'static str,
    pub title: &'static str,
    pub triple: &'static str,
}

pub const M3: Target = Target::new("m3", "Cortex-M3", "thumbv7m-none-eabi");
pub const M0: Target = Target::new("m0", "Cortex-M0", "thumbv6m-none-eabi");
pub const RV32: Target = Target::new("rv32", "RV32", "riscv32imc-unknown-none-elf");
pub const AVR: Target = Target::new("avr", "AVR", "atmega328p");

impl Target {
    const fn new(name: &'static str, title: &'static str, triple: &'static str) -> Self {
        Self {
            name,
            title,
            triple,
        }
    }
}

/// The name of a profile of `tests/chip/Cargo.toml`, and its `opt-level`.
#[derive(Clone, Copy, PartialEq)]
pub struct Profile(&'static str, pub &'static str);

pub const UNOPTIMISED: Profile = Profile("dev", "0");
pub const FOR_SPEED: Profile = Profile("fast", "3");
pub const FOR_SIZE: Profile = Profile("release", r#""s""#);
pub const FOR_LEAST_SIZE: Profile = Profile("tiny", r#""z""#);

/// A path from the root of the checkout.
pub fn in_checkout(path: impl AsRef<Path>) -> PathBuf {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2);
    root.expect("this is tests/measure").join(path)
}

pub fn target_dir() -> PathBuf {
    in_checkout("tests/chip/target")
}

/// Runs a tool to its end, and returns what it printed. Its complaints go straight to the user.
pub fn run(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output();
    let output =
        output.with_context(|| format!("cannot run {}", command.get_program().display()))?;
    ensure!(output.status.success(), "failed: {command:?}");
    Ok(String::from_utf8(output.stdout)?)
}

/// A Cargo command for a chip, in `tests/chip`.
pub fn cargo(subcommand: &str, target: Target) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(in_checkout("tests/chip"));
    cargo.args([subcommand, "--quiet", "--target", target.triple]);
    cargo.arg("--target-dir").arg(target_dir());
    cargo
}

/// One program of `tests/chip`, for one chip.
pub struct Firmware {
    pub path: PathBuf,
    command: Command,
}

impl Firmware {
    /// With these subjects, or with all if none is named.
    pub fn new(
        program: &str,
        target: Target,
        Profile(profile, _): Profile,
        subjects: &[impl AsRef<str>],
    ) -> Result<Self> {
        let mut command = cargo("rustc", target);
        command.args(["--bin", program, "--features", program]);
        command.args(["--profile", profile, "--"]);
        let known = of_each_subject!(host::groups as fn() -> _).map(|(name, _)| name);
        for subject in subjects.iter().map(AsRef::as_ref) {
            ensure!(known.contains(&subject), "`{subject}` is none of {known:?}");
            command.args(["--cfg=only", &format!("--cfg=only={subject:?}")]);
        }
        let folder = if profile == "dev" { "debug" } else { profile };
        let path = target_dir().join(target.triple).join(folder).join(program);
        Ok(Self { path, command })
    }

    /// Passes a flag to the compiler, for the program and not for its libraries.
    pub fn flag(mut self, flag: &str) -> Self {
        self.command.arg(flag);
        self
    }

    /// Sets a variable that the firmware reads as it is compiled.
    pub fn with(mut self, variable: &str, value: impl ToString) -> Self {
        self.command.env(variable, value.to_string());
        self
    }

    /// Cargo keeps one build for each set of flags, so the variables go into those.
    pub fn command(&mut self) -> &mut Command {
        let variables = digest(&Vec::from_iter(self.command.get_envs()));
        self.command.arg(format!("--cfg=variables_{variables}"))
    }

    pub fn build(mut self) -> Result<Elf> {
        run(self.command())?;
        Elf::read(&self.path)
    }
}
