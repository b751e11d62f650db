//! Turns a pusher's choice of pushes into the runs of a plan.
//!
//! A plan is a row of *legs*: a walk to one side of the box, often empty, and pushes straight on
//! from there. A solver has room for one walk, so each is searched as the reader comes to it.

use crate::cell::Cell;
use crate::geometry::{Direction, Pos, Step};
use crate::maps::{Floor, Grid};
use crate::row::Row;
use crate::solvers::shared::answer::Outcome;
use crate::solvers::shared::{Budget, Next, Playhead, Run, Work};
use core::task::{Poll, ready};

/// A search for a plan. All but `total` and `floor` need it to have found one.
pub(super) trait Planner {
    /// Goes on with the search.
    fn total(&mut self, budget: &mut Budget) -> Poll<Outcome>;

    /// The floor as it was when the search began. A plan that was read against a changed floor
    /// could choose another side of the box, from which there may be no way.
    fn floor(&self) -> Floor<'_>;

    /// Where the box starts, and its target.
    fn box_ends(&self) -> (Cell, Cell);

    /// The push from `box_at`, to which `last` brought the box, or where it starts if that is `None`.
    fn push_from(&self, box_at: Cell, last: Option<Direction>) -> Option<Direction>;

    /// Begins the search for the walk from `player` that gets ready for `push`.
    fn start_walk(&mut self, player: Cell, box_at: Cell, last: Option<Direction>, push: Direction);

    /// The run of that walk which begins at `at`, after one that went `last`, or `None` at its end.
    /// Before the first run, `last` is `Up`.
    fn walk_on(
        &mut self,
        at: Pos,
        last: Direction,
        budget: &mut Budget,
    ) -> Poll<Option<Run<Direction>>>;
}

/// Takes the copy for [`Planner::floor`].
#[inline(always)]
pub(super) fn copy_floor<const ROWS: usize, const COLS: usize>(
    grid: &Grid<ROWS, COLS>,
    copy: &mut [Row; ROWS],
) {
    // The mask changes nothing. It keeps this from becoming a `memcpy`, which takes 700 bytes.
    let cols = Row::left_of(grid.cols());
    for (copy, &row) in copy.iter_mut().zip(&grid.floor.rows) {
        *copy = row & cols;
    }
}

/// How the player gets to the side for the next push.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Approach {
    /// The plan has not begun. It comes first, to be the all-zero value.
    FromStart,
    AfterPush,
    RoundTheBox,
    /// By a walk that the planner searches for.
    Searched,
    /// That walk has ended.
    Walked,
}

/// How far a plan has been turned into runs.
#[derive(Clone, Copy)]
pub(super) struct Legs {
    box_at: Cell,
    /// The push that this leg leads to.
    push: Direction,
    /// The last run of pushes, or of a searched walk.
    last: Direction,
    approach: Approach,
}

impl Legs {
    pub(super) const START: Self = Self {
        box_at: Cell::ORIGIN,
        push: Direction::Up,
        last: Direction::Up,
        approach: Approach::FromStart,
    };

    #[inline(always)]
    pub(super) fn next_run(
        &mut self,
        planner: &mut impl Planner,
        playhead: &Playhead<Step>,
        budget: &mut Budget,
    ) -> Poll<Next<Step>> {
        let at = playhead.run_end();
        loop {
            if self.approach == Approach::Searched {
                if let Some(Run { step, len }) = ready!(planner.walk_on(at, self.last, budget)) {
                    self.last = step;
                    return Poll::Ready(Next::Run(Run {
                        step: Step::Walk(step),
                        len,
                    }));
                }
                self.approach = Approach::Walked;
            }
            if let Some(next) = ready!(self.unsearched_run(planner, at.into(), budget)) {
                return Poll::Ready(next);
            }
        }
    }

    /// The next run, if it needs no search. Otherwise this begins the search.
    #[inline(never)]
    fn unsearched_run(
        &mut self,
        planner: &mut impl Planner,
        player: Cell,
        budget: &mut Budget,
    ) -> Poll<Option<Next<Step>>> {
        let (box_start, target) = planner.box_ends();
        let last = (self.approach != Approach::FromStart).then_some(self.last);
        if last.is_none() {
            self.box_at = box_start;
        }
        if self.box_at == target {
            return Poll::Ready(Some(Next::End));
        }
        ready!(budget.spend(Work::fitting::<2>()));
        if last.is_none() {
            self.push = planner.push_from(box_start, None).unwrap_or(Direction::Up);
        }
        let (box_at, push) = (self.box_at, self.push);
        let walk = |step, len| {
            Next::Run(Run {
                step: Step::Walk(step),
                len,
            })
        };
        Poll::Ready(Some(if player == box_at.behind(push) {
            self.push_straight(planner, target)
        } else if self.approach == Approach::Walked {
            Next::Lost
        } else if self.approach == Approach::RoundTheBox {
            let Run { step, len } = on_round_the_box(player, box_at, push);
            walk(step, len)
        } else if let Some(flank) =
            last.and_then(|last| open_flank(planner.floor(), box_at, last, push))
        {
            self.approach = Approach::RoundTheBox;
            walk(flank, 1)
        } else {
            planner.start_walk(player, box_at, last, push);
            (self.approach, self.last) = (Approach::Searched, Direction::Up);
            return Poll::Ready(None);
        }))
    }

    /// Pushes until the box arrives or has to turn.
    #[inline(always)]
    fn push_straight(&mut self, planner: &impl Planner, target: Cell) -> Next<Step> {
        let (push, mut len) = (self.push, 0);
        (self.approach, self.last) = (Approach::AfterPush, push);
        while self.push == push && self.box_at != target {
            (self.box_at, len) = (self.box_at.ahead(push), len + 1);
            if self.box_at != target {
                match planner.push_from(self.box_at, Some(push)) {
                    Some(next) => self.push = next,
                    None => return Next::Lost,
                }
            }
        }
        Next::Run(Run {
            step: Step::Push(push),
            len,
        })
    }
}

/// Where a player who starts at `player` stands after the last push. It takes no walk to find out.
pub(super) fn last_stand(planner: &impl Planner, mut player: Cell) -> Option<Pos> {
    let ((mut box_at, target), mut last) = (planner.box_ends(), None);
    while box_at != target {
        let push = planner.push_from(box_at, last)?;
        (player, box_at, last) = (box_at, box_at.ahead(push), Some(push));
    }
    Some(player.into())
}

/// The first step of a walk that keeps to the ring round the box, from the side for `last` to the
/// side for `push`, which is floor. No other walk has fewer steps, or fewer turns.
///
/// ```text
/// 12      123      Round one corner, or round two.
/// 0B      0B4
/// ```
pub(super) fn open_flank(
    floor: Floor<'_>,
    box_at: Cell,
    last: Direction,
    push: Direction,
) -> Option<Direction> {
    let has_corner = |flank| floor.has(box_at.behind(last).ahead(flank));
    if push != last.opposite() {
        return Some(push.opposite()).filter(|&flank| has_corner(flank));
    }
    let mut flank = last.turned_right();
    for _ in 0..2 {
        let beside = box_at.ahead(flank);
        if has_corner(flank) && floor.has(beside) && floor.has(beside.ahead(last)) {
            return Some(flank);
        }
        flank = flank.opposite();
    }
    None
}

/// The next run of such a walk, from a corner of the ring.
#[inline(always)]
fn on_round_the_box(player: Cell, box_at: Cell, push: Direction) -> Run<Direction> {
    let stand = box_at.behind(push);
    let (step, len) = if player.ahead(push.turned_right()) == stand {
        (push.turned_right(), 1)
    } else if player.behind(push.turned_right()) == stand {
        (push.turned_left(), 1)
    } else {
        (push.opposite(), 2)
    };
    Run { step, len }
}
