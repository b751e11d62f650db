//! The explicit form of the walk.
