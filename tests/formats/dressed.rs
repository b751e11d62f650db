//! Known maps in comments, remarks, headings and wrapping.

#[test]
fn a_dressed_map_is_that_map_or_a_refusal() {
    let mut random = fastrand::Rng::with_seed(11);
    let runs = 20_000;
    let read = (0..runs).filter(|_| {
        let mut data = [0; 300];
        random.fill(&mut data);
        support::dressed::check(&data)
    });
    // Both outcomes must be common, or the check would prove little.
    let read = read.count();
    assert!((runs / 3..runs * 2 / 3).contains(&read), "{read}");
}
