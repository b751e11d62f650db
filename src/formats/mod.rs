//! Reading maps from bytes, and printing them.

mod error;
mod maze_cells;
mod maze_puzzle;
mod maze_text;
mod movingai;
mod picture;
mod puzzle;
mod rows;
mod text;

pub use error::{Cause, ParseError};
pub use maze_cells::{read_maze_binary, read_maze_list};
pub use maze_puzzle::MazePuzzle;
pub use maze_text::read_maze_text;
pub use movingai::read_movingai;
pub use picture::Picture;
pub use puzzle::Puzzle;
pub(crate) use puzzle::{Builder, Legend};
pub use rows::read_rows;
