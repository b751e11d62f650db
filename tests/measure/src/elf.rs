//! Reads sizes and symbols out of a program.

use anyhow::{Context, Result};
use object::{Object, ObjectSection, ObjectSymbol, SectionFlags, elf};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Elf {
    pub path: PathBuf,
    /// Code, constants and the initial values of statics.
    pub flash: Vec<u8>,
    /// The statics, without the stack.
    pub ram_bytes: u64,
    /// The functions and statics, largest first.
    pub symbols: Vec<Symbol>,
    line_tables: Vec<u8>,
}

pub struct Symbol {
    pub name: String,
    pub section: String,
    pub bytes: u64,
}

impl Elf {
    pub fn read(path: &Path) -> Result<Self> {
        let bytes = fs::read(path).with_context(|| path.display().to_string())?;
        let file = object::File::parse(&*bytes)?;
        let mut elf = Self {
            path: path.into(),
            ..Self::default()
        };
        for section in file.sections() {
            let has = |flag: u32| matches!(section.flags(), SectionFlags::Elf { sh_flags } if sh_flags & u64::from(flag) != 0);
            if has(elf::SHF_ALLOC) {
                elf.flash.extend(section.data()?);
                elf.ram_bytes += u64::from(has(elf::SHF_WRITE)) * section.size();
            } else if section.name()? == ".debug_line" {
                elf.line_tables = section.data()?.into();
            }
        }
        for symbol in file.symbols().filter(|symbol| symbol.size() > 0) {
            let Some(section) = symbol.section_index() else {
                continue;
            };
            elf.symbols.push(Symbol {
                name: format!("{:#}", rustc_demangle::demangle(symbol.name()?)),
                section: file.section_by_index(section)?.name()?.into(),
                bytes: symbol.size(),
            });
        }
        elf.symbols
            .sort_by_key(|symbol| std::cmp::Reverse(symbol.bytes));
        Ok(elf)
    }

    pub fn flash_bytes(&self) -> u64 {
        self.flash.len() as u64
    }

    /// The files and directories that its line tables mention, by name and without `.rs`.
    pub fn sources(&self) -> BTreeSet<String> {
        let text = String::from_utf8_lossy(&self.line_tables);
        // Absolute paths only say where the checkout is.
        let paths = text
            .split('\0')
            .filter(|path| Path::new(path).is_relative());
        let names = paths.flat_map(|path| path.split(['/', '\\']));
        names
            .map(|name| name.trim_end_matches(".rs").to_owned())
            .collect()
    }
}
