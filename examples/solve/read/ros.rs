//! The YAML file with which ROS's `map_server` describes an image.

use super::image::{self, Scale, Shades};
use crate::chart::Chart;
use crate::failure::{Failure, printable};
use crate::input::Input;
use crate::options::Options;
use crate::read::unsupported;
use std::collections::HashMap;
use yaml_rust2::parser::{Event, Parser};
use yaml_rust2::scanner::Marker;

/// A real one has a few hundred.
const MAX_BYTES: usize = 1 << 16;

pub fn is_description(text: &str) -> bool {
    let has_key = |key: &str| {
        let mut entries = text
            .split(['\n', '{', ','])
            .filter_map(|entry| entry.split_once(':'));
        entries.any(|(name, _)| name.trim().trim_matches(['"', '\'']) == key)
    };
    has_key("image")
        && ["resolution", "occupied_thresh", "free_thresh"]
            .into_iter()
            .any(has_key)
}

pub fn read(input: &Input, options: &Options) -> Result<Chart, Failure> {
    if input.text.len() > MAX_BYTES {
        return Err(Failure::new(
            "this map_server file is over the limit of 64 KB",
        ));
    }
    let settings = Settings::read(&input.text)?;
    let shades = shades(&settings)?;
    let (name, place) = settings.get("image")?;
    let about_image = |cause: &str| at(*place, format!("the image '{}' {cause}", printable(name)));
    let picture = input.open_beside(name);
    let picture = picture.map_err(|error| about_image(&format!("cannot be opened: {error}")))?;
    let chart = match image::is_image(&picture) {
        true => image::read_with(&picture, &shades, options),
        false => Err(unsupported::describe(&picture)
            .unwrap_or(Failure::new("this is no PGM, PBM or PNG image"))),
    };
    chart.map_err(|failure| about_image("cannot be read").hint(failure.report(&picture)))
}

fn shades(settings: &Settings) -> Result<Shades, Failure> {
    let is_negated = settings.parse("negate", "0 or 1", |value| match value {
        "0" | "false" | "no" | "off" => Some(false),
        "1" | "true" | "yes" | "on" => Some(true),
        _ => None,
    })?;
    let mode = match settings.get("mode") {
        Ok(_) => settings.parse("mode", "trinary, scale or raw", |value| {
            ["trinary", "scale", "raw"]
                .into_iter()
                .find(|&mode| mode == value)
        })?,
        Err(_) => "trinary",
    };
    let scale = match (mode == "raw", is_negated) {
        (false, false) => Scale::DarkIsWall,
        (false, true) => Scale::LightIsWall,
        (true, false) => Scale::Raw,
        (true, true) => {
            let message = "with mode raw, ROS 2 ignores negate, so the map has two readings";
            return Err(at(settings.get("negate")?.1, message).hint("set negate to 0"));
        }
    };
    let threshold = |key| {
        let chance = |value: &str| value.parse().ok().filter(|it| (0.0..=1.0).contains(it));
        settings.parse(key, "a number from 0 to 1", chance)
    };
    let (free_up_to, occupied_from) = (threshold("free_thresh")?, threshold("occupied_thresh")?);
    if free_up_to > occupied_from {
        return Err(at(
            settings.get("free_thresh")?.1,
            "free_thresh is above occupied_thresh",
        ));
    }
    Ok(Shades {
        scale,
        free_up_to,
        occupied_from,
        is_trinary: mode == "trinary",
    })
}

/// The values at the top level. One that is a list or an alias is empty here.
struct Settings(HashMap<String, (String, Marker)>);

impl Settings {
    /// From the parser's events, since its tree would copy each alias, to any size.
    fn read(text: &str) -> Result<Self, Failure> {
        let (mut parser, mut settings) = (Parser::new_from_str(text), HashMap::new());
        let (mut depth, mut key) = (0, None);
        loop {
            let (event, place) = parser.next_token().map_err(|error| {
                at(
                    *error.marker(),
                    format!("bad YAML: {}", printable(error.info())),
                )
            })?;
            let is_at_top = depth == 1;
            let value = match event {
                Event::StreamEnd => return Ok(Self(settings)),
                Event::Scalar(value, ..) => value,
                Event::Alias(_) => String::new(),
                Event::MappingStart(..) | Event::SequenceStart(..) => {
                    depth += 1;
                    String::new()
                }
                Event::MappingEnd | Event::SequenceEnd => {
                    depth -= 1;
                    continue;
                }
                _ => continue,
            };
            match key.take_if(|_| is_at_top) {
                Some(key) if settings.contains_key(&key) => {
                    return Err(at(place, "this key has a value already"));
                }
                Some(key) => _ = settings.insert(key, (value, place)),
                None if is_at_top => key = Some(value),
                None => {}
            }
        }
    }

    fn get(&self, key: &str) -> Result<&(String, Marker), Failure> {
        let missing = || Failure::new(format!("this map_server file lacks the key {key}"));
        self.0.get(key).ok_or_else(missing)
    }

    fn parse<T>(
        &self,
        key: &str,
        form: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<T, Failure> {
        let (value, place) = self.get(key)?;
        parse(&value.to_ascii_lowercase())
            .ok_or_else(|| at(*place, format!("{key} must be {form}")))
    }
}

fn at(place: Marker, message: impl Into<String>) -> Failure {
    Failure::new(message).placed(place.line(), place.col() + 1)
}
