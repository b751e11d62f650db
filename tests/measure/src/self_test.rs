//! Runs the self-test on each chip, over cases and answers that it leaves in files.

use crate::build::{FOR_SIZE, Firmware, M0, M3, RV32, Target, target_dir};
use crate::emulator::qemu;
use crate::puzzles::known::NAME_BYTES;
use anyhow::{Context, Result, ensure};
use bytemuck::Pod;
use std::fs;

/// Each chip's emulator and board, as the demo has them.
const BOARDS: [(Target, &str, &str); 3] = [
    (M3, "qemu-system-arm", "-M mps2-an385"),
    (RV32, "qemu-system-riscv32", "-M virt -bios none"),
    (M0, "qemu-system-arm", "-M microbit"),
];

/// Cases with their answers, which the chip reads with `Score::on`.
pub struct CaseFile {
    name: &'static str,
    bytes: Vec<u8>,
}

impl CaseFile {
    pub fn new<Known: Pod>(
        name: &'static str,
        cases: impl IntoIterator<Item = (String, Known)>,
    ) -> Self {
        let mut bytes = Vec::new();
        for (case, known) in cases {
            bytes.extend(case.bytes().chain([b' '; NAME_BYTES]).take(NAME_BYTES));
            bytes.extend(bytemuck::bytes_of(&known));
        }
        Self { name, bytes }
    }
}

/// Of these subjects, or of all if none is named.
pub fn run(subjects: &[String]) -> Result<()> {
    let folder = target_dir().join("cases");
    _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder)?;
    for (subject, cases) in of_each_subject!(host::cases as fn() -> Vec<CaseFile>) {
        if subjects.is_empty() || subjects.iter().any(|it| it == subject) {
            cases()
                .iter()
                .try_for_each(|file| fs::write(folder.join(file.name), &file.bytes))?;
        }
    }

    for (target, emulator, board) in BOARDS {
        say!("== {}", target.title);
        let mut firmware = Firmware::new("self-test", target, FOR_SIZE, subjects)?;
        if target == M0 {
            firmware = firmware.flag("--cfg=small_ram");
        }
        let mut qemu = qemu(emulator, board, &firmware.build()?.path);
        let status = qemu.current_dir(&folder).status().context(emulator)?;
        ensure!(status.success(), "the self-test failed: {status}");

        if target == M0 {
            fs::write(folder.join("planted"), "")?;
            let output = qemu.output()?;
            let says_so = String::from_utf8_lossy(&output.stderr).contains("self-test failed");
            ensure!(
                says_so && !output.status.success(),
                "a planted wrong answer went unseen"
            );
            say!("A planted wrong answer fails the self-test.");
        }
    }
    Ok(())
}
