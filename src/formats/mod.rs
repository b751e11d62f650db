//! Reading maps from bytes, and printing them.
//!
//! No reader allocates or panics, so firmware can take a map over a serial line. Each is linked only
//! if it is called. Each gives a map within the capacity that is asked for, or a [`ParseError`] with
//! line, column and [`Cause`].
//!
//! | Input | Reader | Result |
//! |---|---|---|
//! | Clean rows of `0123` or `.#SBT` | [`read_rows`], [`grid!`](crate::grid) | [`Puzzle`] |
//! | The same from a spreadsheet, a judge or source code | [`read_typed`] | [`Puzzle`] |
//! | A matrix with 0 free and 1 wall | [`read_occupancy`] | [`Grid`](crate::Grid) |
//! | The same with symbols of your own | [`read_with_legend`] | [`Puzzle`] |
//! | Micromouse mazes | [`read_maze_text`], [`read_maze_list`], [`read_maze_binary`] | [`MazePuzzle`] |
//! | Moving AI `.map` | [`read_movingai`] | [`Grid`](crate::Grid) |
//! | Sokoban XSB and SOK | [`read_sokoban`], [`count_sokoban_levels`] | [`SokobanLevel`] |
//!
//! Every map prints through `Display`, and a [`Picture`] adds a route or a plan. Mazes, grids
//! and sets also have a packed form, with a checksum: see [`Maze::pack`](crate::Maze::pack).

// What the readers share.
mod error;
mod fields;
mod legend;
mod puzzle;
mod text;

mod maze;
mod movingai;
pub(crate) mod packed;
mod picture;
mod print;
mod rows;
mod sokoban;
mod typed;

pub use error::{Cause, ParseError};
pub(crate) use legend::BuiltIn;
pub use legend::{Legend, Tile};
pub use maze::{MazePuzzle, MazeText, read_maze_binary, read_maze_list, read_maze_text};
pub use movingai::read_movingai;
pub use packed::PackedError;
pub use picture::Picture;
pub(crate) use puzzle::Builder;
pub use puzzle::Puzzle;
pub use rows::read_rows;
pub use sokoban::{SokobanLevel, count_sokoban_levels, read_sokoban};
pub use typed::{read_occupancy, read_typed, read_with_legend};
