//! Reads a mouse's times from JSON. Every error names its field.

use crate::failure::printable;
use crate::input::Input;
use gridstep::{DiagonalTimes, RunTimes};
use serde::Deserialize;
use serde_json::Value;
use std::path::PathBuf;

/// A real one has under a thousand.
const MAX_BYTES: usize = 1 << 16;

/// Unknown fields are refused, since a misspelt `diagonal` would otherwise mean no diagonals.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object of times")]
struct Fields {
    straight: Option<Value>,
    turn90: Option<Value>,
    turn180: Option<Value>,
    diagonal: Option<Value>,
    in45: Option<Value>,
    in135: Option<Value>,
    out45: Option<Value>,
    out135: Option<Value>,
    diagonal90: Option<Value>,
}

pub fn read(path: PathBuf) -> Result<RunTimes, String> {
    let file = Input::open(&path).map_err(|error| error.to_string())?;
    if file.text.len() > MAX_BYTES {
        return Err("this file of times is over the limit of 64 KB".into());
    }
    let fields = serde_json::from_str(&file.text).map_err(|error| error.to_string());
    fields
        .and_then(run_times)
        .map_err(|cause| printable(&cause))
}

fn run_times(fields: Fields) -> Result<RunTimes, String> {
    Ok(RunTimes {
        straight: table("straight", fields.straight)?,
        turn90: time("turn90", fields.turn90)?,
        turn180: time("turn180", fields.turn180)?,
        diagonals: match fields.diagonal {
            None => None,
            diagonal => Some(DiagonalTimes {
                diagonal: table("diagonal", diagonal)?,
                in45: time("in45", fields.in45)?,
                in135: time("in135", fields.in135)?,
                out45: time("out45", fields.out45)?,
                out135: time("out135", fields.out135)?,
                diagonal90: time("diagonal90", fields.diagonal90)?,
            }),
        },
    })
}

fn table<const LEN: usize>(name: &str, value: Option<Value>) -> Result<[u16; LEN], String> {
    let expected = format!("`{name}` must be a list of {LEN} times, for 1 to {LEN} cells");
    let Some(Value::Array(entries)) = value else {
        return Err(expected);
    };
    if entries.len() != LEN {
        return Err(format!("{expected}, but has {}", entries.len()));
    }
    let mut table = [0; LEN];
    for (index, entry) in entries.into_iter().enumerate() {
        table[index] = time(&format!("{name}[{index}]"), Some(entry))?;
    }
    Ok(table)
}

/// A script that rounds its times often writes them as `141.0`.
fn time(name: &str, value: Option<Value>) -> Result<u16, String> {
    let value = value.ok_or_else(|| format!("`{name}` is missing"))?;
    match value.as_f64() {
        Some(time) if f64::from(time as u16) == time => Ok(time as u16),
        _ => Err(format!(
            "`{name}` must be a whole number from 0 to 65535, but is {:.40}",
            value.to_string()
        )),
    }
}
