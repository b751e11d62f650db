//! Weights and diagonals.

use crate::{Answer, END, LANE, Outcome, START};
use core::iter::FusedIterator;
use core::task::Poll;
use gridstep::{
    Bearing, CellSet, Direction, Grid, InputError, MovePrices, Pos, WeightedRoute, WeightedWalker,
    words,
};

const STRAIGHT: MovePrices = MovePrices::straight(10);
const KING: MovePrices = MovePrices::with_diagonals(1, 1);

fn by_column(pos: Pos) -> u8 {
    pos.col
}

#[test]
fn values() {
    let MovePrices { straight, diagonal } = KING;
    assert_eq!((straight, diagonal), (1_u16, Some(1_u16)));
    assert_eq!(STRAIGHT.diagonal, None);

    const ALL: [Bearing; 8] = Bearing::ALL;
    const NEXT: Option<Pos> = START.neighbor_at(Bearing::DownRight);
    const SIDE: (Option<Direction>, bool) = (ALL[2].direction(), ALL[2].is_diagonal());
    assert_eq!(
        (NEXT, SIDE),
        (Some(Pos::new(1, 1)), (Some(Direction::Right), false))
    );
    assert_eq!(Bearing::from(Direction::Left), Bearing::Left);
    for bearing in ALL {
        let expected = match bearing {
            Bearing::Up => (0, "u"),
            Bearing::UpRight => (1, "9"),
            Bearing::Right => (2, "r"),
            Bearing::DownRight => (3, "3"),
            Bearing::Down => (4, "d"),
            Bearing::DownLeft => (5, "1"),
            Bearing::Left => (6, "l"),
            Bearing::UpLeft => (7, "7"),
        };
        assert_eq!((bearing as u8, bearing.to_string().as_str()), expected);
    }
}

#[test]
fn in_one_call() -> Outcome {
    fn streams(_: &(impl ExactSizeIterator<Item = Bearing> + FusedIterator)) {}

    let (mut walker, goals) = (const { <WeightedWalker>::new() }, CellSet::of(&[END])?);
    let cost: Answer<u32> = walker.cost(&LANE, &by_column, START, &goals, STRAIGHT);
    assert_eq!(cost, Ok(Some(60)));
    let cost = walker.cost(&LANE, &|_| 0, START, &goals, STRAIGHT);
    assert!(matches!(cost, Err(InputError::ZeroWeight(_))));
    assert_ne!(cost, Err(InputError::CostOverflow));

    let route: Answer<WeightedRoute> = walker.route(&LANE, &by_column, START, &goals, KING);
    let route = route?.ok_or("no route")?;
    streams(&route);
    assert_eq!((route.cost(), route.len()), (6_u32, 3));
    assert!(route.eq([Bearing::Right; 3]));
    Ok(())
}

#[test]
fn a_slice_at_a_time() -> Outcome {
    fn first_move<const ROWS: usize, const COLS: usize, const WORDS: usize>(
        grid: &Grid<ROWS, COLS, WORDS>,
    ) -> Answer<Bearing> {
        let mut walker = WeightedWalker::<ROWS, COLS, WORDS>::default();
        walker.start(grid, START, &CellSet::of(&[END])?, STRAIGHT)?;
        assert_eq!(walker.resume(grid, &by_column, 0_u16)?, Poll::Pending);
        assert_eq!(walker.resume(grid, &by_column, 999)?, Poll::Ready(Some(60)));
        assert_eq!(walker.clone().end(), Some(END));
        walker.rewind();
        walker.next_move(grid, &by_column)
    }

    assert_eq!(first_move(&LANE)?, Some(Bearing::Right));
    let wide = Grid::<1, 80, { words(80) }>::new(1, 80)?;
    assert_eq!(first_move(&wide)?, Some(Bearing::Right));
    Ok(())
}
