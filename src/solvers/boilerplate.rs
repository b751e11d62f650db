//! The trait impls that all grid solvers share.

/// `Debug` that prints the name alone: working memory tells a reader nothing.
macro_rules! opaque_debug {
    ($name:ident $(<$lifetime:lifetime $(, $map:ident)?>)?) => {
        impl<const ROWS: usize, const COLS: usize $($(, $map)?)?> core::fmt::Debug
            for $name<$($lifetime,)? ROWS, COLS $($(, $map)?)?>
        {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.write_str(concat!(stringify!($name), " { .. }"))
            }
        }
    };
}

/// `Default` and `Debug`.
macro_rules! solver_traits {
    ($name:ident) => {
        impl<const ROWS: usize, const COLS: usize> Default for $name<ROWS, COLS> {
            fn default() -> Self {
                Self::new()
            }
        }

        opaque_debug!($name);
    };
}
