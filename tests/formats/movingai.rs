//! Moving AI maps.

use crate::check;
use gridstep::formats::read_movingai;

#[test]
fn trees_and_water_are_walls() {
    check(
        read_movingai::<2, 4, 1>,
        &[
            (
                "type octile\nheight 2\nwidth 4\nmap\n.GS.\n@OTW\n",
                "..../####",
            ),
            (
                "```\r\nWidth\t2\r\nHeight 1\r\nMap\r\n\r\n  .T\r\n```",
                ".#",
            ),
        ],
    );
}

#[test]
fn the_header_and_the_rows_must_agree() {
    let bad_header = "expected the lines `height N`, `width N` and `map`";
    check(
        read_movingai::<2, 4, 1>,
        &[
            ("height 1\nwidth 1\n.", &format!("1:1: {bad_header}")),
            ("height 1\nwidth\nmap\n.", &format!("3:1: {bad_header}")),
            ("height 1\nwidth 2\nmap\n.#", "4:2: unknown character '#'"),
            (
                "height 2\nwidth 2\nmap\n..\n.",
                "5:2: ragged row: its length is 1, not 2",
            ),
            (
                "width 2\nheight 2\nmap\n..",
                "2:1: the declared size is wrong: the map is 1x2 (rows x columns)",
            ),
            (
                "height 0\nwidth 0\nmap",
                "1:1: the input is empty, or holds no map",
            ),
            (
                "height 512\nwidth 3\nmap",
                "1:1: the map is too large: 512x3 (rows x columns), and the limit is 2x4",
            ),
        ],
    );
}
