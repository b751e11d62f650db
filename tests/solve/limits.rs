//! Small files that could take much memory or time get an answer or a quick refusal.
#![cfg(target_os = "linux")]

use crate::{SOLVE, folder};
use std::fs;
use std::path::Path;
use std::process::Command;

/// The exit status and all that is printed, with 400 MB to run in.
fn capped(folder: &Path, options: &str) -> (Option<i32>, String) {
    let mut shell = Command::new("sh");
    shell.args([
        "-c",
        &format!("ulimit -v 400000; exec \"$0\" {options} 2>&1"),
    ]);
    let output = shell.arg(&*SOLVE).current_dir(folder).output().unwrap();
    (
        output.status.code(),
        String::from_utf8(output.stdout).unwrap(),
    )
}

#[test]
fn namespaces_and_attributes_cost_nothing() {
    let attributes = String::from_iter((0..20_000).map(|n| format!(" xmlns:n{n}='u' a{n}=''")));
    let children = "<a xmlns:b='u'/>".repeat(20_000);
    let slc = format!(
        "<SokobanLevels{attributes}>{children}<Level{attributes}><L>@$.</L></Level></SokobanLevels>"
    );
    let (status, text) = capped(&folder("namespaces", &[("a.slc", slc.as_bytes())]), "a.slc");
    assert!(status == Some(0) && text.contains("1 push"), "{text}");
}

#[test]
fn the_queries_on_one_map_draw_it_once_and_a_large_image_is_replaced() {
    let row = ".@".repeat(127) + ".\n";
    let map = format!(
        "type octile\nheight 255\nwidth 255\nmap\n{}",
        row.repeat(255)
    );
    let scenario = format!("version 1\n{}", "0 a.map 255 255 0 0 0 1 1\n".repeat(1000));
    let old = format!("<svg>{}</svg>\n", " ".repeat(17 << 20));
    let files = [("a.map", &map), ("a.scen", &scenario), ("a.svg", &old)];
    let folder = folder(
        "queries",
        &files.map(|(name, text)| (name, text.as_bytes())),
    );
    let (status, text) = capped(&folder, "a.scen --json --svg a.svg");
    assert_eq!(status, Some(0), "{text:.300}");
    let image = fs::read_to_string(folder.join("a.svg")).unwrap();
    assert_eq!(image.matches("href=\"#map0\"").count(), 999);
    assert!(image.len() < 2 << 20);
}

#[test]
fn too_many_puzzles_or_layers_are_refused() {
    let lines = "{\"\":0}\n".repeat(1_000_001);
    let tiled = format!(
        "{{\"tiledversion\":1,\"layers\":[{}{{}}]}}",
        "{},".repeat(500_000)
    );
    let folder = folder(
        "many",
        &[("lines", lines.as_bytes()), ("tiled", tiled.as_bytes())],
    );
    for file in ["lines", "tiled"] {
        let (status, text) = capped(&folder, file);
        assert!(
            status == Some(2) && text.contains("over the limit"),
            "{text:.300}"
        );
    }
}
