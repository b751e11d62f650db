//! A tile layer of the Tiled editor, exported as JSON.

use super::legend::Legend;
use super::typed::TILES_FROM_ONE;
use crate::chart::{AnyGrid, Chart, cells, too_large};
use crate::failure::{Failure, printable};
use crate::options::{Format, Options};
use gridstep::formats::{Cause, Legend as _, Tile};
use serde::Deserialize;
use serde_json::value::RawValue;

/// Any of them may be a layer, which is kept in memory.
const MAX_OBJECTS: usize = 500_000;

/// A map, a group of layers or a layer: they share their form.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Layer<'a> {
    #[serde(rename = "type")]
    kind: String,
    name: String,
    orientation: String,
    width: usize,
    height: usize,
    /// Left unread until the layer is chosen, and known to fit.
    #[serde(borrow)]
    data: Option<&'a RawValue>,
    chunks: Option<&'a RawValue>,
    layers: Vec<Layer<'a>>,
}

pub fn is_map(text: &str) -> bool {
    text.trim_start().starts_with('{')
        && (text.contains("\"tilelayer\"") || text.contains("\"tiledversion\""))
}

pub fn read(text: &str, options: &Options) -> Result<Chart, Failure> {
    if text.matches('{').count() > MAX_OBJECTS {
        return Err(Failure::new(format!(
            "this Tiled map is over the limit of {MAX_OBJECTS} objects"
        )));
    }
    let map: Layer = serde_json::from_str(text).map_err(|error| {
        let failure = Failure::new(format!(
            "a broken Tiled map: {}",
            printable(&error.to_string())
        ));
        failure.placed(error.line(), error.column())
    })?;
    // In these, the neighbours of a tile are not those in its row and column.
    if ["hexagonal", "staggered"].contains(&map.orientation.as_str()) {
        let message = format!(
            "this is a {} Tiled map, and only square grids are supported",
            map.orientation
        );
        return Err(Failure::new(message));
    }
    let layer = choose(&map.tile_layers(), options.layer.as_deref())?;
    let tiles = layer.tiles(text)?;
    let legend = match (&options.legend, options.format) {
        (Some(legend), _) => legend,
        (None, Some(Format::Occupancy)) => &Legend::built_in(TILES_FROM_ONE),
        (None, _) => {
            let failure = Failure::new("this is a Tiled map, whose tiles may be walls or floor");
            return Err(failure.hint("if every tile is a wall, pass --format occupancy; or name them with --legend, where 0 is no tile"));
        }
    };
    let mut grid = AnyGrid::new(layer.height as u8, layer.width as u8)?;
    let (mut start, mut box_at, mut target) = (None, None, None);
    for (pos, tile) in cells(grid.rows(), grid.cols()).zip(&tiles) {
        let fault = |cause| Failure::of(cause, text, tile);
        let id: u32 = tile.parse().map_err(|_| fault(Cause::BadCell))?;
        let unknown =
            || fault(Cause::BadCell).saying(format!("tile {id} at {pos} is not in the legend"));
        let (mark, cause) = match legend.tile(tile).ok_or_else(unknown)? {
            Tile::Source => (&mut start, Cause::RepeatedSource),
            Tile::Box => (&mut box_at, Cause::RepeatedBox),
            Tile::Target => (&mut target, Cause::RepeatedTarget),
            Tile::Wall => {
                grid.set_wall(pos)?;
                continue;
            }
            _ => continue,
        };
        if mark.replace(pos).is_some() {
            return Err(fault(cause));
        }
    }
    Ok(Chart {
        start,
        boxes: Vec::from_iter(box_at),
        goals: Vec::from_iter(target),
        unused_symbols: legend.unused(&tiles),
        ..grid.into()
    })
}

/// By name, or by position from 1.
fn choose<'m, 'a>(
    layers: &[&'m Layer<'a>],
    wanted: Option<&str>,
) -> Result<&'m Layer<'a>, Failure> {
    let named = layers
        .iter()
        .filter(|layer| wanted.is_none_or(|name| layer.name == name));
    let numbered = wanted.and_then(|name| layers.get(name.parse::<usize>().ok()?.checked_sub(1)?));
    let message = match (&Vec::from_iter(named)[..], numbered) {
        (&[layer], _) | (&[], Some(layer)) => return Ok(layer),
        _ if layers.is_empty() => return Err(Failure::new("this Tiled map has no tile layer")),
        ([], _) => "this Tiled map has no such layer".into(),
        (several, _) => format!(
            "this Tiled map has {} tile layers to choose from",
            several.len()
        ),
    };
    let listed = (1..=20).zip(layers).map(|(position, layer)| {
        format!(
            "\n{position}: {}",
            printable(&String::from_iter(layer.name.chars().take(60)))
        )
    });
    let hint = "choose one with --layer NAME, or by its number:";
    Err(Failure::new(message).hint(hint.to_owned() + &String::from_iter(listed)))
}

impl<'a> Layer<'a> {
    /// `serde_json` limits how deep groups nest.
    fn tile_layers(&self) -> Vec<&Self> {
        match self.kind.as_str() {
            "tilelayer" => vec![self],
            _ => self.layers.iter().flat_map(Self::tile_layers).collect(),
        }
    }

    fn tiles(&self, text: &str) -> Result<Vec<&'a str>, Failure> {
        if self.chunks.is_some() {
            let failure =
                Failure::new("this is an infinite Tiled map, whose chunks are not supported");
            return Err(
                failure.hint("in Tiled's map properties, turn Infinite off, and export it again")
            );
        }
        let data = self
            .data
            .ok_or(Failure::new("this Tiled layer has no data"))?
            .get();
        let fault = |message: &str| Failure::at(text, data, message);
        if data.starts_with('"') {
            let failure = fault("this Tiled layer is encoded in base64, which is not supported");
            return Err(failure.hint(
                "in Tiled's map properties, set Tile Layer Format to CSV, and export it again",
            ));
        }
        if let Some(failure) = too_large(self.height, self.width) {
            return Err(failure);
        }
        let (width, height, count) = (self.width, self.height, data.split(',').count());
        if count != width * height || !data.starts_with('[') {
            return Err(fault(&format!(
                "expected a list of {width}x{height} tiles, and found {count} values"
            )));
        }
        let tiles = data[1..data.len() - 1].split(',');
        Ok(tiles.map(str::trim).collect())
    }
}
