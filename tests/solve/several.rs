//! The cases of a judge, and the queries of a Moving AI scenario.

use crate::{answers, check, folder, output, run, solve};

#[test]
fn each_case_of_a_judge_gets_its_answer() {
    let digits = "--legend floor=0,wall=1,start=2,target=3";
    for (options, input, expected) in [
        ("", "2\n1 3\nS.T\n2 2\nS#\n#T\n", "2,-1"),
        ("", "3 1\nS.T\n2 3\nS.\n..\n.T\n0 0\n", "2,3"),
        (
            "",
            "Sample Input\n2\n\n1 3\nS.T\n\nCase 2:\n1 4\nSB.T\n0 0\nSample Output\n2\n2",
            "2,2",
        ),
        ("", "2\n2\n1 3\n3 2\n3\n1 3 3\n0 0 3\n2 3 3", "2,6"),
        ("", "2\n2\n1 3 3 2\n3\n1 3 3 0 0 3 2 3 3", "2,6"),
        ("", "2\nS.T\n\nS#\n.T\n", "2,2"),
        ("", "2 2\n1 3\n3 2\n0 0", "2"),
        ("", "2\n13\n02\n2\n10\n02\n0", "2,-1"),
        (digits, "2\n2 2\n2 0\n0 3\n1 3\n2 1 3", "2,-1"),
        (
            "--format occupancy --from 0,0 --to 0,2",
            "1 3\n0 0 0\n1 3\n0 1 0\n0 0",
            "2,-1",
        ),
    ] {
        assert_eq!(answers(&format!("- {options}"), input), expected, "{input}");
    }
    assert!(output("-", "1 2\nST\n1 3\nS.T").contains("\n-:4: 2 moves"));
}

#[test]
fn a_judge_file_that_does_not_add_up_is_refused() {
    check(&[
        (
            "",
            "3\n1 3\nS.T\n1 3\nS.T",
            "!the count says 3 cases, but the file holds 2",
        ),
        (
            "",
            "1 3\nS.T\n2 3\nS.T",
            "!3:1: the input ends before this case does",
        ),
        ("", "1 3\nS.T\n2 3\nS.T\n0 0", "!5:1: ragged row"),
        (
            "",
            "1 3\nS.T\n1 3\nS.T\n...\n0 0",
            "!5:1: expected the size of the next case",
        ),
        ("", "1 3\nS.T\n0 0\n1 3\nS.T", "!4:1: the input goes on"),
        ("", "1 3\nS.T\n1 3\nS?T", "!4:2: unknown character '?'"),
        ("", "1 3\nS#T\n... keep clear\n1 3\nS.T", "!3:"),
    ]);
}

#[test]
fn a_scenario_finds_its_maps_and_answers_each_query() {
    let map = b"type octile\nheight 2\nwidth 3\nmap\n...\n@..\n";
    for (options, scenario, expected) in [
        (
            "",
            "version 1\n0\ta.map\t3\t2\t0\t0\t2\t1\t2.41\n0\ta.map\t3\t2\t0\t0\t2\t0\t2\n",
            "3 moves",
        ),
        (
            "--diagonals 10,14",
            "version 1\n0\ta.map\t3\t2\t0\t0\t2\t1\t2.41",
            "cost 24",
        ),
        (
            "",
            "version 1.0\r\n7 maps/dao/a.map 3 2 0 0 2 1 2.41\r\n",
            "3 moves",
        ),
        (
            "",
            "version 1\n0\tmore\\b c.map\t3\t2\t0\t0\t1\t0\t1",
            "1 move",
        ),
        ("", "0 a.map 0 0 2 1 2.41", "3 moves"),
        (
            "",
            "version 2\n0 a.map 3 2 0 0 2 1 2.41",
            "only versions 0 and 1",
        ),
        ("", "version 1\n0 a.map 6 4 0 0 2 1 2.41", "scaling it"),
        (
            "",
            "version 1\n0 a.map 3 2 0 0 1 2 2.41",
            "x 1, y 2 is off the map",
        ),
        (
            "",
            "version 1\n0 a.map 3 2 0 1 1 1 1",
            "s.scen:2:1: row 1, column 0 is a wall",
        ),
        ("", "version 1\n0 a.map 3 2 0 0 2", "expected a bucket"),
        (
            "",
            "version 1\n0 lost.map 3 2 0 0 2 1 2",
            "2:3: the map 'lost.map' cannot be opened",
        ),
        (
            "",
            "version 1\n0 huge.map 512 512 0 0 2 1 2",
            "512x512 (rows x columns)",
        ),
    ] {
        let huge = b"type octile\nheight 512\nwidth 512\nmap\n";
        let root = folder(
            "scenario",
            &[
                ("s.scen", scenario.as_bytes()),
                ("a.map", map),
                ("more/b c.map", map),
                ("huge.map", huge),
            ],
        );
        let (_, output, errors) = run(solve(options).arg(root.join("s.scen")), "");
        assert!(
            (output.clone() + &errors).contains(expected),
            "{scenario}\n{output}{errors}"
        );
    }
    assert_eq!(answers("-", "version 1\nS.T"), "2");
}
