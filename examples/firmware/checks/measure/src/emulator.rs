//! The benchmark firmware, running under QEMU at the other end of two pipes.

use crate::image::{Image, Target};
use anyhow::{Context, Result, ensure};
use bytemuck::Zeroable;
use puzzles::protocol::{NO_WAY, Probe, Reply, Request, Role};
use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};

pub struct Emulator(Child);

pub struct Outcome {
    pub answer: Option<u32>,
    pub instructions: u64,
    pub stack_bytes: u64,
    pub details: Vec<u16>,
}

impl Emulator {
    /// Cortex-M0 code runs on this Cortex-M3 board too, instruction for instruction.
    pub fn start(target: Target, side: u8) -> Result<Self> {
        let image = Image::new("probes", "bench", target, "fast");
        let image = image.with("SIDE", side).build()?;
        let qemu = Command::new("qemu-system-arm")
            .args(["-M", "mps2-an385", "-display", "none", "-icount", "shift=7"])
            .args(["-semihosting-config", "enable=on,target=native", "-kernel"])
            .arg(image.path)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .context("could not start qemu-system-arm")?;
        Ok(Self(qemu))
    }

    pub fn solve(&mut self, probe: Probe, puzzle: &[u8]) -> Result<Outcome> {
        let painted_bytes = match (probe, probe.role()) {
            (Probe::FullDijkstra, _) => 2 << 20,
            (_, Role::Baseline) => 128 << 10,
            _ => 64 << 10,
        };
        let outcome = self.exchange(probe, puzzle, painted_bytes)?;
        let within_paint = outcome.stack_bytes < u64::from(painted_bytes) * 15 / 16;
        ensure!(within_paint, "the stack may have run past its paint");
        Ok(outcome)
    }

    /// Quicker than [`Self::solve`], as it leaves the stack unmeasured.
    pub fn count_instructions(&mut self, probe: Probe, puzzle: &[u8]) -> Result<u64> {
        Ok(self.exchange(probe, puzzle, 0)?.instructions)
    }

    fn exchange(&mut self, probe: Probe, puzzle: &[u8], painted_bytes: u32) -> Result<Outcome> {
        let request = Request {
            probe: probe as u32,
            painted_bytes,
        };
        let pipes = self.0.stdin.as_mut().zip(self.0.stdout.as_mut());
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
            stack_bytes: reply.stack_bytes.into(),
            details,
        })
    }
}

impl Drop for Emulator {
    /// Waiting closes the firmware's input, at which it exits.
    fn drop(&mut self) {
        let _ = self.0.wait();
    }
}
