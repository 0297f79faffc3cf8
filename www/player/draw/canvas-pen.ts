import { h } from "../../common/dom";
import { type Alignment, type Look, type Matrix, Pen, type Pixels, SANS, SHADOW, type Shape } from "./pen";
import type { Point } from "./projection";
import type { Box } from "./view";

const bitmaps = new WeakMap<Pixels, HTMLCanvasElement>();

export class CanvasPen extends Pen {
  readonly context: CanvasRenderingContext2D;

  constructor(context: CanvasRenderingContext2D, look: Look) {
    super(look);
    this.context = context;
  }

  fill(colour: string | CanvasGradient, opacity: number, shape: Shape): void {
    this.#begin(opacity, shape);
    this.context.fillStyle = colour;
    this.context.fill();
  }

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

  shadow(opacity: number): void {
    const fading = this.context.createRadialGradient(0, 0, 0, 0, 0, 1);
    for (const [offset, black] of SHADOW) fading.addColorStop(offset, `rgba(0,0,0,${black})`);
    this.fill(fading, opacity, () => this.disc([0, 0], 1));
  }

  pixels(pixels: Pixels, box: Box): void {
    const { data, width, height } = pixels;
    const bitmap = bitmaps.get(pixels) ?? h("canvas", { width, height });
    if (!bitmaps.has(pixels)) bitmap.getContext("2d")?.putImageData(new ImageData(data, width), 0, 0);
    bitmaps.set(pixels, bitmap);
    this.context.imageSmoothingEnabled = box.width < width;
    this.context.drawImage(bitmap, box.x, box.y, box.width, box.height);
  }

  font(colour: string, size: number, weight = 400, align: Alignment = "center", family = SANS): void {
    const font = `${weight} ${Math.round(size)}px ${family}`;
    Object.assign(this.context, { globalAlpha: 1, fillStyle: colour, font, textAlign: align, textBaseline: "middle" });
  }

  text(text: string | number, [x, y]: Point, maxWidth?: number): void {
    this.context.fillText(String(text), x, y, maxWidth);
  }

  measure(text: string): number {
    return this.context.measureText(text).width;
  }

  isolated<Result>(draw: () => Result): Result {
    this.context.save();
    const result = draw();
    this.context.restore();
    return result;
  }

  transform(...matrix: Matrix): void {
    this.context.transform(...matrix);
  }

  clip({ x, y, width, height }: Box): void {
    this.#begin(1, () => this.context.rect(x, y, width, height));
    this.context.clip();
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

  curve(from: Point, first: Point, second: Point, to: Point): void {
    this.context.moveTo(...from);
    this.context.bezierCurveTo(...first, ...second, ...to);
  }

  #begin(opacity: number, shape: Shape): void {
    this.context.globalAlpha = opacity;
    this.context.beginPath();
    shape();
  }
}
