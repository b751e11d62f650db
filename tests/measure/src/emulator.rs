//! The benchmark firmware, running under QEMU at the other end of two pipes.

use crate::group::Probe;
use crate::image::Target;
use anyhow::{Context, Result, ensure};
use bytemuck::Zeroable;
use puzzles::protocol::{NO_WAY, Reply, Request};
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Child, ChildStderr, Command, Stdio};

pub struct Emulator {
    qemu: Child,
    painted_bytes: u32,
}

pub struct Outcome {
    pub answer: Option<u32>,
    pub instructions: u64,
    /// If the probe times its calls.
    pub longest_call: Option<u64>,
    pub stack_bytes: u64,
    pub details: Vec<u16>,
}

impl Emulator {
    pub fn start(probe: &Probe, target: Target) -> Result<Self> {
        let image = probe.build_to_run(target)?;
        Self::spawn(&mut qemu(&image.path), probe)
    }

    /// Also returns a trace, with a line for each instruction run. It must be read all the while.
    pub fn start_traced(probe: &Probe, image: &Path) -> Result<(Self, ChildStderr)> {
        let mut qemu = qemu(image);
        qemu.args(["-singlestep", "-d", "exec,nochain"]);
        let mut emulator = Self::spawn(qemu.stderr(Stdio::piped()), probe)?;
        let trace = emulator.qemu.stderr.take().context("no pipe from QEMU")?;
        Ok((emulator, trace))
    }

    fn spawn(qemu: &mut Command, probe: &Probe) -> Result<Self> {
        Ok(Self {
            qemu: qemu.spawn().context("could not start qemu-system-arm")?,
            painted_bytes: probe.painted_bytes,
        })
    }

    pub fn solve(&mut self, puzzle: &[u8]) -> Result<Outcome> {
        let outcome = self.exchange(puzzle, self.painted_bytes)?;
        let within_paint = outcome.stack_bytes < u64::from(self.painted_bytes) * 15 / 16;
        ensure!(within_paint, "the stack may have run past its paint");
        Ok(outcome)
    }

    /// Leaves the stack unmeasured.
    pub fn solve_quickly(&mut self, puzzle: &[u8]) -> Result<Outcome> {
        self.exchange(puzzle, 0)
    }

    fn exchange(&mut self, puzzle: &[u8], painted_bytes: u32) -> Result<Outcome> {
        let request = Request { painted_bytes };
        let pipes = self.qemu.stdin.as_mut().zip(self.qemu.stdout.as_mut());
        let (to_chip, from_chip) = pipes.context("no pipes to QEMU")?;
        to_chip.write_all(&[bytemuck::bytes_of(&request), puzzle].concat())?;

        let mut reply = Reply::zeroed();
        let received = from_chip.read_exact(bytemuck::bytes_of_mut(&mut reply));
        received.context("the firmware stopped")?;
        let mut details = vec![0; reply.details as usize];
        from_chip.read_exact(bytemuck::cast_slice_mut(&mut details))?;
        Ok(Outcome {
            answer: (reply.answer != NO_WAY).then_some(reply.answer),
            instructions: reply.instructions.into(),
            longest_call: (reply.longest_call > 0).then_some(reply.longest_call.into()),
            stack_bytes: reply.stack_bytes.into(),
            details,
        })
    }
}

/// Cortex-M0 code runs on this Cortex-M3 board too, instruction for instruction.
fn qemu(image: &Path) -> Command {
    let mut qemu = Command::new("qemu-system-arm");
    qemu.args(["-M", "mps2-an385", "-display", "none", "-icount", "shift=7"]);
    qemu.args(["-semihosting-config", "enable=on,target=native", "-kernel"]);
    qemu.arg(image).stdin(Stdio::piped()).stdout(Stdio::piped());
    qemu
}

impl Drop for Emulator {
    /// Waiting closes the firmware's input, at which it exits.
    fn drop(&mut self) {
        let _ = self.qemu.wait();
    }
}
