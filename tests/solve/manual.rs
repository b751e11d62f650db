//! The examples of `docs/formats.md` and `docs/solve.md` do what the pages show.

use crate::{check, folder, run, solve};
use std::fs;

const FORMATS: &str = include_str!("../../docs/formats.md");
const SOLVE: &str = include_str!("../../docs/solve.md");

/// A table that begins with "Text" has an input, perhaps options, and a map or an error in each row.
#[test]
fn each_text_gives_what_its_table_says() {
    let mut rows = 0;
    for table in FORMATS
        .split("\n\n")
        .filter(|it| it.starts_with("| Text |"))
    {
        for row in table.lines().skip(2) {
            let mut cells = row.split('|').skip(1).map(|it| it.trim().replace('`', ""));
            let mut next = || cells.next().unwrap();
            let text = next().replace("<br>", "\n");
            let options = table.starts_with("| Text | With |").then(&mut next);
            let expected = match next() {
                error if error.contains(": ") => format!("!-:{error}"),
                map => map.replace("<br>", "/"),
            };
            check(&[(&options.unwrap_or_default(), text, &expected)]);
            rows += 1;
        }
    }
    assert!(rows > 20);
}

/// `cat` shows a file that the session needs, and `solve` what it prints first.
#[test]
fn each_session_prints_what_it_shows() {
    let files: [(&str, &[u8]); 3] = [
        ("slow.txt", include_bytes!("../samples/slow.txt")),
        ("slow.csv", include_bytes!("../samples/slow.csv")),
        (
            "classic.json",
            include_bytes!("../../examples/solve/times/classic.json"),
        ),
    ];
    let root = folder("manual", &files);
    for page in [FORMATS, SOLVE] {
        assert!(page.contains("```console"));
        for block in page.split("```console").skip(1) {
            let (session, _) = block.split_once("\n```").unwrap();
            for step in session.split("\n$ ").skip(1) {
                let (command, shown) = step.split_once('\n').unwrap();
                if let Some(name) = command.strip_prefix("cat ") {
                    fs::write(root.join(name), shown).unwrap();
                    continue;
                }
                let options = command.strip_prefix("solve ").unwrap();
                let (_, output, errors) = run(solve(options).current_dir(&root), "");
                let printed = output + &errors;
                assert!(printed.starts_with(shown), "{command}\n{printed}");
            }
        }
    }
}
