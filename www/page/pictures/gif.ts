import { GIFEncoder, nearestColorIndex, type Palette, quantize } from "gifenc";
import type { Position } from "../../engine";
import { breathe } from "../../player/dom";
import type { Look } from "../../player/draw/pen";
import { TIPPING } from "../../player/draw/scene";
import type { Shown } from "../../player/player";
import { Picture } from "./picture";

export const MOST_BYTES = 5_000_000;
export const MOST_STEPS = 1000;
/** Frames for the whole walk, so a longer one gets fewer to a roll. */
const FRAME_BUDGET = 900;
const MOST_FRAMES_A_STEP = 12;
const COLOURS = 127;
/** How long the first and the last frame stand, in milliseconds. */
const HOLD = 1500;
/** Browsers slow a shorter frame down to a tenth of a second. */
const SHORTEST_FRAME = 20;

export interface Job {
  shown: Shown;
  look: Look;
  speed: number;
  signal: AbortSignal;
  report(progress: number): void;
}

/** A looping GIF of the whole walk; null if it would be too large, or was cancelled. */
export async function makeGif(job: Job): Promise<Blob | null> {
  const { length } = job.shown.mode;
  if (length > MOST_STEPS) return null;
  const most = Math.max(1, Math.min(MOST_FRAMES_A_STEP, Math.floor(FRAME_BUDGET / length)));
  for (let frames = most; frames >= 1 && !job.signal.aborted; frames >>= 1) {
    const gif = await encode(job, frames);
    if (gif) return gif;
  }
  return null;
}

async function encode(
  { shown: { mode, board }, look, speed, signal, report }: Job,
  frames: number,
): Promise<Blob | null> {
  const picture = new Picture(board, look, mode.longest(look.words), 1);
  const { width, height } = picture.canvas;
  let focus: Position = board.start;
  const draw = (time: number): Uint8ClampedArray => {
    // A camera that glides would change every pixel of every frame, so this one cuts.
    const [{ area }, die] = [picture.view(focus), mode.pose(Math.ceil(time))];
    const isNearEdge = (place: number, first: number, size: number): boolean =>
      place <= first || place >= first + size - 1;
    if (isNearEdge(die.row, area.top, area.rows) || isNearEdge(die.column, area.left, area.columns)) focus = die;
    const scene = mode.scene(time, 1);
    picture.draw(mode.tap ? { ...scene, marks: [] } : scene, mode.caption(Math.ceil(time), look.words), focus);
    return picture.pixels();
  };

  const samples = [0, 0.3, 0.5, 1].map((share) => draw(Math.min(mode.length, share * (mode.length + 0.7))));
  const all = new Uint8ClampedArray(samples.length * width * height * 4);
  samples.forEach((pixels, index) => {
    all.set(pixels, index * pixels.length);
  });
  const palette = quantize(all, COLOURS);
  const changes = differ(palette, width * height);
  const encoder = GIFEncoder();
  const write = (time: number, delay: number): void => {
    const first = time ? {} : { palette: [...palette, [0, 0, 0]] };
    const kept = { transparent: time > 0, transparentIndex: palette.length, dispose: 1 };
    encoder.writeFrame(changes(draw(time)), width, height, {
      ...first,
      ...kept,
      delay: Math.max(SHORTEST_FRAME, delay),
    });
  };

  const pace = mode.pace / speed;
  const frame = (pace * TIPPING) / frames;
  focus = board.start;
  write(0, HOLD);
  for (let step = 1; step <= mode.length; step++) {
    for (let part = 1; part < frames; part++) write(step - 1 + (TIPPING * part) / frames, frame);
    write(step, step === mode.length ? HOLD : pace - frame * (frames - 1));
    await breathe();
    if (!signal.aborted) report(step / mode.length);
    if (signal.aborted || encoder.bytesView().length >= MOST_BYTES - 1) return null;
  }
  encoder.finish();
  return new Blob([encoder.bytesView()], { type: "image/gif" });
}

/** Maps pixels to the palette, and those that have not changed to the transparent index after it. */
function differ(palette: Palette, size: number): (pixels: Uint8ClampedArray) => Uint8Array {
  const nearest = new Map<number, number>();
  let before: Uint32Array = new Uint32Array(size);
  return (pixels) => {
    const now = new Uint32Array(pixels.buffer);
    const indexed = new Uint8Array(size).fill(palette.length);
    for (let at = 0; at < size; at++) {
      const colour = now[at] ?? 0;
      if (colour === before[at]) continue;
      const index = nearest.get(colour) ?? nearestColorIndex(palette, [...pixels.subarray(at * 4, at * 4 + 3)]);
      nearest.set(colour, index);
      indexed[at] = index;
    }
    before = now;
    return indexed;
  };
}
