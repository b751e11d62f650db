//! What only the static library has.

use crate::*;

/// Rust asks for a handler, but nothing calls it: `make test` finds no trace of it in any archive.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}

/// Makes a symbol as large as each value. The Makefile reads these sizes into the header and drops
/// the symbols, which is how it learns them for a target that it cannot run.
macro_rules! tell_the_header {
    ($($name:ident = $value:expr,)*) => {$(
        #[unsafe(export_name = concat!("define_", stringify!($name)))]
        static $name: [u8; $value] = [0; $value];
    )*};
}

tell_the_header! {
    POINTER_SIZE = size_of::<usize>(),
    GRIDSTEP_MAX_ROWS = ROWS,
    GRIDSTEP_MAX_COLS = COLS,
    GRIDSTEP_MAP_WORDS = size_of::<gridstep_map>() / size_of::<u64>(),
    GRIDSTEP_WALKER_WORDS = size_of::<gridstep_walker>() / size_of::<u64>(),
    GRIDSTEP_PUSHER_WORDS = size_of::<gridstep_pusher>() / size_of::<u64>(),
    GRIDSTEP_HEADING_WALKER_WORDS = size_of::<gridstep_heading_walker>() / size_of::<u64>(),
    GRIDSTEP_HEADING_PUSHER_WORDS = size_of::<gridstep_heading_pusher>() / size_of::<u64>(),
    GRIDSTEP_FIELD_WORDS = size_of::<gridstep_field>() / size_of::<u64>(),
}
