//! Random maps for fuzzing.
