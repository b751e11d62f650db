//! Turns Rust's static library into one that a C toolchain can take.
//!
//! Rust's also exports `memcpy`, the division helpers and more, which would clash with the C
//! toolchain's own. So what our functions reach is linked together, and every other name is
//! hidden. Each function keeps its section, for the firmware's `--gc-sections`.

use crate::compile::{self, Settings};
use crate::split;
use anyhow::{Context, Result, ensure};
use ar_archive_writer::{ArchiveKind, DEFAULT_OBJECT_READER, NewArchiveMember};
use object::build::elf::{Builder, SectionData};
use object::read::archive::ArchiveFile;
use object::{BinaryFormat, Object, ObjectSection, ObjectSymbol, elf};
use std::collections::BTreeMap;
use std::fs;
use std::io::Cursor;
use std::path::Path;

pub struct Archive {
    pub target: String,
    pub bytes: Vec<u8>,
    /// The numbers that the header needs, from `tell_the_header!` in the C package.
    pub defines: BTreeMap<String, u32>,
}

pub fn build(target: &str, settings: &Settings) -> Result<Archive> {
    try_build(target, settings).with_context(|| format!("gridstep was not built for {target}"))
}

fn try_build(target: &str, settings: &Settings) -> Result<Archive> {
    let path = compile::static_library(target, settings)?;
    let raw = crate::read(&path)?;
    let contents = Contents::of(&raw)?;
    // Rust's linker merges only ELF objects. A Mac or a Windows PC gets Rust's library as it is.
    let bytes = match contents.is_elf {
        true => pack(members(&path, &contents.functions, target)?)?,
        false => raw,
    };
    Ok(Archive {
        target: target.into(),
        bytes,
        defines: contents.defines,
    })
}

#[derive(Default)]
struct Contents {
    functions: Vec<String>,
    defines: BTreeMap<String, u32>,
    is_elf: bool,
}

impl Contents {
    fn of(library: &[u8]) -> Result<Self> {
        let mut contents = Self::default();
        for member in ArchiveFile::parse(library)?.members() {
            let member = member?;
            if member.name().starts_with(b"gridstep_c") {
                contents.add(&object::File::parse(member.data(library)?)?)?;
            }
        }
        ensure!(!contents.functions.is_empty(), "it exports no function");
        Ok(contents)
    }

    fn add(&mut self, object: &object::File) -> Result<()> {
        self.is_elf = object.format() == BinaryFormat::Elf;
        for symbol in object.symbols().filter(|symbol| symbol.is_global()) {
            // Some systems put an underscore before every C name.
            let name = symbol.name()?.trim_start_matches('_');
            let Some(section) = symbol.section_index() else {
                continue;
            };
            if name.starts_with("gridstep_") {
                self.functions.push(name.into());
            } else if let Some(name) = name.strip_prefix("define_") {
                let section = object.section_by_index(section)?;
                let bytes = section.data_range(symbol.address(), 4)?;
                let bytes = bytes.with_context(|| format!("{name} has no value"))?;
                let value = u32::from_le_bytes(bytes.try_into()?);
                self.defines.insert(name.into(), value);
            }
        }
        Ok(())
    }
}

fn members(library: &Path, functions: &[String], target: &str) -> Result<Vec<Vec<u8>>> {
    if target == crate::avr::TARGET {
        // It has no hooks, and a second member would repeat what both call.
        let all = Vec::from_iter(functions.iter().map(String::as_str));
        let object = merge(library, &all, target)?;
        return Ok(vec![finish(hide_all_but(&object, &all)?)?]);
    }
    let [first, second] = split::exports(functions);
    let common = merge(library, &[&first[..], &[split::STUB]].concat(), target)?;
    let mut common = hide_all_but(&common, &first)?;
    split::stub_out_hooks(&mut common)?;
    let mazes = merge(library, &second, target)?;
    Ok(vec![
        finish(common)?,
        finish(hide_all_but(&mazes, &second)?)?,
    ])
}

/// One object with all that `functions` reach.
fn merge(library: &Path, functions: &[&str], target: &str) -> Result<Vec<u8>> {
    // Nothing unwinds, and a chip's linker warns of the stack note.
    let mut unwanted = String::from(".llvm* .comment .ARM.exidx* .ARM.extab* .eh_frame");
    if target != "host" {
        unwanted += " .note.GNU-stack";
    }
    let (script, merged) = (library.with_extension("ld"), library.with_extension("o"));
    fs::write(
        &script,
        format!("SECTIONS {{ /DISCARD/ : {{ *({unwanted}) }} }}"),
    )?;
    compile::run(
        compile::linker()?
            .args(["--relocatable", "--gc-sections", "--unique"])
            .args(["--strip-debug", "--force-group-allocation"])
            .args(functions.iter().map(|name| format!("--undefined={name}")))
            .arg("--script")
            .args([&script, library])
            .arg("-o")
            .arg(&merged),
    )?;
    crate::read(merged)
}

fn hide_all_but<'a>(object: &'a [u8], functions: &[&str]) -> Result<Builder<'a>> {
    let mut object = Builder::read(object)?;
    let mut used = Vec::new();
    for section in &object.sections {
        if let SectionData::Relocation(relocations) = &section.data {
            used.extend(relocations.iter().filter_map(|it| it.symbol));
        }
    }
    for symbol in &mut object.symbols {
        if symbol.section.is_none() {
            symbol.delete = !used.contains(&symbol.id());
        } else if !functions
            .iter()
            .any(|name| name.as_bytes() == &*symbol.name)
        {
            symbol.set_st_info(elf::STB_LOCAL, symbol.st_type());
        }
    }
    Ok(object)
}

fn finish(mut object: Builder) -> Result<Vec<u8>> {
    if object.header.e_machine == elf::EM_AVR {
        crate::avr::finish(&mut object);
    }
    // It names extensions that older linkers refuse. The ELF header still says which ABI is used.
    for section in &mut object.sections {
        section.delete |= &*section.name == b".riscv.attributes";
    }
    object.delete_orphan_symbols();
    let mut bytes = Vec::new();
    object.write(&mut bytes)?;
    Ok(bytes)
}

fn pack(objects: Vec<Vec<u8>>) -> Result<Vec<u8>> {
    let members: Vec<_> = (objects.into_iter().zip(["gridstep.o", "mazes.o"]))
        .map(|(object, name)| NewArchiveMember::new(object, &DEFAULT_OBJECT_READER, name.into()))
        .collect();
    let mut bytes = Cursor::new(Vec::new());
    ar_archive_writer::write_archive_to_stream(
        &mut bytes,
        &members,
        ArchiveKind::Gnu,
        false,
        None,
    )?;
    Ok(bytes.into_inner())
}
