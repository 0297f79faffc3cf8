// Which instants a GIF shows, and for how long.

import type { Span } from "../common/numbers";

export interface Frame {
  time: number;
  /** In milliseconds. */
  delay: number;
}

const MOST_FRAMES_A_STEP = 9;
/** How long the first and the last frame stand, in milliseconds. */
const HOLD = 1500;
/** Browsers slow a shorter frame down to a tenth of a second. */
const SHORTEST_FRAME = 20;

/** In milliseconds for a character. A Chinese one says about as much as three letters. */
const READING_TIME = 35;

export function readingTime(sentence: string): number {
  return Math.ceil((sentence.replace(/\p{Script=Han}/gu, "xxx").length * READING_TIME) / 10) * 10;
}

/** The same frames, with each step standing for as long as `timeFor` says. */
export function withTimeToRead(frames: Frame[], timeFor: (step: number) => number): Frame[] {
  return frames.map(({ time, delay }) => ({ time, delay: time % 1 ? delay : Math.max(delay, timeFor(time)) }));
}

/** At most `budget` frames, for steps of `stepTime` milliseconds. The die moves for the share `tipping`
 * of a step. Where that is too few, a frame moves several steps. */
export function planFrames({ from, to }: Span, stepTime: number, budget: number, tipping: number): Frame[] {
  const steps = to - from;
  const affordable = Math.min(MOST_FRAMES_A_STEP, (budget - 1) / steps, (stepTime * tipping) / SHORTEST_FRAME);
  const perStep = Math.max(1, Math.floor(affordable));
  const stride = Math.ceil(Math.max(steps / (budget - 1), SHORTEST_FRAME / stepTime));

  // A step is shown from the moment at which the die lands.
  const instants = [{ time: from, begins: from }];
  for (let before = from; before < to; before += stride) {
    for (let part = 1; part < perStep; part++) {
      const time = before + (tipping * part) / perStep;
      instants.push({ time, begins: time });
    }
    instants.push({ time: Math.min(before + stride, to), begins: before + stride - 1 + tipping });
  }
  // A GIF counts in hundredths of a second. Rounding the moments, not the delays, keeps the speed.
  const moment = (place: number): number => Math.round(((instants[place]?.begins ?? 0) * stepTime) / 10) * 10;
  return instants.map(({ time }, place) => ({
    time,
    delay:
      place === 0 || place === instants.length - 1 ? HOLD : Math.max(SHORTEST_FRAME, moment(place + 1) - moment(place)),
  }));
}
