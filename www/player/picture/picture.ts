// Every part of a figure, on one canvas.

import { h } from "../../common/dom";
import { type Options, type PartName, shows } from "../../figure/options";
import type { Range } from "../../page/pictures/frames";
import type { Painter } from "../draw/painter";
import { type Look, Pen } from "../draw/pen";
import { nearestPose } from "../draw/scene";
import type { Box } from "../draw/view";
import { DieAlone } from "../modes/die";
import { hasBoard, type Mode } from "../modes/mode";
import { Search } from "../modes/search";
import { BoardPainter, type CameraRule } from "../parts/board";
import { dicePainter } from "../parts/dice";
import { GraphPainter } from "../parts/graph";
import { netPainter } from "../parts/net";
import { captionPainter, codePainter, menusPainter, queuePainter, tablePainter } from "./text";

/** Narrow enough to be read when a phone scales it down. */
const WIDTH = 560;
const MARGIN = 12;
const GAP = 10;

/** A part, and its width unless it takes what the others in its row leave. */
type Cell = [painter: Painter | false, width?: number];

/** A camera that glides would change every pixel of every frame, so this one cuts. */
const cutToDie: CameraRule = ({ die }, before) => {
  const { row, column } = nearestPose(die);
  if (!before) return { row, column };
  const { top, left, bottom, right } = before.area;
  const isWellInside = row > top + 1 && row < bottom - 1 && column > left + 1 && column < right - 1;
  return isWellInside ? before.projection.eye.target : { row, column };
};

function rowsOf(mode: Mode, options: Options, pen: Pen, range: Range): Cell[][] {
  const has = (part: PartName): boolean => shows(options, part);
  const caption: Cell = [has("caption") && captionPainter(mode, options, pen, range)];
  const net = has("net") && netPainter(mode);
  if (mode instanceof DieAlone) {
    const dice: Cell = [dicePainter(mode, options)];
    const table = has("table") && tablePainter(mode);
    return table && has("mirror")
      ? [[dice], [[net], [table, 250]], [caption]]
      : [[dice, [net, table ? 150 : 190], [table, 200]], [caption]];
  }
  if (!hasBoard(mode)) return [];
  const board = has("board") && new BoardPainter(mode, options, cutToDie);
  const search = mode instanceof Search && mode;
  return [
    board ? [[board], [net, 110]] : [[net, 76], caption],
    board ? [caption] : [],
    [[search && has("menus") && options.controls !== "none" && menusPainter(search, pen)]],
    [[search && has("code") && codePainter(search, pen)]],
    [[has("graph") && new GraphPainter(mode, options)]],
    [[search && has("queue") && queuePainter(search, options)]],
  ];
}

export class Picture {
  readonly canvas = h("canvas");
  readonly #pen: Pen;
  readonly #placed: [Painter, Box][] = [];
  readonly #scale: number;

  /** It has room for whatever the steps of `range` show. */
  constructor(mode: Mode, options: Options, look: Look, range: Range, pixelsWide: number) {
    this.#pen = new Pen(this.canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D, look);
    this.#scale = pixelsWide / WIDTH;
    let y = MARGIN;
    for (const row of rowsOf(mode, options, this.#pen, range)) y += this.#placeRow(row, y);
    this.canvas.width = pixelsWide;
    this.canvas.height = Math.round((y - GAP + MARGIN) * this.#scale);
  }

  pixelsAt(time: number): Uint8ClampedArray {
    this.#draw(time);
    return this.#pen.context.getImageData(0, 0, this.canvas.width, this.canvas.height).data;
  }

  pngAt(step: number): Promise<Blob> {
    this.#draw(step);
    return new Promise((resolve, reject) =>
      this.canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("PNG")))),
    );
  }

  /** Returns the height that it takes. */
  #placeRow(row: Cell[], y: number): number {
    const cells = row.filter((cell): cell is [Painter, number?] => cell[0] !== false);
    const rest = WIDTH - 2 * MARGIN + GAP - cells.reduce((sum, [, width = 0]) => sum + width + GAP, 0);
    const sizes = cells.map(([painter, width = rest]) => ({ painter, width, height: painter.heights(width).usual }));
    const tallest = Math.max(-GAP, ...sizes.map(({ height }) => height));
    let x = MARGIN + (cells.every(([, width]) => width) ? rest / 2 : 0);
    for (const { painter, width, height } of sizes) {
      this.#placed.push([painter, { x, y: y + (tallest - height) / 2, width, height }]);
      x += width + GAP;
    }
    return tallest + GAP;
  }

  #draw(time: number): void {
    const pen = this.#pen;
    const { context } = pen;
    pen.fill(pen.palette.background, 1, () => context.rect(0, 0, this.canvas.width, this.canvas.height));
    for (const [painter, box] of this.#placed) {
      pen.isolated(() => {
        context.scale(this.#scale, this.#scale);
        context.translate(box.x, box.y);
        painter.paint(pen, box, { time, step: Math.ceil(time), effect: 1, pointed: undefined });
      });
    }
  }
}
