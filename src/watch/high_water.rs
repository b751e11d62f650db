//! The most that each counter, label, key, index and queue has held, beside its proven limit.
//!
//! A number that is right until it grows large takes no branch of its own, so edge coverage cannot
//! see it. The crate's fuzz targets turn these marks into coverage. Only a build for fuzzing sets them.

use crate::maps::{MAX_SIDE, MAX_SMALL_SIDE};
use crate::row::words;
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

const SIDE: u32 = MAX_SIDE as u32;
const SMALL_SIDE: u32 = MAX_SMALL_SIDE as u32;
const SMALL_CELLS: u32 = SMALL_SIDE * SMALL_SIDE;
const PRICE: u32 = u16::MAX as u32;
/// A shortest route never lies beside itself, so two sides of each of its cells face the rim or a
/// cell that it leaves out, and such a cell has only four.
const LONGEST_ROUTE: u32 = (2 * SIDE * SIDE + 2 * SIDE - 1) / 3 - 1;

pub struct Mark {
    pub name: &'static str,
    pub limit: u32,
    most: AtomicU32,
}

impl Mark {
    /// Fuzz targets have one thread, so no other can come between the two accesses.
    #[inline]
    pub fn raise(&self, value: impl TryInto<u32>) {
        let value = value.try_into().unwrap_or(u32::MAX);
        self.most.store(self.most.load(Relaxed).max(value), Relaxed);
    }

    /// The most since the last call.
    pub fn take(&self) -> u32 {
        let most = self.most.load(Relaxed);
        self.most.store(0, Relaxed);
        most
    }
}

macro_rules! marks {
    ($($mark:ident: $name:literal <= $limit:expr,)*) => {
        $(pub static $mark: Mark = Mark { name: $name, limit: $limit, most: AtomicU32::new(0) };)*
        pub static ALL: &[&Mark] = &[$(&$mark),*];
    };
}

marks! {
    RUN_STEPS: "Any solver: steps in a straight run" <= SIDE - 1,
    WALK_MOVES: "Walker: moves" <= LONGEST_ROUTE,
    WALK_LEVEL: "Walker: detours" <= LONGEST_ROUTE / 2 + SIDE,
    WALK_DUE: "Walker: rows in a deque" <= SIDE,
    WALK_ARROWS: "Walker: moves written into a maze" <= SMALL_CELLS - 1,
    WAVE_LEVEL: "Walker: levels of a wave" <= LONGEST_ROUTE + 1,
    FIELD_DISTANCE: "DistanceField: distance" <= LONGEST_ROUTE,
    FIELD_LINK: "DistanceField: link to a cell" <= SIDE * SIDE - 1,
    HEADING_LIST: "HeadingWalker: settled states" <= 2 * (SMALL_CELLS - 2),
    HEADING_KEY: "HeadingWalker: key" <= (2 * SMALL_CELLS + 2 * SMALL_SIDE) * PRICE,
    HEADING_LAG: "HeadingWalker: a scanner's lag in keys" <= 2 * PRICE,
    HEADING_SLACK: "HeadingWalker: the goals' slack" <= 2 * (SMALL_SIDE - 1) * PRICE,
    WEIGHTED_COST: "WeightedWalker: cost" <= u32::MAX - 2,
    WEIGHTED_ESTIMATE: "WeightedWalker: estimate" <= 2 * (SIDE - 1) * PRICE,
    WEIGHTED_DUE: "WeightedWalker: cells in the deque" <= SIDE,
    WEIGHTED_STRIP: "WeightedWalker: strip" <= SIDE * words(MAX_SIDE) as u32 - 1,
    WEIGHTED_MOVES: "WeightedWalker: moves" <= SIDE * SIDE - 1,
    PUSH_LEVEL: "Pusher: detours" <= SMALL_CELLS + SMALL_SIDE,
    PUSH_ROWS: "Pushers: rows in the deque" <= SMALL_SIDE,
    PRICED_PUSH_KEY: "HeadingPusher: key" <= u32::MAX - 1,
    PRICED_PUSH_ROUNDS: "HeadingPusher: rounds of bends" <= 16,
    EXPLORER_QUEUE: "Explorer: cells in the queue" <= SMALL_CELLS,
    EXPLORER_GOALS: "Explorer: goals" <= SMALL_CELLS,
    EXPLORER_STALE: "Explorer: stale cells" <= 4,
    EXPLORER_MOVES: "Explorer: moves" <= SMALL_CELLS - 1,
    MOUSE_UNPROVEN: "Mouse: unproven passages of a route" <= SMALL_CELLS - 1,
    RACE_TIME: "Racer: time" <= SMALL_CELLS * PRICE,
    RACE_SPAN: "Racer: an open key above the least" <= 2 * PRICE,
    RACE_SLOWING: "Racer: what a longer stretch can lose" <= 2 * SMALL_SIDE * PRICE,
    RACE_STATE: "Racer: state" <= 16 * SMALL_CELLS - 1,
    RACE_STRETCHES: "Racer: stretches in the deque" <= 8,
    RACE_STRAIGHT: "Racer: cells of a straight" <= SMALL_SIDE,
    RACE_DIAGONAL: "Racer: cells of a diagonal" <= 2 * SMALL_SIDE - 1,
    GRAPH_MOVES: "Graph: moves" <= 1023,
    GRAPH_QUEUE: "Graph: nodes in the deque" <= 1023,
    GRAPH_EDGES: "Graph: edges" <= 32_767,
    // The code for these is `const`, and so cannot set a mark. Their checks do.
    FOOTPRINT_RADIUS: "Footprint: radius" <= u8::MAX as u32,
    RECORD_BYTES: "Packed form: bytes" <= 8172,
}
