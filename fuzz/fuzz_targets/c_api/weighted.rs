//! The weighted walker.

use crate::compare::*;
use crate::input::{Below, Heading, Spot};
use crate::session::{Session, check_waypoints};
use crate::twin::{AnyMap, Shared, Twin};
use arbitrary::Arbitrary;
use gridstep::*;
use gridstep_c::*;

#[derive(Clone, Copy, Debug, Arbitrary)]
pub enum Call {
    /// The weights repeat, and the table may be a byte short.
    Weigh([u8; 5], Below<1>),
    Cost(Spot, u16, Option<u16>),
    Route(Spot, u16, Option<u16>),
    Start(Spot, u16, Option<u16>),
    RouteFrom(Spot),
    StartFrom(Spot),
    Resume(Below<40>),
    NextStep,
    /// Rewinds, and reads every waypoint.
    Waypoints,
    AllSteps(Below<8>),
    Rewind,
    End,
}

pub struct Weighted(Twin<gridstep_weighted_walker, Walk>);

#[derive(Default)]
struct Walk {
    session: Session<WeightedWalker>,
    table: Vec<u8>,
    /// Of the grid at the last start, unless that was refused.
    size: Option<(usize, usize)>,
}

impl Walk {
    /// With no goals and prices, it goes on with the last search.
    fn start(
        &mut self,
        map: &mut AnyMap,
        from: Spot,
        new: Option<(&CellSet, MovePrices)>,
    ) -> Wanted {
        self.size.take_if(|_| new.is_some());
        let start = (from, Heading(None), Ok(Unknown::Open));
        self.session.solve(start, |walker, _, _| {
            let grid = map.grid()?;
            match (new, self.size) {
                (Some((goals, prices)), _) => walker.start(grid, from.pos(), goals, prices)?,
                (None, Some(_)) => walker.start_from(grid, from.pos())?,
                (None, None) => return Err(NOTHING_TO_READ),
            }
            self.size = Some((grid.rows().into(), grid.cols().into()));
            Ok(())
        })
    }

    fn resume(&mut self, grid: &Grid, slices: u16) -> Wanted<u32> {
        self.session.check_answer()?;
        let (table, (rows, cols)) = (&self.table[..], self.size.unwrap());
        if !table.is_empty() && table.len() != rows * cols {
            return Err(Status(GRIDSTEP_ERROR_BAD_SIZE));
        }
        let weights = |at: Pos| match table {
            [] => 1,
            _ => table[usize::from(at.row) * cols + usize::from(at.col)],
        };
        (self.session).resume_by(|walker, _| walker.resume(grid, &weights, slices))
    }

    /// The whole search, which leaves nothing to read if it fails.
    fn solve(
        &mut self,
        map: &mut AnyMap,
        from: Spot,
        new: Option<(&CellSet, MovePrices)>,
    ) -> Wanted<u32> {
        self.start(map, from, new)?;
        finished(|slices| self.resume(map.grid()?, slices)).inspect_err(|_| _ = self.session.lend())
    }

    fn next_step(&mut self, grid: &Grid) -> Wanted<Option<gridstep_weighted_step>> {
        let it = &mut self.session;
        it.check_answer()?;
        it.solver.end().ok_or(PENDING)?;
        let weights = |_| unreachable!("the search is over");
        Ok(it.go_on(|it, _| it.next_move(grid, &weights))?.map(|way| {
            it.robot.pos = it.robot.pos.neighbor_at(way).unwrap();
            let (bearing, pos) = (way as u8, it.robot.pos.into());
            gridstep_weighted_step { bearing, pos }
        }))
    }

    fn rewind(&mut self) -> Wanted {
        (self.session.place_robot()).map(|()| self.session.solver.rewind())
    }
}

impl Weighted {
    pub fn new() -> Self {
        let init = gridstep_weighted_walker_init_checked;
        Self(Twin::new(init, Walk::default()))
    }

    pub fn check(&mut self, call: Call, shared: &mut Shared) {
        use Call::*;
        let ((it, walk), (c_map, map)) = (self.0.split(), shared.map.split());
        let (c_goals, goals) = shared.sets[0].split();
        let (table, count) = (walk.table.as_ptr(), walk.table.len());
        match call {
            Weigh(weights, Below(missing)) => {
                let cells = |grid: &mut Grid| usize::from(grid.rows()) * usize::from(grid.cols());
                let table = (weights.into_iter().cycle()).take(map.grid().map_or(0, cells));
                walk.table = table.skip(missing.min(1).into()).collect();
            }
            Cost(from, straight, diagonal)
            | Route(from, straight, diagonal)
            | Start(from, straight, diagonal) => {
                let new = Some((&*goals, MovePrices { straight, diagonal }));
                let prices = gridstep_move_prices {
                    straight,
                    diagonal: diagonal.unwrap_or(7),
                    has_diagonals: diagonal.is_some().into(),
                };
                match call {
                    Cost(..) => gives!(gridstep_weighted_walker_cost(
                        it, c_map, table, count, from.c(), c_goals, prices
                    ) => walk.solve(map, from, new).inspect(|_| _ = walk.session.lend())?),
                    Route(..) => gives!(gridstep_weighted_walker_route(
                        it, c_map, table, count, from.c(), c_goals, prices
                    ) => walk.solve(map, from, new)?),
                    _ => {
                        same!(gridstep_weighted_walker_start(it, c_map, from.c(), c_goals, prices) =>
                        walk.start(map, from, new)?)
                    }
                }
            }
            RouteFrom(from) => {
                gives!(gridstep_weighted_walker_route_from(it, c_map, table, count, from.c()) =>
                    walk.solve(map, from, None)?)
            }
            StartFrom(from) => same!(gridstep_weighted_walker_start_from(it, c_map, from.c()) =>
                walk.start(map, from, None)?),
            Resume(Below(slices)) => {
                gives!(gridstep_weighted_walker_resume(it, c_map, table, count, slices.into()) =>
                    walk.resume(map.grid()?, slices.into())?)
            }
            NextStep => gives!(gridstep_weighted_walker_next_step(it, c_map) =>
                walk.next_step(map.grid()?)?.ok_or(DONE)?),
            Waypoints => {
                same!(gridstep_weighted_walker_rewind(it) => walk.rewind()?);
                let route = map.grid().and_then(|grid| {
                    let steps = all(|| walk.next_step(grid))?.into_iter();
                    let route = steps.map(|step| Bearing::ALL[usize::from(step.bearing)]);
                    Ok((&*grid, route.collect()))
                });
                let next = gridstep_weighted_walker_next_waypoint;
                check_waypoints(next, (it, c_map), walk.session.from.into(), route);
            }
            AllSteps(Below(capacity)) => {
                fills!(capacity, gridstep_weighted_walker_all_steps(it, c_map) => {
                    let grid = map.grid()?;
                    walk.rewind()?;
                    let steps = all(|| walk.next_step(grid))?;
                    walk.rewind().map(|()| steps)?
                })
            }
            Rewind => same!(gridstep_weighted_walker_rewind(it) => walk.rewind()?),
            End => gives!(gridstep_weighted_walker_end(it) => {
                walk.session.check_answer()?;
                walk.session.solver.end().ok_or(NOTHING_TO_READ)?.into()
            }),
        }
    }
}
