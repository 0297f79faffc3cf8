// A GIF's frames are drawn here, while a worker encodes the earlier ones.

import { releaseProxy, transfer } from "comlink";
import type { Progress } from "../common/progress";
import { runInWorker } from "../engine/background";
import type { Patch } from "../engine/worker";
import type { Frame } from "./frames";
import { MOST_FRAMES } from "./plan";
import type { Raster } from "./raster";

/** Most platforms take no more than 5 MB. */
const MOST_BYTES = 4_900_000;
/** Drawing waits for the worker once it is this many frames ahead. */
const MOST_WAITING = 8;
/** The palette is chosen for the frames at these shares of the animation. */
const SAMPLES = [1, 0.51, 0.3, 0];

/** A looping GIF, with as many frames as fit. `plan` gives the frames for a budget. */
export async function makeGif(picture: Raster, plan: (budget: number) => Frame[], progress: Progress): Promise<Blob> {
  for (let budget = MOST_FRAMES; ; budget = Math.max(2, budget >> 1)) {
    const bytes = await encode(picture, plan(budget), progress);
    progress.cancelled.throwIfAborted();
    if (bytes.length <= MOST_BYTES) return new Blob([bytes.slice()], { type: "image/gif" });
  }
}

/** Marks the pixels to be transferred to the worker, and not copied. */
function transferred(patches: Patch[]): Patch[] {
  const buffers = patches.map(({ pixels }) => pixels.buffer);
  return transfer(patches, buffers);
}

/** Ends early if it is cancelled or grows too large. */
function encode(picture: Raster, frames: Frame[], { cancelled, report }: Progress): Promise<Uint8Array> {
  return runInWorker(async (jobs) => {
    const times = SAMPLES.map((share) => frames[Math.round(share * (frames.length - 1))]?.time ?? 0);
    const encoder = await jobs.gifEncoder(transferred(times.map((time) => picture.wholeAt(time))));
    const sizes: Promise<number>[] = [];
    for (const [place, { time, delay }] of frames.entries()) {
      const before = frames[place - 1];
      const patches = before ? picture.patchesAt(time, before.time) : [picture.wholeAt(time)];
      sizes.push(encoder.addFrame(transferred(patches), delay));
      if (((await sizes[place - MOST_WAITING]) ?? 0) > MOST_BYTES || cancelled.aborted) break;
      report((place + 1) / frames.length);
    }
    const [bytes] = await Promise.all([encoder.finish(), ...sizes]);
    encoder[releaseProxy]();
    return bytes;
  });
}
