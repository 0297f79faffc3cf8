// The parts that are markup in a player, painted for a picture.

import { clamp, type Span } from "../common/numbers";
import type { Options } from "../figure/options";
import type { Painter } from "../player/draw/painter";
import type { Pen } from "../player/draw/pen";
import type { Point } from "../player/draw/projection";
import { nearestPose } from "../player/draw/scene";
import { highlightsOn } from "../player/modes/highlights";
import type { Caption, MazeMode, Method, Mode, SearchMode } from "../player/modes/mode";
import { captionAt, longestCaptions } from "../player/modes/parts";
import { listingOf, litLines, valueAt } from "../player/modes/search-code";
import { type DieTable, isEntryOf } from "../player/modes/tables";
import { entryText, visitRows, visitsAt } from "../player/modes/visits";
import { GraphPainter } from "../player/parts/graph";
import { settingsLine } from "../player/parts/menus";
import { tallyAt } from "../player/parts/queue";

/** In pixels. */
const LINE = 24;
const ROW = 28;
const ENTRY_WIDTH = 96;
const CODE_SIZE = 13;
const CODE_LINE = 21;
const CODE_COLUMNS = 46;
const STATES_IN_LINE = 4;
const LINES_IN_GIF = 16;
const LINES_IN_STILL = 120;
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
  const key = note(pen, graph.legend(pen.words));
  const longest = [graph, key, note(pen, pen.words.mistakenFor)];
  return {
    heights: (width) => ({ usual: longest.reduce((sum, part) => sum + part.heights(width).usual, 0) }),
    paint(_, size, instant) {
      for (const part of [graph, key]) {
        part.paint(pen, size, instant);
        pen.context.translate(0, part.heights(size.width).usual);
      }
      if (graph.arc) note(pen, graph.arc[3], graph.arc[2]).paint(pen, size, instant);
    },
  };
}

export function menusPainter(method: Method, _: Options, pen: Pen): Painter {
  return note(pen, settingsLine(method, pen.words));
}

/**
 * A still shows the whole listing. An animation shows one page of it, and scrolls to the highlighted line. Long lines
 * wrap.
 */
export function codePainter(search: SearchMode, { code }: Options, { words }: Pen, steps: Span): Painter {
  const listing = listingOf(search, code);
  const rows = listing.flatMap((line, number) => {
    const text = line.text.replaceAll("\t", "    ").trimEnd() + (line.markers.includes("@wrong") ? " ✗" : "");
    const indent = " ".repeat(Math.min(text.search(/\S|$/), CODE_COLUMNS / 2));
    const room = CODE_COLUMNS - indent.length - 2;
    const pieces = text.trim().match(new RegExp(`.{1,${room}}(?: +|$)|.{1,${room}}`, "gu")) ?? [""];
    return pieces.map((piece, place) => ({ line, number, text: indent + (place ? "  " : "") + piece.trimEnd() }));
  });
  const shown = Math.min(rows.length, steps.from < steps.to ? LINES_IN_GIF : LINES_IN_STILL);
  let first = 0;
  return {
    heights: () => ({ usual: shown * CODE_LINE }),
    paint(pen, { width }, { step }) {
      const { palette, context } = pen;
      const lit = litLines(search, listing, step);
      const own = lit.length ? rows.findIndex(({ number }) => number === lit.at(-1)) : first;
      if (own < first || own >= first + shown) first = clamp(own - (shown >> 1), 0, rows.length - shown);
      rows.slice(first, first + shown).forEach(({ line, number, text }, place) => {
        const y = (place + 0.5) * CODE_LINE;
        if (lit.includes(number)) {
          pen.fill(palette.accent, 0.2, () => pen.box([width / 2, y], width, CODE_LINE));
          pen.fill(palette.accent, 1, () => pen.box([2, y], 4, CODE_LINE, 1));
        }
        pen.font(palette.accent, CODE_SIZE, 400, "right");
        if (!code) pen.text(valueAt(search, line, step, words), [width - 4, y]);
        pen.font(line.markers.includes("@wrong") ? palette.error : palette.text, CODE_SIZE, 400, "left");
        context.font = `${CODE_SIZE}px ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace`;
        context.fillText(text, 8, y, width - 12);
      });
    },
  };
}

export function visitsPainter(mode: MazeMode, options: Options, pen: Pen): Painter {
  const highlights = highlightsOn(mode.board, options);
  const rows = visitRows(mode, highlights);
  const { palette, words } = pen;
  const key = note(pen, rows ? words.visitsKey : words.noSquareTwice);
  return {
    heights: (width) => ({ usual: key.heights(width).usual + rows * LINE }),
    paint(_, size, instant) {
      const { width } = size;
      key.paint(pen, size, instant);
      visitsAt(mode, instant.step, highlights).forEach(([square, entries], row) => {
        const y = key.heights(width).usual + (row + 0.5) * LINE;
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
    heights: () => ({ usual: 2 * LINE }),
    paint(pen, { width }, { step }) {
      const { heading, states, entered } = tallyAt(search, step, pen.words);
      const listed = states.slice(0, STATES_IN_LINE).map((state) => state.join(" "));
      pen.font(pen.palette.muted, 14, 400, "right");
      pen.text(entered, [width, LINE / 2]);
      pen.font(pen.palette.muted, 14, 400, "left");
      pen.text(heading, [0, LINE / 2]);
      pen.text(listed.join("   "), [0, LINE * 1.5]);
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
