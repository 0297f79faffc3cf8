// The parts that are markup in a player, painted for a picture.

import type { Span } from "../../common/numbers";
import { rightFace } from "../../engine";
import { FACES } from "../../engine/grid";
import { type Options, shows } from "../../figure/options";
import type { Painter } from "../draw/painter";
import type { Pen } from "../draw/pen";
import { nearestPose } from "../draw/scene";
import type { Caption, Mode } from "../modes/mode";
import { captionAt, longestCaptions } from "../modes/parts";
import type { Method, Search } from "../modes/search";
import { codeAt } from "../modes/search-code";
import { SETTINGS, settingLabel } from "../parts/menus";
import { tallyAt } from "../parts/queue";

const LINE = 24;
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

export function menusPainter(method: Method, _: Options, pen: Pen): Painter {
  const { words } = pen;
  const settings = SETTINGS.map((name) => `${words.settings[name]}: ${settingLabel(name, method[name], words)}`);
  const line: Caption = ["", settings.join(" · ")];
  return prose(pen, 14, pen.palette.muted, [line], () => line);
}

export function codePainter(search: Search, _: Options, { words }: Pen): Painter {
  return {
    heights: () => ({ usual: codeAt(search, 0, words).length * LINE }),
    paint(pen, { width }, { step }) {
      const { palette } = pen;
      codeAt(search, step, words).forEach(({ text, value, isLit, isWrong }, line) => {
        const y = (line + 0.5) * LINE;
        if (isLit) pen.fill(palette.accent, 0.2, () => pen.box([width / 2, y], width, LINE));
        pen.font(palette.accent, 15, 400, "right");
        pen.text(value, [width - 8, y]);
        pen.font(isWrong ? palette.error : palette.text, 15, 400, "left");
        pen.context.font = '15px ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace';
        pen.text(isWrong ? `${text} ✗` : text, [8, y]);
      });
    },
  };
}

export function queuePainter(search: Search, options: Options): Painter {
  return {
    heights: () => ({ usual: 2 * LINE }),
    paint(pen, { width }, { step }) {
      const { palette, words, context } = pen;
      const { entered, waiting, heading, states, more } = tallyAt(search, step, words);
      const keys = [
        [palette.accent, "■", words.legend.done],
        [palette.die, "■", words.legend.current],
        [palette.star, "●", waiting],
        ["", "", entered],
      ] as const;
      let x = 0;
      const write = (colour: string, text: string): void => {
        pen.font(colour, 14, 400, "left");
        pen.text(text, [x, LINE / 2]);
        x += context.measureText(text).width;
      };
      for (const [colour, sign, text] of shows(options, "slots") ? keys : keys.slice(2)) {
        if (sign && shows(options, "slots")) write(colour, `${sign} `);
        write(palette.muted, `${text}    `);
      }
      context.fillText([heading, ...states.map((state) => state.join(" ")), more].join("  "), 0, LINE * 1.5, width);
    },
  };
}

export function tablePainter(mode: Mode): Painter {
  return {
    heights: (width) => ({ usual: width + LINE }),
    paint(pen, { width }, { time }) {
      const { palette } = pen;
      const die = nearestPose(mode.tumble(time));
      const side = width / 7;
      const centre = (top: number, front: number): [number, number] => [
        (front + 0.5) * side,
        LINE + (top + 0.5) * side,
      ];
      pen.font(palette.muted, 13);
      pen.context.fillText(pen.words.table, width / 2, LINE / 2, width);
      for (const face of FACES) {
        pen.text(face, centre(0, face));
        pen.text(face, centre(face, 0));
      }
      for (const top of FACES) {
        for (const front of FACES.filter((front) => rightFace(top, front))) {
          const isLit = top === die.top && front === die.front;
          pen.fill(isLit ? palette.die : palette.square, 1, () => pen.box(centre(top, front), side - 3));
          pen.font(isLit ? palette.pip : palette.text, 15, 700);
          pen.text(rightFace(top, front) ?? "", centre(top, front));
        }
      }
    },
  };
}
