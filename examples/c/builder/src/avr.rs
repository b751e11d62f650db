//! What an archive for AVR needs beyond the others.

use crate::compile::Settings;
use object::build::elf::Builder;
use object::elf;

/// The one target that is named for a chip. Rust compiles for AVR a chip at a time.
pub const TARGET: &str = "atmega328p";

const RUSTFLAGS: [&str; 4] = [
    "-Ctarget-cpu=atmega328p",
    // LLVM miscompiles `mul`. src/avr/multiply.rs says how, and stands in for it.
    "-Ctarget-feature=-mul",
    // Or each crate would warn that the flag above is unstable.
    "-Awarnings",
    // A `match` would become a table, and on AVR a table costs RAM.
    "-Cllvm-args=-switch-to-lookup=false",
];

pub fn rustflags(settings: &Settings) -> String {
    let sides = [&settings.rows, &settings.cols];
    // The library's src/avr.rs says what this saves.
    let narrow = match sides.map(|side| side.parse::<u8>()) {
        [Ok(..=16), Ok(..=16)] => " --cfg=gridstep_word=\"16\"",
        _ => "",
    };
    RUSTFLAGS.join(" ") + narrow
}

pub fn finish(object: &mut Builder) {
    // Under `-mrelax` the firmware's linker would shorten our code, which is then not as tested.
    object.header.e_flags &= !elf::EF_AVR_LINKRELAX_PREPARED;
    // avr-libc's take a tenth of the flash of Rust's.
    for symbol in &mut object.symbols {
        if matches!(&*symbol.name, b"memcpy" | b"memset") {
            (symbol.section, symbol.st_value, symbol.st_size) = (None, 0, 0);
            (symbol.st_shndx, symbol.st_other) = (elf::SHN_UNDEF, elf::STV_DEFAULT);
            symbol.set_st_info(elf::STB_GLOBAL, elf::STT_NOTYPE);
        }
    }
    // The start-up loop that copies constants to RAM is linked only if an object names it.
    let request = object.symbols.add();
    request.name = "__do_copy_data".into();
    request.set_st_info(elf::STB_GLOBAL, elf::STT_NOTYPE);
}
