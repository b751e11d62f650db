//! The classic problems in one call.
