//! How a group of probes describes itself. The groups themselves are in `groups/`.

use crate::emulator::Outcome;
use crate::figures::Figures;
use crate::groups::trials::Problem;
use crate::image::{Image, Target};
use crate::tables::Table;
use anyhow::{Context, Result};
use std::path::Path;

/// Probes that are published together.
pub struct Group {
    /// Its name on the command line and in `figures/`.
    pub name: &'static str,
    pub targets: &'static [Target],
    /// Whether CI measures it, and `bench` does unasked.
    pub has_budgets: bool,
    /// In the order of its tables' rows.
    pub probes: Vec<Probe>,
    pub bundles: &'static [Bundle],
    /// Lays out whichever of its figures there are.
    pub tables: fn(&Group, &Figures) -> Vec<Table>,
}

/// One way to solve one problem: a row of a table.
pub struct Probe {
    /// Its name on the command line and in the figures, unique among all groups.
    pub name: String,
    pub title: &'static str,
    /// A solver is compared with the baselines of the same problem.
    pub problem: &'static str,
    pub is_baseline: bool,
    /// The file of `probes/src/bin` that has it, and its function there.
    pub firmware: &'static str,
    pub function: String,
    /// Other functions that are compiled in when it is timed. A search with several callers is not
    /// inlined into each, and is a little slower.
    pub companions: &'static [&'static str],
    /// Variables that the firmware reads as it is compiled.
    pub settings: Vec<(&'static str, usize)>,
    /// How deep its stack may grow, up to 2 MB.
    pub painted_bytes: u32,
    /// `None` if its flash is not weighed.
    pub parts: Option<Parts>,
    pub sets: MakeSets,
    /// Reads the user's own maps, for `--from`.
    pub from_folder: Option<ReadTrials>,
    /// What it solves, if it takes every grid of 20x20, so that `climb` can hunt for its slowest.
    pub climb: Option<Problem>,
}

pub type MakeSets = Box<dyn Fn(Target) -> Vec<Set>>;
pub type ReadTrials = Box<dyn Fn(&Path) -> Result<Vec<Trial>>>;

impl Probe {
    /// A solver of gridstep's, whose function is `name` with underscores for hyphens.
    pub fn new(
        firmware: &'static str,
        name: &str,
        title: &'static str,
        problem: &'static str,
        sets: impl Fn(Target) -> Vec<Set> + 'static,
    ) -> Self {
        Self {
            name: name.to_owned(),
            title,
            problem,
            is_baseline: false,
            firmware,
            function: name.replace('-', "_"),
            companions: &[],
            settings: Vec::new(),
            painted_bytes: 128 << 10,
            parts: None,
            sets: Box::new(sets),
            from_folder: None,
            climb: None,
        }
    }

    pub fn set_in(&self, folder: &Path) -> Result<Set> {
        let read = self.from_folder.as_ref();
        let read = read.with_context(|| format!("{} reads no folder", self.name))?;
        Ok(Set {
            trials: read(folder)?,
            mean: Some("mean"),
            maxima: &["slowest"],
        })
    }

    /// Firmware that serves this probe. It is the same whichever others are being measured.
    pub fn build_to_run(&self, target: Target) -> Result<Image> {
        let image = self.image(target, "fast", self.companions);
        image.with("SERVED", format!("{},", self.function)).build()
    }

    /// This probe's firmware, with only these functions in it.
    pub fn image(&self, target: Target, profile: &str, functions: &[&str]) -> Image {
        let list: String = functions.iter().map(|name| format!("{name},")).collect();
        let image = Image::new("probes", self.firmware, target, profile).with("PROBES", list);
        let set = |image: Image, &(variable, value)| image.with(variable, value);
        self.settings.iter().fold(image, set)
    }
}

/// Source files or folders of gridstep, by name. One probe's own part is barred from the flash of
/// every other that does not borrow it.
#[derive(Clone, Copy, Default)]
pub struct Parts {
    pub own: &'static [&'static str],
    pub borrowed: &'static [&'static str],
}

/// Probes of one firmware that are weighed together, since they share code.
pub struct Bundle {
    pub name: &'static str,
    pub title: &'static str,
    pub probes: &'static [&'static str],
}

/// Trials, and the figures that they count toward. All count toward `ram`, and toward `call`, the
/// longest call, if the probe times its calls.
pub struct Set {
    pub trials: Vec<Trial>,
    /// The figure that is the geometric mean of their instructions.
    pub mean: Option<&'static str>,
    /// The figures that are the most instructions in this set and in the others that name them.
    pub maxima: &'static [&'static str],
}

pub struct Trial {
    pub name: String,
    /// The bytes of the probe's `Input::Puzzle`.
    pub puzzle: Vec<u8>,
    /// Fails unless the chip's answer and details are right.
    pub check: Check,
}

pub type Check = Box<dyn Fn(&Outcome) -> Result<()>>;
