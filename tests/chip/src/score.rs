//! The self-test's cases, which `measure` writes to files, and the score against them.

use crate::puzzles::known::{KnownGrid, NAME_BYTES};
use crate::puzzles::{GridPuzzle, protocol::NO_WAY};
use board::println;
use bytemuck::{Pod, bytes_of_mut};
use core::ffi::CStr;
use core::task::Poll;
use gridstep::{Direction, Search};
use heapless::String;
use semihosting::{fs::File, io::Read};

pub type Test = fn() -> Score;

/// One solver's tally.
pub struct Score {
    solver: &'static str,
    case: String<NAME_BYTES>,
    cases: u32,
    wrong: u32,
}

impl Score {
    pub fn new(solver: &'static str) -> Self {
        Self {
            solver,
            case: String::new(),
            cases: 0,
            wrong: 0,
        }
    }

    /// Calls `test` with each case in a file that the subject's `host::cases` names.
    pub fn on<Known: Pod>(mut self, file: &CStr, mut test: impl FnMut(&mut Self, &Known)) -> Self {
        read(file, |name, known| test(self.begin(name), known));
        self
    }

    /// Calls `test` with each grid that is `wanted`, in all eight orientations, and with the heading
    /// that its answers assume.
    pub fn on_grids(
        mut self,
        wanted: impl Fn(&GridPuzzle) -> bool,
        mut test: impl FnMut(&mut Self, &KnownGrid, Direction),
    ) -> Self {
        read(c"grids", |name, known: &KnownGrid| {
            for (puzzle, up) in known.puzzle.orientations().filter(|(it, _)| wanted(it)) {
                let up = Direction::ALL[usize::from(up)];
                test(self.begin(name), &KnownGrid { puzzle, ..*known }, up);
            }
        });
        self
    }

    pub fn begin(&mut self, case: &str) -> &mut Self {
        (self.case, self.cases) = (case.try_into().unwrap(), self.cases + 1);
        self
    }

    /// If there is a file `planted`, the first case's answers are spoiled, to show that the run fails.
    pub fn expect(&mut self, what: &str, got: Option<u32>, known: u32) {
        let is_planted = self.cases == 1 && File::open(c"planted").is_ok();
        let known = (known != NO_WAY).then(|| known + u32::from(is_planted));
        if got != known {
            self.wrong += 1;
            let Self { solver, case, .. } = self;
            println!("{solver}, {what} of {case}: got {got:?}, expected {known:?}");
        }
    }

    /// Finishes a search that has been started, one slice a call, and reads its answer twice. `judge`
    /// gives what the steps cost, if they are legal and lead to the goal.
    pub fn expect_in_slices<M, S: Search<M>>(
        &mut self,
        solver: &mut S,
        map: &M,
        known: u32,
        judge: impl Fn(&mut dyn Iterator<Item = S::Step>) -> Option<u32>,
    ) {
        let finish = |solver: &mut S| loop {
            if let Poll::Ready(total) = solver.resume(map, 1).unwrap() {
                break total;
            }
        };
        self.expect("total in slices", finish(solver), known);
        for reading in ["reading", "second reading"] {
            let total = finish(solver);
            let mut steps = core::iter::from_fn(|| {
                finish(solver);
                solver.next_step(map).unwrap()
            });
            self.expect(reading, total.and_then(|_| judge(&mut steps)), known);
            solver.rewind();
        }
    }

    /// Prints the tally, and says whether there were cases and all were right.
    pub fn report(self) -> bool {
        let (solver, cases, wrong) = (self.solver, self.cases, self.wrong);
        println!("{solver:<24} {cases:>4} cases, {wrong} wrong answers");
        cases > 0 && wrong == 0
    }
}

/// Each case is its name, padded with spaces, and then its bytes.
fn read<Known: Pod>(file: &CStr, mut visit: impl FnMut(&str, &Known)) {
    let mut file = File::open(file).unwrap();
    let (mut name, mut known) = ([0; NAME_BYTES], Known::zeroed());
    while file.read_exact(&mut name).is_ok() {
        file.read_exact(bytes_of_mut(&mut known)).unwrap();
        visit(str::from_utf8(name.trim_ascii_end()).unwrap(), &known);
    }
}
