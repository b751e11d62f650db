//! The desktop tool, run as a process in `tests/samples`.

mod solve {
    mod emit;
    mod foreign;
    mod games;
    mod legends;
    mod limits;
    mod manual;
    mod mice;
    mod race;
    mod robots;
    mod several;
    mod waypoints;
    mod weights;
}

use serde_json::Value;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

static SOLVE: LazyLock<PathBuf> = LazyLock::new(|| built(|message| message["executable"].as_str()));

/// Cargo tells a test nothing of other targets, so ask it. After `cargo test` there is nothing to build.
fn built(path: fn(&Value) -> Option<&str>) -> PathBuf {
    let build = Command::new(env!("CARGO"))
        .args([
            "build",
            "--example=solve",
            "--profile=test",
            "--message-format=json",
        ])
        .current_dir(ROOT)
        .output()
        .unwrap();
    assert!(
        build.status.success(),
        "{}",
        String::from_utf8_lossy(&build.stderr)
    );
    let messages = serde_json::Deserializer::from_slice(&build.stdout).into_iter::<Value>();
    let mut paths = messages.filter_map(|message| path(&message.ok()?).map(PathBuf::from));
    paths.next().unwrap()
}

fn solve(options: &str) -> Command {
    let mut command = Command::new(&*SOLVE);
    command.args(options.split_whitespace());
    command.current_dir(Path::new(ROOT).join("tests/samples"));
    command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

/// The exit status, standard output and standard error.
fn run(command: &mut Command, input: impl AsRef<[u8]>) -> (i32, String, String) {
    let mut child = command.spawn().unwrap();
    // The tool may rightly stop reading.
    _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code().unwrap(),
        text(output.stdout),
        text(output.stderr),
    )
}

#[track_caller]
fn output(options: &str, input: impl AsRef<[u8]>) -> String {
    let (status, output, errors) = run(&mut solve(options), input);
    let has_error = errors.lines().any(|line| !line.contains(": no solution; "));
    assert!(status == 0 && !has_error, "{options}\n{errors}");
    output
}

#[track_caller]
fn answer(options: &str, input: impl AsRef<[u8]>) -> i64 {
    answers(options, input).parse().unwrap()
}

#[track_caller]
fn error(options: &str, input: impl AsRef<[u8]>) -> String {
    let (status, output, errors) = run(&mut solve(options), input);
    assert_eq!((status, output.as_str()), (2, ""), "{options}");
    errors
}

/// The answer to each puzzle, such as `4,-1`.
#[track_caller]
fn answers(options: &str, input: impl AsRef<[u8]>) -> String {
    let lines = output(&format!("--json {options}"), input);
    let answer = |line| serde_json::from_str::<Value>(line).unwrap()["answer"].to_string();
    Vec::from_iter(lines.lines().map(answer)).join(",")
}

/// Checks each `(options, input, expected)`. A grid is expected as its picture, with `/` between
/// its rows and no route; anything else as a part of what is printed, after `!` for an error.
/// An input is the map, unless the options give `-` another use.
#[track_caller]
fn check<Bytes: AsRef<[u8]>>(cases: &[(&str, Bytes, &str)]) {
    let mut wrong = String::new();
    for (options, input, expected) in cases {
        let is_map = !input.as_ref().is_empty() && !options.ends_with(" -");
        let (status, output, errors) = run(solve(options).args(is_map.then_some("-")), input);
        let rows = output
            .lines()
            .skip(1)
            .take_while(|line| !line.is_empty() && !line.contains(": "));
        let picture = Vec::from_iter(rows)
            .join("/")
            .replace(['^', '>', 'v', '<'], ".");
        let holds = match expected.strip_prefix('!') {
            Some(part) => status == 2 && errors.contains(part) && (is_map || output.is_empty()),
            None if expected.contains(' ') => status == 0 && output.contains(expected),
            None => status == 0 && picture == *expected,
        };
        if !holds {
            let input = String::from_utf8_lossy(input.as_ref());
            wrong += &format!(
                "\n{options}\n{input:.600}\nexpected {expected}, found:\n{output:.600}{errors}"
            );
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

/// A new folder with these files in it.
fn folder(name: &str, files: &[(&str, &[u8])]) -> PathBuf {
    let folder = scratch(name);
    _ = fs::remove_dir_all(&folder);
    for (name, bytes) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

#[test]
fn with_no_file_it_solves_one_puzzle_of_each_kind() {
    let text = output("", "");
    assert!(
        text.starts_with("built-in walk: 5 moves\n..S#\n.#>v\n..#v\n#.T<\nplan: drddl\n"),
        "{text}"
    );
    assert!(
        text.contains("built-in push: 3 pushes in 13 steps\n######\n#T####\n#^<B.#\n"),
        "{text}"
    );
}

#[test]
fn json_lines_are_one_puzzle_each() {
    let found = output("--json ../cases/hard.jsonl", "");
    let cases = include_str!("cases/hard.jsonl");
    let field = |lines: &str, name| -> Vec<Value> {
        let values = lines
            .lines()
            .map(|line| serde_json::from_str::<Value>(line).unwrap());
        values.map(|value| value[name].clone()).collect()
    };
    assert_eq!(field(&found, "answer"), field(cases, "expected"));
    let (status, _, errors) = run(
        &mut solve("-"),
        "{\"a\":[\"S.T\"]}\n\n{\"a\":[\"S.T\",\"?\"]}",
    );
    assert_eq!(
        (status, errors.lines().next()),
        (2, Some("-:3:14: unknown character '?'"))
    );
}

#[test]
fn json_lines_of_arrays_are_told_from_rows() {
    for (text, expected) in [
        ("[[1,3,2]]\n[[1,0,2]]\n", "2,-1"),
        ("[\"S.T\",\".##\"]\n[\"S#T\",\".##\"]\n", "2,-1"),
        ("```\n// two\n[[1,3,2]]\n# next\n[[1,0,2]]\n```", "2,-1"),
        ("[1,3,2]\n[3,0,0]\n", "2"),
        ("[\"S\",\".\",\"T\"]\n[\".\",\".\",\".\"]\n", "2"),
        ("[[1,3,2]\n [3,0,0]]\n", "2"),
    ] {
        assert_eq!(answers("-", text), expected, "{text}");
    }
}

#[test]
fn json_has_a_fixed_form() {
    let lines = [
        ("", "S.BT", r#""answer":1,"plan":"rR""#),
        ("", "#@*#", r#""answer":0,"plan":"""#),
        (
            "--commands",
            "BST",
            r#""answer":-1,"plan":null,"commands":null"#,
        ),
        (
            "--commands --costs 2,5,7 --heading up",
            "S.B.T",
            r#""answer":19,"plan":"rRR","commands":["turn right","forward 1","push 2"]"#,
        ),
    ];
    for (options, map, fields) in lines {
        let line = output(&format!("--json - {options}"), map);
        assert_eq!(line, format!("{{\"kind\":\"push\",{fields}}}\n"));
    }
}

#[test]
fn options_set_the_marks_and_the_prices() {
    assert_eq!(answer("- --from 0,3 --to 0,0", "...."), 3);
    assert_eq!(answer("- --to 0,1", "S..T"), 1);
    assert_eq!(answer("- --box 0,1", "S..T"), 2);
    assert_eq!(answer("- --to 0,4", "#@$..#"), 2);
    assert_eq!(answer("- --to 0,3", "Title: (\"...\")\n#@ .#"), 2);
    assert_eq!(answer("maze.num --from 0,2 --to 1,2", ""), 1);
    assert_eq!(answer("- --skip-lines 1", "A,B,C\nS,.,T"), 2);
    assert_eq!(answer("- --costs 10,0,3", "S..\n..T"), 33);
    assert_eq!(answer("- --costs 10,0,3 --heading left", "S..\n..T"), 36);
    let text = output("- --costs 1,1,1 --commands", "S.\n#T");
    assert_eq!(
        text,
        "-: cost 3, 2 moves\nSv\n#T\nplan: rd\ncommands: forward 1, turn right, forward 1\n\n"
    );
}

#[test]
fn every_encoding_reads_alike() {
    let text = "Étage\r\nS,.,T\r\n";
    let marked = format!("\u{feff}{text}");
    let encodings: [Vec<u8>; 6] = [
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        "S,.,T".encode_utf16().flat_map(u16::to_le_bytes).collect(),
        "S,.,T".encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked
            .chars()
            .map(u32::from)
            .flat_map(u32::to_le_bytes)
            .collect(),
        text.chars().map(|latin| latin as u8).collect(),
        "[[“１”,\u{a0}“3”，\u{200b}“2”]]\x1a".into(),
    ];
    for bytes in encodings {
        assert_eq!(answer("-", bytes), 2);
    }
}

#[test]
fn a_byte_that_is_no_utf8_is_harmless_only_in_a_title() {
    let titles: [&[u8]; 4] = [
        b"\xc9t\xe9",
        b"\xca\xe0\xf0\xf2\xe0 #1",
        b"\xca\xe0\xf0\xf2\xe0",
        b"Caf\xe9",
    ];
    for title in titles {
        for map in ["S...T", "1,3,3,3,2", "#@$    .#"] {
            let expected = answer("-", map);
            assert_eq!(
                answer("-", [title, map.as_bytes(), title].join(&b'\n')),
                expected
            );
        }
    }
    let broken: [&[u8]; 8] = [
        b"S.T\n.\xb7.",
        b"\xb7S.T",
        b"3\xa03\xa03\n1 3 2",
        b"\xa0\xa0...\nS.T",
        b"S\xb7\xb7T",
        b"1\xd73\nS.T",
        b"\xa0\xa0###\n#@$.#",
        b"#@$.#\n#\xa0\xa0\xa0#\n#####",
    ];
    for bytes in broken {
        let errors = error("-", bytes);
        assert!(errors.contains("save the file as UTF-8"), "{errors}");
    }
}

#[test]
fn where_a_file_is_ambiguous_the_error_names_the_option() {
    check(&[
        ("occupancy.txt", "", "!--format occupancy"),
        ("", "0 0 0 1 0 0\n0 0 0 0 0 0", "!--format occupancy"),
        ("yard.map", "", "!--from ROW,COL"),
        ("", "S..", "!--to ROW,COL"),
        ("", "A,B,C\n1,3,2", "!--skip-lines N"),
        ("", ",0,1,2\n0,1,3,2", "!index=False"),
        (
            "",
            "{{1,3,2},\n#if 0\n{3,3,3}\n#endif\n}",
            "!remove the #if lines",
        ),
        ("", "0,1,2\n3,3,3", "!--skip-lines N skips a heading"),
        (
            "",
            "1,0,2\n3,3,3,keep this row clear",
            "!// before a remark",
        ),
        ("", "@$ \n   \n  .", "!write a - in each"),
        ("", "Map 3\n1 2", "!--skip-lines N"),
        (
            "levels.sok",
            "",
            "!holds 3 levels\n  choose one with --level N",
        ),
        (
            "levels.sok --level 2",
            "",
            "!--box ROW,COL --to ROW,COL\n  boxes: 2,2 2,3\n",
        ),
        (
            "levels.sok --level 2 --box 1,3 --to 3,3",
            "",
            "!no box at row 1, column 3",
        ),
        (
            "levels.sok --level 2 --box 2,2 --to 2,3",
            "",
            "!another box stands at row 2, column 3",
        ),
        ("", "#@.$.#", "!2 goals, since `.` is a goal in Sokoban"),
        ("", "#@ .#", "!the map has no box"),
        ("", "#S.$.T#", "!1:4: unknown character '$'"),
        ("", "0 0 1 0 1 1\n1 0 1 1 1 1", "!disagree on their wall"),
        (
            "",
            "0 0 1 0 1 1\n1 0 1 0 1 0\n2 0 1 1 1",
            "!read as maze-list; --format",
        ),
        ("", "x 3 3\n1 3 2", "!1:1: unknown character 'x'"),
        ("--from 0,1", "S#T", "!row 0, column 1 is a wall"),
        ("--to 40,0", "S#T", "!row 40, column 0 is off the map"),
        ("--level 2", "S.T", "!--level is for Sokoban"),
        ("maze.txt --box 1,1", "", "!--box needs a grid"),
        ("", "PK\x03\x04", "!save the sheet as CSV"),
        ("--costs 1,2", "", "!three prices"),
    ]);
}

#[test]
fn an_error_shows_its_line_safely() {
    let errors = error("-", "S..\n\t.\x1b\x07\u{9b}T");
    assert_eq!(
        errors,
        "-:2:3: unknown character (byte 27)\n   .���T\n    ^\n"
    );
    let errors = error("-", format!("{0}?{0}", ".".repeat(1000)));
    let lines: Vec<_> = errors.lines().collect();
    assert_eq!(lines[1].find('?'), lines[2].find('^'));
    assert!(errors.len() < 500);
    assert!(!error("no-such-\x1b-file", "").contains('\x1b'));
}

#[test]
fn one_bad_file_does_not_stop_the_others() {
    let (status, output, errors) = run(&mut solve("--json missing - judge.txt"), "?");
    assert_eq!((status, output.lines().count()), (2, 1));
    assert!(
        errors.starts_with("missing: ") && errors.contains("\n-:1:1: "),
        "{errors}"
    );
}

#[test]
fn a_file_has_up_to_16_mb_and_one_table_up_to_2() {
    let (notes, gap) = ("// a note\n".repeat(210_000), " ".repeat(2 << 20));
    check(&[
        ("", ".".repeat((16 << 20) + 1), "!over the limit of 16 MB"),
        ("", format!("{notes}S.T"), "!over the limit of 2 MB"),
        (
            "slow.txt --weights -",
            notes.clone(),
            "!over the limit of 2 MB",
        ),
        ("--level 1", format!("#@$.#\n{notes}"), "#SBT#"),
        ("", format!("1 3\nS.T\n{gap}\n1 2\nST"), "-:5: 1 move"),
        ("", format!("[[1,3,2]]\n{notes}[[1,2]]"), ": 1 move"),
    ]);
}

#[test]
fn a_closed_pipe_is_no_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    assert_eq!(
        run(solve("").stdout(writer), ""),
        (0, String::new(), String::new())
    );
}

#[test]
fn colour_gives_way_to_no_color() {
    let mut command = solve("judge.txt");
    assert!(
        run(command.env("CLICOLOR_FORCE", "1"), "")
            .1
            .contains("\x1b[1m\x1b[34mS\x1b[0m")
    );
    assert_eq!(
        run(command.env("NO_COLOR", "1"), "").1,
        output("judge.txt", "")
    );
}

#[test]
fn an_image_escapes_its_text_and_replaces_no_map() {
    let (map, image) = (scratch("R&D.txt"), scratch("plan.svg"));
    fs::write(&map, "S.BT").unwrap();
    assert_eq!(
        run(solve("explored.txt --svg").args([&image, &map]), "").0,
        0
    );
    let svg = fs::read_to_string(&image).unwrap();
    assert!(
        svg.contains("R&amp;D.txt</text>") && svg.contains(">1 push in 2 steps<"),
        "{svg}"
    );
    assert!(
        svg.contains("M0.5 0.5h1h1\"") && svg.contains("M2.5 0.5h1\""),
        "{svg}"
    );

    assert_eq!(run(solve("--svg").arg(&map), "").0, 2);
    assert_eq!(fs::read_to_string(&map).unwrap(), "S.BT");
}

#[test]
fn an_image_replaces_an_svg_and_nothing_else() {
    let svg = "<svg xmlns=\"http://www.w3.org/2000/svg\"/>";
    let prolog = "<?xml version=\"1.0\"?>\n<!-- <a> -->\n<!DOCTYPE svg>\n";
    let marked = format!("\u{feff}{prolog}{svg}");
    let files: [(Vec<u8>, bool); 8] = [
        (Vec::new(), true),
        (format!("\n{svg}").into(), true),
        (marked.clone().into(), true),
        (
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            true,
        ),
        ("<?xml version=\"1.0\"?><SokobanLevels/>".into(), false),
        (format!("<html>{svg}</html>").into(), false),
        (format!("<!-- {svg} --><svgs/>").into(), false),
        (format!("{svg}\nS.T").into(), false),
    ];
    let path = scratch("replaced.svg");
    for (old, is_replaced) in files {
        fs::write(&path, &old).unwrap();
        let (status, _, errors) = run(solve("judge.txt --svg").arg(&path), "");
        let is_kept = fs::read(&path).unwrap() == old;
        assert_eq!(
            (status == 0, is_kept),
            (is_replaced, !is_replaced),
            "{errors}"
        );
    }
}

#[test]
fn an_image_is_whole_or_not_written() {
    let (path, line) = (scratch("whole.svg"), "{\"grid\":[\"S.T\"]}\n");
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let outcome = run(
        solve("- --svg").arg(&path).stdout(writer),
        line.repeat(1000),
    );
    assert_eq!(outcome, (0, String::new(), String::new()));
    let image = fs::read_to_string(&path).unwrap();
    assert_eq!(image.matches(">2 moves<").count(), 1000);

    let (status, output, errors) = run(solve("- --svg").arg(&path), line.repeat(1001));
    assert_eq!((status, output.as_str()), (2, ""));
    assert!(errors.contains("limit of 1000 pictures"), "{errors}");
    assert_eq!(fs::read_to_string(&path).unwrap(), image);
}

#[cfg(unix)]
#[test]
fn an_image_keeps_a_link_and_outlives_a_failed_write() {
    let folder = folder("linked", &[("image.svg", b"<svg/>")]);
    let (image, link) = (folder.join("image.svg"), folder.join("link.svg"));
    std::os::unix::fs::symlink(&image, &link).unwrap();

    // A limit on the size of files stands in for a full disk.
    let mut limited = Command::new("sh");
    limited.args(["-c", "trap '' XFSZ; ulimit -f 1; exec \"$0\" --svg \"$1\""]);
    let status = limited.args([&*SOLVE, &link]).output().unwrap().status;
    assert_eq!(status.code(), Some(2));
    assert_eq!(fs::read_to_string(&image).unwrap(), "<svg/>");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);

    assert_eq!(run(solve("--svg").arg(&link), "").0, 0);
    assert!(link.is_symlink() && fs::read_to_string(&image).unwrap().contains("5 moves"));
}

/// An open map with these marks in its first cells, and the target in its last.
fn hall(rows: usize, cols: usize, marks: &str) -> String {
    let mut text = format!("{}\n", ".".repeat(cols)).repeat(rows);
    text.replace_range(..marks.len(), marks);
    text.replace_range(text.len() - 2.., "T");
    text
}

#[test]
fn a_walk_takes_up_to_255_a_side() {
    assert_eq!(answer("-", hall(255, 255, "S")), 508);
    assert_eq!(answer("- --to 24,33", hall(25, 40, "S")), 57);
    assert!(output("-", hall(2, 70, "S")).starts_with("-: 70 moves\nS"));
    let refusal = "!2x256 (rows x columns), and the limit is 255x255";
    check(&[("", hall(2, 256, "S"), refusal)]);
}

#[test]
fn boxes_turns_and_mazes_say_that_they_stay_at_32() {
    assert_eq!(answer("-", hall(1, 32, "SB")), 30);
    assert_eq!(answer("- --costs 1,1,0", hall(32, 32, "S")), 62);
    let maze = format!(
        "{0}+\n|{1}|\n{0}+\n",
        "+---".repeat(33),
        " ".repeat(33 * 4 - 1)
    );
    let hint = "\n  a walk on a grid takes up to 255x255; mazes, boxes, --costs and --race take up to 32x32";
    let with = |what| format!("!the limit is 32x32 with {what}{hint}");
    let level = format!("#@${}.#", " ".repeat(30));
    check(&[
        ("", &hall(1, 33, "SB"), &with("a box")),
        ("--box 1,1", &hall(33, 3, "S"), &with("a box")),
        ("--costs 1,1,1", &hall(33, 3, "S"), &with("--costs")),
        ("", &level, "!the limit is 32x32"),
        ("", &maze, "!the limit is 32x32"),
        ("", &level, &format!("!{hint}")),
        ("", &maze, &format!("!{hint}")),
    ]);
}
