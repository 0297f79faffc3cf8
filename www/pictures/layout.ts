// Every part of a figure, laid out as one picture.

import type { Span } from "../common/numbers";
import type { Options } from "../figure/options";
import type { Instant, Painter } from "../player/draw/painter";
import type { Look, Pen } from "../player/draw/pen";
import { nearestPose } from "../player/draw/scene";
import type { Box } from "../player/draw/view";
import type { Mode, PartSources, Parts } from "../player/modes/mode";
import { shownParts } from "../player/modes/parts";
import { neighbours, rightFaces } from "../player/modes/tables";
import { BoardPainter, type CameraRule } from "../player/parts/board";
import { dicePainter } from "../player/parts/dice";
import { netPainter } from "../player/parts/net";
import { inPixels } from "../player/parts/surface";
import type { Plan } from "./plan";
import {
  captionPainter,
  codePainter,
  graphPainter,
  menusPainter,
  progressPainter,
  queuePainter,
  slotsPainter,
  tablePainter,
  visitsPainter,
} from "./text-painters";

/** So narrow that its smallest text, of 13 pixels, still has 11 on a phone that shows it 340 wide. */
export const WIDTH = 400;
const MARGIN = 12;
const GAP = 10;

/**
 * In pixels: how much more room these parts take in a player on a phone, where they have buttons or more lines.
 * The picture's board gets that room, so that the player fits in its linked picture's box.
 */
const PLAYER_NEEDS: Partial<Record<keyof Parts, number>> = { mistake: 50, table: 70, neighbours: 70, graph: 40 };
/** The same for the longer instructions of a game. */
const GAME_NEEDS = 30;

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

type PainterMaker<Source> = (source: Source, options: Options, look: Look, steps: Span, mode: Mode) => Painter;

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
  bar: (_source, _options, _look, _steps, mode) => progressPainter(mode),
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

function rowsOf({ mode, options, look, steps }: Plan): Cell[][] {
  const parts = shownParts(mode, options);
  const cellOf = <Name extends keyof PartSources>(name: Name, width: number): Cell[] => {
    const source = parts[name] as PartSources[Name] | undefined;
    const painter = source && PAINTERS[name]?.(source, options, look, steps, mode);
    return painter ? [{ painter, width }] : [];
  };
  const shared = sharedRows(parts);
  const others = Object.keys(PAINTERS).filter((name) => !shared.some((row) => name in row));
  return [...shared, ...others.map((name) => ({ [name]: 0 }))].map((row) =>
    Object.entries(row).flatMap(([name, width]) => cellOf(name as keyof Parts, width)),
  );
}

/** A part may paint a little beyond its box. */
function withGap({ x, y, width, height }: Box): Box {
  return { x: x - GAP / 2, y: y - GAP / 2, width: width + GAP, height: height + GAP };
}

/** Its width or height is 0 if the boxes do not meet. */
export function overlap(one: Box, other: Box): Box {
  const [x, y] = [Math.max(one.x, other.x), Math.max(one.y, other.y)];
  const width = Math.max(0, Math.min(one.x + one.width, other.x + other.width) - x);
  const height = Math.max(0, Math.min(one.y + one.height, other.y + other.height) - y);
  return { x, y, width, height };
}

export class Layout {
  readonly height: number;
  readonly #mode: Mode;
  readonly #placed: [Painter, Box][] = [];

  /** It has room for whatever the plan's steps show. */
  constructor(plan: Plan) {
    this.#mode = plan.mode;
    let y = MARGIN;
    const { mode, options } = plan;
    const needs = Object.entries(shownParts(mode, options)).map(
      ([name, source]) => (source && PLAYER_NEEDS[name as keyof Parts]) || 0,
    );
    const spare = needs.reduce((sum, height) => sum + height, options.mode === "play" ? GAME_NEEDS : 0);
    for (const [place, row] of rowsOf(plan).entries()) y += this.#placeRow(row, y, place ? 0 : spare);
    this.height = Math.round(y - GAP + MARGIN);
  }

  draw(pen: Pen, time: number): void {
    this.#clear(pen);
    for (const [painter, box] of this.#placed) {
      pen.nextLayer();
      pen.isolated(() => {
        pen.translate(box.x, box.y);
        painter.paint(pen, box, this.#instantAt(time));
      });
    }
  }

  /**
   * Turns the picture of the time `shown` into that of `time`, by painting only what differs. `scale` is in pixels to a
   * unit. Returns the painted boxes, in pixels.
   */
  patch(pen: Pen, shown: number, time: number, scale: number): Box[] {
    const [before, now] = [this.#instantAt(shown), this.#instantAt(time)];
    return this.#placed.flatMap(([painter, box]) => {
      const key = painter.key?.(now);
      if (key !== undefined && key === painter.key?.(before)) return [];
      const damage = painter.damage?.(before, now);
      const area = damage ? { ...damage, x: box.x + damage.x, y: box.y + damage.y } : withGap(box);
      const pixels = inPixels(overlap(area, withGap(box)), scale);
      pen.isolated(() => {
        pen.transform(1 / scale, 0, 0, 1 / scale, 0, 0);
        pen.clip(pixels);
        pen.transform(scale, 0, 0, scale, 0, 0);
        this.#clear(pen);
        pen.translate(box.x, box.y);
        painter.paint(pen, box, now, Boolean(damage));
      });
      return pixels;
    });
  }

  #instantAt(time: number): Instant {
    return { time, step: this.#mode.stepAt(time), effect: 1, pointed: undefined };
  }

  #clear(pen: Pen): void {
    pen.fill(pen.palette.background, 1, () => pen.box([WIDTH / 2, this.height / 2], WIDTH + 2, this.height + 2, 0));
  }

  /** Returns the row's height. */
  #placeRow(cells: Cell[], y: number, spare: number): number {
    const rest = WIDTH - 2 * MARGIN + GAP - cells.reduce((sum, { width }) => sum + width + GAP, 0);
    const sizes = cells.map(({ painter, width }) => ({
      painter,
      width: width || rest,
      height: painter.heights(width || rest).usual + spare,
    }));
    const tallest = Math.max(-GAP, ...sizes.map(({ height }) => height));
    let x = MARGIN + (cells.every(({ width }) => width) ? rest / 2 : 0);
    for (const { painter, width, height } of sizes) {
      this.#placed.push([painter, { x, y: y + (tallest - height) / 2, width, height }]);
      x += width + GAP;
    }
    return tallest + GAP;
  }
}
