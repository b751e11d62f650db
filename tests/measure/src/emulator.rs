//! A probe, running under QEMU at the other end of two pipes.

use crate::puzzles::protocol::{NO_WAY, Reply};
use anyhow::{Context, Result, ensure};
use bytemuck::Zeroable;
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Child, ChildStderr, Command, Stdio};

pub struct Emulator(Child);

pub struct Outcome {
    pub reply: Reply,
    pub answer: Option<u32>,
    pub details: Vec<u16>,
}

impl Outcome {
    /// From the chip, or from what [`Self::write`] wrote.
    pub fn read(from: &mut impl Read) -> Result<Self> {
        let mut reply = Reply::zeroed();
        let received = from.read_exact(bytemuck::bytes_of_mut(&mut reply));
        received.context("the firmware stopped")?;
        let mut details = vec![0; reply.details as usize];
        from.read_exact(bytemuck::cast_slice_mut(&mut details))?;
        let answer = (reply.answer != NO_WAY).then_some(reply.answer);
        Ok(Self {
            reply,
            answer,
            details,
        })
    }

    pub fn write(&self, to: &mut Vec<u8>) {
        to.extend(bytemuck::bytes_of(&self.reply));
        to.extend(bytemuck::cast_slice::<_, u8>(&self.details));
    }

    pub fn expect(&self, right: Option<u32>) -> Result<()> {
        let got = self.answer;
        ensure!(got == right, "the answer is {got:?}, not {right:?}");
        Ok(())
    }
}

impl Emulator {
    pub fn start(image: &Path) -> Result<Self> {
        Self::spawn(image, &[], Stdio::inherit())
    }

    /// Cortex-M0 code runs on this Cortex-M3 board too, instruction for instruction.
    fn spawn(image: &Path, flags: &[&str], log: Stdio) -> Result<Self> {
        let mut qemu = qemu("qemu-system-arm", "-M mps2-an385 -icount shift=7", image);
        qemu.stdin(Stdio::piped()).stdout(Stdio::piped());
        let qemu = qemu.args(flags).stderr(log).spawn();
        Ok(Self(qemu.context("could not start qemu-system-arm")?))
    }

    /// Also returns a trace, with a line for each instruction run. It must be read all the while.
    pub fn start_traced(image: &Path) -> Result<(Self, ChildStderr)> {
        let flags = ["-singlestep", "-d", "exec,nochain"];
        let mut emulator = Self::spawn(image, &flags, Stdio::piped())?;
        let trace = emulator.0.stderr.take().context("no pipe from QEMU")?;
        Ok((emulator, trace))
    }

    /// With no bytes painted, it is quicker and leaves the stack unmeasured.
    pub fn solve(&mut self, puzzle: &[u8], painted_bytes: u32) -> Result<Outcome> {
        let pipes = self.0.stdin.as_mut().zip(self.0.stdout.as_mut());
        let (to_chip, from_chip) = pipes.context("no pipes to QEMU")?;
        to_chip.write_all(&[&painted_bytes.to_le_bytes(), puzzle].concat())?;
        let outcome = Outcome::read(from_chip)?;
        let within_paint = outcome.reply.stack_bytes <= painted_bytes / 16 * 15;
        ensure!(within_paint, "the stack may have run past its paint");
        Ok(outcome)
    }
}

pub fn qemu(program: &str, board: &str, image: &Path) -> Command {
    let mut qemu = Command::new(program);
    qemu.args(board.split(' ')).args(["-display", "none"]);
    qemu.args(["-semihosting-config", "enable=on,target=native"]);
    qemu.arg("-kernel").arg(image);
    qemu
}

impl Drop for Emulator {
    /// Waiting closes the firmware's input, at which it exits.
    fn drop(&mut self) {
        let _ = self.0.wait();
    }
}
