//! Keeps from AVR the solvers that LLVM compiles wrongly there. docs/avr.md has the fault.

// Older compilers know no feature of AVR's, not even `lpm`, and so cannot say that `mul` is off.
#[allow(unexpected_cfgs)]
const LOSES_PRODUCTS: bool = cfg!(all(
    target_arch = "avr",
    any(target_feature = "mul", not(target_feature = "lpm"))
));

/// For the `new` of a solver that multiplies in a function with a large stack frame. `ROWS` delays
/// the assertion until a program makes such a solver.
pub(crate) const fn assert_sound_multiplication<const ROWS: usize>() {
    const {
        assert!(
            ROWS == 0 || !LOSES_PRODUCTS,
            "gridstep: LLVM miscompiles this solver for AVR; see docs/avr.md"
        );
    }
}
