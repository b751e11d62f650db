//! `RunTimes::from_dynamics` against physics in floating point.

use super::input::times_of;
use crate::checks::dice::short;
use crate::reference::race::sprint;
use arbitrary::{Result, Unstructured};
use gridstep::{Dynamics, DynamicsError, RunTimes};
use std::f64::consts::{FRAC_1_SQRT_2 as CORNER, FRAC_PI_4 as ARC};

/// A mouse that could enter a contest.
pub fn real(u: &mut Unstructured<'_>) -> Result<Dynamics> {
    let turn_speed = 100 * u.int_in_range(3..=20)?;
    let mut gain = || {
        u.int_in_range(0..=50)
            .map(|gain: u16| turn_speed + 100 * gain)
    };
    let (straight_speed, diagonal_speed) = (gain()?, gain()?);
    Ok(Dynamics {
        cell_size: *u.choose(&[180, 90])?,
        acceleration: 250 * u.int_in_range(2..=100)?,
        turn_speed,
        straight_speed,
        diagonal_speed: u.ratio(3, 4)?.then_some(diagonal_speed),
    })
}

/// A real mouse, with any number in some of its fields.
pub fn any(u: &mut Unstructured<'_>) -> Result<Dynamics> {
    let (mut mouse, which) = (real(u)?, u.arbitrary::<u8>()?);
    let fields = [
        Some(&mut mouse.cell_size),
        Some(&mut mouse.acceleration),
        Some(&mut mouse.turn_speed),
        Some(&mut mouse.straight_speed),
        mouse.diagonal_speed.as_mut(),
    ];
    for (bit, field) in fields.into_iter().flatten().enumerate() {
        if which >> bit & 1 != 0 {
            *field = short(u)?;
        }
    }
    Ok(mouse)
}

pub fn check(mouse: Dynamics) {
    let (outcome, slow) = (RunTimes::from_dynamics(mouse), mouse.turn_speed);
    let diagonal_speed = mouse.diagonal_speed.unwrap_or(slow);
    let faults = [
        (mouse.cell_size == 0, DynamicsError::CellSize),
        (mouse.acceleration == 0, DynamicsError::Acceleration),
        (slow == 0, DynamicsError::TurnSpeed),
        (mouse.straight_speed < slow, DynamicsError::StraightSpeed),
        (diagonal_speed < slow, DynamicsError::DiagonalSpeed),
    ];
    if let Some((_, error)) = faults.into_iter().find(|fault| fault.0) {
        return assert_eq!(outcome, Err(error));
    }

    let time = |cells: f64, top: u16| {
        let length = cells * f64::from(mouse.cell_size);
        sprint(length, slow.into(), top.into(), mouse.acceleration.into())
    };
    let mut exact = Vec::from_iter((1..=32).map(|cells| time(cells.into(), mouse.straight_speed)));
    exact.extend([ARC, 2.0 * ARC].map(|cells| time(cells, slow)));
    if mouse.diagonal_speed.is_some() {
        let bend = (ARC + CORNER) / 2.0;
        exact.extend((1..=64).map(|cells| time(f64::from(cells) * CORNER, diagonal_speed)));
        exact.extend([bend, bend + ARC, bend, bend + ARC, 2.0 * bend].map(|it| time(it, slow)));
    }
    let Ok(times) = outcome.as_ref().map(times_of) else {
        assert_eq!(outcome, Err(DynamicsError::TooSlow));
        return assert!(exact.iter().any(|&time| time > 65_535.0), "it is not slow");
    };
    let mut found = [&times.straight[..], &times.turn].concat();
    if let Some(it) = times.diagonals {
        found.extend([&it.diagonal[..], &it.first, &it.last, &[it.diagonal90]].concat());
    }
    assert_eq!(found.len(), exact.len());
    for (found, exact) in found.into_iter().zip(exact) {
        let error = (f64::from(found) - exact).abs();
        // Lengths are kept in millionths of a cell.
        assert!(error < 0.5 + exact / 1e6, "{found} ms instead of {exact}");
    }
}
