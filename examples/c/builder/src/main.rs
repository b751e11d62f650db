//! Builds what a C programmer needs: `gridstep.h`, an archive for each target, and the Arduino
//! library. The Makefile and CMakeLists.txt run it. It needs Rust and nothing else.

mod archive;
mod arduino;
mod avr;
mod compile;
mod header;
mod split;

use anyhow::{Context, Result, bail, ensure};
use compile::Settings;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

const USAGE: &str = "usage: gridstep-builder DIST BUILD OPT_LEVEL (ROWS COLS TARGET... | arduino)";

/// Where the C package's sources are.
const PACKAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

fn main() -> ExitCode {
    let outcome = run().inspect_err(|error| eprintln!("error: {error:#}"));
    outcome.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run() -> Result<()> {
    // Only the build files call this, so the arguments go by position and users compile no parser.
    let arguments = Vec::from_iter(env::args().skip(1));
    let [dist, build, opt_level, rest @ ..] = &arguments[..] else {
        bail!(USAGE)
    };
    let (dist, build) = (Path::new(dist), std::path::absolute(build)?);
    let settings = |rows: &str, cols: &str| Settings {
        rows: rows.into(),
        cols: cols.into(),
        opt_level: opt_level.clone(),
        build,
    };
    if rest == ["arduino"] {
        // Each family of chips has a capacity of its own.
        let (zip, settings) = (dist.join("gridstep-arduino.zip"), settings("", ""));
        return write_all_or_none(&[zip], || Ok(vec![arduino::library(&settings)?]));
    }

    let [rows, cols, targets @ ..] = rest else {
        bail!(USAGE)
    };
    ensure!(!targets.is_empty(), "no target is named\n{USAGE}");
    let settings = settings(rows, cols);
    let archives = targets.iter().map(|it| dist.join(it).join("libgridstep.a"));
    let paths: Vec<_> = archives.chain([dist.join("gridstep.h")]).collect();
    write_all_or_none(&paths, || {
        let archives = targets.iter().map(|it| archive::build(it, &settings));
        let archives = archives.collect::<Result<Vec<_>>>()?;
        let header = header::fill_in(&archives)?;
        let archives = archives.into_iter().map(|archive| archive.bytes);
        Ok(archives.chain([header.into_bytes()]).collect())
    })
}

/// After a failure, no file of an earlier build is left to be mistaken for this one's.
fn write_all_or_none(paths: &[PathBuf], make: impl FnOnce() -> Result<Vec<Vec<u8>>>) -> Result<()> {
    let outcome = make().and_then(|files| {
        let mut files = paths.iter().zip(files);
        files.try_for_each(|(path, bytes)| write_if_changed(path, &bytes))
    });
    if outcome.is_err() {
        for path in paths {
            _ = fs::remove_file(path);
        }
    }
    outcome
}

/// An unchanged file keeps its date, so that firmware is not compiled again.
fn write_if_changed(path: &Path, bytes: &[u8]) -> Result<()> {
    if fs::read(path).is_ok_and(|old| old == bytes) {
        return Ok(());
    }
    (path.parent().map_or(Ok(()), fs::create_dir_all))
        .and_then(|()| fs::write(path, bytes))
        .with_context(|| format!("cannot write {}", path.display()))
}

fn read(path: impl AsRef<Path>) -> Result<Vec<u8>> {
    let path = path.as_ref();
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}
