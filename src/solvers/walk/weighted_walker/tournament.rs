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
    /// Every leaf is this deep, or one deeper. Counting the levels lets the compiler unroll them.
    const DEPTH: u32 = Self::STRIPS.ilog2();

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
        high_water!(WEIGHTED_STRIP, strip);
        let (nodes, mut node) = (self.nodes(), Self::STRIPS + strip);
        while let Some(least) = nodes.get_mut(node)
            && key < *least
        {
            *least = key;
            node /= 2;
        }
    }

    /// The least key of all, or [`NO_KEY`].
    #[inline(always)]
    pub(super) fn least(&self) -> u32 {
        self.0[0][0][Self::ROOT]
    }

    /// Asks `next_key` for a new key for a strip that has the least.
    #[inline(always)]
    pub(super) fn replace_least(&mut self, next_key: impl FnOnce(usize) -> u32) {
        let (least, nodes) = (self.least(), self.nodes());
        let descend = |node: usize| match nodes.get(2 * node) {
            Some(&left) if left == least => 2 * node,
            _ => 2 * node + 1,
        };
        let mut node = (0..Self::DEPTH).fold(Self::ROOT, |node, _| descend(node));
        let is_deeper = node < Self::STRIPS;
        if is_deeper {
            node = descend(node);
        }

        let mut key = next_key(node - Self::STRIPS);
        let mut climb = || {
            if let Some(own) = nodes.get_mut(node) {
                *own = key;
            }
            key = key.min(nodes.get(node ^ 1).copied().unwrap_or(NO_KEY));
            node /= 2;
        };
        if is_deeper {
            climb();
        }
        (0..Self::DEPTH).for_each(|_| climb());
        nodes[Self::ROOT] = key;
    }

    #[inline(always)]
    fn nodes(&mut self) -> &mut [u32] {
        self.0.as_flattened_mut().as_flattened_mut()
    }
}
