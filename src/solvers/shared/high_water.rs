//! Shows the fuzzer how large a number has grown. `src/arbitrary/high_water.rs` lists the marks.

/// Raises a mark to a value. In any build but one for fuzzing, it is no code at all.
macro_rules! high_water {
    ($mark:ident, $value:expr) => {
        #[cfg(all(fuzzing, feature = "arbitrary"))]
        crate::arbitrary::high_water::$mark.raise($value);
    };
}
