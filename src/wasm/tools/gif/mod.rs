//! Encodes a looping GIF. Each frame holds only the rectangle that differs from the frame before.

mod palette;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use palette::{Colour, Palette};
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

#[wasm_bindgen]
pub struct GifEncoder {
    encoder: Encoder<Vec<u8>>,
    palette: Palette,
    width: usize,
    /// Each pixel's colour as it was last given, and its index in the palette.
    given: Vec<Colour>,
    shown: Vec<u8>,
    /// The pixels that get another index in the next frame.
    changes: Vec<Change>,
}

struct Change {
    x: u16,
    y: u16,
    index: u8,
}

#[wasm_bindgen]
impl GifEncoder {
    /// The palette is chosen for `samples`, which are whole frames of the animation.
    #[wasm_bindgen(constructor)]
    pub fn new(samples: Vec<ImageData>) -> Result<GifEncoder, JsError> {
        let first = samples.first().ok_or(JsError::new("a GIF needs a sample"))?;
        let palette = Palette::new(samples.iter().map(|it| colours_of(&it.data()).collect()));
        let (width, height) = (first.width().try_into()?, first.height().try_into()?);
        let mut encoder = Encoder::new(Vec::new(), width, height, &palette.bytes())?;
        encoder.set_repeat(Repeat::Infinite)?;
        let area = usize::from(width) * usize::from(height);
        let (given, shown) = (vec![0; area], vec![palette.transparent(); area]);
        Ok(Self { encoder, palette, width: width.into(), given, shown, changes: Vec::new() })
    }

    /// Puts a rectangle of pixels into the next frame.
    pub fn patch(&mut self, image: &ImageData, left: u16, top: u16) {
        let row_length = image.width() as usize * size_of::<Colour>();
        for (y, row) in (top..).zip(image.data().chunks(row_length)) {
            let start = usize::from(y) * self.width + usize::from(left);
            for (offset, (colour, given)) in
                colours_of(row).zip(&mut self.given[start..]).enumerate()
            {
                if colour != *given {
                    *given = colour;
                    let index = self.palette.nearest(colour);
                    if std::mem::replace(&mut self.shown[start + offset], index) != index {
                        self.changes.push(Change { x: left + offset as u16, y, index });
                    }
                }
            }
        }
    }

    /// Ends a frame that stands for `delay` milliseconds. Returns the size of the file so far.
    #[wasm_bindgen(js_name = endFrame)]
    pub fn end_frame(&mut self, delay: f64) -> Result<usize, JsError> {
        let least = |of: fn(&Change) -> u16| self.changes.iter().map(of).min().unwrap_or(0);
        let most = |of: fn(&Change) -> u16| self.changes.iter().map(of).max().unwrap_or(0);
        let (left, top) = (least(|it| it.x), least(|it| it.y));
        let (width, height) = (most(|it| it.x) - left + 1, most(|it| it.y) - top + 1);
        let mut buffer = vec![self.palette.transparent(); usize::from(width) * usize::from(height)];
        for Change { x, y, index } in self.changes.drain(..) {
            buffer[usize::from(y - top) * usize::from(width) + usize::from(x - left)] = index;
        }
        self.encoder.write_frame(&Frame {
            left,
            top,
            width,
            height,
            delay: (delay / 10.0).round() as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(self.palette.transparent()),
            buffer: buffer.into(),
            ..Frame::default()
        })?;
        Ok(self.encoder.get_ref().len())
    }

    pub fn finish(self) -> Result<Vec<u8>, JsError> {
        Ok(self.encoder.into_inner()?)
    }
}

fn colours_of(bytes: &[u8]) -> impl Iterator<Item = Colour> {
    bytes.as_chunks().0.iter().map(|&rgba| Colour::from_le_bytes(rgba))
}
