//! From a PNG, PGM, PBM or PPM image to a grid.

use crate::chart::{AnyGrid, Chart, SIDE, too_large};
use crate::failure::{Failure, printable};
use crate::input::{Input, is_png, netpbm};
use crate::options::Options;
use gridstep::{Pos, Unknown};
use image::codecs::{png::PngDecoder, pnm::PnmDecoder};
use image::{ColorType, ImageDecoder, ImageError, Limits};
use std::io::Cursor;

const MAX_PIXELS: usize = 16_000_000;
/// For all but the pixels. A colour profile may unpack to any size, and is skipped if over this.
const MAX_PNG_BYTES: u64 = 32 << 20;

pub fn is_image(input: &Input) -> bool {
    is_png(&input.bytes)
        || netpbm(&input.bytes)
            .or(netpbm(input.text.trim_start().as_bytes()))
            .is_some()
}

pub fn read(input: &Input, options: &Options) -> Result<Chart, Failure> {
    read_with(input, &Shades::USUAL, options)
}

pub(super) fn read_with(
    input: &Input,
    shades: &Shades,
    options: &Options,
) -> Result<Chart, Failure> {
    let block = options.shrink.map_or(1, |side| side.get().into());
    let pixels = decode(input, block)?;
    let (grid, has_unknown_walls) =
        pixels.grid(shades, block, options.unknown.unwrap_or(Unknown::Closed))?;
    let mut chart = Chart::from(grid);
    chart.has_unknown_walls = has_unknown_walls;
    if block > 1 {
        chart.wall_hints.push(
            "after --shrink, positions count cells, and a cell is a wall if any of its pixels is",
        );
    }
    if has_unknown_walls {
        chart
            .wall_hints
            .push("grey and transparent pixels are unknown; --unknown open makes them floor");
    }
    Ok(chart)
}

struct Pixels {
    width: usize,
    height: usize,
    color: ColorType,
    samples: Vec<u8>,
}

fn decode(input: &Input, block: usize) -> Result<Pixels, Failure> {
    if is_png(&input.bytes) {
        let mut limits = Limits::default();
        limits.max_alloc = Some(MAX_PNG_BYTES);
        let decoder = PngDecoder::with_limits(Cursor::new(&input.bytes), limits);
        return Pixels::of(Box::new(decoder?), block);
    }
    // The plain forms are text, which an editor may have saved in any encoding.
    let text = input.text.trim_start().as_bytes();
    let is_plain = matches!(netpbm(text), Some(..=3));
    let mut rest = if is_plain { text } else { &input.bytes };
    let pixels = Pixels::of(Box::new(PnmDecoder::new(&mut rest)?), block)?;
    if !rest.trim_ascii().is_empty() {
        let (width, height) = (pixels.width, pixels.height);
        let message =
            format!("the file goes on after the {width}x{height} pixels that it declares");
        return Err(Failure::new(message).hint("the size is wrong, or a second image follows"));
    }
    Ok(pixels)
}

impl Pixels {
    /// The header alone shows whether the image is within the limits.
    fn of(decoder: Box<dyn ImageDecoder + '_>, block: usize) -> Result<Self, Failure> {
        let (width, height) = decoder.dimensions();
        let (width, height) = (width as usize, height as usize);
        if width.saturating_mul(height) > MAX_PIXELS {
            let message =
                format!("the image has {width}x{height} pixels, over the limit of 16 million");
            return Err(Failure::new(message));
        }
        if let Some(failure) = too_large(height.div_ceil(block), width.div_ceil(block)) {
            let least = width.max(height).div_ceil(SIDE);
            return Err(failure.only_hint(format!(
                "--shrink {least} makes a cell of {least}x{least} pixels, and then it fits"
            )));
        }
        let color = decoder.color_type();
        let mut samples = vec![0; decoder.total_bytes() as usize];
        decoder.read_image_boxed(&mut samples)?;
        Ok(Self {
            width,
            height,
            color,
            samples,
        })
    }

    /// A cell for each `block` by `block` pixels, and whether any pixel was a wall for being unknown.
    fn grid(
        &self,
        shades: &Shades,
        block: usize,
        unknown: Unknown,
    ) -> Result<(AnyGrid, bool), Failure> {
        let (rows, cols) = (self.height.div_ceil(block), self.width.div_ceil(block));
        let mut grid = AnyGrid::new(rows as u8, cols as u8)?;
        let (pixel_size, channels) = (self.color.bytes_per_pixel(), self.color.channel_count());
        let (pixel_size, is_deep) = (usize::from(pixel_size), pixel_size > channels);
        let colors = usize::from(channels) - usize::from(self.color.has_alpha());
        let full = if is_deep { 0xffff } else { 0xff };
        let white = full * colors as u32;
        let by_level = Vec::from_iter((0..=white).map(|level| shades.occupancy(level, white)));
        let occupancy = |pixel: &[u8]| {
            let sample = |channel: usize| match is_deep {
                true => u16::from_ne_bytes([pixel[2 * channel], pixel[2 * channel + 1]]).into(),
                false => u32::from(pixel[channel]),
            };
            if colors < channels.into() && sample(colors) < full {
                return Occupancy::Unknown;
            }
            by_level[(0..colors).map(sample).sum::<u32>() as usize]
        };
        let mut has_unknown_walls = false;
        for (y, line) in self.samples.chunks(self.width * pixel_size).enumerate() {
            for (col, pixels) in line.chunks(block * pixel_size).enumerate() {
                let mut is_wall = false;
                for occupancy in pixels.chunks(pixel_size).map(occupancy) {
                    let is_barred = occupancy == Occupancy::Unknown && unknown == Unknown::Closed;
                    has_unknown_walls |= is_barred;
                    is_wall |= is_barred || occupancy == Occupancy::Occupied;
                }
                if is_wall {
                    grid.set_wall(Pos::new((y / block) as u8, col as u8))?;
                }
            }
        }
        Ok((grid, has_unknown_walls))
    }
}

impl From<ImageError> for Failure {
    fn from(error: ImageError) -> Self {
        let cause = printable(error.to_string().trim());
        Self::new(format!("the image is damaged or cut off: {cause}"))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Occupancy {
    Free,
    Unknown,
    Occupied,
}

#[derive(Clone, Copy)]
pub enum Scale {
    DarkIsWall,
    LightIsWall,
    /// A shade of 0 to 100, out of 255, is the chance of a wall in per cent.
    Raw,
}

/// What the shade of a pixel says about its cell, as in ROS's `map_server`.
pub struct Shades {
    pub scale: Scale,
    /// A cell is free up to this chance of a wall.
    pub free_up_to: f64,
    pub occupied_from: f64,
    /// Whether the grey that `map_saver` writes for unmapped space is unknown, whatever the
    /// thresholds. Those that it writes beside it would make that floor.
    pub is_trinary: bool,
}

/// The darkness of shade 205. A quotient is the same number however its terms are scaled.
const UNMAPPED: f64 = 50.0 / 255.0;

impl Shades {
    /// Those of the first `map_saver`.
    pub const USUAL: Self = Self {
        scale: Scale::DarkIsWall,
        free_up_to: 0.196,
        occupied_from: 0.65,
        is_trinary: true,
    };

    /// `level` goes from 0 for black to `white`.
    fn occupancy(&self, level: u32, white: u32) -> Occupancy {
        let share = |level| f64::from(level) / f64::from(white);
        let chance = match self.scale {
            Scale::DarkIsWall => share(white - level),
            Scale::LightIsWall => share(level),
            Scale::Raw => (share(level) * 255.0).round() / 100.0,
        };
        match chance {
            _ if chance > 1.0 => Occupancy::Unknown,
            _ if self.is_trinary && chance == UNMAPPED => Occupancy::Unknown,
            _ if chance <= self.free_up_to => Occupancy::Free,
            _ if chance >= self.occupied_from => Occupancy::Occupied,
            _ => Occupancy::Unknown,
        }
    }
}
