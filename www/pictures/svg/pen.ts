// The pen that records SVG elements, one frame at a time.

import { type Alignment, type Matrix, Pen, type Pixels, SANS, SHADOW, type Shape } from "../../player/draw/pen";
import type { Point } from "../../player/draw/projection";
import type { Box } from "../../player/draw/view";
import { textWidth } from "../text-width";
import { escapeXml, tag } from "./markup";
import { Path, rounded } from "./path";

/** The map of a large maze is sampled to this many points a side. */
const MOST_PIXELS = 52;
/** In ems: from the middle of a line down to its baseline, and the width of a character of code. */
const BASELINE = 0.28;
const MONOSPACE_WIDTH = 0.6;
const ANCHORS = { left: "start", center: false, right: "end" } as const;

/** An element, with the transform and the id of the clip under which it is drawn. */
export interface Item {
  markup: string;
  transform: string;
  clip: string | undefined;
}

export class SvgPen extends Pen {
  /** The markup of each clip path and gradient, with its id. */
  readonly definitions = new Map<string, string>();
  #layers: Item[][] = [[]];
  /** `transform` caches the matrix as an attribute. */
  #state: { matrix: Matrix; transform?: string; clip?: string | undefined } = { matrix: [1, 0, 0, 1, 0, 0] };
  #path = new Path(1);
  #font = { colour: "", size: 0, weight: 400, align: "center" as Alignment, family: SANS };
  /** The last text, and the point at which it ends by our estimate. */
  #lastText: { item: Item; end: string } | undefined;

  /** Returns what was drawn since the last call. */
  takeLayers(): Item[][] {
    const layers = this.#layers;
    this.#layers = [[]];
    return layers;
  }

  override nextLayer(): void {
    this.#layers.push([]);
  }

  fill(colour: string, opacity: number, shape: Shape): void {
    this.#addPath(opacity, shape, { fill: colour });
  }

  stroke(colour: string, opacity: number, width: number, shape: Shape, dashes: number[] = []): void {
    const dashArray = dashes.length > 0 && dashes.map((length) => rounded(length)).join(" ");
    this.#addPath(opacity, shape, { stroke: colour, "stroke-width": rounded(width), "stroke-dasharray": dashArray });
  }

  shadow(opacity: number): void {
    const stops = SHADOW.map(([offset, black]) => tag("stop", { offset, "stop-opacity": black }));
    const id = this.#define((id) => tag("radialGradient", { id }, stops.join("")));
    this.fill(`url(#${id})`, rounded(opacity), () => this.disc([0, 0], 1));
  }

  pixels({ width, height, data }: Pixels, box: Box): void {
    const [columns, rows] = [Math.min(width, MOST_PIXELS), Math.min(height, MOST_PIXELS)];
    const colourAt = (column: number, row: number): string => {
      const at =
        4 *
        (Math.round((row * (height - 1)) / (rows - 1 || 1)) * width +
          Math.round((column * (width - 1)) / (columns - 1 || 1)));
      return `#${[...data.subarray(at, at + 4)].map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
    };
    const paths = new Map<string, string>();
    for (let row = 0; row < rows; row++) {
      for (let from = 0, to = 0; from < columns; from = to) {
        const colour = colourAt(from, row);
        while (to < columns && colourAt(to, row) === colour) to++;
        paths.set(colour, `${paths.get(colour) ?? ""}M${from} ${row}H${to}v1H${from}z`);
      }
    }
    this.isolated(() => {
      this.transform(box.width / columns, 0, 0, box.height / rows, box.x, box.y);
      for (const [fill, d] of paths) this.#add(tag("path", { fill, d }));
    });
  }

  font(colour: string, size: number, weight = 400, align: Alignment = "center", family = SANS): void {
    this.#font = { colour, size: Math.round(size), weight, align, family };
  }

  text(given: string | number, [x, y]: Point, maxWidth = Infinity): void {
    const text = `${given}`;
    const { colour, size, weight, align, family } = this.#font;
    const last = this.#lastText;
    if (!text.trim()) return;
    // A text that goes on where the last one ended joins it, since only the reader's browser knows the true width.
    if (last?.end === `${x} ${y}` && last.item === this.#layers.at(-1)?.at(-1)) {
      last.item.markup = last.item.markup.replace(/(?=<\/text>)/, () =>
        tag("tspan", { "font-weight": weight }, escapeXml(text)),
      );
      return;
    }
    const isSqueezed = this.measure(text) > maxWidth;
    const attributes = {
      fill: colour,
      "font-size": size,
      "font-weight": weight !== 400 && weight,
      "font-family": family !== SANS && family,
      "text-anchor": ANCHORS[align],
      "xml:space": / {2}|^ | $/.test(text) && "preserve",
      textLength: isSqueezed && rounded(maxWidth),
      lengthAdjust: isSqueezed && "spacingAndGlyphs",
      x: rounded(x),
      y: rounded(y + BASELINE * size),
    };
    const item = this.#add(tag("text", attributes, escapeXml(text)));
    this.#lastText = align === "left" ? { item, end: `${x + this.measure(text)} ${y}` } : undefined;
  }

  measure(text: string): number {
    const { size, weight, family } = this.#font;
    return family === SANS
      ? textWidth(text, size, weight)
      : text.replace(/[\u2e80-\uffff]/g, "xx").length * size * MONOSPACE_WIDTH;
  }

  isolated<Result>(draw: () => Result): Result {
    const state = this.#state;
    const result = draw();
    this.#state = state;
    return result;
  }

  transform(...[a, b, c, d, x, y]: Matrix): void {
    const [ownA, ownB, ownC, ownD, ownX, ownY] = this.#state.matrix;
    const turned = (right: number, down: number): Point => [ownA * right + ownC * down, ownB * right + ownD * down];
    const [right, down] = turned(x, y);
    this.#state = { clip: this.#state.clip, matrix: [...turned(a, b), ...turned(c, d), ownX + right, ownY + down] };
  }

  clip({ x, y, width, height }: Box): void {
    const rectangle = tag("rect", {
      x: rounded(x),
      y: rounded(y),
      width: rounded(width),
      height: rounded(height),
      transform: this.#transform() || false,
    });
    this.#state = { ...this.#state, clip: this.#define((id) => tag("clipPath", { id }, rectangle)) };
  }

  polygon(corners: Point[], radius: number): void {
    this.#path.polygon(corners, radius);
  }

  disc(centre: Point, radius: number): void {
    this.#path.disc(centre, radius);
  }

  line(points: Point[]): void {
    this.#path.line(points);
  }

  curve(from: Point, first: Point, second: Point, to: Point): void {
    this.#path.curve(from, first, second, to);
  }

  #isScaled(): boolean {
    const [a, b, c, d] = this.#state.matrix;
    return a !== 1 || b !== 0 || c !== 0 || d !== 1;
  }

  #transform(): string {
    const { matrix } = this.#state;
    const isSmall = matrix.slice(0, 4).every((value) => Math.abs(value) < 4);
    const numbers = matrix.map((value, place) => rounded(value, isSmall && place < 4 ? 2 : 1));
    if (this.#isScaled()) return `matrix(${numbers.join(" ")})`;
    return matrix[4] || matrix[5] ? `translate(${numbers.slice(4).join(" ")})` : "";
  }

  #define(markupWith: (id: string) => string): string {
    const key = markupWith("");
    const id = /id="(\w+)"/.exec(this.definitions.get(key) ?? "")?.[1] ?? `d${this.definitions.size}`;
    this.definitions.set(key, markupWith(id));
    return id;
  }

  #addPath(opacity: number, shape: Shape, paint: Parameters<typeof tag>[1]): void {
    // Under a transform a unit is many pixels, as on a face of the die.
    this.#path = new Path(this.#isScaled() ? 2 : 1);
    shape();
    const share = rounded(opacity, 2);
    if (share && this.#path.data) this.#add(tag("path", { ...paint, opacity: share < 1 && share, d: this.#path.data }));
  }

  #add(markup: string): Item {
    this.#state.transform ??= this.#transform();
    const item = { markup, transform: this.#state.transform, clip: this.#state.clip };
    this.#layers.at(-1)?.push(item);
    return item;
  }
}
