//! Runs Rust's compiler and its linker.

use crate::{PACKAGE, avr};
use anyhow::{Context, Result, ensure};
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

#[derive(Clone)]
pub struct Settings {
    /// The capacity, as typed. The C package's source knows its limits, and checks it.
    pub rows: String,
    pub cols: String,
    pub opt_level: String,
    /// A folder for intermediate files.
    pub build: PathBuf,
}

/// Compiles the C package, and says where Rust has put its static library.
pub fn static_library(target: &str, settings: &Settings) -> Result<PathBuf> {
    ensure!(
        !target.starts_with("xtensa"),
        "Xtensa is not supported: it needs Espressif's fork of Rust"
    );
    let triple = match target {
        "host" => rustc_prints("host-tuple")?,
        avr::TARGET => "avr-none".into(),
        _ => target.into(),
    };
    let target_dir = settings.build.join("cargo");
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo
        .current_dir(PACKAGE)
        .args([
            "rustc",
            "--quiet",
            "--profile=archive",
            "--features=archive",
        ])
        .args(["--crate-type=staticlib", "--target", &triple])
        .arg("--target-dir")
        .arg(&target_dir)
        .env("GRIDSTEP_ROWS", &settings.rows)
        .env("GRIDSTEP_COLS", &settings.cols)
        .env("CARGO_PROFILE_ARCHIVE_OPT_LEVEL", &settings.opt_level);
    if target == avr::TARGET {
        // No `core` is shipped for AVR, and building one is still an unstable feature.
        cargo
            .arg("-Zbuild-std=core")
            .env("RUSTC_BOOTSTRAP", "1")
            .env("RUSTFLAGS", avr::rustflags(settings));
    }
    run(&mut cargo)?;
    let name = match triple.ends_with("msvc") {
        true => "gridstep_c.lib",
        false => "libgridstep_c.a",
    };
    Ok(target_dir.join(triple).join("archive").join(name))
}

/// The linker that comes with Rust, which serves every target.
pub fn linker() -> Result<Command> {
    let host_libraries = rustc_prints("target-libdir")?;
    let mut linker = Command::new(Path::new(&host_libraries).join("../bin/rust-lld"));
    linker.args(["-flavor", "gnu"]);
    Ok(linker)
}

fn rustc_prints(what: &str) -> Result<String> {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    Ok(run(rustc.args(["--print", what]))?.trim().into())
}

/// Runs a tool to its end, and returns what it printed. Its complaints go straight to the user.
pub fn run(command: &mut Command) -> Result<String> {
    let tool = command.get_program().display().to_string();
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot run {tool}"))?;
    ensure!(output.status.success(), "{tool} failed");
    Ok(String::from_utf8(output.stdout)?)
}
