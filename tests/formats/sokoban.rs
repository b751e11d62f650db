//! Sokoban levels and collections.

use crate::check;
use gridstep::ParseError;
use gridstep::formats::{count_sokoban_levels, read_sokoban};

/// Every level of a file, with ` & ` between them.
fn all_levels(text: &[u8]) -> Result<String, ParseError> {
    let positions = 1..=count_sokoban_levels(text).max(1);
    let levels = positions.map(|level| read_sokoban::<4, 9>(text, level));
    let pictures = levels.map(|level| Ok(level?.to_string().trim_end().to_owned()));
    Ok(pictures.collect::<Result<Vec<_>, _>>()?.join(" & "))
}

#[test]
fn every_symbol_and_shape() {
    check(
        all_levels,
        &[
            ("#@ -_.$*#", "#@---.$*#"),
            ("#+$#", "#+$#"),
            ("#pbB.#", "#@$*.#"),
            ("#Pb#", "#+$#"),
            ("\u{feff} ###  \r\n#@$.#\r\n###", "-###-/#@$.#/###--"),
            ("\t#@$\n\t#.#", "#@$/#.#"),
            ("@$ \n .\n---", "@$-/-.-/---"),
            ("#+*#", "#+*#"),
            ("rows = [\n  \"#@$.#\",\n  ' ### ',\n]", "#@$.#/-###-"),
        ],
    );
}

#[test]
fn titles_and_comments_are_no_rows() {
    let titles = [
        "; #1",
        "#1",
        "# 12",
        "7",
        "#1.2",
        "#3-4a",
        "- 1 -",
        "--- 12 ---",
        "** 2.1 **",
        "Level #1",
        "\u{fffd}\u{fffd}\u{fffd} #1",
        "\u{fffd}\u{fffd}....",
        "# Level 1",
        "### Notes",
        "# My own levels #",
        "'Duh!'",
        "me@example.org",
        ":: Wall: # ::",
        ":: # wall, @ player, $ box",
        "::# @ $ . ::",
        "1.",
        "+-----+\n",
        "*******\n",
        "-------\n",
    ];
    for title in titles {
        check(
            all_levels,
            &[(
                &format!("{title}\n#@$.#\n\n{title}\n#.$@#"),
                "#@$.# & #.$@#",
            )],
        );
    }
    assert!(read_sokoban::<1, 5>(b"Copyright \xa9 \xff\n#@$.#", 1).is_ok());
}

#[test]
fn a_blank_line_ends_a_level_only_where_another_begins() {
    check(
        all_levels,
        &[
            ("#@$.#\n\n#.$@#", "#@$.# & #.$@#"),
            ("###\n:: # #\n#@#\n::\n#$#", "###/#@#/#$#"),
            ("#@ .#\n\n#. @#", "#@-.# & #.-@#"),
            ("###\n\n#@#\n \n#$#\n\n#.#", "###/#@#/#$#/#.#"),
            ("###\n\n#@#\n\n###\n\n#+$", "###/#@#/### & #+$"),
            ("###\n\n#$#\n\n#@#\n\n#$#", "7:1: the map has no source"),
            ("#@$.#\n\n# $.#", "3:1: the map has no source"),
        ],
    );
}

#[test]
fn a_row_with_a_typo_is_an_error() {
    check(
        all_levels,
        &[
            ("#x#\n#@$.#", "1:2: unknown character 'x'"),
            ("é###\n#@$.#", "1:1: unknown character (byte 195)"),
            ("#@$.#\n#  oops #\n#####", "2:4: unknown character 'o'"),
            ("#@$.#\n#   # tip", "2:7: unknown character 't'"),
            ("@$.\n-x-", "2:2: unknown character 'x'"),
            ("@$.\n.1-", "2:2: unknown character '1'"),
            (
                "#@$.#\n#\u{fffd}\u{fffd}#",
                "2:2: unknown character (byte 239)",
            ),
            (
                "#@$.#\n#\u{fffd}\u{fffd}##",
                "2:2: unknown character (byte 239)",
            ),
            ("5#|#@$.#|5#", "1:1: unknown character '5'"),
            ("#@$.#\n\t####", "2:1: unknown character (byte 9)"),
            ("#@$.@#", "1:5: a second source"),
            (
                "; 1\n#@$.     #",
                "2:1: the map is too large: 1x10 (rows x columns), and the limit is 4x9",
            ),
            ("#S.T#", "1:1: the input is empty, or holds no map"),
        ],
    );
}

#[test]
fn levels_count_from_one_and_a_broken_one_spoils_no_other() {
    let text = b"#@$x#\n\n#@$.#";
    let read = |level| read_sokoban::<1, 5>(text, level).map_err(|error| error.to_string());
    assert!(read(2).is_ok());
    for level in [0, 3] {
        assert_eq!(
            read(level).unwrap_err(),
            "1:1: no such level: they go from 1 to 2"
        );
    }
}
