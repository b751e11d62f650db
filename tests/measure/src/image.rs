//! Builds firmware, and reads sizes and symbols out of it.

use anyhow::{Context, Result, ensure};
use elf::{ElfBytes, abi, endian::LittleEndian};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(Clone, Copy, PartialEq)]
pub struct Target {
    /// Its name in the budgets.
    pub name: &'static str,
    pub title: &'static str,
    pub triple: &'static str,
}

pub const M3: Target = Target {
    name: "m3",
    title: "Cortex-M3",
    triple: "thumbv7m-none-eabi",
};
pub const M0: Target = Target {
    name: "m0",
    title: "Cortex-M0",
    triple: "thumbv6m-none-eabi",
};
pub const RV32: Target = Target {
    name: "rv32",
    title: "RV32",
    triple: "riscv32imc-unknown-none-elf",
};

/// `tests/chip`.
pub fn checks_dir() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../chip"))
}

/// The root of the checkout.
pub fn root_dir() -> PathBuf {
    checks_dir().join("../..")
}

pub fn target_dir() -> PathBuf {
    checks_dir().join("target")
}

/// A Cargo command for a chip, in this workspace.
pub fn cargo(subcommand: &str, target: Target) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(checks_dir());
    cargo.args([subcommand, "--quiet", "--target", target.triple]);
    cargo.arg("--target-dir").arg(target_dir());
    cargo
}

/// One binary of this workspace, for one chip.
pub struct Image {
    pub path: PathBuf,
    pub command: Command,
}

pub struct Symbol {
    pub name: String,
    pub section: String,
    pub bytes: u64,
}

impl Image {
    pub fn new(package: &str, binary: &str, target: Target, profile: &str) -> Self {
        let mut command = cargo("rustc", target);
        command.args(["--package", package, "--bin", binary, "--profile", profile]);
        let directory = if profile == "dev" { "debug" } else { profile };
        let path = target_dir()
            .join(target.triple)
            .join(directory)
            .join(binary);
        Self { path, command }
    }

    /// Sets a variable that the firmware reads as it is compiled.
    pub fn with(mut self, variable: &str, value: impl ToString) -> Self {
        self.command.env(variable, value.to_string());
        self
    }

    pub fn build(mut self) -> Result<Self> {
        let built = self.command.status()?.success();
        ensure!(built, "could not build {}", self.path.display());
        Ok(self)
    }

    /// Code, constants and the initial values of statics.
    pub fn flash_bytes(&self) -> Result<u64> {
        let file = fs::read(&self.path)?;
        let elf = ElfBytes::<LittleEndian>::minimal_parse(&file)?;
        let sections = elf.section_headers().context("no sections")?.into_iter();
        let loaded = sections.filter(|section| section.sh_flags & u64::from(abi::SHF_ALLOC) != 0);
        let stored = loaded.filter(|section| section.sh_type != abi::SHT_NOBITS);
        Ok(stored.map(|section| section.sh_size).sum())
    }

    /// The files and directories that its line tables mention, by name and without `.rs`.
    pub fn sources(&self) -> Result<BTreeSet<String>> {
        let file = fs::read(&self.path)?;
        let elf = ElfBytes::<LittleEndian>::minimal_parse(&file)?;
        let header = elf.section_header_by_name(".debug_line")?;
        let (tables, _) = elf.section_data(&header.context("no line tables")?)?;
        let text = String::from_utf8_lossy(tables);
        // Absolute paths only say where the checkout is.
        let paths = text
            .split('\0')
            .filter(|path| Path::new(path).is_relative());
        Ok(paths
            .flat_map(|path| path.split(['/', '\\']))
            .map(|name| name.trim_end_matches(".rs").to_owned())
            .collect())
    }

    /// The functions and statics, largest first.
    pub fn symbols(&self) -> Result<Vec<Symbol>> {
        let file = fs::read(&self.path)?;
        let elf = ElfBytes::<LittleEndian>::minimal_parse(&file)?;
        let (sections, section_names) = elf.section_headers_with_strtab()?;
        let (sections, section_names) = sections.zip(section_names).context("no sections")?;
        let (table, names) = elf.symbol_table()?.context("no symbols")?;
        let mut symbols = Vec::new();
        for symbol in table.iter().filter(|symbol| symbol.st_size > 0) {
            let name = rustc_demangle::demangle(names.get(symbol.st_name as usize)?);
            let section = sections.get(symbol.st_shndx.into())?.sh_name;
            symbols.push(Symbol {
                name: format!("{name:#}"),
                section: section_names.get(section as usize)?.to_owned(),
                bytes: symbol.st_size,
            });
        }
        symbols.sort_by_key(|symbol| std::cmp::Reverse(symbol.bytes));
        Ok(symbols)
    }
}
