//! The trait impls that all solvers share.

/// `Debug` that prints the name alone: working memory tells a reader nothing.
macro_rules! opaque_debug {
    ($name:ident<$($lifetime:lifetime,)? ROWS, COLS $(; $map:ident)? $(, $words:ident)?>) => {
        impl<const ROWS: usize, const COLS: usize $(, $map)? $(, const $words: usize)?>
            core::fmt::Debug for $name<$($lifetime,)? ROWS, COLS $(, $map)? $(, $words)?>
        {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.write_str(concat!(stringify!($name), " { .. }"))
            }
        }
    };
}

/// `Default` and `Debug`.
macro_rules! solver_traits {
    ($name:ident<ROWS, COLS $(, $words:ident)?>) => {
        impl<const ROWS: usize, const COLS: usize $(, const $words: usize)?> Default
            for $name<ROWS, COLS $(, $words)?>
        {
            fn default() -> Self {
                Self::new()
            }
        }

        opaque_debug!($name<ROWS, COLS $(, $words)?>);
    };
}
