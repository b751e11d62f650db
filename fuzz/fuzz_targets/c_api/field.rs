//! The distance field, beside the reference's table of moves.

use crate::calls::{Faults, Owned};
use crate::input::{FieldCall, Heading, Spot};
use crate::maps::{Map, Model};
use crate::robot::cell;
use gridstep_c::*;
use support::reference::board::{Dir, Table};
use support::reference::walk::fewest_moves;

pub struct Field {
    memory: Owned<gridstep_field>,
    is_initialized: bool,
    /// The map of the last fill, if that went well, and the moves on it.
    filled: Option<(Model, Table<Option<u64>>)>,
}

impl Field {
    pub fn new() -> Self {
        let mut memory = Owned::painted(0xA5);
        memory.init(gridstep_field_init_checked);
        Self {
            memory,
            is_initialized: true,
            filled: None,
        }
    }

    pub fn check(&mut self, call: FieldCall, map: &mut Map) {
        match call {
            FieldCall::Init => {
                self.memory.init(gridstep_field_init_checked);
                (self.is_initialized, self.filled) = (true, None);
            }
            FieldCall::Paint(byte) => {
                self.memory = Owned::painted(byte);
                (self.is_initialized, self.filled) = (false, None);
            }
            FieldCall::Fill { goals, in_slices } => {
                self.fill(map, &Vec::from_iter(goals.into_iter().flatten()), in_slices)
            }
            FieldCall::Ask(from, heading) => self.ask(map, from, heading),
        }
    }

    fn fill(&mut self, map: &mut Map, goals: &[Spot], in_slices: bool) {
        let mut faults = map.model.faults();
        faults
            .when(!self.is_initialized, GRIDSTEP_ERROR_NOT_INITIALIZED)
            .when(goals.is_empty(), GRIDSTEP_ERROR_NO_GOALS);
        for &goal in goals {
            map.model.want_floor(goal, &mut faults);
        }
        let (list, cells): (Vec<_>, Vec<_>) =
            goals.iter().map(|goal| (goal.pos(), goal.cell())).unzip();
        let (field, c_map) = (self.memory.pointer(), map.memory.pointer());
        let begin = [gridstep_field_fill, gridstep_field_start][usize::from(in_slices)];
        let mut status = unsafe { begin(field, c_map, list.as_ptr(), list.len()) };
        if in_slices && status == GRIDSTEP_OK {
            status = GRIDSTEP_PENDING;
            while status == GRIDSTEP_PENDING {
                let unfinished = unsafe { gridstep_field_moves(field, list[0], &mut 0) };
                assert_eq!(unfinished, GRIDSTEP_ERROR_NOTHING_TO_READ);
                status = unsafe { gridstep_field_resume(field, c_map, 1) };
            }
        }
        self.filled = (!faults.explain(status)).then(|| {
            assert_eq!(status, GRIDSTEP_OK);
            (
                map.model.under(map.model.unknown_is_open()),
                fewest_moves(&map.model.board, &cells, None),
            )
        });
    }

    fn ask(&mut self, map: &mut Map, from: Spot, heading: Heading) {
        let (field, c_map) = (self.memory.pointer(), map.memory.pointer());
        let (mut moves, mut step) = (0, gridstep_step::default());
        let counted = unsafe { gridstep_field_moves(field, from.pos(), &mut moves) };
        let stepped =
            unsafe { gridstep_field_next_step(field, c_map, from.pos(), heading.get(), &mut step) };

        let mut faults = Faults::default();
        faults
            .when(!self.is_initialized, GRIDSTEP_ERROR_NOT_INITIALIZED)
            .when(self.filled.is_none(), GRIDSTEP_ERROR_NOTHING_TO_READ);
        if let Some((model, _)) = &self.filled {
            model.want_floor(from, &mut faults);
        }
        if let (false, Some((_, table))) = (faults.explain(counted), &self.filled) {
            match table[from.cell()] {
                Some(expected) => assert_eq!((counted, moves.into()), (GRIDSTEP_OK, expected)),
                None => assert_eq!(counted, GRIDSTEP_NO_ROUTE),
            }
        }

        faults
            .when(!map.model.is_initialized, GRIDSTEP_ERROR_NOT_INITIALIZED)
            .when(!heading.is_valid(), GRIDSTEP_ERROR_BAD_VALUE);
        let (false, Some((model, table))) = (faults.explain(stepped), &self.filled) else {
            return;
        };
        let now = map.model.under(model.unknown_is_open());
        match table[from.cell()] {
            None => assert_eq!(stepped, GRIDSTEP_NO_ROUTE),
            Some(0) => assert_eq!(stepped, GRIDSTEP_DONE),
            Some(_) if stepped == GRIDSTEP_ERROR_MAP_CHANGED => assert_ne!(*model, now),
            Some(moves) => {
                assert_eq!((stepped, step.push), (GRIDSTEP_OK, false));
                let dir = Dir::ALL[usize::from(step.direction)];
                assert_eq!(now.board.step(from.cell(), dir), Some(cell(step.pos)));
                assert_eq!(table[cell(step.pos)], Some(moves - 1));
            }
        }
    }
}
