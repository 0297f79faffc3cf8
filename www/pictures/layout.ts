// Every part of a figure, on one canvas.

import { h } from "../common/dom";
import type { Span } from "../common/numbers";
import type { Options } from "../figure/options";
import type { Painter } from "../player/draw/painter";
import { type Look, Pen } from "../player/draw/pen";
import { nearestPose } from "../player/draw/scene";
import type { Box } from "../player/draw/view";
import type { Mode, PartSources, Parts } from "../player/modes/mode";
import { captionAt, shownParts } from "../player/modes/parts";
import { neighbours, rightFaces } from "../player/modes/tables";
import { BoardPainter, type CameraRule } from "../player/parts/board";
import { dicePainter } from "../player/parts/dice";
import { netPainter } from "../player/parts/net";
import {
  captionPainter,
  codePainter,
  graphPainter,
  menusPainter,
  queuePainter,
  slotsPainter,
  tablePainter,
  visitsPainter,
} from "./text-painters";

/** So narrow that its smallest text, of 13 pixels, still has 11 on a phone that shows it 340 wide. */
const WIDTH = 400;
const MARGIN = 12;
const GAP = 10;
/** Safari makes no larger canvas. */
const MOST_PIXELS = 4096 * 4096;

interface Cell {
  painter: Painter;
  /** 0 takes what the others in its row leave. */
  width: number;
}

/** A gliding camera would change every pixel of every frame, so this one jumps when the die nears its edge. */
const cutToDie: CameraRule = ({ die }, before) => {
  const { row, column } = nearestPose(die);
  if (!before) return { row, column };
  const { top, left, bottom, right } = before.area;
  const isWellInside = row > top + 1 && row < bottom - 1 && column > left + 1 && column < right - 1;
  return isWellInside ? before.projection.eye.target : { row, column };
};

type PainterMaker<Source> = (source: Source, options: Options, pen: Pen, steps: Span) => Painter;

/** Controls have no picture. */
const PAINTERS: { [Name in keyof PartSources]: PainterMaker<PartSources[Name]> | undefined } = {
  board: (mode, options) => new BoardPainter(mode, options, cutToDie),
  dice: dicePainter,
  mirror: undefined,
  net: netPainter,
  caption: captionPainter,
  code: codePainter,
  visits: visitsPainter,
  queue: queuePainter,
  slots: slotsPainter,
  bar: undefined,
  mistake: undefined,
  menus: menusPainter,
  graph: graphPainter,
  table: (mode, _, { words }) => tablePainter(mode, rightFaces(words)),
  neighbours: (mode, _, { words }) => tablePainter(mode, neighbours(words)),
};

/** The parts that share the first rows, each with its width unless it takes what is left. The others get a row each. */
function sharedRows({ dice }: Parts): Partial<Record<keyof Parts, number>>[] {
  return [dice ? { dice: 0 } : { board: 0 }, { net: 66, caption: 0 }];
}

function rowsOf(mode: Mode, options: Options, pen: Pen, steps: Span): Cell[][] {
  const parts = shownParts(mode, options);
  const cellOf = <Name extends keyof PartSources>(name: Name, width: number): Cell[] => {
    const source = parts[name] as PartSources[Name] | undefined;
    const painter = source && PAINTERS[name]?.(source, options, pen, steps);
    return painter ? [{ painter, width }] : [];
  };
  const shared = sharedRows(parts);
  const others = Object.keys(PAINTERS).filter((name) => !shared.some((row) => name in row));
  return [...shared, ...others.map((name) => ({ [name]: 0 }))].map((row) =>
    Object.entries(row).flatMap(([name, width]) => cellOf(name as keyof Parts, width)),
  );
}

export class Picture {
  readonly canvas = h("canvas");
  /** For those who cannot see it. */
  readonly description: string;
  readonly #mode: Mode;
  readonly #pen: Pen;
  readonly #placed: [Painter, Box][] = [];
  readonly #scale: number;

  /** It has room for whatever `steps` show. */
  constructor(mode: Mode, options: Options, look: Look, steps: Span, pixelsWide: number) {
    this.#pen = new Pen(this.canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D, look);
    const { words } = look;
    const about = mode.parts.board ? words.board(mode.parts.board.board) : words.die;
    this.description = `${about} — ${captionAt(mode, steps.to, words, options).join(words.space).trim()}`;
    this.#mode = mode;
    this.#scale = pixelsWide / WIDTH;
    let y = MARGIN;
    for (const row of rowsOf(mode, options, this.#pen, steps)) y += this.#placeRow(row, y);
    this.canvas.width = pixelsWide;
    this.canvas.height = Math.round((y - GAP + MARGIN) * this.#scale);
  }

  get isTooTall(): boolean {
    return this.canvas.width * this.canvas.height > MOST_PIXELS;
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

  /** Returns the row's height. */
  #placeRow(cells: Cell[], y: number): number {
    const rest = WIDTH - 2 * MARGIN + GAP - cells.reduce((sum, { width }) => sum + width + GAP, 0);
    const sizes = cells.map(({ painter, width }) => ({
      painter,
      width: width || rest,
      height: painter.heights(width || rest).usual,
    }));
    const tallest = Math.max(-GAP, ...sizes.map(({ height }) => height));
    let x = MARGIN + (cells.every(({ width }) => width) ? rest / 2 : 0);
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
        painter.paint(pen, box, { time, step: this.#mode.stepAt(time), effect: 1, pointed: undefined });
      });
    }
  }
}
