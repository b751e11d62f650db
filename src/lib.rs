//! Exact shortest routes and box-pushing plans on small grids.

#![no_std]
#![forbid(unsafe_code)]
