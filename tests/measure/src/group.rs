//! How a subject describes what is measured.

use crate::build::{Firmware, Target};
use crate::cases::trials::Problem;
use crate::emulator::Outcome;
use crate::figures::Figures;
use crate::tables::Table;
use anyhow::{Context, Result};
use bytemuck::Pod;
use std::path::Path;

/// Enough for most solvers. Painting takes longer than most solves, so it is no more.
pub const PAINTED_BYTES: u32 = 32 << 10;

/// Those of every subject, and then those of the C package.
pub fn all() -> Vec<Group> {
    let mut all = Vec::new();
    for (subject, groups) in of_each_subject!(host::groups as fn() -> Vec<Group>) {
        for mut group in groups() {
            group
                .probes
                .iter_mut()
                .for_each(|probe| probe.subject = subject);
            all.push(group);
        }
    }
    all.extend(crate::c::groups());
    all
}

/// Probes that are published together.
pub struct Group {
    /// Its name on the command line and in `figures/`.
    pub name: &'static str,
    pub targets: &'static [Target],
    /// Whether CI measures it, and `rust` stands for it.
    pub has_budgets: bool,
    /// In the order of its tables' rows.
    pub probes: Vec<Probe>,
    pub bundles: &'static [Bundle],
    pub tables: Vec<Table>,
    /// For a group that has no probes.
    pub measure_whole: Option<Measure>,
}

/// Adds a group's figures. It gets the folder of `--from`.
pub type Measure = fn(Option<&Path>, &mut Figures) -> Result<()>;

impl Group {
    pub fn new(
        name: &'static str,
        targets: &'static [Target],
        probes: impl IntoIterator<Item = Probe>,
        tables: impl Into<Vec<Table>>,
    ) -> Self {
        Self {
            name,
            targets,
            has_budgets: true,
            probes: Vec::from_iter(probes),
            bundles: &[],
            tables: tables.into(),
            measure_whole: None,
        }
    }

    pub fn probe(&self, name: &str) -> Option<&Probe> {
        self.probes.iter().find(|probe| probe.name == name)
    }
}

/// One way to solve one problem: a row of a table.
pub struct Probe {
    /// Its name on the command line and in the figures, unique among all groups.
    pub name: String,
    pub title: &'static str,
    /// A solver is compared with the baselines of the same problem.
    pub problem: &'static str,
    pub is_baseline: bool,
    /// The subject that has it, which [`all`] fills in, and its function there.
    pub subject: &'static str,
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
            subject: "",
            function: name.replace('-', "_"),
            companions: &[],
            settings: Vec::new(),
            painted_bytes: PAINTED_BYTES,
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
    pub fn to_run(&self, target: Target) -> Result<Firmware> {
        let firmware = self.firmware(target, "fast", self.companions)?;
        Ok(firmware.with("SERVED", format!("{},", self.function)))
    }

    /// This probe's firmware, with only these functions in it.
    pub fn firmware(&self, target: Target, profile: &str, functions: &[&str]) -> Result<Firmware> {
        let list: String = functions.iter().map(|name| format!("{name},")).collect();
        let firmware = Firmware::new("probes", target, profile, &[self.subject])?;
        let set = |firmware: Firmware, &(variable, value)| firmware.with(variable, value);
        Ok(self
            .settings
            .iter()
            .fold(firmware.with("PROBES", list), set))
    }
}

/// Source files or folders of gridstep, by name.
pub type Sources = &'static [&'static str];

/// One probe's own part is barred from the flash of every other that does not borrow it.
#[derive(Clone, Copy, Default)]
pub struct Parts {
    pub own: Sources,
    pub borrowed: Sources,
}

impl Parts {
    pub fn own(own: Sources) -> Self {
        Self { own, borrowed: &[] }
    }

    pub fn borrowed(borrowed: Sources) -> Self {
        Self { own: &[], borrowed }
    }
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

impl Set {
    pub fn new<Case>(
        cases: impl IntoIterator<Item = Case>,
        trial: impl Fn(Case) -> Trial,
        mean: Option<&'static str>,
        maxima: &'static [&'static str],
    ) -> Self {
        let trials = cases.into_iter().map(trial).collect();
        Self {
            trials,
            mean,
            maxima,
        }
    }
}

pub struct Trial {
    pub name: String,
    /// The bytes of the probe's `Input::Puzzle`.
    pub puzzle: Vec<u8>,
    /// Fails unless the chip's answer and details are right.
    pub check: Check,
}

pub type Check = Box<dyn Fn(&Outcome) -> Result<()>>;

impl Trial {
    pub fn new<Puzzle: Pod>(
        name: String,
        puzzle: Puzzle,
        check: impl Fn(&Puzzle, &Outcome) -> Result<()> + 'static,
    ) -> Self {
        Self {
            name,
            puzzle: bytemuck::bytes_of(&puzzle).into(),
            check: Box::new(move |outcome| check(&puzzle, outcome)),
        }
    }
}
