//! The C package: the flash, RAM and stack of its archives, as a C compiler links them.

mod nano;
mod sizes;
mod stack;

use crate::build::{AVR, M3, Target, in_checkout, run, target_dir};
use crate::elf::Elf;
use crate::figures::Figures;
use crate::group::{Group, Measure};
use crate::tables::Table;
use anyhow::Result;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub fn groups() -> [Group; 6] {
    let group = |name, measure: Measure, table: fn(&Figures) -> String| {
        let table = Table::new(name, move |_, figures| table(figures));
        Group {
            measure_whole: Some(measure),
            ..Group::new(name, [], [table])
        }
    };
    [
        group("c-parts", sizes::measure_parts, sizes::parts_table),
        group("c-route", sizes::measure_route, sizes::route_table),
        group("c-avr", sizes::measure_avr, sizes::avr_table),
        group("c-nano", nano::measure, nano::table),
        group("c-stack", stack::measure, stack::table),
        group("c-large-stack", stack::measure_large, stack::large_table),
    ]
}

/// A place for an intermediate file.
fn scratch(name: &str) -> Result<PathBuf> {
    let folder = target_dir().join("c");
    fs::create_dir_all(&folder)?;
    Ok(folder.join(name))
}

/// An archive and its header, in a folder that `make` has filled.
struct Archive {
    target: Target,
    dist: PathBuf,
}

impl Archive {
    /// `build` is the folder in which the tests of the C package build the same, so it is done once.
    fn make(target: Target, side: u8, build: &str) -> Result<Self> {
        let dist = scratch(&format!("{}-{side}", target.name))?;
        let mut make = Command::new("make");
        make.current_dir(in_checkout("examples/c")).arg("--silent");
        make.args([format!("TARGETS={}", target.triple), format!("ROWS={side}")]);
        make.args([format!("DIST={}", dist.display()), format!("BUILD={build}")]);
        run(make.env_remove("MAKEFLAGS").env_remove("MFLAGS"))?;
        Ok(Self { target, dist })
    }

    /// At the default capacity.
    fn plain() -> Result<Self> {
        Self::make(M3, 20, "build")
    }

    /// At the capacity that the download has for this chip.
    fn as_shipped(target: Target) -> Result<Self> {
        Self::make(target, if target == AVR { 16 } else { 32 }, "build/arduino")
    }

    fn path(&self) -> PathBuf {
        self.dist.join(self.target.triple).join("libgridstep.a")
    }

    fn tool(&self, name: &str) -> Command {
        let prefix = if self.target == AVR {
            "avr"
        } else {
            "arm-none-eabi"
        };
        Command::new(format!("{prefix}-{name}"))
    }

    /// A program of just these functions, named without `gridstep_`, or of all if there are none.
    fn link(&self, functions: &[&str]) -> Result<Elf> {
        let mut gcc = self.tool("gcc");
        gcc.arg("-nostartfiles").args(match self.target {
            AVR => ["-mmcu=avr5", "-Wl,--defsym=__TEXT_REGION_LENGTH__=1M"],
            _ => ["-Wl,--fatal-warnings", "-Wl,-e,0,-z,noexecstack"],
        });
        gcc.args(
            functions
                .iter()
                .map(|it| format!("-Wl,--require-defined=gridstep_{it}")),
        );
        gcc.arg(match functions.first() {
            Some(first) => format!("-Wl,--gc-sections,--entry=gridstep_{first}"),
            None => "-Wl,--whole-archive".into(),
        });
        compile(
            gcc.arg(self.path()).arg("-Wl,--no-whole-archive"),
            "program",
        )
    }

    fn size_of(&self, structure: &str) -> Result<u64> {
        let source = scratch("size.c")?;
        fs::write(
            &source,
            format!("#include <gridstep.h>\ngridstep_{structure} it;\n"),
        )?;
        let mut gcc = self.tool("gcc");
        gcc.args((self.target == AVR).then_some("-mmcu=atmega328p"));
        gcc.args(["-c", "-fno-common", "-I"])
            .arg(&self.dist)
            .arg(source);
        Ok(compile(&mut gcc, "size.o")?.ram_bytes)
    }
}

fn compile(compiler: &mut Command, product: &str) -> Result<Elf> {
    let product = scratch(product)?;
    run(compiler.arg("-o").arg(&product))?;
    Elf::read(&product)
}

fn refuse(folder: Option<&Path>) -> Result<()> {
    anyhow::ensure!(folder.is_none(), "this group reads no folder");
    Ok(())
}
