import type { Position } from "../../engine";
import type { OptionName, Options } from "../../figure/options";
import type { Instant } from "../draw/painter";
import type { Look } from "../draw/pen";
import type { Mode, Remote } from "../modes/mode";
import type { Surface } from "./surface";

/** What a part may know and ask of its player. */
export interface Desk extends Remote, Instant {
  readonly options: Options;
  readonly look: Look;
  readonly length: number;
  readonly paused: boolean;
  point(square: Position | undefined): void;
  setOption(name: OptionName, value: string): void;
}

/** A piece of the player's markup. It is made anew whenever the mode, an option or the language changes. */
export interface Part {
  element: HTMLElement;
  /** Called when the step changes, and on play and pause. */
  update?(): void;
  /** Drawn for each frame. */
  surface?: Surface;
  /** The main part has this: the pixels that it keeps of its `room` when others stand beside it. */
  leastWidth?(room: number): number;
  /** A part that may stand beside the main one needs so many pixels. */
  asideWidth?: number;
}

/** Gives nothing for a mode that has no such part. */
export type PartMaker = (mode: Mode, desk: Desk) => Part | undefined;
