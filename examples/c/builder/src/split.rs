//! Keeps the walker's code for mazes out of a program that makes no maze.
//!
//! One C type holds either kind of map, so `--gc-sections` alone would keep both. But a linker takes
//! a member from an archive only for a name that it lacks. The first member has all but the
//! functions that make a maze, and its hooks are weak names for a stub. The second has those
//! functions and the real hooks, which then override the stub. `src/maze_hooks.rs` has the hooks.

use anyhow::{Context, Result, ensure};
use object::build::elf::Builder;
use object::elf;

/// Every function that can turn a `gridstep_map` into a maze.
const MAKERS: [&str; 5] = [
    "gridstep_map_make_maze",
    "gridstep_map_read_maze",
    "gridstep_map_load_maze",
    "gridstep_explorer_get_maze",
    "gridstep_mouse_get_maze",
];

const HOOK_PREFIX: &str = "gridstep_internal_";
pub const STUB: &str = "stub_of_the_maze_hooks";

fn is_hook(name: &str) -> bool {
    name.starts_with(HOOK_PREFIX)
}

/// The names that each of the two members exports.
pub fn exports(functions: &[String]) -> [Vec<&str>; 2] {
    let names = functions.iter().map(String::as_str);
    let first = names.clone().filter(|name| !MAKERS.contains(name));
    let second = names.filter(|name| MAKERS.contains(name) || is_hook(name));
    [first.collect(), second.collect()]
}

pub fn stub_out_hooks(object: &mut Builder) -> Result<()> {
    let mut symbols = object.symbols.iter();
    let stub = symbols.find(|symbol| &*symbol.name == STUB.as_bytes());
    let stub = stub.context("the stub of the maze hooks is missing")?;
    let place = (stub.section, stub.st_value, stub.st_size);
    for symbol in &mut object.symbols {
        let name = symbol.name.to_string();
        ensure!(
            !name.contains("as_blank_maze"),
            "a function that makes a maze is not in MAKERS"
        );
        if is_hook(&name) {
            (symbol.section, symbol.st_value, symbol.st_size) = place;
            symbol.set_st_info(elf::STB_WEAK, elf::STT_FUNC);
        }
    }
    Ok(())
}
