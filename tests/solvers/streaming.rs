//! Solvers live in statics, and give their answers one step a call, whatever happens in between.

use gridstep::Direction::{Down, Right};
use gridstep::{
    BoxTask, CellSet, Costs, DistanceField, Grid, HeadingPusher, HeadingWalker, InputError, Pos,
    Pose, Pusher, Step, Walker,
};
use std::sync::Mutex;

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
    assert!(format!("{route:?}").starts_with("Steps"));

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
    assert!(plan.by_ref().eq(PLAN));
    assert_eq!((plan.next(), plan.pushes()), (None, 2));

    let mut walker = HEADING_WALKER.lock().unwrap();
    let route = walker.route(&HALL, TASK.player, Some(Down), &goals(), COSTS);
    let mut route = route.unwrap().unwrap();
    assert!(route.by_ref().eq([Right; 4]));
    assert_eq!((route.next(), route.cost()), (None, 104));

    let mut pusher = HEADING_PUSHER.lock().unwrap();
    let mut plan = pusher
        .plan(&HALL, TASK, Some(Down), COSTS)
        .unwrap()
        .unwrap();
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
fn a_stale_field_does_not_lead_into_a_new_wall() {
    let (mut field, mut hall): (DistanceField, _) = (DistanceField::new(), HALL);
    field.fill(&hall, &goals()).unwrap();
    hall.set_wall(Pos::new(0, 1)).unwrap();
    let next_move = field.next_move(&hall, Pose::new(TASK.player, Right));
    assert_eq!(next_move, Err(InputError::MapChanged(TASK.player)));
}
