// A mode says what is shown, and parts draw it. A mode holds no DOM.

import type { Board, Direction, Poses, Position } from "../../engine";
import type { Pose } from "../../engine/grid";
import type { Options, WrittenOptions } from "../../figure/options";
import type { Words } from "../../locales";
import type { Scene, Tumble } from "../draw/scene";
import type { StepDetail } from "../types.js";
import type { Parts } from "./parts";

/** A bold lead, and what follows it. */
export type Caption = [lead: string, ...sentences: string[]];

/** What a mode may ask of its player. */
export interface Controls {
  readonly step: number;
  toggle(): void;
  /** Pauses, and jumps to a step. */
  jump(step: number): void;
  /** Pauses, and rolls to a step. It starts no later than `from`, if the steps after that are new. */
  rollTo(step: number, from?: number): void;
  /** Shows a change of the mode's own, with an effect that takes this long. */
  startEffect(milliseconds?: number): void;
  announceEnd(): void;
}

export type Key = Pick<KeyboardEvent, "key" | "shiftKey">;

/** One way of showing a maze or a die: a line of steps, and what to draw and say at each. */
export interface Mode {
  readonly length: number;
  /** In milliseconds. */
  readonly stepTime: number;
  /** Whether the last step brings the die home. */
  readonly endsHome: boolean;
  readonly parts: Parts;
  /** Whether the clock moves the die. Otherwise only the reader does. */
  readonly playsItself: boolean;
  /** The step that counts at `time`, which is a step or lies between two. */
  stepAt(time: number): number;
  tumble(time: number): Tumble;
  detail(step: number): StepDetail;
  caption(step: number, words: Words, options: Options): Caption;
  /** Captions as long as any will be, so that the player never changes its height. */
  longest(words: Words, options: Options): Caption[];
  /** The reader's own rolls, as the options that would give them. */
  played?(): WrittenOptions;
  /** Hears that the step is about to change. */
  leaveStep?(): void;
  /** Says whether it used the key. */
  press(key: Key, controls: Controls): boolean;
}

/** What has been found of the maze's graph at some step. */
export interface Explored {
  /** The walk that the die is on, and how far along it the die is. */
  walk: Poses;
  depth: number;
  entered: Pose[];
  /** The state that is being tried. */
  target?: Pose | undefined;
  /** States that a wrong "visited" has refused. The one that matters most comes with what it was mistaken for. */
  lost?: Pose[];
  mixUp?: [lost: Pose, mistakenFor: Pose] | undefined;
}

export interface MazeMode extends Mode {
  readonly board: Board;
  /** `effect` runs from 0 to 1 after `startEffect`, and after coming home. */
  scene(time: number, effect: number, options: Options): Scene;
  explored(step: number): Explored;
  tap?(square: Position, controls: Controls): void;
}

export const ARROW_KEYS: Record<string, Direction> = {
  ArrowLeft: "left",
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowRight: "right",
};

export function detailOf(step: number, { row, column, top, front }: Pose, direction?: Direction): StepDetail {
  return { step, row, column, top, front, ...(direction && { direction }) };
}

/** The keys of a mode that plays by the clock. */
export function pressTransport({ key }: Key, controls: Controls): boolean {
  if (key === "ArrowLeft") controls.rollTo(controls.step - 1);
  else if (key === "ArrowRight") controls.rollTo(controls.step + 1);
  else if (key === " ") controls.toggle();
  else return pressHomeOrEnd(key, controls);
  return true;
}

/** The keys that move along the reader's own rolls. */
export function pressUndo({ key, shiftKey }: Key, controls: Controls): boolean {
  if (/^(z|u|backspace)$/i.test(key)) controls.rollTo(controls.step + (shiftKey ? 1 : -1));
  else if (/^y$/i.test(key)) controls.rollTo(controls.step + 1);
  else return pressHomeOrEnd(key, controls);
  return true;
}

function pressHomeOrEnd(key: string, controls: Controls): boolean {
  if (key === "Home") controls.jump(0);
  else if (key === "End") controls.jump(Infinity);
  else return false;
  return true;
}
