//! What the host and the benchmark firmware say to each other.
//!
//! The host writes a [`Request`] and a puzzle to the chip's standard input. The chip writes back a
//! [`Reply`] and its details. Both ends are taken to be little-endian.

use bytemuck::{Pod, Zeroable};

/// What a probe computes, and so which puzzles it takes and how its reply is checked.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Problem {
    Walk,
    Push,
    PushWithTurns,
    WalkWithTurns,
    Field,
    MazeWalkWithTurns,
    MazeField,
}

impl Problem {
    pub fn is_in_maze(self) -> bool {
        matches!(self, Self::MazeWalkWithTurns | Self::MazeField)
    }
}

/// Whose code a probe runs, and what it sends back beside the answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Baseline,
    Answer,
    /// The details are the steps, as directions from 0 to 3.
    Steps,
}

macro_rules! probes {
    ($($probe:ident: $name:literal, $title:literal, $problem:ident, $role:ident;)*) => {
        /// One way to solve one problem: a row of the benchmark.
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Probe { $($probe),* }

        impl Probe {
            pub const ALL: &[Self] = &[$(Self::$probe),*];

            /// Its name on the command line and in the budgets.
            pub fn name(self) -> &'static str {
                match self { $(Self::$probe => $name),* }
            }

            /// Its name in tables.
            pub fn title(self) -> &'static str {
                match self { $(Self::$probe => $title),* }
            }

            pub fn problem(self) -> Problem {
                match self { $(Self::$probe => Problem::$problem),* }
            }

            pub fn role(self) -> Role {
                match self { $(Self::$probe => Role::$role),* }
            }
        }
    };
}

probes! {
    WalkerMoves: "walker-moves", "Walker::moves", Walk, Answer;
    WalkerRoute: "walker-route", "Walker::route", Walk, Steps;
    GraphMoves: "graph-moves", "Graph::set_map, moves", Walk, Answer;
    QueueBfs: "queue-bfs", "queue_bfs", Walk, Baseline;
    PusherPushes: "pusher-pushes", "Pusher::pushes", Push, Answer;
    PusherPlan: "pusher-plan", "Pusher::plan", Push, Steps;
    Biconnected: "biconnected", "biconnected", Push, Baseline;
    PairBfs: "pair-bfs", "pair_bfs", Push, Baseline;
    HeadingPusherCost: "heading-pusher-cost", "HeadingPusher::cost", PushWithTurns, Answer;
    HeadingPusherPlan: "heading-pusher-plan", "HeadingPusher::plan", PushWithTurns, Steps;
    FullDijkstra: "full-dijkstra", "full_dijkstra", PushWithTurns, Baseline;
    GridHeadingWalker: "grid-heading-walker", "HeadingWalker::route", WalkWithTurns, Steps;
    GridField: "grid-field", "DistanceField::fill", Field, Answer;
    HeadingWalkerCost: "heading-walker-cost", "HeadingWalker::cost", MazeWalkWithTurns, Answer;
    HeadingWalkerRoute: "heading-walker-route", "HeadingWalker::route", MazeWalkWithTurns, Steps;
    HeapDijkstra: "heap-dijkstra", "heap_dijkstra", MazeWalkWithTurns, Baseline;
    FieldFill: "field-fill", "DistanceField::fill", MazeField, Answer;
    QueueFlood: "queue-flood", "queue_flood", MazeField, Baseline;
}

/// The answer when there is no way.
pub const NO_WAY: u32 = u32::MAX;

/// A field's details are the distances of all cells, row by row, with this for walls and for
/// cells that are cut off.
pub const NO_DISTANCE: u16 = u16::MAX;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Request {
    /// An index into [`Probe::ALL`].
    pub probe: u32,
    /// How much of the stack to paint and search for the high-water mark.
    pub painted_bytes: u32,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Reply {
    pub answer: u32,
    pub instructions: u32,
    pub stack_bytes: u32,
    /// How many `u16` follow.
    pub details: u32,
}
