//! Solvers live in statics, and give their answers one step a call, whatever happens in between.

use crate::puzzle;
use gridstep::Direction::{Down, Right};
use gridstep::{
    BoxTask, CellSet, Costs, DistanceField, Grid, HeadingPusher, HeadingWalker, InputError, Pos,
    Pose, Pusher, Step, Walker,
};
use std::sync::Mutex;
use support::checks::rig::{Solver, rig_for};

/// ```text
/// S.B.T
/// ```
const HALL: Grid = match Grid::new(1, 5) {
    Ok(grid) => grid,
    Err(_) => panic!(),
};
const TASK: BoxTask = BoxTask {
    player: Pos::new(0, 0),
    box_at: Pos::new(0, 2),
    target: Pos::new(0, 4),
};
const COSTS: Costs = Costs::new(1, 10, 100);
const PLAN: [Step; 3] = [Step::Walk(Right), Step::Push(Right), Step::Push(Right)];

fn goals() -> CellSet {
    CellSet::of(&[TASK.target]).unwrap()
}

#[test]
fn a_route_in_a_static_keeps_its_place_between_borrows() {
    static WALKER: Mutex<Walker> = Mutex::new(Walker::new());
    let mut walker = WALKER.lock().unwrap();
    let mut route = walker
        .route(&HALL, TASK.player, TASK.target)
        .unwrap()
        .unwrap();
    assert_eq!(
        (route.moves(), route.len(), route.size_hint()),
        (4, 4, (4, Some(4)))
    );
    assert_eq!(route.next(), Some(Right));
    assert_eq!(
        (route.moves(), route.len(), route.size_hint()),
        (4, 3, (3, Some(3)))
    );
    assert!(format!("{route:?}").starts_with("Route"));

    let mut copy = walker.clone();
    for reader in [&mut *walker, &mut copy] {
        let rest = [(); 5].map(|()| reader.next_move(&HALL).unwrap());
        assert_eq!(rest, [Some(Right), Some(Right), Some(Right), None, None]);
    }
}

#[test]
fn the_other_solvers_live_in_statics_too() {
    static PUSHER: Mutex<Pusher> = Mutex::new(Pusher::new());
    static HEADING_WALKER: Mutex<HeadingWalker> = Mutex::new(HeadingWalker::new());
    static HEADING_PUSHER: Mutex<HeadingPusher> = Mutex::new(HeadingPusher::new());
    static FIELD: Mutex<DistanceField> = Mutex::new(DistanceField::new());

    let mut pusher = PUSHER.lock().unwrap();
    let mut plan = pusher.plan(&HALL, TASK).unwrap().unwrap();
    assert!(format!("{plan:?}").starts_with("Plan"));
    assert!(plan.by_ref().eq(PLAN));
    assert_eq!((plan.next(), plan.pushes()), (None, 2));

    let mut walker = HEADING_WALKER.lock().unwrap();
    let route = walker.route(&HALL, TASK.player, Some(Down), &goals(), COSTS);
    let mut route = route.unwrap().unwrap();
    assert!(format!("{route:?}").starts_with("HeadingRoute"));
    assert!(route.by_ref().eq([Right; 4]));
    assert_eq!((route.next(), route.cost()), (None, 104));

    let mut pusher = HEADING_PUSHER.lock().unwrap();
    let mut plan = pusher
        .plan(&HALL, TASK, Some(Down), COSTS)
        .unwrap()
        .unwrap();
    assert!(format!("{plan:?}").starts_with("HeadingPlan"));
    assert!(plan.by_ref().eq(PLAN));
    assert_eq!((plan.next(), plan.cost()), (None, 121));

    let mut field = FIELD.lock().unwrap();
    field.fill(&HALL, &goals()).unwrap();
    assert_eq!(field.moves(TASK.player), Ok(Some(4)));
}

#[test]
fn a_default_solver_has_nothing_to_read_and_prints_its_name() {
    macro_rules! check {
        ($($solver:ident . $next:ident ( $($argument:expr),* );)*) => {$(
            let error = <$solver>::default().$next(&HALL $(, $argument)*).err();
            assert_eq!(error, Some(InputError::NothingToRead));
            assert!(format!("{:?}", <$solver>::default()).starts_with(stringify!($solver)));
        )*};
    }
    check! {
        Walker.next_move();
        Pusher.next_step();
        HeadingWalker.next_move();
        HeadingPusher.next_step();
        DistanceField.next_move(Pose::new(TASK.player, Right));
    }
}

#[test]
fn a_count_ends_the_route_before_it() {
    for puzzle in [puzzle("S..T"), puzzle("S.B.T")] {
        for solver in Solver::suited_to(&puzzle) {
            let mut rig = rig_for(&puzzle);
            rig.open(solver, &puzzle, 1).unwrap().unwrap();
            rig.count(solver, &puzzle).unwrap();
            assert_eq!(
                rig.next(solver),
                Err(InputError::NothingToRead),
                "{solver:?}"
            );
        }
    }
}

/// Solves `before`, and reads on `after`, where no way is left: at most `legal` steps, then an error.
fn assert_stopped(before: &str, after: &str, legal: u8) {
    let before = puzzle(before);
    for solver in Solver::suited_to(&before) {
        let mut rig = rig_for(&before);
        rig.open(solver, &before, 0).unwrap().unwrap();
        rig.load(&puzzle(after));
        let mut at = Pos::new(0, 0);
        let end = loop {
            match rig.next(solver) {
                Ok(Some(step)) if step.direction() == Right && at.col < legal => at.col += 1,
                end => break end,
            }
        };
        assert_eq!(
            end,
            Err(InputError::MapChanged(at)),
            "{solver:?} on {after}"
        );
        rig.load(&before);
        assert_eq!(
            rig.next(solver),
            Err(InputError::NothingToRead),
            "{solver:?}"
        );
    }
}

#[test]
fn a_new_wall_stops_the_reading_before_it() {
    assert_stopped("S...T", "S.#.T", 1);
    assert_stopped("S...T", "S.T", 2);
    assert_stopped("S...B.T", "S.#.B.T", 1);
    assert_stopped("SB..T", "SB.#T", 1);
    assert_stopped("SB..T", "SBT", 1);
    assert_stopped("+-+-+-+\n|S   T|\n+-+-+-+", "+-+-+-+\n|S  |T|\n+-+-+-+", 1);
}

#[test]
fn a_stale_field_does_not_lead_into_a_new_wall() {
    let (mut field, mut hall): (DistanceField, _) = (DistanceField::new(), HALL);
    field.fill(&hall, &goals()).unwrap();
    hall.set_wall(Pos::new(0, 1)).unwrap();
    let next_move = field.next_move(&hall, Pose::new(TASK.player, Right));
    assert_eq!(next_move, Err(InputError::MapChanged(TASK.player)));
}

/// The field masks its indices where the number of cells is a power of two, and only there.
#[test]
fn a_field_fills_a_capacity_of_any_shape() {
    fn check<const ROWS: usize, const COLS: usize>() {
        let (mut field, corner) = (DistanceField::new(), Pos::new(0, 0));
        let grid = Grid::<ROWS, COLS>::new(ROWS as u8, COLS as u8).unwrap();
        field.fill(&grid, &CellSet::of(&[corner]).unwrap()).unwrap();
        for pos in grid.floor().iter() {
            assert_eq!(field.moves(pos), Ok(Some((pos.row + pos.col).into())));
        }
    }
    check::<3, 5>();
    check::<2, 8>();
    check::<12, 20>();
}
