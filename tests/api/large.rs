//! Large maps, and whole sets of cells.

use crate::{END, LANE, Outcome, START, TASK};
use gridstep::Direction::Right;
use gridstep::formats::{Picture, Puzzle};
use gridstep::{
    BoxTask, CellSet, Cells, Costs, DistanceField, Footprint, Graph, Grid, InputError, Map, Pos,
    Route, Step, Walker, grid, words,
};

type Wide = Grid<2, 40, { words(40) }>;

#[test]
fn wide_types() -> Outcome {
    static HALL: Wide = Grid::open();
    fn width(map: &impl Map<2, 40, 2>) -> u8 {
        map.cols()
    }
    assert_eq!(width(&HALL), 40);
    let mut walker: Walker<2, 40, 2> = Walker::new();
    let route: Option<Route<'_, 2, 40, Wide, 2>> = walker.route(&HALL, START, Pos::new(1, 39))?;
    assert_eq!(route.unwrap().moves(), 40);
    let mut field: DistanceField<2, 40, 2> = DistanceField::new();
    field.fill(&HALL, &CellSet::<2, 40, 2>::of(&[Pos::new(1, 39)])?)?;
    assert_eq!(field.moves(START)?, Some(40));
    Ok(())
}

#[test]
fn wide_forms_of_functions() -> Outcome {
    const WIDE: Wide = grid!("....");
    let Puzzle::<2, 40, 2> { grid, .. } = Puzzle::read_rows(b"S.BT")?;
    assert_eq!(grid, WIDE);
    assert_eq!(Puzzle::read_typed(b"S,.,B,T")?.grid, WIDE);
    assert_eq!(Wide::read_occupancy(b"0 0 0 0")?, WIDE);
    assert_eq!(
        Wide::read_movingai(b"type octile\nheight 1\nwidth 4\nmap\n....")?,
        WIDE
    );
    let picture: Picture<'_, 2, 40, 2> = grid.picture();
    assert_eq!(picture.route(START, [Right; 3]).to_string(), "S>>T\n");

    assert_eq!(grid.replay_route(START, [Right; 3])?, END);
    let end: BoxTask = grid.replay_plan(TASK, [Step::Walk(Right), Step::Push(Right)])?;
    assert_eq!(end.box_at, END);
    let mut graph = Graph::<4, 3>::new();
    graph.set_grid::<2, 40, 2>(&grid)?;
    assert_eq!(graph.moves(0, 3)?, Some(3));
    Ok(())
}

#[test]
fn sets() -> Outcome {
    const FLOOR: &CellSet = LANE.floor();
    const NEAR: CellSet = LANE.walls().union(FLOOR).grown(Footprint::Diamond(1));
    const BESIDE: CellSet = NEAR.difference(FLOOR).intersection(&NEAR);
    assert_eq!(BESIDE.len(), 5);
    assert_eq!(BESIDE.nearest(START), Some(Pos::new(1, 0)));

    let mut set = BESIDE;
    set |= FLOOR;
    set &= &NEAR;
    set -= &BESIDE;
    let borrowed: Cells<&CellSet> = (&set).into_iter();
    let owned: Cells<CellSet, 20, 20, 1> = set.clone().into_iter();
    assert!(borrowed.eq(owned));
    assert_eq!(Grid::from_floor(1, 4, &set)?, LANE);
    set.clear();
    assert!(set.is_empty());
    Ok(())
}

#[test]
fn margins() {
    const CLEAR: Grid<7> = Grid::open().with_margin(Footprint::Round(3));
    assert_eq!(CLEAR, Grid::open().with_margin(Footprint::Square(3)));
    assert_eq!(CLEAR.nearest_floor(START), Some(Pos::new(3, 3)));
    assert_eq!(CLEAR.floor().grown(Footprint::Round(3)).len(), 45);
}

#[test]
fn rows_of_bits() -> Result<(), InputError> {
    let (mut grid, mut set): (Grid, CellSet) = (LANE, CellSet::new());
    grid.set_row_bits(0, &[0b1101])?;
    assert_eq!(grid.to_string(), ".#..\n");
    assert_eq!(Vec::<u8>::from_iter(grid.row_bits(0)), [0b1101]);
    set.set_row_bits(1, &[0, 2])?;
    assert!(set.iter().eq([Pos::new(1, 9)]));
    assert_eq!(set.row_bits(1).len(), 3);
    Ok(())
}

#[test]
fn prices_for_a_walker() {
    const COSTS: Costs = Costs::walking(2, 5);
    assert_eq!(COSTS, Costs::new(2, 2, 5));
}

#[cfg(feature = "arbitrary")]
#[test]
fn arbitrary_feature() -> Outcome {
    let mut input = arbitrary::Unstructured::new(&[7; 200]);
    let grid: Wide = input.arbitrary()?;
    assert!(grid.is_floor(grid.arbitrary_pos(&mut input)?));
    let goals = CellSet::arbitrary_on(&grid, &mut input)?;
    assert!(!goals.is_empty() && goals.difference(grid.floor()).is_empty());
    Ok(())
}
