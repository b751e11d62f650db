//! A robot that carries out an answer by the reference's rules.

use crate::input::{Query, Solver};
use gridstep_c::*;
use support::reference::board::{Board, Cell, Dir};
use support::reference::heading::least_cost;
use support::reference::rules::{Prices, State};

#[derive(Clone, Debug)]
pub struct Robot {
    state: State,
    /// The way that it faces, and the way that it last moved or first faced.
    facing: Option<Dir>,
    last_move: Option<Dir>,
    goals: Vec<Cell>,
    prices: Prices,
    pub spent: u64,
}

impl Robot {
    /// At the start of a valid query. The prices are those that `solver` minimizes.
    pub fn new(solver: Solver, query: &Query) -> Self {
        let heading = Dir::ALL.get(usize::from(query.heading.get())).copied();
        let [step, push, turn] = query.prices.map(u64::from);
        Self {
            state: State {
                player: query.from.cell(),
                box_at: solver.pushes().then(|| query.box_at.cell()),
            },
            facing: heading,
            last_move: heading,
            goals: query
                .goals_of(solver)
                .iter()
                .map(|goal| goal.cell())
                .collect(),
            prices: match solver {
                Solver::Walker => Prices::new(1, 0, 0),
                Solver::Pusher => Prices::new(0, 1, 0),
                _ => Prices::new(step, push, turn),
            },
            spent: 0,
        }
    }

    pub fn least_cost(&self, board: &Board) -> Option<u64> {
        let costs = least_cost(board, self.state, self.facing, self.prices);
        self.goals.iter().filter_map(|&goal| costs[goal]).min()
    }

    pub fn cell(&self) -> Cell {
        self.state.player
    }

    pub fn has_arrived(&self) -> bool {
        self.goals.contains(&self.state.cargo())
    }

    pub fn take_step(&mut self, board: &Board, step: gridstep_step) {
        self.drive(board, Dir::ALL[usize::from(step.direction)], step.push);
        assert_eq!(self.state.player, cell(step.pos));
    }

    pub fn obey(&mut self, board: &Board, command: gridstep_command) {
        let heading = Dir::ALL[usize::from(command.heading)];
        let quarters_right = match command.action {
            GRIDSTEP_FORWARD | GRIDSTEP_PUSH => 0,
            GRIDSTEP_TURN_RIGHT => 1,
            GRIDSTEP_TURN_AROUND => 2,
            GRIDSTEP_TURN_LEFT => 3,
            other => panic!("{other} is no action"),
        };
        match self.facing.replace(heading) {
            Some(before) => assert_eq!(Dir::ALL[(before as usize + quarters_right) % 4], heading),
            None => assert_eq!(quarters_right, 0, "a free heading needs no turn"),
        }
        assert_eq!(command.cells == 0, quarters_right != 0);
        for _ in 0..command.cells {
            self.drive(board, heading, command.action == GRIDSTEP_PUSH);
        }
        assert_eq!(self.state.player, cell(command.pos));
    }

    fn drive(&mut self, board: &Board, dir: Dir, pushes: bool) {
        let next = self.state.after(board, dir).expect("the step is legal");
        assert_eq!(next.box_at != self.state.box_at, pushes);
        self.spent += self.prices.of_move(self.last_move, dir, pushes);
        (self.state, self.facing, self.last_move) = (next, Some(dir), Some(dir));
    }
}

pub fn cell(pos: gridstep_pos) -> Cell {
    (pos.row.into(), pos.col.into())
}
