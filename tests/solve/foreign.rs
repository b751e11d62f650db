//! A file of each kind that other projects keep, and those kinds that are only recognised.

use crate::{answers, check, error};

#[test]
fn every_foreign_case_has_its_answers() {
    let lines = include_str!("../cases/foreign/expected.tsv")
        .lines()
        .skip(1);
    for line in lines {
        let [file, options, expected, _] = Vec::from_iter(line.split('\t'))[..] else {
            panic!("{line}");
        };
        let found = answers(&format!("../cases/foreign/{file} {options}"), "");
        assert_eq!(found, expected, "{file}");
    }
}

#[test]
fn every_awkward_case_has_its_answer_or_names_its_cause() {
    let refusals = [
        ("minus-one-in-code.ino", "2:4: unknown character '2'"),
        ("unknown-and-odds.csv", "1:1: this value is no cell"),
        ("dots-are-open.txt", "--unknown open"),
        ("matlab-script.m", "9:7: this value is no cell"),
    ];
    for line in include_str!("../cases/awkward/expected.tsv")
        .lines()
        .skip(1)
    {
        let [file, options, expected, may_refuse] = Vec::from_iter(line.split('\t'))[..] else {
            panic!("{line}");
        };
        let options = format!("../cases/awkward/{file} {options}");
        match refusals.iter().find(|(name, _)| *name == file) {
            Some((_, cause)) => {
                let report = error(&options, "");
                assert!(may_refuse == "yes" && report.contains(cause), "{report}");
            }
            None => assert_eq!(answers(&options, ""), expected, "{file}"),
        }
    }
    assert_eq!(
        answers("../cases/awkward/dots-are-open.txt --unknown open", ""),
        "10"
    );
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
