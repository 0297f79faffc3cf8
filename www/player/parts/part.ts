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
  /** Only on the main part: the least width that it keeps, out of `room`, when others are placed beside it. */
  leastWidth?(room: number): number;
  /** The width that this part needs to be placed beside the main one. */
  asideWidth?: number;
}

export type PartMaker<Name extends keyof PartSources> = (
  source: PartSources[Name],
  player: Controller,
  words: Words,
) => Part;
