//! A file of each kind that other projects keep, and those kinds that are only recognised.

use crate::{ROOT, answers, check};
use std::fs;

/// `expected.tsv` has a file, its options, its answers, and whether a refusal will do.
#[test]
fn every_stored_file_has_its_answers_or_names_its_cause() {
    let refusals = [
        ("minus-one-in-code.ino", "!2:4: unknown character '2'"),
        ("unknown-and-odds.csv", "!1:1: this value is no cell"),
        ("dots-are-open.txt", "!--unknown open"),
        ("matlab-script.m", "!9:7: this value is no cell"),
    ];
    for folder in ["samples", "cases/foreign", "cases/awkward"] {
        let table = fs::read_to_string(format!("{ROOT}/tests/{folder}/expected.tsv")).unwrap();
        for line in table.lines().skip(1) {
            let fields = Vec::from_iter(line.split('\t'));
            let options = format!("../{folder}/{} {}", fields[0], fields[1]);
            match refusals.iter().find(|(name, _)| *name == fields[0]) {
                Some((_, cause)) if fields[3] == "yes" => check(&[(&options, "", cause)]),
                _ => assert_eq!(answers(&options, ""), fields[2], "{line}"),
            }
        }
    }
    let options = "../cases/awkward/dots-are-open.txt --unknown open";
    assert_eq!(answers(options, ""), "10");
}

#[test]
fn a_file_that_is_not_supported_says_what_it_is() {
    let tmx = "<?xml version=\"1.0\"?>\n<map version=\"1.10\" tilewidth=\"8\">\n<data>\n5,0,\n0,5\n</data></map>";
    check::<&[u8]>(&[
        ("", b"\xff\xd8\xff\xe0\0\x10JFIF", "!this is a JPEG image"),
        ("", b"BM\x46\0\0\0\0\0\0\0\x36\0", "!this is a BMP image"),
        ("", b"\x93NUMPY\x01\0", "!this is a NumPy array"),
        ("", b"\x1f\x8b\x08\0", "!gzip"),
        ("", tmx.as_bytes(), "!this is a Tiled map in TMX"),
        (
            "",
            b"<svg><path d=\"M0 0\"/></svg>",
            "!this is an SVG drawing",
        ),
        ("", b"<rooms><room/></rooms>", "!this is XML"),
    ]);
}

#[test]
fn an_option_that_a_format_cannot_use_is_refused() {
    check(&[
        ("--shrink 2", "S.T", "!--shrink is for images"),
        ("--layer walls", "S.T", "!--layer is for Tiled"),
        ("--legend wall=1", "P1 1 1 0", "!--legend is for typed maps"),
        ("--inflate 1", "+-+\n| |\n+-+", "!--inflate needs a grid"),
    ]);
}

#[test]
fn a_column_of_remarks_is_named() {
    check(&[
        (
            "",
            "1,3,0,door\n3,3,2,keep clear",
            "!1:7: column 4 holds remarks",
        ),
        (
            "",
            "x0;x1;x2;Notes\n1;3;0;\n3;3;2;exit",
            "!3:7: column 4, 'Notes', holds remarks",
        ),
        ("", "top,S,.\nbottom,.,T", "!column 1 holds remarks"),
        (
            "--legend floor=0,wall=other",
            "0,7,0,door\n0,0,0,hall",
            "!column 4 holds remarks",
        ),
        ("", "1,3,0\n3,oops,2\n3,3,3", "!3:1: a second map"),
    ]);
}
