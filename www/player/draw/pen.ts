import type { Words } from "../../locales";
import type { Palette } from "./palette";
import type { Point } from "./projection";
import type { Box } from "./view";

export interface Look {
  palette: Palette;
  words: Words;
}

/** Calls the pen's shape methods, such as `disc` and `line`, to build one path. */
export type Shape = () => void;
/** The six numbers of a canvas's or an SVG's transform. */
export type Matrix = [a: number, b: number, c: number, d: number, x: number, y: number];
export type Alignment = "left" | "center" | "right";
/** In RGBA, row by row. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray<ArrayBuffer>;
}

export const SANS = "system-ui, sans-serif";
/** The stops of the die's shadow, from its centre outwards: the share of its radius, and the opacity of black. */
export const SHADOW = [
  [0.5, 0.6],
  [0.8, 0.13],
  [1, 0],
] as const;

/** All that a painter can draw with. One pen draws on a canvas, and the other writes SVG. */
export abstract class Pen {
  readonly palette: Palette;
  readonly words: Words;

  constructor({ palette, words }: Look) {
    this.palette = palette;
    this.words = words;
  }

  abstract fill(colour: string, opacity: number, shape: Shape): void;
  /** `dashes` are lengths of line and gap by turns. */
  abstract stroke(colour: string, opacity: number, width: number, shape: Shape, dashes?: number[]): void;
  /** A soft black disc of radius 1 about the origin. */
  abstract shadow(opacity: number): void;
  abstract pixels(pixels: Pixels, box: Box): void;

  /** Text is set in this font until something else is drawn. */
  abstract font(colour: string, size: number, weight?: number, align?: Alignment, family?: string): void;
  /** A text that is wider than `maxWidth` is squeezed. */
  abstract text(text: string | number, at: Point, maxWidth?: number): void;
  abstract measure(text: string): number;

  /** Draws with a transform or a clip, and then puts those back. */
  abstract isolated<Result>(draw: () => Result): Result;
  abstract transform(...matrix: Matrix): void;
  abstract clip(box: Box): void;

  abstract polygon(corners: Point[], radius: number): void;
  abstract disc(centre: Point, radius: number): void;
  abstract line(points: Point[]): void;
  /** A cubic Bézier curve. */
  abstract curve(from: Point, first: Point, second: Point, to: Point): void;

  /** Says that what follows may change at other times than what came before. A moving SVG stores the two apart. */
  nextLayer(): void {}

  translate(x: number, y: number): void {
    this.transform(1, 0, 0, 1, x, y);
  }

  /** A rounded rectangle about a point. */
  box([x, y]: Point, width: number, height = width, radius = height * 0.18): void {
    const corner = (right: number, down: number): Point => [x + (right * width) / 2, y + (down * height) / 2];
    this.polygon([corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)], radius);
  }

  /** A triangle about a point, pointing towards another. */
  arrowhead([x, y]: Point, towards: Point, size: number): void {
    const angle = Math.atan2(towards[1] - y, towards[0] - x);
    const corner = (turn: number): Point => [x + Math.cos(angle + turn) * size, y + Math.sin(angle + turn) * size];
    this.line([corner(0), corner(2.2), corner(-2.2)]);
  }

  star([x, y]: Point, radius: number): void {
    const corner = (_: unknown, index: number): Point => {
      const angle = (index * Math.PI) / 5;
      const reach = index % 2 ? radius * 0.45 : radius;
      return [x + Math.sin(angle) * reach, y - Math.cos(angle) * reach];
    };
    this.line(Array.from({ length: 10 }, corner));
  }
}
