// The parts that are markup in a player, painted for a picture.

import { clamp, type Span } from "../common/numbers";
import type { Options } from "../figure/options";
import type { Instant, Painter } from "../player/draw/painter";
import type { Look } from "../player/draw/pen";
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
import { textWidth } from "./text-width";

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

const MONOSPACE = 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace';
/** In pixels. It is the height of the player's controls, so that a player fits in its picture's box. */
const BAR = 44;

/** The key of a painter that changes only with the step. */
const byStep = ({ step }: Instant): string => `${step}`;

/** Each line is its bold part, which may be empty, and its plain part. */
function wrap([lead, ...sentences]: Caption, space: string, width: number, size: number): [string, string][] {
  const lines: [string, string][] = [];
  let x = Infinity;
  for (const [part, run] of [lead && lead + space, sentences.join(space)].entries()) {
    const widthOf = (text: string): number => textWidth(text, size, part ? 400 : 700);
    for (const piece of run.match(PIECES) ?? []) {
      if (x + widthOf(piece.trimEnd()) > width) {
        lines.push(["", ""]);
        x = 0;
      }
      (lines.at(-1) as string[])[part] += piece;
      x += widthOf(piece);
    }
  }
  return lines;
}

/** Running text, with room for the `longest`. */
function prose(
  { words }: Look,
  size: number,
  colour: string,
  longest: Caption[],
  at: (step: number) => Caption,
): Painter {
  return {
    heights: (width) => ({
      usual: LINE * Math.max(1, ...longest.map((caption) => wrap(caption, words.space, width, size).length)),
    }),
    key: ({ step }) => at(step).join(),
    paint(pen, { width }, { step }) {
      for (const [line, [bold, plain]] of wrap(at(step), words.space, width, size).entries()) {
        const y = (line + 0.5) * LINE;
        pen.font(colour, size, 700, "left");
        pen.text(bold, [0, y]);
        const x = pen.measure(bold);
        pen.font(colour, size, 400, "left");
        pen.text(plain.trimEnd(), [x, y]);
      }
    },
  };
}

/** Where the player has its controls, a picture shows how far the steps have come. */
export function progressPainter({ length }: Mode): Painter {
  return {
    heights: () => ({ usual: BAR }),
    key: byStep,
    paint(pen, { width }, { step }) {
      if (!length) return;
      const y = BAR / 2;
      const end = width - textWidth(`${length} / ${length}`, 14) - 14;
      const track = (share: number) => () =>
        pen.line([
          [3, y],
          [3 + (end - 3) * share, y],
        ]);
      pen.stroke(pen.palette.muted, 0.25, 5, track(1));
      pen.stroke(pen.palette.accent, 1, 5, track(step / length));
      pen.font(pen.palette.muted, 14, 400, "right");
      pen.text(`${step} / ${length}`, [width, y]);
    },
  };
}

export function captionPainter(mode: Mode, options: Options, look: Look, { from, to }: Span): Painter {
  const at = (step: number): Caption => captionAt(mode, step, look.words, options);
  return prose(look, 17, look.palette.text, from < to ? longestCaptions(mode, look.words, options) : [at(from)], at);
}

function note(look: Look, text: string, colour = look.palette.muted): Painter {
  return prose(look, 14, colour, [["", text]], () => ["", text]);
}

export function slotsPainter(slots: number, _: Options, look: Look): Painter {
  return note(look, look.words.slots(slots));
}

/** The graph, and under it its key. */
export function graphPainter(mode: MazeMode, options: Options, look: Look): Painter {
  const graph = new GraphPainter(mode, options);
  const key = note(look, graph.legend(look.words));
  const longest = [graph, key, note(look, look.words.mistakenFor)];
  return {
    heights: (width) => ({ usual: longest.reduce((sum, part) => sum + part.heights(width).usual, 0) }),
    key: (instant) => graph.key(instant),
    paint(pen, size, instant) {
      for (const part of [graph, key]) {
        part.paint(pen, size, instant);
        pen.translate(0, part.heights(size.width).usual);
      }
      if (graph.arc) note(look, graph.arc[3], graph.arc[2]).paint(pen, size, instant);
    },
  };
}

export function menusPainter(method: Method, _: Options, look: Look): Painter {
  return note(look, settingsLine(method, look.words));
}

/**
 * A still shows the whole listing. An animation shows one page of it, and scrolls to the highlighted line. Long lines
 * wrap.
 */
export function codePainter(search: SearchMode, { code }: Options, { words }: Look, steps: Span): Painter {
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
    key: byStep,
    paint(pen, { width }, { step }) {
      const { palette } = pen;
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
        pen.font(line.markers.includes("@wrong") ? palette.error : palette.text, CODE_SIZE, 400, "left", MONOSPACE);
        pen.text(text, [8, y], width - 12);
      });
    },
  };
}

export function visitsPainter(mode: MazeMode, options: Options, look: Look): Painter {
  const highlights = highlightsOn(mode.board, options);
  const rows = visitRows(mode, highlights);
  const { palette, words } = look;
  const key = note(look, rows ? words.visitsKey : words.noSquareTwice);
  return {
    heights: (width) => ({ usual: key.heights(width).usual + rows * LINE }),
    key: byStep,
    paint(pen, size, instant) {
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
    key: byStep,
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
    key: ({ time }) => JSON.stringify(nearestPose(mode.tumble(time))),
    paint(pen, { width }, { time }) {
      const { palette } = pen;
      const die = nearestPose(mode.tumble(time));
      const side = width / headings.reduce((columns, [, span]) => columns + span, 0);
      const centre = (row: number, column: number): Point => [(column + 0.5) * side, (row + 2.5) * ROW];
      pen.font(palette.muted, 13);
      pen.text(title, [width / 2, ROW / 2], width);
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
