import type { Position } from "../../engine";
import type { Words } from "../../locales";
import type { View } from "./view";

/** Each is the custom property `--dice-maze-NAME`. */
export const COLOURS = [
  "background",
  "text",
  "muted",
  "accent",
  "square",
  "wild",
  "star",
  "die",
  "pip",
  "error",
] as const;

export type Palette = Record<(typeof COLOURS)[number], string>;

export interface Look {
  palette: Palette;
  words: Words;
}

export type Point = [x: number, y: number];

/** A canvas, with the few shapes that all drawing is made of. */
export class Pen {
  readonly context: CanvasRenderingContext2D;
  readonly palette: Palette;
  readonly words: Words;

  constructor(context: CanvasRenderingContext2D, { palette, words }: Look) {
    this.context = context;
    this.palette = palette;
    this.words = words;
    context.lineCap = context.lineJoin = "round";
    context.textBaseline = "middle";
  }

  fill(colour: string, opacity: number, shape: () => void): void {
    this.#begin(opacity, shape);
    this.context.fillStyle = colour;
    this.context.fill();
  }

  stroke(colour: string, opacity: number, width: number, shape: () => void): void {
    this.#begin(opacity, shape);
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.stroke();
  }

  /** Text is set in `font` until that is called again. */
  font(colour: string, size: number, weight = 400, align: CanvasTextAlign = "center"): void {
    const font = `${weight} ${size}px system-ui, sans-serif`;
    Object.assign(this.context, { globalAlpha: 1, fillStyle: colour, font, textAlign: align });
  }

  text(text: string | number, [x, y]: Point): void {
    this.context.fillText(String(text), x, y);
  }

  /** A rounded square about a point. */
  tile([x, y]: Point, side: number, radius = side * 0.13): void {
    this.context.roundRect(x - side / 2, y - side / 2, side, side, radius);
  }

  disc([x, y]: Point, radius: number): void {
    this.context.moveTo(x + radius, y);
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
  }

  line(...points: Point[]): void {
    points.forEach(([x, y], index) => {
      if (index) this.context.lineTo(x, y);
      else this.context.moveTo(x, y);
    });
  }

  /** A triangle about a point, pointing along a unit vector. */
  arrowhead([x, y]: Point, [dx, dy]: Point, size: number): void {
    const corner = (along: number, across: number): Point => [
      x + (dx * along - dy * across) * size,
      y + (dy * along + dx * across) * size,
    ];
    this.line(corner(1, 0), corner(-0.7, 1), corner(-0.7, -1));
  }

  #begin(opacity: number, shape: () => void): void {
    this.context.globalAlpha = opacity;
    this.context.beginPath();
    shape();
  }
}

/** A point near the centre of a square, `right` and `down` of it by shares of its side. */
export function pointOf(view: View, { row, column }: Position, right = 0, down = 0): Point {
  return [view.x + (column + right) * view.cell, view.y + (row + down) * view.cell];
}
