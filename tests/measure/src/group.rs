//! How a subject describes what is measured.

use crate::bounds::Bound;
use crate::build::{FOR_SIZE, FOR_SPEED, Firmware, M0, M3, Profile, Target};
use crate::cases::trials::Problem;
use crate::emulator::Outcome;
use crate::figures::Figures;
use crate::tables::Table;
use anyhow::Result;
use bytemuck::Pod;
use std::path::Path;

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
    /// The first is also the layout for `--from`.
    pub tables: Vec<Table>,
    /// For a group that has no probes.
    pub measure_whole: Option<Measure>,
}

/// Adds a group's figures. It gets the folder of `--from`.
pub type Measure = fn(Option<&Path>, &mut Figures) -> Result<()>;

impl Group {
    pub fn new(
        name: &'static str,
        probes: impl IntoIterator<Item = Probe>,
        tables: impl Into<Vec<Table>>,
    ) -> Self {
        Self {
            name,
            targets: &[M3],
            has_budgets: true,
            probes: Vec::from_iter(probes),
            tables: tables.into(),
            measure_whole: None,
        }
    }

    pub fn also_on_m0(mut self) -> Self {
        self.targets = &[M3, M0];
        self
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
    pub problem: String,
    pub is_baseline: bool,
    /// The subject that has it, which [`all`] fills in, and its function there. A probe that is only
    /// weighed has no sets, and may have several functions with commas between them.
    pub subject: &'static str,
    pub function: String,
    /// Other functions that are compiled in when it is timed. A search with several callers is not
    /// inlined into each, and is a little slower.
    pub companions: &'static [&'static str],
    /// Variables that the firmware reads as it is compiled.
    pub settings: Vec<(&'static str, usize)>,
    pub timed_in: Profile,
    pub weighed_in: Profile,
    /// How deep its stack may grow, up to 2 MB. Painting takes longer than most solves.
    pub painted_bytes: u32,
    /// `None` if its flash is not weighed.
    pub parts: Option<Parts>,
    pub sets: MakeSets,
    /// More figures, each the arithmetic mean of something in the outcomes.
    pub tallies: &'static [(&'static str, Tally)],
    /// What each solve on the Cortex-M3 must keep to.
    pub bound: Option<Bound>,
    /// Reads the user's own maps, for `--from`.
    pub from_folder: Option<ReadSet>,
    /// What it solves, if it takes every grid of 20x20, so that `climb` can hunt for its slowest.
    pub climb: Option<Problem>,
}

pub type Tally = fn(&Outcome) -> u64;
pub type MakeSets = Box<dyn Fn(Target) -> Vec<Set>>;
pub type ReadSet = Box<dyn Fn(&Path) -> Result<Set>>;

impl Probe {
    /// A solver of gridstep's, whose function is `name` with underscores for hyphens.
    pub fn new(
        name: &str,
        title: &'static str,
        problem: &str,
        sets: impl Fn(Target) -> Vec<Set> + 'static,
    ) -> Self {
        Self {
            name: name.to_owned(),
            title,
            problem: problem.to_owned(),
            is_baseline: false,
            subject: "",
            function: name.replace('-', "_"),
            companions: &[],
            settings: Vec::new(),
            timed_in: FOR_SPEED,
            weighed_in: FOR_SIZE,
            painted_bytes: 32 << 10,
            parts: None,
            sets: Box::new(sets),
            tallies: &[],
            bound: None,
            from_folder: None,
            climb: None,
        }
    }

    /// The same for square maps, at a capacity that the firmware reads from `variable`.
    pub fn at_side(
        name: &str,
        title: &'static str,
        (variable, side): (&'static str, u8),
        sets: impl Fn(Target) -> Vec<Set> + 'static,
    ) -> Self {
        Self {
            name: format!("{name}-{side}"),
            settings: vec![(variable, side.into())],
            ..Self::new(name, title, &format!("{side}×{side}"), sets)
        }
    }

    /// Firmware that serves this probe. It is the same whichever others are being measured.
    pub fn to_run(&self, target: Target) -> Result<Firmware> {
        let firmware = self.firmware(target, self.timed_in, self.companions)?;
        Ok(firmware.with("SERVED", format!("{},", self.function)))
    }

    /// This probe's firmware, with only these functions in it.
    pub fn firmware(
        &self,
        target: Target,
        profile: Profile,
        functions: &[&str],
    ) -> Result<Firmware> {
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
    /// It counts toward `mean` and `slowest`.
    pub fn new<Case>(cases: impl IntoIterator<Item = Case>, trial: impl Fn(Case) -> Trial) -> Self {
        Self {
            trials: cases.into_iter().map(trial).collect(),
            mean: Some("mean"),
            maxima: &["slowest"],
        }
    }

    /// It counts toward these instead.
    pub fn toward(mut self, mean: Option<&'static str>, maxima: &'static [&'static str]) -> Self {
        (self.mean, self.maxima) = (mean, maxima);
        self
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
        (name, puzzle): (String, Puzzle),
        check: impl Fn(&Puzzle, &Outcome) -> Result<()> + 'static,
    ) -> Self {
        Self {
            name,
            puzzle: bytemuck::bytes_of(&puzzle).into(),
            check: Box::new(move |outcome| check(&puzzle, outcome)),
        }
    }
}
