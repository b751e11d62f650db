//! A user's text put into a form that the library reads, with the way back for its errors.

use super::{cut, offset};
use crate::failure::Failure;
use gridstep::ParseError;
use gridstep::formats::Cause;

pub struct Rewrite<'a> {
    original: &'a str,
    text: String,
    /// Offsets in `text` and in `original`, wherever the two fall out of step.
    jumps: Vec<(u32, u32)>,
}

impl<'a> Rewrite<'a> {
    pub fn of(original: &'a str) -> Self {
        Self {
            original,
            text: String::new(),
            jumps: vec![(0, 0)],
        }
    }

    /// Adds `new` in place of `old`, which is a part of the original.
    pub fn put(&mut self, new: &str, old: &str) {
        let (to, from) = (self.text.len(), offset(self.original, old));
        if self.origin(to) != from {
            self.jumps.push((to as u32, from as u32));
        }
        self.text += new;
    }

    pub fn keep(&mut self, old: &str) {
        self.put(old, old);
    }

    pub fn bytes(&self) -> &[u8] {
        self.text.as_bytes()
    }

    /// An error in the new text, at its place in the original.
    pub fn failure(&self, error: ParseError) -> Failure {
        if matches!(error.cause, Cause::Empty | Cause::NoSuchLevel { .. }) {
            return error.into();
        }
        let line = self.text.split('\n').nth(error.line as usize - 1);
        let line = line.unwrap_or(&self.text);
        let before = line.chars().take(error.column as usize - 1);
        let place = offset(&self.text, line) + before.map(char::len_utf8).sum::<usize>();
        let (_, rest) = cut(self.original, self.origin(place));
        Failure::of(error.cause, self.original, rest)
    }

    fn origin(&self, place: usize) -> usize {
        let last = self.jumps.iter().rfind(|&&(to, _)| to as usize <= place);
        last.map_or(place, |&(to, from)| from as usize + place - to as usize)
    }
}
