import { h } from "../dom";
import type { Instant, Painter } from "../draw/painter";
import { type Look, Pen } from "../draw/pen";
import type { Point } from "../draw/projection";

/** A painter's canvas, with as many pixels as the screen gives it. */
export class Surface {
  readonly canvas = h("canvas", { width: 0, height: 0 });
  readonly #painter: Painter;
  readonly #instant: Instant;
  #size = { width: 0, height: 0 };
  #painted: { look: Look; key: string | undefined } | undefined;

  constructor(painter: Painter, instant: Instant) {
    this.#painter = painter;
    this.#instant = instant;
  }

  heights(): ReturnType<Painter["heights"]> {
    return this.#painter.heights(this.canvas.clientWidth);
  }

  takeUsualHeight(): void {
    // Without pixels a canvas has no shape of its own to go by.
    this.canvas.style.height = `${this.heights().usual}px`;
  }

  measure(): void {
    this.#size = { width: this.canvas.clientWidth, height: this.canvas.clientHeight };
    this.#painted = undefined;
  }

  draw(look: Look): void {
    const { canvas } = this;
    const { width, height } = this.#size;
    const key = this.#painter.key?.(this.#instant);
    const isPainted = key !== undefined && key === this.#painted?.key && look === this.#painted.look;
    const context = !isPainted && width && height && canvas.getContext("2d");
    if (!context) return;
    this.#painted = { look, key };
    const pixels = { width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio) };
    if (canvas.width !== pixels.width || canvas.height !== pixels.height) Object.assign(canvas, pixels);
    context.setTransform(pixels.width / width, 0, 0, pixels.height / height, 0, 0);
    context.clearRect(0, 0, width, height);
    this.#painter.paint(new Pen(context, look), this.#size, this.#instant);
  }

  release(): void {
    if (!this.canvas.width) return;
    this.canvas.width = 0;
    this.#painted = undefined;
    this.#painter.release?.();
  }

  pointOf({ clientX, clientY }: MouseEvent): Point {
    // A slide may be scaled by a transform.
    const { x, y, width } = this.canvas.getBoundingClientRect();
    const scale = this.#size.width / width;
    return [(clientX - x) * scale, (clientY - y) * scale];
  }
}
