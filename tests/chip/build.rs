//! Lists the files and folders of `src/subjects`, for the firmware and for `measure`, so that a new
//! one needs no line elsewhere. With `--cfg only --cfg 'only="NAME"'`, the others are left out.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../chip/src/subjects");
    println!("cargo::rerun-if-changed={}", folder.display());
    println!("cargo::rustc-check-cfg=cfg(only, values(any()))");
    println!("cargo::rustc-check-cfg=cfg(capacities, planted, small_ram)");
    println!(
        r#"cargo::rustc-check-cfg=cfg(feature, values("host", "no-panic", "probes", "self-test"))"#
    );

    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| path.is_dir() || path.extension().is_some_and(|it| it == "rs"));
    paths.sort();
    let (mut modules, mut items) = (String::new(), String::new());
    for mut path in paths {
        let name = path.file_stem().unwrap_or_default().display().to_string();
        if path.is_dir() {
            path.push("mod.rs");
        }
        let condition = format!("#[cfg(any(not(only), only = {name:?}))]");
        modules += &format!("{condition} #[path = {path:?}] pub mod {name};\n");
        items += &format!(
            "{condition} ({name:?}, crate::subjects::{name}::$section::$item as $type),\n"
        );
    }
    let list = format!(
        "mod subjects {{ {modules} }}
        /// An array of each subject's name, and its `section::item`.
        macro_rules! of_each_subject {{ ($section:ident::$item:ident as $type:ty) => {{ [{items}] }}; }}"
    );
    fs::write(
        Path::new(&env::var_os("OUT_DIR").unwrap()).join("subjects.rs"),
        list,
    )
}
