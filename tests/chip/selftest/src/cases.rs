//! The cases that `build.rs` put in flash, and the score against them.

use board::println;
use bytemuck::Pod;
use gridstep::Direction;
use puzzles::known::{KnownGrid, KnownMaze};
use puzzles::protocol::NO_WAY;

/// The names and records that `build.rs` wrote under this name.
macro_rules! packed {
    ($name:literal) => {
        $crate::cases::unpack(
            include_str!(concat!(env!("OUT_DIR"), "/", $name, ".txt")),
            include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".bin")),
        )
    };
}

pub fn unpack<Known: Pod>(
    names: &'static str,
    bytes: &'static [u8],
) -> impl Iterator<Item = (&'static str, Known)> {
    let records = bytes.chunks(size_of::<Known>());
    names.lines().zip(records.map(bytemuck::pod_read_unaligned))
}

/// One solver's tally.
pub struct Score {
    solver: &'static str,
    case: &'static str,
    cases: u32,
    wrong: u32,
}

impl Score {
    pub fn new(solver: &'static str) -> Self {
        Self {
            solver,
            case: "",
            cases: 0,
            wrong: 0,
        }
    }

    /// Calls `test` with each grid that is `wanted`, in all eight orientations, and with the heading
    /// that its answers assume.
    pub fn on_grids(
        mut self,
        wanted: impl Fn(&puzzles::GridPuzzle) -> bool,
        mut test: impl FnMut(&mut Self, &KnownGrid, Direction),
    ) -> Self {
        for (name, known) in packed!("grids") {
            let known: KnownGrid = known;
            for (puzzle, up) in known.puzzle.orientations() {
                if wanted(&puzzle) {
                    (self.case, self.cases) = (name, self.cases + 1);
                    let up = Direction::ALL[usize::from(up)];
                    test(&mut self, &KnownGrid { puzzle, ..known }, up);
                }
            }
        }
        self
    }

    pub fn on_mazes(self, test: impl FnMut(&mut Self, &KnownMaze)) -> Self {
        self.on(packed!("mazes"), test)
    }

    pub fn on<Known>(
        mut self,
        cases: impl IntoIterator<Item = (&'static str, Known)>,
        mut test: impl FnMut(&mut Self, &Known),
    ) -> Self {
        for (name, known) in cases {
            (self.case, self.cases) = (name, self.cases + 1);
            test(&mut self, &known);
        }
        self
    }

    pub fn expect(&mut self, what: &str, got: Option<u32>, known: u32) {
        let is_planted = cfg!(feature = "planted") && self.cases == 1;
        let known = (known != NO_WAY).then(|| known + u32::from(is_planted));
        if got != known {
            self.wrong += 1;
            let Self { solver, case, .. } = self;
            println!("{solver}, {what} of {case}: got {got:?}, expected {known:?}");
        }
    }

    /// Prints the tally, and says whether there were cases and all were right.
    pub fn report(self) -> bool {
        let Self {
            solver,
            cases,
            wrong,
            ..
        } = self;
        println!("{solver:<24} {cases:>4} cases, {wrong} wrong answers");
        cases > 0 && wrong == 0
    }
}
