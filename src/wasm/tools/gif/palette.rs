//! A palette for drawings. It holds only colours that occur, so flat areas keep theirs exactly, which the
//! quantizers made for photographs do not ensure.

use rustc_hash::FxHashMap;

/// With the transparent index, an index takes seven bits.
const COLOURS: usize = 127;

/// RGBA, with red in the lowest byte.
pub(super) type Colour = u32;

type ColourMap<Value> = FxHashMap<Colour, Value>;

pub(super) struct Palette {
    colours: Vec<Colour>,
    nearest: ColourMap<u8>,
}

/// A colour of the pictures, how many pixels have it, and its distance from the nearest one in the palette.
struct Candidate {
    colour: Colour,
    count: u64,
    error: u32,
}

impl Palette {
    /// Again and again, takes the colour whose pixels are served worst by those taken so far.
    pub fn new(pictures: impl Iterator<Item = Vec<Colour>>) -> Self {
        let mut counts = ColourMap::<u64>::default();
        for pixels in pictures {
            for run in pixels.chunk_by(PartialEq::eq) {
                *counts.entry(run[0]).or_default() += run.len() as u64;
            }
        }
        let mut candidates: Vec<Candidate> = counts
            .into_iter()
            .map(|(colour, count)| Candidate { colour, count, error: u32::MAX })
            .collect();
        let total_error = |it: &Candidate| (it.count * u64::from(it.error), it.colour);
        let mut colours = Vec::new();
        while colours.len() < COLOURS
            && let Some((1.., worst)) = candidates.iter().map(total_error).max()
        {
            colours.push(worst);
            for Candidate { colour, error, .. } in &mut candidates {
                *error = distance(*colour, worst).min(*error);
            }
        }
        Self { colours, nearest: ColourMap::default() }
    }

    /// The index after the last colour, for a pixel that stays as it is.
    pub fn transparent(&self) -> u8 {
        self.colours.len() as u8
    }

    /// Red, green and blue of each index.
    pub fn bytes(&self) -> Vec<u8> {
        self.colours.iter().chain([&0]).flat_map(|&colour| channels(colour)).collect()
    }

    pub fn nearest(&mut self, colour: Colour) -> u8 {
        let indices = 0..self.transparent();
        let search =
            || indices.min_by_key(|&index| distance(colour, self.colours[usize::from(index)]));
        *self.nearest.entry(colour).or_insert_with(|| search().unwrap_or(0))
    }
}

fn channels(colour: Colour) -> [u8; 3] {
    let [red, green, blue, _] = colour.to_le_bytes();
    [red, green, blue]
}

/// The square of the distance in RGB.
fn distance(one: Colour, other: Colour) -> u32 {
    let pairs = channels(one).into_iter().zip(channels(other));
    pairs.map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
}
