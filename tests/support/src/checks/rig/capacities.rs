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

/// Calls `check::<ROWS, COLS>(..)` for the first listed capacity that holds `$capacity`. Only the fuzz
/// targets have the `fuzzed` ones, each for itself alone. A capacity's third number is its `WORDS`.
#[macro_export]
macro_rules! at_one_of {
    (
        $capacity:expr, $check:ident $arguments:tt,
        fuzzed: $(($r:literal, $c:literal $(, $w:literal)?))*,
        always: $(($rows:literal, $cols:literal $(, $words:literal)?))*
    ) => {
        match $capacity {
            $(#[cfg(fuzzing)] ($r, $c) => $check::<$r, $c $(, $w)?> $arguments,)*
            $((..=$rows, ..=$cols) => $check::<$rows, $cols $(, $words)?> $arguments,)*
            capacity => panic!("nothing holds {capacity:?}"),
        }
    };
}

/// For one of [`CAPACITIES`].
#[macro_export]
macro_rules! at_capacity {
    ($capacity:expr, $check:ident $arguments:tt) => {
        $crate::at_one_of!($capacity, $check $arguments,
            fuzzed: (1, 1) (4, 4) (5, 32) (32, 5) (20, 20),
            always: (12, 16) (32, 32))
    };
}

/// For one of [`LARGE_CAPACITIES`].
#[macro_export]
macro_rules! at_large_capacity {
    ($capacity:expr, $check:ident $arguments:tt) => {
        $crate::at_one_of!($capacity, $check $arguments,
            fuzzed: (12, 33, 2) (9, 63, 2) (6, 255, 8) (255, 7, 1) (64, 64, 2),
            always: (40, 65, 3) (255, 255, 8))
    };
}
