//! Sets, records, mice and weights: each C struct beside a Rust twin that gets the same calls.
//! Other targets hold the twins to the references, so what is checked here is the boundary.

mod compare;
mod contest;
mod mice;
mod sets;
mod shared;
mod walks;

use crate::input::Spot;
use arbitrary::Arbitrary;
use gridstep::{CellSet, Grid};
use gridstep_c::*;
use shared::{AnyMap, Shared, Twin};

#[derive(Debug, Arbitrary)]
pub enum Call {
    Set(sets::SetCall),
    Map(sets::MapCall),
    Load(sets::Load),
    Mouse(contest::MouseCall),
    Explorer(mice::ExplorerCall),
    Racer(mice::RacerCall),
    Weighted(walks::WeightedCall),
    Ask(walks::Question),
}

pub struct Twins {
    shared: Shared,
    mouse: contest::Mouse,
    racer: mice::Racer,
    weighted: walks::Weighted,
}

impl Twins {
    pub fn new() -> Self {
        let mut shared = Shared {
            sets: [(); 2].map(|()| Twin::new(gridstep_cell_set_init_checked, CellSet::new())),
            map: Twin::new(gridstep_map_init_checked, AnyMap::Grid(Grid::open())),
            explorer: Twin::new(gridstep_explorer_init_checked, gridstep::Explorer::new()),
        };
        shared.check_set(sets::SetCall::Insert(false, Spot::new((3, 3))));
        Self {
            shared,
            mouse: contest::Mouse::new(),
            racer: mice::Racer::new(),
            weighted: walks::Weighted::new(),
        }
    }

    pub fn check(&mut self, call: Call) {
        let shared = &mut self.shared;
        match call {
            Call::Set(call) => shared.check_set(call),
            Call::Map(call) => shared.check_map(call),
            Call::Load(call) => shared.check_load(call),
            Call::Mouse(call) => self.mouse.check(call, shared),
            Call::Explorer(call) => shared.check_explorer(call),
            Call::Racer(call) => self.racer.check(call, shared),
            Call::Weighted(call) => self.weighted.check(call, shared),
            Call::Ask(question) => shared.check_question(question),
        }
        shared.compare();
    }
}
