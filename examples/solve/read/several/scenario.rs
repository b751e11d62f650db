//! The `.scen` files of the Moving AI benchmarks: a query a line, on a map in another file.

use super::Part;
use crate::chart::{AnyGrid, Chart};
use crate::failure::{Failure, printable};
use crate::input::Input;
use crate::options::{Format, Options};
use crate::read::{check_options, movingai};
use gridstep::Pos;
use std::collections::HashMap;
use std::rc::Rc;

/// Each is kept in memory.
const MAX_MAPS: usize = 1000;

const BAD_VERSION: &str = "this is a Moving AI scenario, but only versions 0 and 1 are supported";
const FORM: &str = "expected a bucket, a map, its width and height, x and y of the start and of the goal, and a length";
const OLD_FORM: &str = "with no `version 1` above, expected a bucket, a map, x and y of the start and of the goal, and a length";

pub struct Query {
    map: Rc<AnyGrid>,
    start: Pos,
    goal: Pos,
}

impl Query {
    pub fn chart(&self) -> Chart {
        Chart {
            start: Some(self.start),
            goals: vec![self.goal],
            ..AnyGrid::clone(&self.map).into()
        }
    }
}

/// A map may have the title `version 1` too, so it takes a query to tell.
pub fn is_scenario(text: &str) -> bool {
    let mut lines = text.lines().filter(|line| !line.trim().is_empty());
    let Some(first) = lines.next() else {
        return false;
    };
    let names_file = |line: Line| line.map.contains(char::is_alphabetic);
    match (version(first), lines.next()) {
        (Some(_), Some(second)) => {
            second.contains(".map") || Line::read(second, true).is_some_and(names_file)
        }
        (Some(_), None) => true,
        (None, _) => Line::read(first, false).is_some_and(|line| line.map.contains(".map")),
    }
}

fn version(line: &str) -> Option<f64> {
    let (word, number) = line.trim().split_once([' ', '\t'])?;
    number
        .trim()
        .parse()
        .ok()
        .filter(|_| word.eq_ignore_ascii_case("version"))
}

/// All is checked before any query is solved, so that a fault of the map is told once.
pub fn parts<'a>(file: &'a Input, options: &Options) -> Result<Vec<Part<'a>>, Failure> {
    check_options(Format::Scenario, options)?;
    let text = &file.text;
    let fault = |place: &str, message: &str| Failure::at(text, place, message);
    let mut lines = text
        .lines()
        .enumerate()
        .filter(|(_, line)| !line.trim().is_empty())
        .peekable();
    // The oldest files have no version, and no size in their lines.
    let has_size = match lines.next_if(|(_, line)| version(line).is_some()) {
        Some((_, line)) if version(line) == Some(1.0) => true,
        Some((_, line)) if version(line) != Some(0.0) => return Err(fault(line, BAD_VERSION)),
        _ => false,
    };
    let form = if has_size { FORM } else { OLD_FORM };
    let (mut maps, mut parts) = (HashMap::new(), Vec::new());
    for (above, written) in lines {
        let line = Line::read(written, has_size).ok_or_else(|| fault(written, form))?;
        let is_new = !maps.contains_key(line.map);
        if is_new && maps.len() == MAX_MAPS {
            return Err(fault(
                line.map,
                &format!("over the limit of {MAX_MAPS} maps in a scenario"),
            ));
        }
        if is_new {
            maps.insert(line.map, Rc::new(open_map(file, line.map)?));
        }
        let map = Rc::clone(&maps[line.map]);
        let (cols, rows) = (u32::from(map.cols()), u32::from(map.rows()));
        if line.size.is_some_and(|size| size != [cols, rows]) {
            let message = format!(
                "the map is {cols} wide and {rows} high, and scaling it to this line's size is not supported"
            );
            return Err(fault(written, &message));
        }
        let [start, goal] = [line.start, line.goal].map(|[x, y]| {
            let off_map = || fault(written, &format!("x {x}, y {y} is off the map"));
            (x < cols && y < rows)
                .then(|| Pos::new(y as u8, x as u8))
                .ok_or_else(off_map)
        });
        let query = Some(Query {
            map,
            start: start?,
            goal: goal?,
        });
        // As source, each map is wanted once.
        if is_new || options.emit.is_none() {
            parts.push(Part {
                query,
                ..Part::new(written, above)
            });
        }
    }
    match parts.is_empty() {
        true => Err(Failure::new("this Moving AI scenario has no query")),
        false => Ok(parts),
    }
}

/// Scenarios name the folders of the benchmark's own tree, which few users have kept.
fn open_map(file: &Input, name: &str) -> Result<AnyGrid, Failure> {
    let about_map = |cause: &str| {
        let message = format!("the map '{}' {cause}", printable(name));
        Failure::at(&file.text, name, message)
    };
    let last = name.rsplit(['/', '\\']).next().unwrap_or(name);
    let map = file
        .open_beside(&name.replace('\\', "/"))
        .or_else(|_| file.open_beside(last));
    let map = map.map_err(|error| {
        about_map(&format!("cannot be opened: {error}")).hint("put it beside the scenario")
    })?;
    movingai(&map.text)
        .map_err(|error| about_map("cannot be read").hint(Failure::from(error).report(&map)))
}

struct Line<'a> {
    map: &'a str,
    /// These are all x, then y.
    size: Option<[u32; 2]>,
    start: [u32; 2],
    goal: [u32; 2],
}

impl<'a> Line<'a> {
    /// From both ends, since the name of the map may have spaces.
    fn read(line: &'a str, has_size: bool) -> Option<Self> {
        let (bucket, rest) = line.trim().split_once([' ', '\t'])?;
        let (mut rest, length) = rest.rsplit_once([' ', '\t'])?;
        bucket.parse::<u32>().ok().zip(length.parse::<f64>().ok())?;
        let mut last_pair = || {
            let (before, y) = rest.trim_end().rsplit_once([' ', '\t'])?;
            let x;
            (rest, x) = before.trim_end().rsplit_once([' ', '\t'])?;
            Some([x.parse().ok()?, y.parse().ok()?])
        };
        let (goal, start) = (last_pair()?, last_pair()?);
        let size = if has_size { Some(last_pair()?) } else { None };
        Some(Self {
            map: rest.trim(),
            size,
            start,
            goal,
        })
    }
}
