import { GIFEncoder, nearestColorIndex, type Palette, quantize } from "gifenc";
import { yieldToBrowser } from "../common/dom";
import type { Progress } from "../common/progress";
import type { Frame } from "./frames";
import { MOST_FRAMES } from "./plan";
import type { Raster } from "./raster";

/** Most platforms take no more than 5 MB. */
const MOST_BYTES = 4_900_000;
const COLOURS = 127;

/** A looping GIF, with as many frames as fit. `plan` gives the frames for a budget. */
export async function makeGif(picture: Raster, plan: (budget: number) => Frame[], progress: Progress): Promise<Blob> {
  for (let budget = MOST_FRAMES; ; budget = Math.max(2, budget >> 1)) {
    const gif = await encode(picture, plan(budget), progress);
    if (gif) return gif;
  }
}

/** Returns undefined if the GIF exceeds the size limit. */
async function encode(picture: Raster, frames: Frame[], { cancelled, report }: Progress): Promise<Blob | undefined> {
  const { width, height } = picture;
  const palette = paletteOf(picture, frames);
  const changes = differ(palette, width * height);
  const encoder = GIFEncoder();
  for (const [place, { time, delay }] of frames.entries()) {
    const first = place ? {} : { palette: [...palette, [0, 0, 0]] };
    const kept = { transparent: place > 0, transparentIndex: palette.length, dispose: 1 };
    encoder.writeFrame(changes(picture.pixelsAt(time)), width, height, { ...first, ...kept, delay });
    await yieldToBrowser();
    cancelled.throwIfAborted();
    report((place + 1) / frames.length);
    if (encoder.bytesView().length > MOST_BYTES) return;
  }
  encoder.finish();
  return new Blob([encoder.bytesView()], { type: "image/gif" });
}

function paletteOf(picture: Raster, frames: Frame[]): Palette {
  const times = [1, 0.51, 0.3, 0].map((share) => frames[Math.round(share * (frames.length - 1))]?.time ?? 0);
  const size = picture.width * picture.height * 4;
  const samples = new Uint8ClampedArray(times.length * size);
  for (const [place, time] of times.entries()) samples.set(picture.pixelsAt(time), place * size);
  // The background comes first, so that it stays exactly itself.
  return [[...samples.subarray(0, 3)], ...quantize(samples, COLOURS - 1)];
}

/** Maps pixels to the palette, and those that have not changed to the transparent index after it. */
function differ(palette: Palette, size: number): (pixels: Uint8ClampedArray) => Uint8Array {
  const nearest = new Map<number, number>();
  const shown = new Uint8Array(size).fill(palette.length);
  let before: Uint32Array = new Uint32Array(size);
  return (pixels) => {
    const now = new Uint32Array(pixels.buffer);
    const indexed = new Uint8Array(size).fill(palette.length);
    for (let at = 0; at < size; at++) {
      const colour = now[at] ?? 0;
      if (colour === before[at]) continue;
      const index = nearest.get(colour) ?? nearestColorIndex(palette, [...pixels.subarray(at * 4, at * 4 + 3)]);
      nearest.set(colour, index);
      if (index !== shown[at]) indexed[at] = index;
      shown[at] = index;
    }
    before = now;
    return indexed;
  };
}
