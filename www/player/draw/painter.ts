import type { Position } from "../../engine";
import type { Pen } from "./pen";
import type { Box } from "./view";

/** The instant that is drawn. */
export interface Instant {
  readonly step: number;
  readonly time: number;
  readonly effect: number;
  /** The square that the reader points at. */
  readonly pointed: Position | undefined;
}

export interface Size {
  width: number;
  height: number;
}

/** Draws one part of a figure. The player puts it on a canvas of its own, and a picture among the others. */
export interface Painter {
  /** The preferred height for this width, and the smallest usable one. */
  heights(width: number): { usual: number; least?: number };
  /** With `isPatch`, the canvas is clipped to `damage`. */
  paint(pen: Pen, size: Size, instant: Instant, isPatch?: boolean): void;
  /** Equal for two instants that look the same. Without it, every frame is painted. */
  key?(instant: Instant): string | undefined;
  /** The only part that differs between two instants, if that is known. */
  damage?(before: Instant, now: Instant): Box | undefined;
  /** Frees any cached bitmaps. */
  release?(): void;
}
