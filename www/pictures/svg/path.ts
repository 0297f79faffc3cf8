// The `d` of an SVG path.

import type { Point } from "../../player/draw/projection";

export function rounded(value: number, digits = 1): number {
  return Math.round(value * 10 ** digits) / 10 ** digits + 0;
}

/** Appends a number to a path's list. A negative one needs no space before it. */
function withNumber(numbers: string, next: number): string {
  return numbers && next >= 0 ? `${numbers} ${next}` : numbers + next;
}

/** Its coordinates are relative, so that equal shapes are equal texts, which gzip stores once. */
export class Path {
  data = "";
  readonly #digits: number;
  /** Points are kept as whole numbers: multiplied by this, and rounded. */
  readonly #scale: number;
  #at: Point = [0, 0];
  /** Where the last `m` went, and so where `z` returns to. */
  #firstPoint: Point = [0, 0];

  constructor(digits: number) {
    this.#digits = digits;
    this.#scale = 10 ** digits;
  }

  line([first, ...others]: Point[]): void {
    if (first) this.#add("m", first);
    for (const point of others) this.#add("l", point);
  }

  curve(from: Point, ...others: Point[]): void {
    this.#add("m", from);
    this.#add("c", ...others);
  }

  disc([x, y]: Point, radius: number): void {
    const r = rounded(radius, this.#digits);
    this.#add("m", [x - r, y]);
    this.data += `a${r} ${r} 0 0 1 ${2 * r} 0a${r} ${r} 0 0 1 ${-2 * r} 0`;
  }

  /** Each rounded corner is a quadratic curve, which at these sizes looks like the canvas's arc. */
  polygon(corners: Point[], radius: number): void {
    corners.forEach((corner, index) => {
      const towards = (offset: number): Point => {
        const [x, y] = corners.at((index + offset) % corners.length) as Point;
        const share = Math.min(0.5, (1.15 * radius) / Math.hypot(x - corner[0], y - corner[1]));
        return [corner[0] + (x - corner[0]) * share, corner[1] + (y - corner[1]) * share];
      };
      this.#add(index ? "l" : "m", radius ? towards(-1) : corner);
      if (radius) this.#add("q", corner, towards(1));
    });
    this.data += "z";
    this.#at = this.#firstPoint;
  }

  #add(command: string, ...points: Point[]): void {
    const scale = this.#scale;
    const [fromX, fromY] = this.#at;
    let numbers = "";
    for (const [x, y] of points) {
      this.#at = [Math.round(x * scale), Math.round(y * scale)];
      numbers = withNumber(withNumber(numbers, (this.#at[0] - fromX) / scale), (this.#at[1] - fromY) / scale);
    }
    this.data += command + numbers;
    if (command === "m") this.#firstPoint = this.#at;
  }
}
