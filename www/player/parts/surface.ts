import { h } from "../../common/dom";
import { CanvasPen } from "../draw/canvas-pen";
import type { Instant, Painter } from "../draw/painter";
import type { Look } from "../draw/pen";
import type { Point } from "../draw/projection";
import type { Box } from "../draw/view";

/** A box in whole pixels of the screen, since an edge within a pixel would leave a seam. */
export function inPixels({ x, y, width, height }: Box, ratio: number): Box {
  const pixels = (length: number): number => Math.round(length * ratio);
  return { x: pixels(x), y: pixels(y), width: pixels(width), height: pixels(height) };
}

/** A painter's canvas. */
export class Surface {
  readonly canvas = h("canvas", { width: 0, height: 0 });
  /** Called after each painting. */
  painted: (() => void) | undefined;
  readonly #painter: Painter;
  readonly #instant: Instant;
  #size = { width: 0, height: 0 };
  #scale = 1;
  #painted: { look: Look; density: number; key: string | undefined; instant: Instant } | undefined;

  constructor(painter: Painter, instant: Instant) {
    this.#painter = painter;
    this.#instant = instant;
    // A browser that is short of memory clears all canvases, the painter's caches too.
    this.canvas.addEventListener("contextrestored", () => {
      const before = this.#painted;
      this.#painted = undefined;
      this.release();
      if (before) this.draw(before.look, before.density);
    });
  }

  heights(): ReturnType<Painter["heights"]> {
    return this.#painter.heights(this.canvas.clientWidth);
  }

  /** `scale` is how much the whole player is enlarged. */
  measure(scale: number): void {
    this.#scale = scale;
    this.#size = { width: this.canvas.clientWidth, height: this.canvas.clientHeight };
    this.#painted = undefined;
  }

  /** `density` is the pixels to a CSS pixel. */
  draw(look: Look, density: number): void {
    const { canvas } = this;
    const { width, height } = this.#size;
    const { step, time, effect, pointed } = this.#instant;
    const instant = { step, time, effect, pointed };
    const key = this.#painter.key?.(instant);
    const ratio = density * this.#scale;
    const pixels = { width: Math.round(width * ratio), height: Math.round(height * ratio) };
    const isResized = canvas.width !== pixels.width || canvas.height !== pixels.height;
    const before = this.#painted?.look === look && !isResized ? this.#painted : undefined;
    const context = (key === undefined || key !== before?.key) && width && height && canvas.getContext("2d");
    if (!context) return;
    this.#painted = { look, density, key, instant };
    if (isResized) Object.assign(canvas, pixels);
    const damage = before && this.#painter.damage?.(before.instant, instant);
    const pen = new CanvasPen(context, look);
    pen.isolated(() => {
      if (damage) pen.clip(inPixels(damage, ratio));
      context.scale(pixels.width / width, pixels.height / height);
      context.clearRect(0, 0, width, height);
      this.#painter.paint(pen, this.#size, instant, Boolean(damage));
    });
    this.painted?.();
  }

  /** Frees the painter's caches. */
  release(): void {
    this.#painter.release?.();
  }

  pointOf({ clientX, clientY }: MouseEvent): Point {
    // A slide may be scaled by a transform.
    const { x, y, width } = this.canvas.getBoundingClientRect();
    const scale = this.#size.width / width;
    return [(clientX - x) * scale, (clientY - y) * scale];
  }
}
