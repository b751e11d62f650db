//! Times from what a builder knows of a mouse before it has run.

use super::times::{DiagonalTimes, LONGEST_DIAGONAL, LONGEST_STRAIGHT, RunTimes};
use core::fmt;

/// A mouse that takes every turn at one speed, and speeds up and brakes evenly in between.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Dynamics {
    /// The side of a cell in mm: 180 in a classic maze, and 90 in a half-size one.
    pub cell_size: u16,
    /// In mm/s², for speeding up and for braking.
    pub acceleration: u16,
    /// In mm/s. Every straight and every diagonal begins and ends at this speed.
    pub turn_speed: u16,
    /// The top speed on a straight, in mm/s.
    pub straight_speed: u16,
    /// The top speed on a diagonal in mm/s, or `None` for a mouse that drives none.
    pub diagonal_speed: Option<u16>,
}

/// Why some [`Dynamics`] give no times.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum DynamicsError {
    /// `cell_size` is 0.
    CellSize,
    /// `acceleration` is 0.
    Acceleration,
    /// `turn_speed` is 0.
    TurnSpeed,
    /// `straight_speed` is below `turn_speed`.
    StraightSpeed,
    /// `diagonal_speed` is below `turn_speed`.
    DiagonalSpeed,
    /// Some maneuver would take over 65,535 ms.
    TooSlow,
}

impl fmt::Display for DynamicsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::CellSize => "cell_size is 0",
            Self::Acceleration => "acceleration is 0",
            Self::TurnSpeed => "turn_speed is 0",
            Self::StraightSpeed => "straight_speed is below turn_speed",
            Self::DiagonalSpeed => "diagonal_speed is below turn_speed",
            Self::TooSlow => "the speeds are so low that a maneuver would take over 65535 ms",
        })
    }
}

impl core::error::Error for DynamicsError {}

/// The ways across a cell, in millionths of its side: straight, √2 / 2 and π / 4.
const STRAIGHT: u64 = 1_000_000;
const CORNER: u64 = 707_107;
const ARC: u64 = 785_398;
/// Half of each, for a cell between a straight and a diagonal.
const BEND: u64 = (CORNER + ARC) / 2;

/// `?` for a `const fn`.
macro_rules! fitting {
    ($milliseconds:expr) => {
        match $milliseconds {
            time @ 0..=0xFFFF => time as u16,
            _ => return Err(DynamicsError::TooSlow),
        }
    };
}

impl RunTimes {
    /// The times of such a mouse, each to the nearest millisecond.
    ///
    /// A cell of a turn is a quarter circle, and a cell of a diagonal cuts the corner. A cell that
    /// enters or leaves a diagonal is half of each. The start and the goal are crossed whole and at
    /// speed, like any other cell.
    ///
    /// ```
    /// use gridstep::{Dynamics, RunTimes};
    ///
    /// const MOUSE: Dynamics = Dynamics {
    ///     cell_size: 180,
    ///     acceleration: 10_000,
    ///     turn_speed: 1_000,
    ///     straight_speed: 4_000,
    ///     diagonal_speed: Some(3_000),
    /// };
    /// const TIMES: RunTimes = match RunTimes::from_dynamics(MOUSE) {
    ///     Ok(times) => times,
    ///     Err(_) => panic!("this stops the build"),
    /// };
    /// assert_eq!((TIMES.straight[0], TIMES.straight[14], TIMES.turn90), (135, 900, 141));
    /// ```
    ///
    /// # Errors
    /// A [`DynamicsError`] that names the field.
    pub const fn from_dynamics(mouse: Dynamics) -> Result<Self, DynamicsError> {
        if let Some(error) = mouse.fault() {
            return Err(error);
        }
        let mut times = Self {
            straight: [0; LONGEST_STRAIGHT],
            turn90: fitting!(mouse.turn(ARC)),
            turn180: fitting!(mouse.turn(2 * ARC)),
            diagonals: None,
        };
        let mut entry = 0;
        while entry < LONGEST_STRAIGHT {
            let way = (entry as u64 + 1) * STRAIGHT;
            times.straight[entry] = fitting!(mouse.sprint(way, mouse.straight_speed));
            entry += 1;
        }
        let Some(top_speed) = mouse.diagonal_speed else {
            return Ok(times);
        };
        let (mut diagonal, mut entry) = ([0; LONGEST_DIAGONAL], 0);
        while entry < LONGEST_DIAGONAL {
            diagonal[entry] = fitting!(mouse.sprint((entry as u64 + 1) * CORNER, top_speed));
            entry += 1;
        }
        let single = fitting!(mouse.turn(BEND));
        let double = fitting!(mouse.turn(BEND + ARC));
        times.diagonals = Some(DiagonalTimes {
            diagonal,
            in45: single,
            in135: double,
            out45: single,
            out135: double,
            diagonal90: fitting!(mouse.turn(2 * BEND)),
        });
        Ok(times)
    }
}

/// A `way` is in millionths of a cell and under 2²⁶, so no product here passes 2⁶².
impl Dynamics {
    const fn fault(self) -> Option<DynamicsError> {
        Some(if self.cell_size == 0 {
            DynamicsError::CellSize
        } else if self.acceleration == 0 {
            DynamicsError::Acceleration
        } else if self.turn_speed == 0 {
            DynamicsError::TurnSpeed
        } else if self.straight_speed < self.turn_speed {
            DynamicsError::StraightSpeed
        } else if matches!(self.diagonal_speed, Some(speed) if speed < self.turn_speed) {
            DynamicsError::DiagonalSpeed
        } else {
            return None;
        })
    }

    /// The milliseconds for `way` at the turn speed.
    const fn turn(self, way: u64) -> u64 {
        nearest(way * self.cell_size as u64, 1000 * self.turn_speed as u64)
    }

    /// The milliseconds for `way`, from the turn speed up toward `top_speed` and down again.
    const fn sprint(self, way: u64, top_speed: u16) -> u64 {
        // In nm and µm/s, whose quotient is in ms.
        let length = way * self.cell_size as u64;
        let (slow, top) = (1000 * self.turn_speed as u64, 1000 * top_speed as u64);
        let acceleration = self.acceleration as u64;
        let peak_squared = slow * slow + acceleration * length;
        if peak_squared <= top * top {
            // The time is 2 × (peak − slow) / acceleration. It rounds up at a whole value of
            // 4 × peak, so the fraction that this root drops cannot change it.
            nearest((16 * peak_squared).isqrt() - 4 * slow, 2 * acceleration)
        } else {
            let gain = top.abs_diff(slow);
            nearest(acceleration * length + gain * gain, acceleration * top)
        }
    }
}

const fn nearest(dividend: u64, divisor: u64) -> u64 {
    match (dividend + divisor / 2).checked_div(divisor) {
        Some(quotient) => quotient,
        None => u64::MAX,
    }
}
