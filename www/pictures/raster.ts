// A picture on a canvas, for PNG and GIF.

import { h } from "../common/dom";
import type { Patch } from "../engine/worker";
import { CanvasPen } from "../player/draw/canvas-pen";
import type { Box } from "../player/draw/view";
import { Layout, overlap, WIDTH } from "./layout";
import type { Plan } from "./plan";

/** Safari makes no larger canvas. */
const MOST_PIXELS = 4096 * 4096;

export class Raster {
  readonly width: number;
  readonly height: number;
  readonly #layout: Layout;
  readonly #pen: CanvasPen;

  constructor(plan: Plan, width: number) {
    this.#layout = new Layout(plan);
    this.width = width;
    this.height = Math.round((this.#layout.height * width) / WIDTH);
    const canvas = h("canvas", { width, height: this.height });
    this.#pen = new CanvasPen(
      canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D,
      plan.look,
    );
    this.#pen.transform(width / WIDTH, 0, 0, width / WIDTH, 0, 0);
  }

  get isTooTall(): boolean {
    return this.width * this.height > MOST_PIXELS;
  }

  wholeAt(time: number): Patch {
    this.#layout.draw(this.#pen, time);
    return this.#read(this.#bounds);
  }

  /** The rectangles that may differ from the picture of the time `shown`, which must be the last one drawn. */
  patchesAt(time: number, shown: number): Patch[] {
    const boxes = this.#layout.patch(this.#pen, shown, time, this.width / WIDTH);
    const inside = boxes.map((box) => overlap(box, this.#bounds)).filter(({ width, height }) => width && height);
    return inside.map((box) => this.#read(box));
  }

  pngAt(step: number): Promise<Blob> {
    this.#layout.draw(this.#pen, step);
    return new Promise((resolve, reject) =>
      this.#pen.context.canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("PNG")))),
    );
  }

  get #bounds(): Box {
    return { x: 0, y: 0, width: this.width, height: this.height };
  }

  #read({ x, y, width, height }: Box): Patch {
    return { pixels: this.#pen.context.getImageData(x, y, width, height).data, width, x, y };
  }
}
