//! Which strip has the least key.

/// Above every key.
pub(super) const NO_KEY: u32 = u32::MAX;

/// A binary tree with a leaf for each strip, in which a node holds the lesser of its two children.
///
/// The root is node 1, and the children of node `n` are `2n` and `2n + 1`. The leaves fill the second
/// half of the array, in order. They need not all be equally deep.
#[derive(Clone)]
pub(super) struct Tournament<const ROWS: usize, const WORDS: usize>([[[u32; 2]; WORDS]; ROWS]);

impl<const ROWS: usize, const WORDS: usize> Tournament<ROWS, WORDS> {
    const STRIPS: usize = ROWS * WORDS;
    const ROOT: usize = 1;

    pub(super) const fn new() -> Self {
        Self([[[0; 2]; WORDS]; ROWS])
    }

    #[inline]
    pub(super) fn clear(&mut self) {
        let nodes = self.nodes();
        nodes.fill(NO_KEY);
        // Nothing is lower, so a key that climbs past the root stops here.
        nodes[0] = 0;
    }

    /// Gives `strip` this key, unless it has a lower one.
    #[inline(always)]
    pub(super) fn lower(&mut self, strip: usize, key: u32) {
        let (nodes, mut node) = (self.nodes(), Self::STRIPS + strip);
        while let Some(least) = nodes.get_mut(node)
            && key < *least
        {
            *least = key;
            node /= 2;
        }
    }

    /// Gives `strip` this key, whatever it had.
    #[inline(always)]
    pub(super) fn replace(&mut self, strip: usize, mut key: u32) {
        let (nodes, mut node) = (self.nodes(), Self::STRIPS + strip);
        while (Self::ROOT..nodes.len()).contains(&node) && nodes[node] != key {
            nodes[node] = key;
            key = key.min(nodes.get(node ^ 1).copied().unwrap_or(NO_KEY));
            node /= 2;
        }
    }

    /// A strip with the least key, and that key. `None` if no strip has any.
    #[inline(always)]
    pub(super) fn winner(&mut self) -> Option<(usize, u32)> {
        let (nodes, mut node) = (self.nodes(), Self::ROOT);
        let least = nodes[node];
        while node < Self::STRIPS {
            node = 2 * node + usize::from(nodes[2 * node] != least);
        }
        (least != NO_KEY).then_some((node - Self::STRIPS, least))
    }

    #[inline(always)]
    fn nodes(&mut self) -> &mut [u32] {
        self.0.as_flattened_mut().as_flattened_mut()
    }
}
