// What a frame shows. Drawing is a pure function of this, a view and a look.

import type { Board, Poses, Position } from "../../engine";
import { beside, isSameSquare, legalWays, type Pose, poseAt } from "../../engine/grid";
import type { Pen } from "./pen";
import type { View } from "./view";

/** The die, `progress` of the way through a roll. */
export interface Tumble {
  from: Pose;
  to: Pose;
  progress: number;
}

export interface Mark {
  kind: "taken" | "seen" | "refused" | "ring";
  at: Position;
}

/** A square that takes the die's top. */
export interface Light {
  at: Position;
  /** From 0 to 1. */
  strength: number;
  /** Whether the die goes there. */
  isNext: boolean;
}

export interface Trail {
  poses: Poses;
  /** How many rolls of it the die has made, with the fraction of one that is under way. */
  rolled: number;
  showsAhead?: boolean;
  /** Whether even a long walk is shown from its first roll on. */
  isWhole?: boolean;
}

/** What "visited" holds. */
export interface Slots {
  perSquare: number;
  filled: { at: Position; slot: number }[];
}

export interface Scene {
  board: Board;
  die: Tumble;
  /** Where a camera looks, if not at the die. */
  focus?: Position;
  /** Shows the number under the die on every square, and not only on the start. */
  showsCovered?: boolean;
  trail?: Trail | undefined;
  lights?: Light[];
  marks?: Mark[];
  /** The squares of the states that wait in a queue, from its head, and each square once. */
  queue?: Position[];
  /** Where the die can get to, in a maze without a solution. */
  reach?: Uint8Array | undefined;
  /** The rolls that a search repeats for ever. */
  circle?: Poses | undefined;
  slots?: Slots | undefined;
  /** Once the die is home: how far the celebration has come, from 0 to 1. */
  finale?: number | undefined;
  /** Lets a custom mode draw its own marks. It must call `drawDie` to get the die. */
  drawOwn?(pen: Pen, view: View, drawDie: () => void): void;
}

/** The share of a step in which the die moves. For the rest it stands, and the next squares light up. */
export const TIPPING = 0.62;
const LIGHTING = 0.14;

/** Whether the die is resting between two rolls, with the next squares lit. */
export function isAtRest(time: number): boolean {
  return time % 1 > TIPPING + LIGHTING;
}

/** The step changes as the die lands, so that the text never speaks of the next roll while the die still makes this one. */
export function stepOnceLanded(time: number): number {
  return Math.floor(time) + Number(time % 1 >= TIPPING);
}

/** How far the die has tipped at `time`. It is pushed up for two thirds of the time, slows at the top, and then falls. */
export function tipAt(time: number): number {
  const share = 3 * ((time % 1) / TIPPING);
  if (share >= 3) return 1;
  return share < 2 ? (share * share * (5 - 1.25 * share)) / 20 : 0.5 + ((share - 2) * (share - 1)) / 4;
}

/** The number of rolls made at `time`, with the fraction of one that is under way. */
export function rolledAt(time: number): number {
  return Math.floor(time) + tipAt(time);
}

export function tumbleAt(poses: Poses, time: number): Tumble {
  return { from: poseAt(poses, Math.floor(time)), to: poseAt(poses, Math.ceil(time)), progress: tipAt(time) };
}

export function standing(pose: Pose): Tumble {
  return { from: pose, to: pose, progress: 0 };
}

/** The pose that the die is nearer to. */
export function nearestPose({ from, to, progress }: Tumble): Pose {
  return progress < 0.5 ? from : to;
}

export function placeOf({ from, to, progress }: Tumble): Position {
  return {
    row: from.row + (to.row - from.row) * progress,
    column: from.column + (to.column - from.column) * progress,
  };
}

/**
 * The squares that take the die's top. They stay lit until it lands, and then the next ones fade in.
 * `following` is where it goes after that, unless the reader chooses.
 */
export function lightsAt({ from, to, progress }: Tumble, time: number, following?: Position): Light[] {
  const hasLanded = progress % 1 === 0;
  const pose = hasLanded ? to : from;
  const next = hasLanded ? following : to;
  const strength = time % 1 < TIPPING ? 1 : Math.min(1, ((time % 1) - TIPPING) / LIGHTING);
  return legalWays(pose).map((way) => {
    const at = beside(pose, way);
    const isNext = next !== undefined && isSameSquare(at, next);
    return { at, isNext, strength };
  });
}
