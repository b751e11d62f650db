//! Rewrites the tables of `docs/performance.md`.

use crate::bench::Figures;
use crate::image::{M0, M3, checks_dir};
use crate::tables;
use anyhow::{Context, Result};
use std::fs;

/// Each table stands between the comments `<!-- NAME -->` and `<!-- end -->`.
pub fn rewrite(figures: &Figures) -> Result<()> {
    let path = checks_dir().join("../../../docs/performance.md");
    let mut page = fs::read_to_string(&path)?;
    for (name, table) in [
        ("m3", tables::solvers(figures, M3)),
        ("m0", tables::solvers(figures, M0)),
        ("flash", tables::bundles(figures)),
        ("growth", tables::growth(figures)),
    ] {
        println!("{name}:\n\n{table}");
        let opening = format!("<!-- {name} -->\n");
        let start = page
            .find(&opening)
            .with_context(|| format!("no {opening}"))?
            + opening.len();
        let length = page[start..]
            .find("<!-- end -->")
            .context("a table has no end")?;
        page.replace_range(start..start + length, &format!("\n{table}\n"));
    }
    Ok(fs::write(path, page)?)
}
