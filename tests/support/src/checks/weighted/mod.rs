//! The `weighted` target: `WeightedWalker` against the reference, under any order of calls.
//!
//! The weights may change in mid-search, so a search is judged by the answers that it was given.
//! Its total must be the least when every other cell weighs 1, and its route may enter no other
//! cell. Together these make it right whatever the other cells weigh.

mod script;

pub use script::{Call, Script, Weights};

use super::ShowOnPanic;
use super::convert::{cell, fault, grid_of, pos, set_of};
use super::pace::crawl;
use super::puzzle::Puzzle;
use super::rig::Outcome;
use crate::reference::board::{Board, Cell, Table};
use crate::reference::weighted::{OFFSETS, Tariff, fewest_diagonals, least_cost, step};
use gridstep::{Bearing, Grid, InputError, MovePrices, Pos, WeightedRoute, WeightedWalker};
use std::cell::RefCell;
use std::task::Poll;

/// Returns the outcome of the script's first solve.
#[cfg_attr(fuzzing, inline)]
pub fn check(script: &Script) -> Outcome<u32> {
    let _shown = ShowOnPanic(script);
    match script.walk.is_large() {
        true => crate::at_large_capacity!(script.walk.capacity, play(script)),
        false => crate::at_one_of!(script.walk.capacity, play(script),
            fuzzed: (1, 1, 1) (9, 3, 1) (32, 32, 1),
            always: (20, 20, 1) (40, 65, 3)),
    }
}

pub fn prices_of(Tariff { straight, diagonal }: Tariff) -> MovePrices {
    match diagonal {
        Some(diagonal) => MovePrices::with_diagonals(straight, diagonal),
        None => MovePrices::straight(straight),
    }
}

fn play<const ROWS: usize, const COLS: usize, const WORDS: usize>(script: &Script) -> Outcome<u32> {
    let mut walker = Box::new(WeightedWalker::<ROWS, COLS, WORDS>::new());
    let mut model = Model::new(script);
    let mut grid = grid_of(&model.walk.board);
    check_many_goals(&mut walker, &grid, &model);
    model.call(&mut walker, &mut grid, &Call::Start);
    let first = loop {
        if let Poll::Ready(outcome) = model.resume(&mut walker, &grid, 1) {
            break outcome;
        }
    };
    for call in script.calls.iter().chain([&Call::Read(u8::MAX)]) {
        model.call(&mut walker, &mut grid, call);
    }
    first
}

/// The reference answers for every cell, so the solver is asked for many, and for the dearest in slices.
fn check_many_goals<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    walker: &mut WeightedWalker<ROWS, COLS, WORDS>,
    grid: &Grid<ROWS, COLS, WORDS>,
    model: &Model,
) {
    let (walk, tariff) = (&model.walk, model.tariff);
    let (mut weights, mut floor) = (model.weights.clone(), walk.board.floor_cells());
    for &at in &floor {
        weights[at] = weights[at].max(1);
    }
    let costs = least_cost(&walk.board, &weights, tariff, walk.start.player);
    let weights: &dyn Fn(Pos) -> u8 = &|at| weights[cell(at)];
    let (from, prices) = (pos(walk.start.player), prices_of(tariff));
    floor.sort_by_key(|&at| std::cmp::Reverse(costs[at]));
    let most = (512 / floor.len()).clamp(1, 16);
    for &goal in floor.iter().step_by(floor.len().div_ceil(most)) {
        let total = walker.cost(grid, &weights, from, &set_of(&[goal]), prices);
        assert_eq!(total, as_total(costs[goal]), "to {goal:?}");
    }
    let goals = &floor[..floor.len().div_ceil(1 + walk.pick() % 32)];
    let (least, goals) = (
        goals.iter().filter_map(|&at| costs[at]).min(),
        set_of(goals),
    );
    let total = crawl(
        walker,
        walk.pick(),
        |walker| walker.start(grid, from, &goals, prices),
        |walker, slices| walker.resume(grid, &weights, slices),
    );
    assert_eq!(total, as_total(least), "to the dearest cells");
}

/// The reference's cost, as the crate reports it.
pub fn as_total(cost: Option<u64>) -> Outcome<u32> {
    match cost {
        Some(cost) if cost > u64::from(u32::MAX - 2) => Err(InputError::CostOverflow),
        _ => Ok(cost.map(|cost| cost as u32)),
    }
}

/// A search's input, and the weights that it has been told.
struct Job {
    walk: Puzzle,
    tariff: Tariff,
    told: RefCell<Table<Option<u8>>>,
    /// If the search was turned toward this start: `route_from`, on a copy of the solver as it was then.
    replay: Option<Box<Replay>>,
}

type Replay = dyn Fn(&dyn Fn(Pos) -> u8) -> Outcome<(u32, Vec<Bearing>)>;

fn read_whole<const ROWS: usize, const COLS: usize, const WORDS: usize>(
    route: Outcome<WeightedRoute<'_, ROWS, COLS, WORDS>>,
) -> Outcome<(u32, Vec<Bearing>)> {
    Ok(route?.map(|route| (route.cost(), route.collect())))
}

/// A route that the reference has approved.
struct Answer {
    total: u32,
    steps: Vec<Bearing>,
    /// The start, and the cell after each step.
    cells: Vec<Cell>,
}

enum State {
    Idle,
    Searching,
    NoWay,
    Reading { answer: Answer, read: usize },
}

/// The world as it is now, and what the solver must hold.
struct Model {
    walk: Puzzle,
    weights: Table<u8>,
    tariff: Tariff,
    job: Job,
    /// Whether the job's search was accepted.
    is_begun: bool,
    state: State,
}

impl Job {
    fn new(walk: &Puzzle, tariff: Tariff) -> Self {
        let (told, walk) = (walk.board.table(None).into(), walk.clone());
        Self {
            walk,
            tariff,
            told,
            replay: None,
        }
    }

    fn weights_told(&self) -> Vec<u8> {
        let told = self.told.borrow();
        Vec::from_iter(self.walk.board.cells().filter_map(|cell| told[cell]))
    }

    fn is_tied(&self) -> bool {
        self.tariff.diagonal == Some(self.tariff.straight)
    }

    /// No cost that the search has met is above that of entering each cell that it has weighed.
    fn may_be_near_overflow(&self) -> bool {
        let price = self.tariff.straight.max(self.tariff.diagonal.unwrap_or(0));
        let weight: u64 = self.weights_told().into_iter().map(u64::from).sum();
        !self.is_tied() && weight * u64::from(price) > 4_000_000_000
    }

    fn input_error(&self) -> Option<InputError> {
        let (board, from, goals) = self.parts();
        let bad_goal = || goals.iter().find_map(|&goal| fault(board, goal));
        let bad_cell = fault(board, *from).or_else(bad_goal);
        bad_cell.or(goals.is_empty().then_some(InputError::NoGoals))
    }

    fn parts(&self) -> (&Board, &Cell, &[Cell]) {
        (&self.walk.board, &self.walk.start.player, &self.walk.goals)
    }

    /// The weights that were told, and 1 elsewhere.
    fn lightest(&self) -> Table<u8> {
        let (told, mut weights) = (self.told.borrow(), self.walk.board.table(1));
        for cell in self.walk.board.floor_cells() {
            weights[cell] = told[cell].unwrap_or(1);
        }
        weights
    }

    fn right_total(&self) -> Outcome<u32> {
        let (board, from, goals) = self.parts();
        let weights = self.lightest();
        if let Some(zero) = (board.floor_cells().into_iter()).find(|&cell| weights[cell] == 0) {
            return Err(InputError::ZeroWeight(pos(zero)));
        }
        let costs = least_cost(board, &weights, self.tariff, *from);
        as_total(goals.iter().filter_map(|&goal| costs[goal]).min())
    }

    fn approve(&self, total: u32, steps: Vec<Bearing>) -> Answer {
        let (board, from, goals) = self.parts();
        let (mut at, mut cells, mut paid) = (*from, vec![*from], 0);
        let mut is_left = board.table(false);
        for &bearing in &steps {
            assert!(!goals.contains(&at), "the route passes the goal {at:?}");
            is_left[at] = true;
            let next = step(board, self.tariff, at, OFFSETS[bearing as usize]);
            let (next, price) =
                next.unwrap_or_else(|| panic!("{bearing:?} from {at:?} is illegal"));
            assert_eq!(pos(at).neighbor_at(bearing), Some(pos(next)));
            assert!(!is_left[next], "the route returns to {next:?}");
            paid += price * u64::from(self.told.borrow()[next].expect("a weight was asked for"));
            at = next;
            cells.push(at);
        }
        assert!(goals.contains(&at), "the route ends at {at:?}");
        assert_eq!(paid, u64::from(total), "what the route costs");
        Answer {
            total,
            steps,
            cells,
        }
    }

    /// What a search that is over must have found: the route that one call gives.
    fn answer<const ROWS: usize, const COLS: usize, const WORDS: usize>(&self) -> Outcome<Answer> {
        let (board, from, goals) = self.parts();
        let (grid, lightest) = (grid_of::<ROWS, COLS, WORDS>(board), self.lightest());
        let weights: &dyn Fn(Pos) -> u8 = &|at| lightest[cell(at)];
        let (set, prices) = (set_of(goals), prices_of(self.tariff));
        let mut walker = Box::new(WeightedWalker::new());
        let route = match &self.replay {
            Some(replay) => replay(weights),
            None => read_whole(walker.route(&grid, &weights, pos(*from), &set, prices)),
        };
        let total = route.clone().map(|route| route.map(|(total, _)| total));
        assert_eq!(total, self.right_total(), "the reference is on the right");
        if let (true, Ok(Some((_, steps)))) = (self.is_tied(), &route) {
            let fewest = fewest_diagonals(board, &lightest, *from, goals).unwrap();
            let taken = steps.iter().filter(|step| step.is_diagonal()).count();
            let is_promised = ROWS.max(COLS) <= 64 || fewest < 80;
            assert!(
                taken == fewest || !is_promised,
                "{fewest} diagonals will do"
            );
        }
        Ok(route?.map(|(total, steps)| self.approve(total, steps)))
    }
}

impl Model {
    fn new(script: &Script) -> Self {
        // Of several bad goals, the solver names the first in reading order.
        let mut walk = script.walk.clone();
        walk.goals.sort();
        Self {
            walk,
            weights: script.weights.table(&script.walk.board),
            tariff: script.tariff,
            job: Job::new(&script.walk, script.tariff),
            is_begun: false,
            state: State::Idle,
        }
    }

    /// Lends `call` the function for the weights. It is of one type, so the search is compiled once.
    fn weighing<T>(&self, most_asked: usize, call: impl FnOnce(&dyn Fn(Pos) -> u8) -> T) -> T {
        let asked = std::cell::Cell::new(0);
        call(&|at| {
            asked.set(asked.get() + 1);
            assert!(
                asked.get() <= most_asked,
                "one call asks for too many weights"
            );
            assert!(
                matches!(self.state, State::Searching),
                "no search needs {at}"
            );
            assert!(self.job.walk.board.is_floor(cell(at)), "{at} is no floor");
            let weight = self.weights[cell(at)];
            let before = self.job.told.borrow_mut()[cell(at)].replace(weight);
            assert_eq!(before, None, "{at} is asked about twice");
            weight
        })
    }

    fn begin(&mut self) -> Result<(), InputError> {
        self.job = Job::new(&self.walk, self.tariff);
        let error = self.job.input_error();
        self.is_begun = error.is_none();
        self.state = error.map_or(State::Searching, |_| State::Idle);
        error.map_or(Ok(()), Err)
    }

    /// Turns the job toward a new start, as `walker` is about to.
    fn begin_from<const ROWS: usize, const COLS: usize, const WORDS: usize>(
        &mut self,
        walker: &WeightedWalker<ROWS, COLS, WORDS>,
        grid: &Grid<ROWS, COLS, WORDS>,
        from: Cell,
    ) -> Result<(), InputError> {
        let (job, gone) = (&mut self.job, InputError::NothingToRead);
        (self.walk.start.player, self.state) = (from, State::Idle);
        let (walker, grid) = (Box::new(walker.clone()), grid.clone());
        let refuses = || walker.clone().start_from(&grid, pos(from)) == Err(gone);
        if !self.is_begun
            || job.weights_told().contains(&0)
            || job.may_be_near_overflow() && refuses()
        {
            return Err(gone);
        }
        if job.walk.board != self.walk.board {
            return Err(InputError::MapChanged(pos(from)));
        }
        fault(&job.walk.board, from).map_or(Ok(()), Err)?;
        (job.walk.start.player, self.state) = (from, State::Searching);
        job.replay = Some(Box::new(move |weights| {
            read_whole(walker.clone().route_from(&grid, &weights, pos(from)))
        }));
        Ok(())
    }

    /// The total, now that any search is over.
    fn finish<const ROWS: usize, const COLS: usize, const WORDS: usize>(&mut self) -> Outcome<u32> {
        if let State::Searching = self.state {
            self.state = State::Idle;
            let answer = self.job.answer::<ROWS, COLS, WORDS>()?;
            self.state = answer.map_or(State::NoWay, |answer| State::Reading { answer, read: 0 });
        }
        match &self.state {
            State::Reading { answer, .. } => Ok(Some(answer.total)),
            State::NoWay => Ok(None),
            State::Idle | State::Searching => Err(InputError::NothingToRead),
        }
    }

    fn next_move(&mut self) -> Outcome<Bearing> {
        let State::Reading { answer, read } = &mut self.state else {
            return Err(InputError::NothingToRead);
        };
        let (at, Some(&bearing)) = (answer.cells[*read], answer.steps.get(*read)) else {
            return Ok(None);
        };
        *read += 1;
        let offset = OFFSETS[bearing as usize];
        if step(&self.walk.board, self.job.tariff, at, offset).is_none() {
            self.state = State::Idle;
            return Err(InputError::MapChanged(pos(at)));
        }
        Ok(Some(bearing))
    }

    fn resume<const ROWS: usize, const COLS: usize, const WORDS: usize>(
        &mut self,
        walker: &mut WeightedWalker<ROWS, COLS, WORDS>,
        grid: &Grid<ROWS, COLS, WORDS>,
        slices: u16,
    ) -> Poll<Outcome<u32>> {
        let most_asked = 2 * usize::from(slices);
        let outcome =
            match self.weighing(most_asked, |weights| walker.resume(grid, &weights, slices)) {
                Ok(Poll::Pending) => {
                    // The search may be over, with its first run still to read.
                    if walker.end().is_some() {
                        assert!(matches!(self.finish::<ROWS, COLS, WORDS>(), Ok(Some(_))));
                    }
                    return Poll::Pending;
                }
                Ok(Poll::Ready(total)) => Ok(total),
                Err(error) => Err(error),
            };
        assert_eq!(outcome, self.finish::<ROWS, COLS, WORDS>(), "resume");
        Poll::Ready(outcome)
    }

    fn call<const ROWS: usize, const COLS: usize, const WORDS: usize>(
        &mut self,
        walker: &mut WeightedWalker<ROWS, COLS, WORDS>,
        grid: &mut Grid<ROWS, COLS, WORDS>,
        call: &Call,
    ) {
        let (from, goals) = (pos(self.walk.start.player), set_of(&self.walk.goals));
        let (prices, any) = (prices_of(self.tariff), usize::MAX);
        match *call {
            Call::Cost => {
                let begun = self.begin();
                let total = self.weighing(any, |weights| {
                    walker.cost(grid, &weights, from, &goals, prices)
                });
                assert_eq!(total, begun.and_then(|()| self.job.right_total()), "cost");
                self.state = State::Idle;
            }
            Call::Route(count) | Call::RouteFrom(_, count) => {
                let begun = match *call {
                    Call::RouteFrom(unit, _) => self.begin_from(walker, grid, unit),
                    _ => self.begin(),
                };
                let route = self.weighing(any, |weights| match *call {
                    Call::RouteFrom(unit, _) => walker.route_from(grid, &weights, pos(unit)),
                    _ => walker.route(grid, &weights, from, &goals, prices),
                });
                let right = begun.and_then(|()| self.finish::<ROWS, COLS, WORDS>());
                let total = route
                    .as_ref()
                    .map(|route| route.as_ref().map(|route| route.cost()));
                assert_eq!(total.map_err(|&error| error), right, "route");
                if let Ok(Some(mut route)) = route {
                    for _ in 0..count {
                        let (answer, read) = self.reading().expect("a route");
                        let left = answer.steps.len() - read;
                        assert_eq!((route.len(), route.size_hint()), (left, (left, Some(left))));
                        assert_eq!(Ok(route.next()), self.next_move());
                    }
                }
            }
            Call::Start => assert_eq!(walker.start(grid, from, &goals, prices), self.begin()),
            Call::StartFrom(unit) => {
                let begun = self.begin_from(walker, grid, unit);
                assert_eq!(walker.start_from(grid, pos(unit)), begun, "start_from");
            }
            Call::Resume(slices) => drop(self.resume(walker, grid, slices)),
            Call::Read(count) => {
                for _ in 0..count {
                    let next = self.weighing(any, |weights| walker.next_move(grid, &weights));
                    let right = self
                        .finish::<ROWS, COLS, WORDS>()
                        .and_then(|_| self.next_move());
                    assert_eq!(next, right, "next_move");
                }
            }
            Call::Rewind => {
                walker.rewind();
                if let State::Reading { read, .. } = &mut self.state {
                    *read = 0;
                }
            }
            Call::Toggle(cell) => *grid = grid_of(self.toggled(cell)),
            Call::ToggleNearby(which) => *grid = grid_of(self.toggled(self.near_robot(which))),
            Call::Reweigh(ref weights) => self.weights = weights.table(&self.walk.board),
            Call::Reprice(tariff) => self.tariff = tariff,
            Call::MoveRobot(cell) => self.walk.start.player = cell,
            Call::Goals((top, left), (bottom, right)) => {
                let (rows, cols) = (top..=bottom, left..=right);
                self.walk.goals = self.walk.board.floor_cells();
                (self.walk.goals).retain(|(row, col)| rows.contains(row) && cols.contains(col));
            }
        }
        let end = self.reading().and_then(|(answer, _)| answer.cells.last());
        assert_eq!(
            walker.end().map(cell).as_ref(),
            end,
            "the end after {call:?}"
        );
    }

    fn reading(&self) -> Option<(&Answer, usize)> {
        match &self.state {
            State::Reading { answer, read } => Some((answer, *read)),
            _ => None,
        }
    }

    fn toggled(&mut self, cell: Cell) -> &Board {
        self.walk.board.floor[cell] ^= true;
        &self.walk.board
    }

    /// One of the three by three cells round the robot, as far as they are on the board.
    fn near_robot(&self, which: u8) -> Cell {
        let on_route = self.reading().map(|(answer, read)| answer.cells[read]);
        let (row, col) = on_route.unwrap_or(self.walk.start.player);
        let (rows, cols) = self.walk.board.size();
        let shift = |line, by: u8, lines| usize::clamp(line + usize::from(by % 3), 1, lines) - 1;
        (shift(row, which, rows), shift(col, which / 3, cols))
    }
}
