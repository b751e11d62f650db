//! Sets, records, mice and weights: each C struct beside a Rust twin that gets the same calls.
//! Other targets hold the twins to the references, so what is checked here is the boundary.

mod mice;
mod sets;
mod walks;

use crate::calls::Owned;
use crate::input::{Below, Heading, Spot};
use arbitrary::Arbitrary;
use gridstep::{CellSet, Direction, Grid, InputError, Maze, Pos, Unknown, Wall};
use gridstep_c::*;
use std::fmt::Debug;
use std::task::Poll;

#[derive(Debug, Arbitrary)]
pub enum Call {
    Set(sets::SetCall),
    Map(sets::MapCall),
    Load(sets::Load),
    Explorer(mice::ExplorerCall),
    Racer(mice::RacerCall),
    Weighted(walks::WeightedCall),
    Ask(walks::Question),
}

/// A value, or the status that C must give in its place.
type Wanted<T = ()> = Result<T, Status>;

#[derive(Debug, PartialEq)]
struct Status(gridstep_status);

const BAD_VALUE: Status = Status(GRIDSTEP_ERROR_BAD_VALUE);
const NO_ROUTE: Status = Status(GRIDSTEP_NO_ROUTE);
const DONE: Status = Status(GRIDSTEP_DONE);
const NOTHING_TO_READ: Status = Status(GRIDSTEP_ERROR_NOTHING_TO_READ);
const WRONG_MAP: Status = Status(GRIDSTEP_ERROR_WRONG_MAP);

impl From<InputError> for Status {
    fn from(error: InputError) -> Self {
        Self(match error {
            InputError::OffMap(_) => GRIDSTEP_ERROR_OFF_MAP,
            InputError::OnWall(_) => GRIDSTEP_ERROR_ON_WALL,
            InputError::PlayerOnBox(_) => GRIDSTEP_ERROR_PLAYER_ON_BOX,
            InputError::OuterWall(..) => GRIDSTEP_ERROR_OUTER_WALL,
            InputError::NoGoals => GRIDSTEP_ERROR_NO_GOALS,
            InputError::BadSize { .. } => GRIDSTEP_ERROR_BAD_SIZE,
            InputError::MapChanged(_) => GRIDSTEP_ERROR_MAP_CHANGED,
            InputError::NothingToRead => GRIDSTEP_ERROR_NOTHING_TO_READ,
            InputError::ZeroWeight(_) => GRIDSTEP_ERROR_ZERO_WEIGHT,
            InputError::CostOverflow => GRIDSTEP_ERROR_COST_OVERFLOW,
            other => panic!("no call here can give {other}"),
        })
    }
}

/// Checks a call that has no output, and says whether it went well.
#[track_caller]
fn same(status: gridstep_status, twin: impl FnOnce() -> Wanted) -> bool {
    gives(|_| status, twin)
}

/// Checks a call with one output, which a failure must leave alone.
#[track_caller]
fn gives<T: Default + Debug + PartialEq>(
    call: impl FnOnce(&mut T) -> gridstep_status,
    twin: impl FnOnce() -> Wanted<T>,
) -> bool {
    let mut output = T::default();
    let status = call(&mut output);
    let wanted = twin().map_or_else(|Status(it)| (it, T::default()), |it| (GRIDSTEP_OK, it));
    assert_eq!((status, output), wanted);
    status == GRIDSTEP_OK
}

/// Checks a call that fills a buffer of `capacity` items.
#[track_caller]
fn fills<T: Clone + Default + Debug + PartialEq>(
    capacity: u8,
    call: impl FnOnce(*mut T, usize, &mut usize) -> gridstep_status,
    twin: impl FnOnce() -> Wanted<Vec<T>>,
) {
    let (mut buffer, mut length) = (vec![T::default(); capacity.into()], usize::MAX);
    let status = call(buffer.as_mut_ptr(), buffer.len(), &mut length);
    match twin() {
        Ok(items) => {
            let fits = items.len() <= buffer.len();
            let wanted = [GRIDSTEP_ERROR_BUFFER_TOO_SHORT, GRIDSTEP_OK][usize::from(fits)];
            assert_eq!((status, length), (wanted, items.len()));
            assert!(buffer.iter().zip(&items).all(|(got, item)| got == item));
        }
        Err(Status(wanted)) => assert_eq!((status, length), (wanted, 0)),
    }
}

fn one_of<T: Copy, const N: u8>(values: &[T], index: Below<N>) -> Wanted<T> {
    values.get(usize::from(index.0)).copied().ok_or(BAD_VALUE)
}

fn direction(index: Below<4>) -> Wanted<Direction> {
    use Direction::*;
    one_of(&[Up, Right, Down, Left], index)
}

fn heading(heading: Heading) -> Wanted<Option<Direction>> {
    let is_given = heading.get() != GRIDSTEP_ANY_HEADING;
    is_given
        .then(|| direction(Below(heading.get())))
        .transpose()
}

const WALLS: [Wall; 3] = [Wall::Open, Wall::Closed, Wall::Unknown];

fn unknown(index: Below<2>) -> Wanted<Unknown> {
    one_of(&[Unknown::Open, Unknown::Closed], index)
}

fn pos(spot: Spot) -> Pos {
    spot.pos().into()
}

fn ready<T>(progress: Poll<T>) -> Wanted<T> {
    match progress {
        Poll::Ready(outcome) => Ok(outcome),
        Poll::Pending => Err(Status(GRIDSTEP_PENDING)),
    }
}

fn step(from: Pos, way: Direction) -> gridstep_step {
    gridstep_step {
        direction: way as u8,
        push: false,
        pos: from.neighbor(way).unwrap().into(),
    }
}

/// A struct for C, and what it must hold.
struct Twin<C, R> {
    memory: Owned<C>,
    rust: R,
}

impl<C, R> Twin<C, R> {
    fn new(init: unsafe extern "C" fn(*mut C, usize, u32) -> gridstep_status, rust: R) -> Self {
        let mut memory = Owned::painted(0x5A);
        memory.init(init);
        Self { memory, rust }
    }

    fn split(&mut self) -> (*mut C, &mut R) {
        (self.memory.pointer(), &mut self.rust)
    }
}

#[allow(clippy::large_enum_variant)]
#[derive(Clone)]
enum AnyMap {
    Grid(Grid),
    Maze(Maze),
}

impl AnyMap {
    fn grid(&self) -> Wanted<&Grid> {
        match self {
            Self::Grid(grid) => Ok(grid),
            Self::Maze(_) => Err(WRONG_MAP),
        }
    }
}

/// Evaluates `$body` with `$map` bound to the grid, or to a view of the maze.
macro_rules! viewed {
    ($map:ident, $unknown:expr => $body:expr) => {
        match (&*$map, $unknown) {
            (AnyMap::Grid($map), _) => $body,
            (AnyMap::Maze(maze), unknown) => {
                let $map = &maze.view(unknown);
                $body
            }
        }
    };
}
use viewed;

/// What all the calls share. The solvers' calls read the first set, and write the second.
struct Shared {
    sets: [Twin<gridstep_cell_set, CellSet>; 2],
    map: Twin<gridstep_map, AnyMap>,
    explorer: Twin<gridstep_explorer, gridstep::Explorer>,
}

pub struct Twins {
    shared: Shared,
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
            Call::Explorer(call) => shared.check_explorer(call),
            Call::Racer(call) => self.racer.check(call, shared),
            Call::Weighted(call) => self.weighted.check(call, shared),
            Call::Ask(question) => shared.check_question(question),
        }
        shared.compare();
    }
}
