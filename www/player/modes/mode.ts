import type { Pose, Position, Puzzle } from "../../engine";
import type { Words } from "../../locales";
import type { Board, Scene } from "../draw/scene";
import type { OptionName, Options } from "../options";

/** A bold lead, and what follows it. */
export type Caption = [lead: string, ...sentences: string[]];

/** A piece of the player's markup that follows the step. */
export interface Part {
  element: HTMLElement;
  update(): void;
}

/** What a mode may ask of its player. */
export interface Remote {
  readonly options: Options;
  readonly step: number;
  readonly length: number;
  readonly paused: boolean;
  toggle(): void;
  /** Pauses, and jumps to a step. */
  jump(step: number): void;
  /** Pauses, and rolls to a step. */
  glide(step: number): void;
  /** Forgets any motion that is still under way beyond a step. */
  cutAfter(step: number): void;
  /** Shows a change of the mode's own, with an effect that takes this long. */
  show(milliseconds?: number): void;
  setOption(name: OptionName, value: string): void;
  announceEnd(): void;
}

export interface Setting {
  puzzle: Puzzle;
  board: Board;
  remote: Remote;
}

/** One way of showing a maze: a line of steps, and what to draw and say at each. */
export interface Mode {
  readonly length: number;
  /** Milliseconds for a step. */
  readonly pace: number;
  pose(step: number): Pose;
  /** `time` is a step or lies between two; `effect` runs from 0 to 1 after `Remote.show`. */
  scene(time: number, effect: number): Scene;
  caption(step: number, words: Words): Caption;
  /** Captions as long as any will be, so that the player never changes its height. */
  longest(words: Words): Caption[];
  parts(words: Words): Part[];
  /** Says whether it used the key. */
  key(event: KeyboardEvent): boolean;
  /** Present where the reader moves, and the clock does not. */
  tap?(square: Position): void;
  free?(): void;
}

export type ModeClass = new (setting: Setting) => Mode;
