//! The limits on `ROWS`, `COLS` and `WORDS`, and the compile errors that enforce them.
//!
//! The compiler shows the line that calls the function whose constant fails. So every public
//! constructor has `const { assert_capacity::<..>() }` itself, and that line is the user's.

use crate::message::Message;
use crate::row::{WORD_COLS, words};

/// The most rows or columns of any map. A coordinate is a byte, and 255 stands for "off the map".
pub(crate) const MAX_SIDE: usize = u8::MAX as usize;

/// The most rows or columns of a maze, and for the solvers that keep a row in one word.
pub(crate) const MAX_SMALL_SIDE: usize = WORD_COLS;

/// Stops the build when a type that takes large maps is given a capacity that it cannot have.
pub(crate) const fn assert_capacity<const ROWS: usize, const COLS: usize, const WORDS: usize>() {
    const {
        assert!(
            1 <= ROWS && ROWS <= MAX_SIDE && 1 <= COLS && COLS <= MAX_SIDE,
            "gridstep: ROWS and COLS must each be from 1 to 255"
        );
        if WORDS != words(COLS) {
            let message = Message::new("gridstep: WORDS must be `words(COLS)`, so write `");
            let message = message.capacity(ROWS as u32, COLS as u32).text("`");
            panic!("{}", message.__as_str());
        }
    }
}

/// The same for a type that takes only small maps. A tall grid has rows of one word, so nothing
/// else keeps it from these:
///
/// ```compile_fail,E0080
/// gridstep::Pusher::<33, 4>::new();
/// ```
///
/// ```compile_fail,E0080
/// gridstep::HeadingPusher::<33, 4>::new();
/// ```
///
/// ```compile_fail,E0080
/// gridstep::HeadingWalker::<33, 4>::new();
/// ```
///
/// ```compile_fail,E0080
/// gridstep::Maze::<33, 4>::new(1, 1, gridstep::Wall::Open);
/// ```
pub(crate) const fn assert_small<const ROWS: usize, const COLS: usize>() {
    const {
        assert!(
            1 <= ROWS && ROWS <= MAX_SMALL_SIDE && 1 <= COLS && COLS <= MAX_SMALL_SIDE,
            "gridstep: mazes, box pushing and HeadingWalker take ROWS and COLS from 1 to 32"
        );
    }
}
