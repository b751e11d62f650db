//! Known maps in comments, remarks, headings and wrapping.

use gridstep::formats::{Cause, read_with_legend};
use support::formats::{LEGENDS, Symbols};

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

const ALL_ELSE_IS_WALL: Symbols = Symbols(["", ".", "@", "$"]);

/// The map as it prints, or the line and cause of its refusal.
fn read(text: &str, legend: Symbols) -> Result<String, (u32, Cause)> {
    read_with_legend::<8, 8, 1>(text.as_bytes(), &legend, |_, _| {})
        .map(|puzzle| puzzle.to_string())
        .map_err(|error| (error.line, error.cause))
}

/// Where the signs of an arrow are cells, they do not show where the row begins.
#[test]
fn a_row_between_arrows_is_not_taken_for_a_title() {
    for row in ["..", ".+", "++"] {
        let text = format!("door<-{row}<-door\n$.\n.+\n..\n+@");
        assert_eq!(read(&text, ALL_ELSE_IS_WALL), Err((1, Cause::TextOrRow)));
    }
    let (text, shaft_is_floor) = ("door<--%<-door\n--\n/%\n%=", Symbols(["%", "-", "=", "/"]));
    assert_eq!(read(text, shaft_is_floor), Err((1, Cause::TextOrRow)));
}

#[test]
fn a_scrap_as_wide_as_the_map_is_not_taken_for_walls() {
    for (text, refusal) in [
        ("ok\n$.\n.@", (1, Cause::TextOrRow)),
        ("$..\n..@\nNo!", (3, Cause::TextOrRow)),
        (". . + @\n<---\n. . . $", (2, Cause::UnlikeRows)),
        ("7 9\n$.\n.@", (1, Cause::WrongSize { rows: 2, cols: 2 })),
        ("3 2\n$.\n.@\n.+\nLoading...", (5, Cause::TextOrRow)),
    ] {
        assert_eq!(read(text, ALL_ELSE_IS_WALL), Err(refusal), "{text}");
    }
}

#[test]
fn walls_may_still_be_letters() {
    for (text, map) in [
        ("XX\n$.\n.@\nqk", "##\nT.\n.S\n##\n"),
        ("@ok$", "S##T\n"),
        ("2 2\n$.\nx@", "T.\n#S\n"),
    ] {
        assert_eq!(read(text, ALL_ELSE_IS_WALL).as_deref(), Ok(map), "{text}");
    }
}
