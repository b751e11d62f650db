//! From a PNG, PGM, PBM or PPM image to a grid.

use super::shades::{Occupancy, Shades};
use crate::capacity::{AnyGrid, SIDE, too_large};
use crate::chart::Chart;
use crate::failure::{Failure, printable};
use crate::input::Input;
use crate::input::signature::{is_png, netpbm};
use crate::options::Options;
use gridstep::{Pos, Unknown};
use image::codecs::{png::PngDecoder, pnm::PnmDecoder};
use image::{ColorType, ImageDecoder, ImageError, Limits};
use std::io::Cursor;

const MAX_PIXELS: usize = 16_000_000;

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
    let (grid, has_unknown_walls) = pixels.grid(shades, block, options.unknown)?;
    let mut chart = Chart::from(grid);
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
        let decoder = PngDecoder::with_limits(Cursor::new(&input.bytes), Limits::default());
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
