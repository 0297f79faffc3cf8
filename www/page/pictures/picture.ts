// A frame with its unfolded die and its sentence, as a picture of its own.

import type { Position } from "../../engine";
import { h } from "../../player/dom";
import { drawFrame } from "../../player/draw/frame";
import { Ground } from "../../player/draw/ground";
import { drawNet } from "../../player/draw/net";
import { type Look, Pen } from "../../player/draw/pen";
import { type Board, clamp, placeOf, type Scene } from "../../player/draw/scene";
import { TOP_GUTTER, type View, viewOf } from "../../player/draw/view";
import type { Caption } from "../../player/modes/mode";

const WIDTH = 640;
const MARGIN = 10;
const NET = 110;
const BOARD_WIDTH = WIDTH - NET - 3 * MARGIN;
const [TEXT_SIZE, LINE_HEIGHT] = [15, 21];

export class Picture {
  readonly canvas = h("canvas");
  readonly #board: Board;
  readonly #boardHeight: number;
  readonly #ground = new Ground();
  readonly #pen: Pen;

  /** `captions` are the longest that it must have room for. */
  constructor(board: Board, look: Look, captions: Caption[], scale: number) {
    const context = this.canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
    this.#board = board;
    this.#pen = new Pen(context, look);
    const fitting = Math.min(84, (BOARD_WIDTH - TOP_GUTTER) / board.columns) * board.rows;
    this.#boardHeight = Math.ceil(clamp(fitting, NET + 70, 460) + TOP_GUTTER + 2);
    const lines = Math.max(...captions.map((caption) => this.#wrap(caption).length));
    Object.assign(this.canvas, {
      width: WIDTH * scale,
      height: (this.#boardHeight + lines * LINE_HEIGHT + 3 * MARGIN) * scale,
    });
    // A new size resets a canvas.
    this.#pen = new Pen(context, look);
    context.scale(scale, scale);
  }

  view(focus: Position): View {
    return viewOf(this.#board, BOARD_WIDTH, this.#boardHeight, focus);
  }

  draw(scene: Scene, caption: Caption, focus: Position = placeOf(scene.die)): void {
    const pen = this.#pen;
    const { context, palette, words } = pen;
    pen.fill(palette.background, 1, () => context.rect(0, 0, WIDTH, this.canvas.height));
    context.save();
    context.translate(MARGIN, MARGIN);
    drawFrame(pen, this.view(focus), scene, this.#ground);
    pen.font(palette.text, TEXT_SIZE, 400, "left");
    this.#wrap(caption).forEach((line, index) => {
      pen.text(line, [MARGIN, this.#boardHeight + MARGIN + (index + 0.5) * LINE_HEIGHT]);
    });
    context.translate(BOARD_WIDTH + MARGIN, Math.round((this.#boardHeight - NET - 40) / 2));
    drawNet(pen, scene.net, NET);
    pen.font(palette.muted, 13);
    words.faces(scene.net).forEach((face, index) => {
      pen.text(face, [NET / 2, NET + 16 + 17 * index]);
    });
    context.restore();
  }

  pixels(): Uint8ClampedArray {
    return this.#pen.context.getImageData(0, 0, this.canvas.width, this.canvas.height).data;
  }

  #wrap(caption: Caption): string[] {
    const { context, palette, words } = this.#pen;
    this.#pen.font(palette.text, TEXT_SIZE, 400, "left");
    const lines = [""];
    // A line may break after a blank or a Chinese character, but not before Chinese punctuation.
    for (const piece of caption.join(words.space).match(/([!-~]+|.)[ ，。、：！]*/gu) ?? []) {
      if (context.measureText(lines.at(-1) + piece.trimEnd()).width > WIDTH - 4 * MARGIN) lines.push("");
      lines[lines.length - 1] += piece;
    }
    return lines;
  }
}
