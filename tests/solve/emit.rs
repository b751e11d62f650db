//! `--emit`: the source compiles, and holds the map that was read.

use crate::{ROOT, check, folder, output, run, solve};
use std::fs;
use std::path::Path;
use std::process::Command;

const MAZE: &str = "+---+---+\n|   . G |\n+ . +   +\n| S     |\n+---+---+\n";
/// It would end a comment or a string, or join two lines, if it were let.
const ODD_NAME: &str = if cfg!(unix) {
    "9 *\"??\n};\u{202e}fn\\"
} else {
    "9 };fn"
};

fn emitted(language: &str, root: &Path, files: &[&str]) -> String {
    let (status, source, errors) = run(
        solve("--emit").arg(language).args(files).current_dir(root),
        "",
    );
    assert_eq!((status, errors.as_str()), (0, ""));
    source
}

#[track_caller]
fn printed_by(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

fn stripes(rows: usize, cols: usize) -> String {
    let cell = |row, col| if (row * 3 + col) % 7 == 0 { '#' } else { '.' };
    let row = |row| String::from_iter((0..cols).map(|col| cell(row, col))) + "\n";
    (0..rows).map(row).collect()
}

#[test]
fn rust_compiles_to_the_same_maps() {
    let (hall, tower) = (stripes(255, 255), stripes(40, 3));
    let files: [(&str, &[u8]); 6] = [
        ("room.txt", b"S.#\n.BT"),
        ("room.sok", b"#@$$..#"),
        ("maze.txt", MAZE.as_bytes()),
        ("hall", hall.as_bytes()),
        ("tower", tower.as_bytes()),
        (ODD_NAME, b"#."),
    ];
    let root = folder("emit-rust", &files);
    let main = r#"
        /// Prints every constant.
        fn main() {
            print!("{ROOM_MAP}{ROOM_MAP_2}{MAZE_MAP}{HALL_MAP}{TOWER_MAP}{FN_MAP}");
            let single = [ROOM_MAP_START, ROOM_MAP_BOX, ROOM_MAP_TARGET, ROOM_MAP_2_START, MAZE_MAP_START];
            for pos in [&single[..], &ROOM_MAP_2_BOXES, &ROOM_MAP_2_GOALS, &MAZE_MAP_GOALS].concat() {
                print!("{},{} ", pos.row, pos.col);
            }
        }"#;
    let source = emitted("rust", &root, &files.map(|(name, _)| name));
    assert!(
        source.contains("ROOM_MAP: gridstep::Grid<2, 3> = gridstep::grid!("),
        "{source:.300}"
    );
    fs::write(root.join("main.rs"), source + main).unwrap();

    let library = crate::built(|message| {
        message["filenames"][0]
            .as_str()
            .filter(|_| message["target"]["name"] == "gridstep")
    });
    let deps = std::env::current_exe().unwrap().with_file_name("");
    let mut rustc = Command::new("rustc");
    rustc
        .args(["--edition=2024", "-Dwarnings", "--extern"])
        .arg(format!("gridstep={}", library.display()));
    rustc
        .arg("-L")
        .arg(deps)
        .arg(root.join("main.rs"))
        .arg("--out-dir")
        .arg(&root);
    printed_by(rustc.current_dir(ROOT));
    let walls = MAZE.replace(['S', 'G'], " ");
    let marks = "0,0 1,1 1,2 0,1 1,0 0,2 0,3 0,4 0,5 0,1 ";
    let expected = format!("..#\n...\n#.....#\n{walls}{hall}{tower}#.\n{marks}");
    assert!(printed_by(&mut Command::new(root.join("main"))) == expected);
}

#[test]
fn source_needs_no_marks_but_takes_those_of_the_options() {
    assert!(!output("- --emit rust", "..#").contains("Pos"));
    check(&[
        (
            "--emit rust --to 0,1",
            "S..T",
            "MAP_TARGET: gridstep::Pos = gridstep::Pos::new(0, 1);",
        ),
        ("--emit rust --to 0,1", "S#T", "!is a wall"),
        ("--emit c --to 0,1", "S..T", "#define MAP_TARGET {0, 1}"),
        ("--emit c", &".".repeat(33), "GRIDSTEP_MAX_COLS < 33"),
        ("--emit rust --json", "S.T", "!cannot be used with"),
    ]);
}
