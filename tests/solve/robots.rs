//! Images, and the YAML of ROS's `map_server`.

use crate::{check, folder, run, solve};
use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};

const ENDS: &str = "--from 0,0 --to 0,2";
const OPEN: &str = "--from 0,0 --to 0,2 --unknown open";

/// One row of three pixels.
fn png(color: ExtendedColorType, samples: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    PngEncoder::new(&mut bytes)
        .write_image(samples, 3, 1, color)
        .unwrap();
    bytes
}

#[test]
fn dark_is_wall_and_grey_is_unknown() {
    let deep = [65535u16, 255, 65000].map(u16::to_ne_bytes).concat();
    let clear = png(ExtendedColorType::La8, &[255, 255, 0, 0, 255, 255]);
    check::<&[u8]>(&[
        (ENDS, b"P1\n# no spaces\n3 2\n010\n001\n", "S#T/..#"),
        (ENDS, b"\xef\xbb\xbfP1\r\n3 1\r\n0 1 0\r\n", "S#T"),
        (ENDS, b"P4 3 2\n\x40\x20", "S#T/..#"),
        (ENDS, b"P2 3 1 15 15 2 14", "S#T"),
        (ENDS, b"P5 3 1 255\n\xfe\xcd\xce", "S#T"),
        (OPEN, b"P5 3 2 255\n\xfe\xcd\xce\x59\x5a\x00", "S.T/#.#"),
        (OPEN, b"P5 3 1 65535\n\xff\x00\x00\xff\xff\x00", "S#T"),
        (OPEN, b"P3 3 1 9 9 9 9 0 0 9 9 9 8", "S#T"),
        (OPEN, &png(ExtendedColorType::L16, &deep), "S#T"),
        (ENDS, &clear, "S#T"),
        (OPEN, &clear, "S.T"),
        (ENDS, b"P2 3 1 255 205 255 255", "!--unknown open"),
        ("", b"P1\n#@$.#\n#####", "#SBT#/#####"),
    ]);
}

#[test]
fn shrinking_and_inflating_only_add_walls() {
    let room = "P1 7 7 0000000 0000000 0000000 0000000 0000000 0000000 0000001";
    check(&[
        (
            "--shrink 2 --from 0,0 --to 0,2",
            "P1 5 3 00000 00010 00001",
            "S#T/..#",
        ),
        (
            "--inflate 1 --from 1,1 --to 1,5",
            room,
            "#######/#S...T#/#.....#/#.....#/#.....#/#....##/#######",
        ),
        (
            "--inflate 1 --from 0,0 --to 1,5",
            room,
            "!--inflate has grown the walls",
        ),
        ("--shrink 0", room, "!--shrink"),
    ]);
}

#[test]
fn an_image_is_refused_from_its_header() {
    let mut cut = png(ExtendedColorType::L8, &[255; 3]);
    cut.truncate(45);
    check::<&[u8]>(&[
        (
            "--shrink 99",
            b"P5 4001 4000 255\n",
            "!over the limit of 16 million",
        ),
        ("", b"P5 4000 4000 255\n", "!--shrink 16"),
        ("--shrink 16", b"P5 4000 4000 255\n", "!damaged or cut off"),
        ("", b"P1 0 0", "!"),
        (ENDS, b"P1 3 1 0 0 0 1", "!goes on after the 3x1 pixels"),
        (ENDS, &cut, "!damaged or cut off"),
    ]);
}

#[test]
fn map_server_settings_say_what_a_shade_is() {
    let usual = "free_thresh: 0.196\noccupied_thresh: 0.65";
    let wide = "free_thresh: 0.25\noccupied_thresh: .5";
    let widest = "free_thresh: 0\noccupied_thresh: 1";
    let expect = |settings: &str, unknown: &str, expected: &str| {
        let yaml = format!(
            "image: \"../art/a b.pgm\"\nresolution: 0.05\norigin:\n  - {{negate: 1}}\n{settings}"
        );
        let shades = b"P2 7 1 255  0 50 100 128 205 254 255";
        let files = [("maps/room.yaml", yaml.as_bytes()), ("art/a b.pgm", shades)];
        let path = folder("ros", &files).join("maps/room.yaml");
        let (_, output, errors) = run(solve("--emit rust --unknown").arg(unknown).arg(path), "");
        let printed = output + &errors;
        assert!(printed.contains(expected), "{settings}\n{printed}");
    };
    // The row with unknown cells closed, and open.
    for (negate, thresholds, mode, closed, open) in [
        ("0", usual, "", "#####..", "##....."),
        ("0", usual, "mode: scale", "#####..", "##....."),
        ("true # ROS 2", usual, "", ".######", "....###"),
        ("0", usual, "mode: raw", ".######", "..#...."),
        ("0", wide, "", "#####..", "###...."),
        ("0", wide, "mode: scale", "####...", "###...."),
        ("0", widest, "mode: scale", "######.", "#......"),
        ("1", wide, "", ".######", "...####"),
    ] {
        let settings = format!("negate: {negate}\n{thresholds}\n{mode}");
        expect(&settings, "closed", &format!("{closed:?}"));
        expect(&settings, "open", &format!("{open:?}"));
    }
    for (settings, cause) in [
        ("negate: 1\nmode: raw", "two readings"),
        ("negate: 0\nmode: fuzzy", "8:7: mode must be trinary, scale"),
        ("negate: 0\nnegate: 1", "has a value already"),
        ("", "lacks the key negate"),
    ] {
        expect(&format!("{usual}\n{settings}"), "open", cause);
    }
    let per_cent = "negate: 0\nfree_thresh: 25\noccupied_thresh: 65";
    expect(per_cent, "open", "a number from 0 to 1");
    let yaml = |image| format!("image: {image}\nnegate: 0\n{usual}");
    check(&[
        (
            "",
            yaml("lost.pgm"),
            "!1:8: the image 'lost.pgm' cannot be opened",
        ),
        ("", yaml("maze.txt"), "!this is no PGM, PBM or PNG image"),
        ("", yaml(&"a".repeat(1 << 16)), "!over the limit of 64 KB"),
        ("", yaml("[a"), "!bad YAML"),
    ]);
}

#[test]
fn no_solution_names_the_option_that_may_be_to_blame() {
    let notes = |options: &str, input: &str| {
        let (status, output, errors) = run(&mut solve(&format!("- {options}")), input);
        assert_eq!(status, 0, "{errors}");
        let text = output + &errors;
        ["--unknown open", "--shrink", "--inflate"].map(|option| text.contains(option))
    };
    let (grey, black) = ("P2 3 1 255 255 205 255", "P2 4 1 255 255 0 255 205");
    assert_eq!(notes(ENDS, grey), [true, false, false]);
    assert_eq!(notes(&format!("{ENDS} --json"), grey), [true, false, false]);
    assert_eq!(notes(ENDS, black), [false; 3]);
    assert_eq!(notes("", "+-+-+-+\n|S  .G|\n+-+-+-+"), [true, false, false]);
    let shrunk = format!("{ENDS} --shrink 2");
    assert_eq!(notes(&shrunk, "P1 6 2 001000 000000"), [false, true, false]);
    assert_eq!(notes(&shrunk, "P1 6 2 000000 000000"), [false; 3]);
}
