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
    /// The last frame as it was given, and as the GIF shows it.
    given: Vec<u8>,
    shown: Vec<u8>,
}

#[wasm_bindgen]
impl GifEncoder {
    /// The palette is chosen for `samples`, which are frames of the animation.
    #[wasm_bindgen(constructor)]
    pub fn new(samples: Vec<ImageData>) -> Result<GifEncoder, JsError> {
        let first = samples.first().ok_or(JsError::new("a GIF needs a sample"))?;
        let bytes: Vec<Vec<u8>> = samples.iter().map(|sample| sample.data().0).collect();
        let palette = Palette::new(&colours_of(&bytes.concat()).collect::<Vec<_>>());
        let (width, height) = (first.width().try_into()?, first.height().try_into()?);
        let mut encoder = Encoder::new(Vec::new(), width, height, &palette.bytes())?;
        encoder.set_repeat(Repeat::Infinite)?;
        let area = usize::from(width) * usize::from(height);
        let shown = vec![palette.transparent(); area];
        Ok(Self { encoder, palette, given: vec![0; area * size_of::<Colour>()], shown })
    }

    /// Adds a frame that stands for `delay` milliseconds. Returns the size of the file so far.
    pub fn add(&mut self, image: &ImageData, delay: f64) -> Result<usize, JsError> {
        let width = image.width() as usize;
        let changes = self.changes(image.data().0, width);
        let least = |of: fn(&Change) -> usize| changes.iter().map(of).min().unwrap_or(0);
        let most = |of: fn(&Change) -> usize| changes.iter().map(of).max().unwrap_or(0);
        let (left, top) = (least(|it| it.x), least(|it| it.y));
        let (columns, rows) = (most(|it| it.x) - left + 1, most(|it| it.y) - top + 1);
        let mut buffer = vec![self.palette.transparent(); columns * rows];
        for Change { x, y, index } in changes {
            buffer[(y - top) * columns + x - left] = index;
        }
        self.encoder.write_frame(&Frame {
            left: left as u16,
            top: top as u16,
            width: columns as u16,
            height: rows as u16,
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

    /// The pixels that get another index of the palette.
    fn changes(&mut self, bytes: Vec<u8>, width: usize) -> Vec<Change> {
        let mut changes = Vec::new();
        let row = width * size_of::<Colour>();
        for (y, (now, before)) in bytes.chunks(row).zip(self.given.chunks(row)).enumerate() {
            let pairs = colours_of(now).zip(colours_of(before)).enumerate();
            for (x, (colour, _)) in pairs.filter(|(_, (now, before))| now != before) {
                let index = self.palette.nearest(colour);
                if std::mem::replace(&mut self.shown[y * width + x], index) != index {
                    changes.push(Change { x, y, index });
                }
            }
        }
        self.given = bytes;
        changes
    }
}

struct Change {
    x: usize,
    y: usize,
    index: u8,
}

fn colours_of(bytes: &[u8]) -> impl Iterator<Item = Colour> {
    bytes.as_chunks().0.iter().map(|&rgba| Colour::from_le_bytes(rgba))
}
