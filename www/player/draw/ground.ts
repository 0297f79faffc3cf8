import { h } from "../dom";
import { drawSquares } from "./board";
import { Pen, pointOf } from "./pen";
import type { Scene } from "./scene";
import type { View } from "./view";

/** A camera may move this many squares before they are painted again. */
const SLACK = 8;

/** The first and the number of the rows or columns to paint, so as to cover those in view. */
function widen(first: number, count: number, all: number): [number, number] {
  const from = first - ((first - 1) % SLACK);
  return [from, Math.min(Math.ceil(count / SLACK + 1) * SLACK, all - from + 1)];
}

/** The squares change far less often than the frame does, so they are painted once and kept. */
export class Ground {
  readonly #canvas = h("canvas");
  #painted: unknown[] = [];

  draw(pen: Pen, view: View, scene: Scene): void {
    const { context, palette } = pen;
    const [{ cell }, { board, reached, slots }] = [view, scene];
    const [top, rows] = widen(view.area.top, view.area.rows, board.rows);
    const [left, columns] = widen(view.area.left, view.area.columns, board.columns);
    const area = { top, left, rows, columns };
    const { a: scale, e: shiftX, f: shiftY } = context.getTransform();
    const inputs = [board, reached, !slots, palette, cell, scale, ...Object.values(area)];
    if (inputs.some((input, index) => input !== this.#painted[index])) {
      this.#painted = inputs;
      Object.assign(this.#canvas, {
        width: Math.ceil(area.columns * cell * scale) || 1,
        height: Math.ceil(area.rows * cell * scale) || 1,
      });
      const layer = this.#canvas.getContext("2d") as CanvasRenderingContext2D;
      layer.scale(scale, scale);
      drawSquares(
        new Pen(layer, pen),
        { ...view, area, x: (0.5 - area.left) * cell, y: (0.5 - area.top) * cell },
        scene,
      );
    }
    // On whole pixels of the screen, so that the digits stay crisp.
    const [x, y] = pointOf(view, { row: area.top, column: area.left }, -0.5, -0.5);
    context.save();
    context.resetTransform();
    context.globalAlpha = 1;
    context.drawImage(this.#canvas, Math.round(x * scale + shiftX), Math.round(y * scale + shiftY));
    context.restore();
  }
}
