//! Shows the linker the `memory.x` of the board that goes with the target.

use std::env;

fn main() {
    let target = env::var("TARGET").unwrap();
    let board = match target.as_str() {
        "thumbv6m-none-eabi" if cfg!(feature = "mps2") => "mps2",
        "thumbv6m-none-eabi" => "microbit",
        "thumbv7m-none-eabi" => "mps2",
        "riscv32imc-unknown-none-elf" => "virt",
        _ => panic!("no board for {target}: run cargo in the firmware directory, or add a board"),
    };
    let package = env::var("CARGO_MANIFEST_DIR").unwrap();
    println!("cargo::rustc-link-search={package}/memory/{board}");
    println!("cargo::rerun-if-changed=memory");
}
