//! Known maps in comments, remarks, headings and wrapping.

use support::formats::LEGENDS;

#[test]
fn a_dressed_map_is_that_map_or_a_refusal() {
    let mut random = fastrand::Rng::with_seed(11);
    let runs = 4_000;
    let read = (0..runs).filter(|_| {
        let mut data = [0; 300];
        random.fill(&mut data);
        support::dressed::check(&data)
    });
    // Both outcomes must be common, or the check would prove little.
    let read = read.count();
    assert!((runs / 3..runs * 2 / 3).contains(&read), "{read}");
}

/// A row of two cells passes most easily for a size, and few byte values pile up the same dress.
#[test]
fn so_is_a_small_map_in_much_the_same_dress() {
    let mut random = fastrand::Rng::with_seed(12);
    let runs = 4_000;
    let read = (0..runs).filter(|_| {
        let palette = [0, random.u8(..), random.u8(..), u8::MAX];
        let mut data = [0; 150].map(|_| palette[random.usize(..palette.len())]);
        data[..2].fill_with(|| random.u8(..2));
        support::dressed::check(&data)
    });
    let read = read.count();
    assert!((runs / 10..runs * 9 / 10).contains(&read), "{read}");
}

/// Random bytes are hardly ever a map, so these texts are made of a legend's symbols and some syntax.
#[test]
fn any_text_in_any_legend_is_a_sound_map_or_a_refusal() {
    let syntax = [
        "\n", "\n", "\n", " ", ",", "[", "]", "\"", "'", "2", "# ", "%", "//", "=", "|", "door",
    ];
    let mut random = fastrand::Rng::with_seed(13);
    for _ in 0..5_000 {
        let (index, length) = (random.usize(..LEGENDS.len()), random.usize(1..12));
        let piece = |_| match random.usize(..4) {
            0 => syntax[random.usize(..syntax.len())],
            _ => LEGENDS[index].of(b"###.....ST"[random.usize(..10)].into()),
        };
        let mut text = String::from_iter((0..length).map(piece));
        // The length chooses the legend.
        while text.len() % LEGENDS.len() != index {
            text.push('\n');
        }
        support::formats::read_typed(text.as_bytes());
    }
}

/// Under this legend every sign is a wall, so the arrows do not show where the row begins.
#[test]
fn a_row_between_arrows_is_not_taken_for_a_title() {
    let legend = support::formats::Symbols(["", ".", "@", "$"]);
    for row in ["..", ".+", "++"] {
        let text = format!("door<-{row}<-door\n$.\n.+\n..\n+@");
        let read =
            gridstep::formats::read_with_legend::<8, 8, 1>(text.as_bytes(), &legend, |_, _| {});
        let error = read.expect_err(row).to_string();
        assert!(error.starts_with("1:"), "{error}");
    }

    // Under this one the arrow's shaft is floor.
    let (legend, text) = (
        support::formats::Symbols(["%", "-", "=", "/"]),
        b"door<--%<-door\n--\n/%\n%=",
    );
    let read = gridstep::formats::read_with_legend::<8, 8, 1>(text, &legend, |_, _| {});
    assert!(read.unwrap_err().to_string().starts_with("1:"));
}

#[test]
fn a_remark_as_wide_as_a_spaced_map_is_not_taken_for_walls() {
    let legend = support::formats::Symbols(["", ".", "@", "$"]);
    let text = b"| . | . | + | @ |\nok<-/* was\n*/ | . | . | . | $ |";
    let read = gridstep::formats::read_with_legend::<8, 8, 1>(text, &legend, |_, _| {});
    assert!(read.unwrap_err().to_string().starts_with("2:1:"));

    // Nor is a size, when the map below it is refused for its last line.
    let text = b"3 2\n$.\n.@\n.+\nLoading...";
    let read = gridstep::formats::read_with_legend::<8, 8, 1>(text, &legend, |_, _| {});
    assert!(read.is_err());
}
