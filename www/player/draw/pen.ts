import type { Words } from "../../locales";
import type { Palette } from "./palette";
import type { Point } from "./projection";
import type { Box } from "./view";

export interface Look {
  palette: Palette;
  words: Words;
}

type Shape = () => void;

/** A canvas, with the few shapes that all drawing is made of. */
export class Pen {
  readonly context: CanvasRenderingContext2D;
  readonly palette: Palette;
  readonly words: Words;

  constructor(context: CanvasRenderingContext2D, { palette, words }: Look) {
    this.context = context;
    this.palette = palette;
    this.words = words;
  }

  fill(colour: string | CanvasGradient, opacity: number, shape: Shape): void {
    this.#begin(opacity, shape);
    this.context.fillStyle = colour;
    this.context.fill();
  }

  /** `dashes` are lengths of line and gap by turns. */
  stroke(colour: string, opacity: number, width: number, shape: Shape, dashes: number[] = []): void {
    const { context } = this;
    this.#begin(opacity, shape);
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.lineJoin = "round";
    context.lineCap = "round";
    context.setLineDash(dashes);
    context.stroke();
  }

  /** Text is set in this font until something else is drawn. */
  font(colour: string, size: number, weight = 400, align: CanvasTextAlign = "center"): void {
    const font = `${weight} ${Math.round(size)}px system-ui, sans-serif`;
    Object.assign(this.context, { globalAlpha: 1, fillStyle: colour, font, textAlign: align, textBaseline: "middle" });
  }

  text(text: string | number, [x, y]: Point): void {
    this.context.fillText(String(text), x, y);
  }

  /** Draws with the canvas moved, scaled or clipped, and then puts that back. */
  isolated<Result>(draw: () => Result): Result {
    this.context.save();
    const result = draw();
    this.context.restore();
    return result;
  }

  clip({ x, y, width, height }: Box): void {
    this.#begin(1, () => this.context.rect(x, y, width, height));
    this.context.clip();
  }

  /** A rounded rectangle about a point. */
  box([x, y]: Point, width: number, height = width, radius = height * 0.18): void {
    const corner = (right: number, down: number): Point => [x + (right * width) / 2, y + (down * height) / 2];
    this.polygon([corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)], radius);
  }

  polygon(corners: Point[], radius: number): void {
    const [[firstX, firstY], [lastX, lastY]] = [corners[0], corners.at(-1)] as [Point, Point];
    this.context.moveTo((firstX + lastX) / 2, (firstY + lastY) / 2);
    corners.forEach((corner, index) => {
      this.context.arcTo(...corner, ...(corners[(index + 1) % corners.length] as Point), radius);
    });
    this.context.closePath();
  }

  disc([x, y]: Point, radius: number): void {
    this.context.moveTo(x + radius, y);
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
  }

  line(points: Point[]): void {
    this.context.moveTo(...(points[0] as Point));
    for (const point of points.slice(1)) this.context.lineTo(...point);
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

  #begin(opacity: number, shape: Shape): void {
    this.context.globalAlpha = opacity;
    this.context.beginPath();
    shape();
  }
}
