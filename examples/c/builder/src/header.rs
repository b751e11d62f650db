//! Writes `gridstep.h`: the template, with the capacity and the sizes in place of `@BUILD@`.

use crate::PACKAGE;
use crate::archive::Archive;
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;

pub fn fill_in(archives: &[Archive]) -> Result<String> {
    // The header tells targets apart by nothing but the width of a pointer.
    let mut by_width = BTreeMap::new();
    for archive in archives {
        let width = archive.defines.get("GRIDSTEP_POINTER_BITS");
        let width = width.context("the archive does not tell its sizes")?;
        let first = *by_width.entry(width).or_insert(archive);
        ensure!(
            first.defines == archive.defines,
            "{} and {} lay out the structs differently: build each with a DIST of its own",
            first.target,
            archive.target
        );
    }

    let mut build = String::new();
    for (index, (width, archive)) in by_width.into_iter().enumerate() {
        let keyword = if index == 0 { "if" } else { "elif" };
        writeln!(build, "#{keyword} UINTPTR_MAX == UINT{width}_MAX")?;
        for (name, value) in &archive.defines {
            writeln!(build, "#define {name} {value}")?;
        }
    }
    let targets: Vec<_> = archives.iter().map(|it| it.target.as_str()).collect();
    write!(
        build,
        "#else\n\
         #error \"gridstep.h is only for {}: build it with your chip in TARGETS (Make) or GRIDSTEP_TARGET (CMake)\"\n\
         #endif",
        targets.join(", ")
    )?;

    let template = String::from_utf8(crate::read(Path::new(PACKAGE).join("gridstep.h.in"))?)?;
    let (before, after) = template
        .split_once("@BUILD@")
        .context("gridstep.h.in lacks @BUILD@")?;
    Ok([before, &build, after].concat())
}
