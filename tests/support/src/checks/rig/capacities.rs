//! The capacities under test. Each is compiled for each solver, which is most of a build's time. So
//! only the fuzz targets have them all, and `cargo test` takes the next larger that it has.

/// Smallest first.
pub const CAPACITIES: &[(usize, usize)] = &[
    (1, 1),
    (4, 4),
    (5, 32),
    (32, 5),
    (12, 16),
    (20, 20),
    (32, 32),
];

/// Rows that end just before, at and just after a word's end, and the most rows and columns.
pub const LARGE_CAPACITIES: &[(usize, usize)] = &[
    (12, 33),
    (9, 63),
    (6, 255),
    (255, 7),
    (40, 65),
    (64, 64),
    (255, 255),
];

/// Those of `capacities` that hold a map of this size.
pub fn capacities_for(capacities: &[(usize, usize)], size: (usize, usize)) -> Vec<(usize, usize)> {
    let holds = |capacity: &(usize, usize)| size.0 <= capacity.0 && size.1 <= capacity.1;
    capacities.iter().copied().filter(holds).collect()
}

/// Calls `check::<ROWS, COLS>(..)` for one of [`CAPACITIES`].
#[macro_export]
macro_rules! at_capacity {
    ($capacity:expr, $check:ident $arguments:tt) => {
        match $capacity {
            #[cfg(fuzzing)]
            (1, 1) => $check::<1, 1> $arguments,
            #[cfg(fuzzing)]
            (4, 4) => $check::<4, 4> $arguments,
            #[cfg(fuzzing)]
            (32, 5) => $check::<32, 5> $arguments,
            #[cfg(fuzzing)]
            (12, 16) => $check::<12, 16> $arguments,
            (5, 32) => $check::<5, 32> $arguments,
            (..=20, ..=20) => $check::<20, 20> $arguments,
            _ => $check::<32, 32> $arguments,
        }
    };
}

/// Calls `check::<ROWS, COLS, WORDS>(..)` for one of [`LARGE_CAPACITIES`].
#[macro_export]
macro_rules! at_large_capacity {
    ($capacity:expr, $check:ident $arguments:tt) => {
        match $capacity {
            #[cfg(fuzzing)]
            (12, 33) => $check::<12, 33, 2> $arguments,
            #[cfg(fuzzing)]
            (9, 63) => $check::<9, 63, 2> $arguments,
            #[cfg(fuzzing)]
            (6, 255) => $check::<6, 255, 8> $arguments,
            #[cfg(fuzzing)]
            (255, 7) => $check::<255, 7, 1> $arguments,
            #[cfg(fuzzing)]
            (64, 64) => $check::<64, 64, 2> $arguments,
            (..=40, ..=65) => $check::<40, 65, 3> $arguments,
            _ => $check::<255, 255, 8> $arguments,
        }
    };
}
