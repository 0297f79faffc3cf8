// A mode says what is shown, and parts draw it. A mode holds no DOM.

import type { Board, Direction, Poses, Position } from "../../engine";
import type { Faces, Pose } from "../../engine/grid";
import type { Attempt } from "../../engine/recording";
import type { Options, SearchSetting, WrittenOptions } from "../../figure/options";
import type { Words } from "../../locales";
import type { Scene, Slots, Tumble } from "../draw/scene";
import type { StepDetail } from "../types.js";

/** A few bold words, and the sentences after them. */
export type Caption = [lead: string, ...sentences: string[]];

/** What a mode may ask of its player. */
export interface Controls {
  readonly step: number;
  toggle(): void;
  /** Pauses, and jumps to a step. */
  jump(step: number): void;
  /** Pauses, and animates to a step. `from` restarts the animation there, if the later steps have just been replaced. */
  rollTo(step: number, from?: number): void;
  /** Redraws after a change within the mode, with an effect of this duration. */
  startEffect(milliseconds?: number): void;
  announceEnd(): void;
}

export type Key = Pick<KeyboardEvent, "key" | "shiftKey" | "ctrlKey" | "metaKey">;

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
  /** The step at which it opens, paused, whatever the options say. */
  readonly opensAt?: number | undefined;
  /** The step number to display at `time`, which may lie between two steps. */
  stepAt(time: number): number;
  tumble(time: number): Tumble;
  detail(step: number): StepDetail;
  caption(step: number, words: Words, options: Options): Caption;
  /** A few words in place of the caption, for a step that passes too fast to read that. */
  brief?(step: number, words: Words, options: Options): Caption;
  /** The longest captions that can occur. Room is kept for them, so that the player's height never changes. */
  longest(words: Words, options: Options): Caption[];
  /** The options that reproduce what the mode holds beyond `options`, such as the reader's rolls. */
  played?(options: Options): WrittenOptions;
  /** Called just before the step changes. */
  leaveStep?(): void;
  /** Returns true if it handled the key. */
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
  /** The reader drags the die `share` of the way towards a neighbour. */
  drag?(way: Direction, share: number, controls: Controls): void;
}

export type Orientation = Pick<Faces, "top" | "front">;

export interface DieMode extends Mode {
  /** The direction of the roll that ends at `step`. */
  way(step: number): Direction | undefined;
  pose(step: number): Pose;
  tumble(time: number, isMirrored?: boolean): Tumble;
  roll(way: Direction, controls: Controls): void;
  turnTo(orientation: Orientation, controls: Controls, hasMirror: boolean): void;
}

export type Method = Pick<Options, SearchSetting>;

/** The search after some step. A state is identified by the number of the step that entered it. */
export interface Moment {
  step: number;
  /** From the start to the state that the die is in. */
  path: number[];
  walk: Poses;
  /** Every state that has been entered. */
  entered: number[];
  /** The queue from its front, or the path from its end. */
  waiting: number[];
  /** The squares of the states in the queue. */
  queue: Position[];
  slots?: Slots;
}

export interface SearchMode extends MazeMode {
  readonly method: Method;
  attempt(step: number): Attempt;
  /** The state that a step entered. */
  state(step: number): Pose;
  /** Whether the search ends here, with nothing left to try. */
  givesUpAt(step: number): boolean;
  moment(step: number): Moment;
}

/** The buttons of a mode in which the reader rolls. */
export interface Pad {
  roll(way: Direction, controls: Controls): void;
  label(way: Direction, step: number, words: Words): string;
  undoing: { canUndo(step: number): boolean; undo(controls: Controls): void; restart(controls: Controls): void };
  hint?: { isOffered(step: number): boolean; ask(controls: Controls): void };
}

/** What each part is made from. The rings of slots and the mirror image are drawn by the board and the dice. */
export interface PartSources {
  board: MazeMode;
  /** How many slots "visited" has on each square. */
  slots: number;
  dice: DieMode;
  mirror: true;
  /** The controls: those of a mode that plays by the clock, the reader's own, or both. */
  bar: { plays?: boolean; pad?: Pad };
  net: Mode;
  caption: Mode;
  /** The step at which a search goes wrong. */
  mistake: number;
  code: SearchMode;
  menus: Method;
  graph: MazeMode;
  visits: MazeMode;
  table: DieMode;
  neighbours: DieMode;
  queue: SearchMode;
}

export type Parts = { [Name in keyof PartSources]?: PartSources[Name] | undefined };

export function detailOf(step: number, { row, column, top, front }: Pose, direction?: Direction): StepDetail {
  return { step, row, column, top, front, ...(direction && { direction }) };
}
