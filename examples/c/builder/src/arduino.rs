//! The one download: a library for Arduino, PlatformIO and CMake, with an archive for each core.

use crate::compile::Settings;
use crate::{PACKAGE, archive, avr, header};
use anyhow::Result;
use std::io::{Cursor, Write};
use std::path::Path;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

struct Family {
    target: &'static str,
    /// The most rows, and the most columns.
    capacity: u8,
    /// Arduino looks in `src/{build.mcu}`, and first in a subfolder named for the floating-point
    /// flags. The Arm archives suit any such flags, but IDE 1.8.12 insists on the subfolder.
    folders: &'static [&'static str],
}

const FAMILIES: [Family; 5] = [
    Family {
        target: avr::TARGET,
        capacity: 16,
        folders: &["atmega328p", "atmega328pb", "atmega32u4"],
    },
    Family {
        target: "thumbv6m-none-eabi",
        capacity: 32,
        folders: &["cortex-m0", "cortex-m0plus", "cortex-m23"],
    },
    Family {
        target: "thumbv7m-none-eabi",
        capacity: 32,
        folders: &[
            "cortex-m3",
            "cortex-m4",
            "cortex-m4/fpv4-sp-d16-hard",
            "cortex-m7",
            "cortex-m7/fpv5-d16-hard",
            "cortex-m33",
            "cortex-m33/fpv5-sp-d16-hard",
            "imxrt1062",
        ],
    },
    Family {
        target: "riscv32imc-unknown-none-elf",
        capacity: 32,
        folders: &["rv32imc", "rv32imac", "esp32c3", "esp32c6", "esp32h2"],
    },
    Family {
        target: "riscv32imafc-unknown-none-elf",
        capacity: 32,
        folders: &["rv32imafc", "esp32p4"],
    },
];

/// Files that the library shares with the repository, by their paths from the C package.
const SHARED: [(&str, &str); 3] = [
    ("cmake", "cmake"),
    ("../../LICENSE-APACHE", "LICENSE-APACHE"),
    ("../../LICENSE-MIT", "LICENSE-MIT"),
];

pub fn library(settings: &Settings) -> Result<Vec<u8>> {
    let mut zip = Zip(ZipWriter::new(Cursor::new(Vec::new())));
    let mut archives = Vec::new();
    for family in FAMILIES {
        let settings = Settings {
            rows: family.capacity.to_string(),
            cols: family.capacity.to_string(),
            ..settings.clone()
        };
        let archive = archive::build(family.target, &settings)?;
        for folder in family.folders {
            zip.add(&format!("src/{folder}/libgridstep.a"), &archive.bytes)?;
        }
        archives.push(archive);
    }
    zip.add("src/gridstep.h", header::fill_in(&archives)?.as_bytes())?;
    for (source, name) in [("arduino", "")].into_iter().chain(SHARED) {
        zip.copy(&Path::new(PACKAGE).join(source), name)?;
    }
    Ok(zip.0.finish()?.into_inner())
}

struct Zip(ZipWriter<Cursor<Vec<u8>>>);

impl Zip {
    /// The IDE wants all files in one folder, which names the library.
    fn add(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        let name = format!("gridstep/{}", name.trim_start_matches('/'));
        self.0.start_file(name, SimpleFileOptions::default())?;
        Ok(self.0.write_all(bytes)?)
    }

    /// Adds a file or a whole folder, in an order that is the same on every machine.
    fn copy(&mut self, source: &Path, name: &str) -> Result<()> {
        if !source.is_dir() {
            return self.add(name, &crate::read(source)?);
        }
        let entries = source.read_dir()?.map(|entry| Ok(entry?.file_name()));
        let mut entries = entries.collect::<Result<Vec<_>>>()?;
        entries.sort();
        for entry in entries {
            self.copy(&source.join(&entry), &format!("{name}/{}", entry.display()))?;
        }
        Ok(())
    }
}
