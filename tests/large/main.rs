//! Maps of more than 32 rows or columns.

mod sets;
mod text;

use arbitrary::{Arbitrary, Unstructured};
use support::checks::large::{self, CAPACITIES, LargeWalk};
use support::checks::seeds::seeds;
use support::reference::floors::Style;
use support::reference::walk::fewest_moves;

fn inputs<T: for<'a> Arbitrary<'a>>(count: u64) -> impl Iterator<Item = T> {
    (0..count).map(|seed| {
        let mut bytes = [0; 160];
        fastrand::Rng::with_seed(seed).fill(&mut bytes);
        Unstructured::new(&bytes).arbitrary().unwrap()
    })
}

#[test]
fn the_seeds() {
    seeds(&["large"]).for_each(|walk| large::check(&walk));
    seeds(&["sets"]).for_each(|input| support::checks::sets::check(&input));
}

#[test]
fn random_walks() {
    inputs(500).for_each(|walk| large::check(&walk));
}

/// The longest needs all 16 bits of a distance.
#[test]
fn the_longest_corridors() {
    let folded = [true, false].map(|along_rows| Style::Folded { along_rows });
    let mut longest = None;
    for &capacity in CAPACITIES {
        for style in folded.into_iter().chain([Style::Stairs, Style::Spiral]) {
            let walk = LargeWalk::across(style, capacity, 0);
            large::check(&walk);
            longest = longest.max(fewest_moves(&walk.board, &[walk.from], None)[walk.goals[0]]);
        }
    }
    assert!(longest > Some(40_000), "{longest:?}");
}
