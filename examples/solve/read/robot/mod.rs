//! Robot maps: an image with a pixel for each cell, and the YAML that ROS keeps beside it.

pub mod image;
pub mod ros;
mod shades;
