// The parts that are markup in a player, painted for a picture.

import { clamp, type Span } from "../../common/numbers";
import type { Options } from "../../figure/options";
import type { Painter } from "../draw/painter";
import type { Pen } from "../draw/pen";
import type { Point } from "../draw/projection";
import { nearestPose } from "../draw/scene";
import { highlightsOn } from "../modes/highlights";
import type { Caption, MazeMode, Method, Mode, SearchMode } from "../modes/mode";
import { captionAt, longestCaptions } from "../modes/parts";
import { listingOf, litLines, valueAt } from "../modes/search-code";
import { type DieTable, isEntryOf } from "../modes/tables";
import { entryText, visitRows, visitsAt } from "../modes/visits";
import { GraphPainter } from "../parts/graph";
import { settingsLine } from "../parts/menus";
import { tallyAt } from "../parts/queue";

/** In pixels. */
const LINE = 24;
const ROW = 28;
const ENTRY_WIDTH = 96;
const STATES_IN_LINE = 4;
const LINES_IN_GIF = 16;
const LINES_IN_STILL = 80;
/** A line may break after a blank or a Chinese character, but not before Chinese punctuation. */
const PIECES = /([!-~“”]{1,40}|.)[ ，。、：；！）]*/gu;

interface Piece {
  text: string;
  weight: number;
  x: number;
  line: number;
}

function wrap(pen: Pen, [lead, ...sentences]: Caption, width: number, size: number): Piece[] {
  const { space } = pen.words;
  const runs: [string, number][] = [
    [lead && lead + space, 700],
    [sentences.join(space), 400],
  ];
  let x = 0;
  let line = 0;
  return runs.flatMap(([run, weight]) => {
    pen.font(pen.palette.text, size, weight);
    return (run.match(PIECES) ?? []).map((text) => {
      if (x && x + pen.context.measureText(text.trimEnd()).width > width) {
        x = 0;
        line++;
      }
      const piece = { text, weight, x, line };
      x += pen.context.measureText(text).width;
      return piece;
    });
  });
}

/** Running text, with room for the `longest`. */
function prose(pen: Pen, size: number, colour: string, longest: Caption[], at: (time: number) => Caption): Painter {
  const linesOf = (caption: Caption, width: number): number => (wrap(pen, caption, width, size).at(-1)?.line ?? 0) + 1;
  return {
    heights: (width) => ({ usual: LINE * Math.max(...longest.map((caption) => linesOf(caption, width))) }),
    paint(_, { width }, { time }) {
      for (const { text, weight, x, line } of wrap(pen, at(time), width, size)) {
        pen.font(colour, size, weight, "left");
        pen.text(text, [x, (line + 0.5) * LINE]);
      }
    },
  };
}

export function captionPainter(mode: Mode, options: Options, pen: Pen, { from, to }: Span): Painter {
  const at = (time: number): Caption => captionAt(mode, mode.stepAt(time), pen.words, options);
  return prose(pen, 17, pen.palette.text, from < to ? longestCaptions(mode, pen.words, options) : [at(from)], at);
}

function note(pen: Pen, text: string, colour = pen.palette.muted): Painter {
  return prose(pen, 14, colour, [["", text]], () => ["", text]);
}

export function slotsPainter(slots: number, _: Options, pen: Pen): Painter {
  return note(pen, pen.words.slots(slots));
}

/** The graph, and under it its key. */
export function graphPainter(mode: MazeMode, options: Options, pen: Pen): Painter {
  const graph = new GraphPainter(mode, options);
  const key = note(pen, graph.keyIn(pen.words));
  const longest = [graph, key, note(pen, pen.words.mistakenFor)];
  return {
    heights: (width) => ({ usual: longest.reduce((sum, part) => sum + part.heights(width).usual, 0) }),
    paint(_, size, instant) {
      for (const part of [graph, key]) {
        part.paint(pen, size, instant);
        pen.context.translate(0, part.heights(size.width).usual);
      }
      if (graph.tie) note(pen, graph.tie[3], graph.tie[2]).paint(pen, size, instant);
    },
  };
}

export function menusPainter(method: Method, _: Options, pen: Pen): Painter {
  return note(pen, settingsLine(method, pen.words));
}

/** A still shows a whole listing. A GIF shows a page of it, and turns to the lit line. */
export function codePainter(search: SearchMode, { code }: Options, { words }: Pen, steps: Span): Painter {
  const listing = listingOf(search, code).map((line) => ({ ...line, text: line.text.replaceAll("\t", "    ") }));
  const shown = Math.min(listing.length, steps.from < steps.to ? LINES_IN_GIF : LINES_IN_STILL);
  const longest = listing.reduce((most, { text }) => Math.max(most, text.length + 2), 0);
  const sizeIn = (width: number): number => clamp(Math.floor((width - 16) / longest / 0.61), 10, 15);
  let first = 0;
  return {
    heights: (width) => ({ usual: shown * sizeIn(width) * 1.6 }),
    paint(pen, { width }, { step }) {
      const { palette, context } = pen;
      const size = sizeIn(width);
      const lit = litLines(search, listing, step);
      const own = lit.at(-1) ?? first;
      if (own < first || own >= first + shown) first = clamp(own - (shown >> 1), 0, listing.length - shown);
      listing.slice(first, first + shown).forEach((line, place) => {
        const y = (place + 0.5) * size * 1.6;
        const isWrong = line.markers.includes("@wrong");
        if (lit.includes(first + place)) {
          pen.fill(palette.accent, 0.2, () => pen.box([width / 2, y], width, size * 1.6));
          pen.fill(palette.accent, 1, () => pen.box([2, y], 4, size * 1.6, 1));
        }
        pen.font(palette.accent, size, 400, "right");
        if (!code) pen.text(valueAt(search, line, step, words), [width - 8, y]);
        pen.font(isWrong ? palette.error : palette.text, size, 400, "left");
        context.font = `${size}px ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace`;
        context.fillText(isWrong ? `${line.text} ✗` : line.text, 8, y, width - 16);
      });
    },
  };
}

export function visitsPainter(mode: MazeMode, options: Options): Painter {
  const highlights = highlightsOn(mode.board, options);
  const rows = visitRows(mode, highlights);
  return {
    heights: () => ({ usual: (rows + 1) * LINE }),
    paint(pen, { width }, { step }) {
      const { palette, words, context } = pen;
      pen.font(palette.muted, 14, 400, "left");
      context.fillText(rows ? words.visitsKey : words.noSquareTwice, 0, LINE / 2, width);
      visitsAt(mode, step, highlights).forEach(([square, entries], row) => {
        const y = (row + 1.5) * LINE;
        pen.font(palette.text, 15, 700, "left");
        pen.text(square, [0, y]);
        entries.slice(-Math.floor(width / ENTRY_WIDTH - 0.7)).forEach((entry, place) => {
          const x = (place + 1.2) * ENTRY_WIDTH;
          pen.fill(entry.isCurrent ? palette.die : palette.square, 1, () => pen.box([x, y], ENTRY_WIDTH - 5, LINE - 3));
          pen.font(entry.isCurrent ? palette.pip : palette.text, 15, entry.isCurrent ? 700 : 400);
          pen.text(entryText(entry).join(""), [x, y]);
        });
      });
    },
  };
}

export function queuePainter(search: SearchMode): Painter {
  return {
    heights: () => ({ usual: LINE }),
    paint(pen, { width }, { step }) {
      const { heading, states, entered } = tallyAt(search, step, pen.words);
      const listed = states.slice(0, STATES_IN_LINE).map((state) => state.join(" "));
      pen.font(pen.palette.muted, 14, 400, "right");
      pen.text(entered, [width, LINE / 2]);
      pen.font(pen.palette.muted, 14, 400, "left");
      pen.text([heading, ...listed].join("   "), [0, LINE / 2]);
    },
  };
}

export function tablePainter(mode: Mode, { title, headings, rows, lightsRow }: DieTable): Painter {
  return {
    heights: () => ({ usual: (rows.length + 2) * ROW }),
    paint(pen, { width }, { time }) {
      const { palette } = pen;
      const die = nearestPose(mode.tumble(time));
      const side = width / headings.reduce((columns, [, span]) => columns + span, 0);
      const centre = (row: number, column: number): Point => [(column + 0.5) * side, (row + 2.5) * ROW];
      pen.font(palette.muted, 13);
      pen.context.fillText(title, width / 2, ROW / 2, width);
      let column = 0;
      for (const [text, span] of headings) {
        pen.text(text, centre(-1, column + (span - 1) / 2));
        column += span;
      }
      rows.forEach((entries, row) => {
        const isLit = lightsRow && row + 1 === die.front;
        if (isLit) pen.fill(palette.accent, 0.25, () => pen.box([width / 2, centre(row, 0)[1]], width, ROW));
        pen.font(palette.muted, 13);
        pen.text(row + 1, centre(row, 0));
        entries.forEach((entry, place) => {
          const box = (): void => pen.box(centre(row, place + 1), side - 3, ROW - 3);
          if (entry.die && !isLit) pen.fill(palette.square, 1, box);
          if (isEntryOf(entry, die)) pen.stroke(palette.die, 1, 2.5, box);
          pen.font(palette.text, 15, entry.die ? 700 : 400);
          pen.text(entry.face || "", centre(row, place + 1));
        });
      });
    },
  };
}
