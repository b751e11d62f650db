//! The visited nodes.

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
