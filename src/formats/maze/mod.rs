//! Micromouse mazes, in their three formats.

mod cells;
mod puzzle;
mod text;

pub use cells::{read_maze_binary, read_maze_list};
pub use puzzle::MazePuzzle;
pub use text::{MazeText, read_maze_text};
