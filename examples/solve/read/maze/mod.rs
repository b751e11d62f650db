//! Micromouse mazes as mice and simulators write them, beyond the forms that the library reads.

pub mod dump;
pub mod wall_bits;
