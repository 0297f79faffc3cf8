import { h } from "../../common/dom";
import { CanvasPen } from "./canvas-pen";
import type { Pen } from "./pen";
import type { Scene } from "./scene";
import type { View } from "./view";

/** A camera may move this many squares before they are painted again. */
const SLACK = 8;
/** In pixels: room for the rulers and the tiles' thickness. */
const MARGIN = 40;

type Paint = (pen: Pen, view: View, scene: Scene) => void;

/** A cached bitmap of the squares, which change far less often than the frame. It is created only when the same
 * picture is needed a second time, so a still figure never pays for it. */
export class Layer {
  #canvas: HTMLCanvasElement | undefined;
  readonly #paint: Paint;
  #inputs: unknown[] = [];

  constructor(paint: Paint) {
    this.#paint = paint;
  }

  draw(pen: Pen, view: View, scene: Scene): void {
    pen.nextLayer();
    if (pen instanceof CanvasPen) this.#drawCached(pen, view, scene);
    else this.#paint(pen, view, scene);
    pen.nextLayer();
  }

  release(): void {
    // Safari frees a canvas's memory only when it is resized.
    if (this.#canvas) this.#canvas.width = 0;
    this.#inputs = [];
  }

  #drawCached(pen: CanvasPen, view: View, scene: Scene): void {
    this.#canvas ??= h("canvas");
    const canvas = this.#canvas;
    const { context } = pen;
    const { board, reach } = scene;
    const { projection, camera } = view;
    const before = (first: number): number => first - ((first - 1) % SLACK);
    const after = (last: number, most: number): number => Math.min(Math.ceil(last / SLACK) * SLACK, most);
    const area = {
      top: before(view.area.top),
      left: before(view.area.left),
      bottom: after(view.area.bottom, board.rows),
      right: after(view.area.right, board.columns),
    };
    const { a: scaleX, d: scaleY, e: shiftX, f: shiftY } = context.getTransform();
    const { cell, tilt } = projection.eye;
    const inputs = [board, reach, !camera, pen.palette, cell, tilt, scaleX, ...Object.values(area)];
    if (inputs.some((input, index) => input !== this.#inputs[index])) {
      this.release();
      this.#inputs = inputs;
      this.#paint(pen, view, scene);
      return;
    }
    // On whole pixels of the screen, so that the digits stay crisp and lie just where they did at first.
    const margin = MARGIN + cell * 0.1;
    const x = Math.round((projection.point(area.left - 0.5, area.bottom + 0.5)[0] - margin) * scaleX + shiftX);
    const y = Math.round((projection.point(area.left, area.top - 0.5)[1] - margin) * scaleY + shiftY);
    if (!canvas.width) {
      const [right, bottom] = projection.point(area.right + 0.5, area.bottom + 0.5);
      canvas.width = (right + margin) * scaleX + shiftX - x;
      canvas.height = (bottom + margin) * scaleY + shiftY - y;
      const layer = new CanvasPen(canvas.getContext("2d") as CanvasRenderingContext2D, pen);
      layer.transform(scaleX, 0, 0, scaleY, shiftX - x, shiftY - y);
      this.#paint(layer, { ...view, area }, scene);
    }
    pen.isolated(() => {
      context.resetTransform();
      context.globalAlpha = 1;
      context.drawImage(canvas, x, y);
    });
  }
}
