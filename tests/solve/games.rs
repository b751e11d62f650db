//! Tiled's layers, and Sokoban's SLC, run lengths and titles.

use crate::check;

const TILES: &str = "--format occupancy --from 0,0 --to 0,2";

fn layer(name: &str, data: &str) -> String {
    format!(r#"{{"type":"tilelayer","name":"{name}","width":3,"height":1,{data}}}"#)
}

fn tiled(orientation: &str, layers: &[&str]) -> String {
    format!(
        r#"{{"type":"map","orientation":"{orientation}","layers":[{}]}}"#,
        layers.join(",")
    )
}

#[test]
fn a_tiled_layer_in_json() {
    let (ground, walls) = (
        layer("ground", r#""data":[1,1,1]"#),
        layer("walls", r#""data":[0,2147483653,0]"#),
    );
    let group =
        format!(r#"{{"type":"group","layers":[{walls},{{"type":"objectgroup","objects":[]}}]}}"#);
    let both = tiled("orthogonal", &[&ground, &group]);
    let one = |data| tiled("orthogonal", &[&layer("a", data)]);
    check(&[
        (TILES, walls.clone(), "S#T"),
        (TILES, format!("```json\n{walls}\n```\n"), "S#T"),
        (TILES, tiled("isometric", &[&group]), "S#T"),
        (&format!("{TILES} --layer walls"), both.clone(), "S#T"),
        (&format!("{TILES} --layer 2"), both.clone(), "S#T"),
        (
            "--legend start=1,floor=5,target=9",
            one(r#""data":[1,2147483653,9]"#),
            "S.T",
        ),
        (
            "--legend start=1,target=9",
            one(r#""data":[1,5,9]"#),
            "!tile 5 at row 0, column 1",
        ),
        ("", walls.clone(), "!pass --format occupancy"),
        (
            TILES,
            both.clone(),
            "!--layer NAME, or by its number:\n  1: ground\n  2: walls",
        ),
        (&format!("{TILES} --layer roof"), both, "!no such layer"),
        (
            TILES,
            tiled("hexagonal", &[&walls]),
            "!a hexagonal Tiled map",
        ),
        (
            TILES,
            one(r#""encoding":"base64","data":"AAAA""#),
            "!encoded in base64",
        ),
        (TILES, one(r#""chunks":[]"#), "!an infinite Tiled map"),
        (TILES, one(r#""data":[0,0,0,0]"#), "!3x1 tiles, and found 4"),
        (
            TILES,
            walls.replace("\"width\":3", "\"width\":300"),
            "!1x300 (rows x columns)",
        ),
        (TILES, walls.replace('}', ""), "!a broken Tiled map"),
    ]);
}

#[test]
fn a_tiled_layer_in_csv() {
    check(&[
        (TILES, "-1,0,-1\n-1,-2147483648,12", "S#T/.##"),
        (TILES, "−1.0,3.0,−1.0", "S#T"),
        (TILES, "#REF!,-1,-1\n-1,5,-1", "!1:"),
        (TILES, "A,B,C\n-1,5,-1", "!numbering"),
        (TILES, "0,-1,-1\n1,5,-1\n2,5,5", "!numbering"),
        (TILES, "0,17,0,\n0,5,5", "S#T/.##"),
        (TILES, "0,1,0\n0,2,0", "!2:3: unknown character '2'"),
        (
            TILES,
            "0,100,0\n-1,0,0",
            "!--legend floor=0,wall=other for ROS",
        ),
        (TILES, "0,-1,0\n0,1,0", "!the map has -1 and 0"),
        (TILES, "5,-1,5", "!as in Tiled, -1 is floor"),
        (TILES, "-1,0.5,-1", "!1:1: this value is no cell"),
        (TILES, "-1,-2,-1", "!1:1: this value is no cell"),
        (TILES, "m = [[0,1,0],[0,0,0]]\nlast = -1", "S#T/..."),
        (TILES, "0,7,0\n0,7,0 // -1", "!unknown character '7'"),
    ]);
}

#[test]
fn run_lengths_and_bars() {
    let level = "#####/#SBT#/#####";
    check(&[
        ("", "5#|#@$.#|5#", level),
        ("", "#####|#@$.#|#####|", level),
        ("", "#2.\n5#\n#@$.#\n5#\n12", level),
        ("", "- 2 -\n5#\n#@$.#\n5#", level),
        ("", "#1.2\n#####\n#@$.#\n#####", level),
        (
            "",
            "2(3(#-)#)\n14-\n#@$2 .8#",
            "#.#.#.##.#.#.#/............../#SB..T########",
        ),
        ("--level 2", "3(#|#@$.#\n5#|#@$.#|5#", level),
        ("--level 2", "6#|#@$-.#|6#\n5#|#@$.#|5#", level),
        ("--format run-length", "######\n#@$2-.", "######/#SB..T"),
        ("", "######\n#@$2-.", "!--format run-length"),
        ("", "2(5#|#@$.#", "!leaves a group open"),
        ("", "5#|#@$.#|99(99(99(99#)))", "!the map is too large"),
        ("", "40#|#@$.#", "!2x40 (rows x columns)"),
        ("", "Two players\n5#|#@$.@#", "!2:"),
    ]);
}

#[test]
fn an_slc_collection() {
    let slc = |level: &str| {
        format!(
            "<?xml version=\"1.0\"?>\n<SokobanLevels><Title>#@$. &amp; co</Title>\n<LevelCollection>{level}</LevelCollection></SokobanLevels>"
        )
    };
    let level = "<Level Id=\"“a”\" Width=\"5\" Height=\"3\"><L> &#35;#</L><L><![CDATA[#@$.#]]></L><L>4#</L></Level>";
    let expected = ".##../#SBT#/####.";
    let latin = slc(level)
        .replace("1.0\"", "1.0\" encoding=\"ISO-8859-1\"")
        .replace(['“', '”'], "é");
    let wide = format!("\u{feff}{}", slc(level));
    let declared = slc(&level.replace("4#", "&wall;"))
        .replace("?>", "?><!DOCTYPE a [<!ENTITY wall \"####\">]>");
    check::<Vec<u8>>(&[
        ("", slc(level).into(), expected),
        (
            "",
            latin.chars().map(|latin| latin as u8).collect(),
            expected,
        ),
        (
            "",
            wide.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            expected,
        ),
        ("", declared.into(), "!an unknown entity"),
        (
            "--from 0,0",
            slc("<Level><L> $.</L></Level><L>#</L>").into(),
            "SBT",
        ),
        (
            "",
            slc("<Level><L>   </L><L>@$.</L><L/></Level>").into(),
            ".../SBT/...",
        ),
        ("", slc(&level.repeat(2)).into(), "!holds 2 levels"),
        ("--level 3", slc(&level.repeat(2)).into(), "!from 1 to 2"),
        (
            "",
            slc(&level.replace("<L>4#</L>", "")).into(),
            "!the declared size is wrong",
        ),
        (
            "",
            slc(&level.replace("4#", "wall")).into(),
            "!unknown character 'w'",
        ),
        ("", slc("<Level>").into(), "!3:25: a broken SLC collection"),
        (
            "",
            slc(&"<L>".repeat(100_000)).into(),
            "!a broken SLC collection",
        ),
    ]);
}

#[test]
fn from_stands_in_for_a_missing_player() {
    check(&[
        ("--from 0,1", "Title: $5\n#-$.#", "#SBT#"),
        (
            "--from 0,1 --to 0,3",
            "#-*-#\n#-$-#",
            "!the level has 2 boxes",
        ),
        ("--from 0,1 --level 2", "#@$.#\n\n#--$.#", "#S.BT#"),
        ("--from 0,1", "6#|#2-$.#", "!row 0, column 1 is a wall"),
        ("--from 0,1 --box 0,2 --format sokoban", "#--.#", "#SBT#"),
        ("", "#-$.#", "!the map has no source"),
    ]);
}
