//! Encodes a looping GIF. Each frame holds only the rectangle that differs from the frame before.

mod palette;

use std::ops::Range;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use palette::{Colour, Palette};
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

#[wasm_bindgen]
pub struct GifEncoder {
    encoder: Encoder<Vec<u8>>,
    palette: Palette,
    width: usize,
    /// Each pixel's index in the palette, with all patches so far.
    shown: Vec<u8>,
    /// Each pixel's index in the next frame. It is transparent where the pixel does not change.
    next: Vec<u8>,
}

#[wasm_bindgen]
impl GifEncoder {
    /// The palette is chosen for `samples`, which are whole frames of the animation.
    #[wasm_bindgen(constructor)]
    pub fn new(samples: Vec<ImageData>) -> Result<GifEncoder, JsError> {
        let first = samples.first().ok_or(JsError::new("a GIF needs a sample"))?;
        let palette = Palette::new(&samples.iter().flat_map(colours_of).collect::<Vec<_>>());
        let (width, height) = (first.width().try_into()?, first.height().try_into()?);
        let mut encoder = Encoder::new(Vec::new(), width, height, &palette.bytes())?;
        encoder.set_repeat(Repeat::Infinite)?;
        let shown = vec![palette.transparent(); usize::from(width) * usize::from(height)];
        Ok(Self { encoder, palette, width: width.into(), next: shown.clone(), shown })
    }

    /// Puts a rectangle of pixels into the next frame.
    pub fn patch(&mut self, image: &ImageData, left: usize, top: usize) {
        for (y, row) in colours_of(image).chunks(image.width() as usize).enumerate() {
            let mut place = (top + y) * self.width + left;
            // Most of a drawing is runs of one colour, which are looked up once.
            for run in row.chunk_by(PartialEq::eq) {
                let index = self.palette.nearest(run[0]);
                let span = place..place + run.len();
                for (shown, next) in self.shown[span.clone()].iter_mut().zip(&mut self.next[span]) {
                    if *shown != index {
                        (*shown, *next) = (index, index);
                    }
                }
                place += run.len();
            }
        }
    }

    /// Ends a frame that stands for `delay` milliseconds. Returns the size of the file so far.
    #[wasm_bindgen(js_name = endFrame)]
    pub fn end_frame(&mut self, delay: f64) -> Result<usize, JsError> {
        let transparent = self.palette.transparent();
        let (columns, rows) = changed_area(&self.next, self.width, transparent);
        let mut buffer = Vec::with_capacity(columns.len() * rows.len());
        for row in self.next.chunks_mut(self.width).take(rows.end).skip(rows.start) {
            buffer.extend_from_slice(&row[columns.clone()]);
            row.fill(transparent);
        }
        self.encoder.write_frame(&Frame {
            left: columns.start as u16,
            top: rows.start as u16,
            width: columns.len() as u16,
            height: rows.len() as u16,
            delay: (delay / 10.0).round() as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(transparent),
            buffer: buffer.into(),
            ..Frame::default()
        })?;
        Ok(self.encoder.get_ref().len())
    }

    pub fn finish(self) -> Result<Vec<u8>, JsError> {
        Ok(self.encoder.into_inner()?)
    }
}

/// The columns and rows that hold all pixels that are not transparent. Without any, it is one pixel.
fn changed_area(pixels: &[u8], width: usize, transparent: u8) -> (Range<usize>, Range<usize>) {
    let is_changed = |&index: &u8| index != transparent;
    let unchanged = vec![transparent; width];
    let rows = pixels.chunks(width).enumerate().filter(|(_, row)| *row != unchanged);
    rows.filter_map(|(y, row)| {
        Some((row.iter().position(is_changed)?..row.iter().rposition(is_changed)? + 1, y..y + 1))
    })
    .reduce(|(all, above), (own, row)| {
        (all.start.min(own.start)..all.end.max(own.end), above.start..row.end)
    })
    .unwrap_or((0..1, 0..1))
}

fn colours_of(image: &ImageData) -> Vec<Colour> {
    image.data().as_chunks().0.iter().map(|&rgba| Colour::from_le_bytes(rgba)).collect()
}
