import type { Words } from "../../locales";
import type { Controller } from "../controller";
import type { PartSources } from "../modes/mode";
import type { Surface } from "./surface";

/** A piece of the player's markup. It is made anew whenever the mode, an option or the language changes. */
export interface Part {
  element: HTMLElement;
  /** Called when the step changes, and on play and pause. */
  update?(): void;
  /** Called at each layout, with the pixels across the panel. */
  fit?(width: number): void;
  /** Drawn for each frame. */
  surface?: Surface;
  /** The main part has this: the pixels that it keeps of its `room` when others stand beside it. */
  leastWidth?(room: number): number;
  /** A part that may stand beside the main one needs so many pixels. */
  asideWidth?: number;
}

export type PartMaker<Name extends keyof PartSources> = (
  source: PartSources[Name],
  player: Controller,
  words: Words,
) => Part;
