//! How a graph keeps its edges and its visited nodes. Each node's neighbours are a linked list
//! through one shared array.

/// Each edge has two ends, and a [`Link`] numbers them from 1 in 16 bits.
pub(super) const MAX_EDGES: usize = u16::MAX as usize / 2;

/// One item of a node's list of neighbours.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) neighbor: u16,
    pub(super) next: Link,
}

/// The index of an entry plus one, so that a new graph is all zero bytes.
#[derive(Clone, Copy)]
pub(super) struct Link(u16);

impl Link {
    pub(super) const END: Self = Self(0);

    pub(super) fn to(index: u16) -> Self {
        Self(index + 1)
    }

    fn follow(self, entries: &[Entry]) -> Option<&Entry> {
        entries.get(usize::from(self.0.checked_sub(1)?))
    }
}

pub(super) fn neighbors(first: &[Link], entries: &[Entry], node: u16) -> impl Iterator<Item = u16> {
    let head = first
        .get(usize::from(node))
        .and_then(|link| link.follow(entries));
    core::iter::successors(head, |entry| entry.next.follow(entries)).map(|entry| entry.neighbor)
}

/// One node for each cell of the largest map.
pub(super) const MAX_NODES: usize = 1024;

/// One bit a node. Stable Rust cannot size an array as `NODES / 32`, so it fits the largest graph.
#[derive(Clone)]
pub(super) struct NodeSet([u32; MAX_NODES / 32]);

impl NodeSet {
    pub(super) const EMPTY: Self = Self([0; MAX_NODES / 32]);

    pub(super) fn contains(&self, node: u16) -> bool {
        let word = self.0.get(usize::from(node / 32));
        word.is_some_and(|word| word >> (node % 32) & 1 == 1)
    }

    /// Whether the node is new to the set.
    pub(super) fn insert(&mut self, node: u16) -> bool {
        let is_new = !self.contains(node);
        if let Some(word) = self.0.get_mut(usize::from(node / 32)) {
            *word |= 1 << (node % 32);
        }
        is_new
    }
}
