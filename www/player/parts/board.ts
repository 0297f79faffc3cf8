import { h } from "../../common/dom";
import type { Position } from "../../engine";
import { beside, isOn, isSameSquare } from "../../engine/grid";
import { type Options, shows } from "../../figure/options";
import { drawFrame, isOnDie, type Layers } from "../draw/frame";
import { Layer } from "../draw/layer";
import type { Instant, Painter, Size } from "../draw/painter";
import type { Pen } from "../draw/pen";
import type { Point } from "../draw/projection";
import { isAtRest, type Mark, nearestPose, placeOf, type Scene } from "../draw/scene";
import { drawSigns, drawTiles } from "../draw/tiles";
import { type Box, boxAround, heightsOf, type View, viewOf } from "../draw/view";
import { highlightsOn } from "../modes/highlights";
import type { MazeMode } from "../modes/mode";
import { followDrag } from "./drag";
import type { PartMaker } from "./part";
import { Surface } from "./surface";

/** Chooses where a camera looks. */
export type CameraRule = (scene: Scene, before: View | undefined) => Position;

/** In pixels: the largest square of a board that chooses its own height, alone and with a graph or code to be seen too. */
const USUAL_CELL = 100;
const SHARING_CELL = 70;

const followDie: CameraRule = (scene) => scene.focus ?? placeOf(scene.die);

export class BoardPainter implements Painter {
  readonly #mode: MazeMode;
  readonly #options: Options;
  readonly #camera: CameraRule;
  readonly #highlights: Position[];
  readonly #layers: Layers = [new Layer(drawTiles), new Layer(drawSigns)];
  #view: View | undefined;

  constructor(mode: MazeMode, options: Options, camera = followDie) {
    this.#mode = mode;
    this.#options = options;
    this.#camera = camera;
    this.#highlights = highlightsOn(mode.board, options);
  }

  heights(width: number): { usual: number; least: number } {
    const sharesScreen = shows(this.#options, "graph") || shows(this.#options, "code");
    return heightsOf(this.#mode.board, width, this.#options.view === "flat", sharesScreen ? SHARING_CELL : USUAL_CELL);
  }

  /** Between two rolls nothing moves. */
  key({ time, pointed }: Instant): string | undefined {
    return this.#mode.playsItself && isAtRest(time)
      ? [Math.ceil(time), pointed?.row, pointed?.column].join()
      : undefined;
  }

  paint(pen: Pen, { width, height }: Size, { time, effect, pointed }: Instant, isPatch = false): void {
    const scene = this.#mode.scene(time, effect, this.#options);
    const rings = [...this.#highlights, ...(pointed ? [pointed] : [])].map((at): Mark => ({ kind: "ring", at }));
    this.#view = viewOf(scene.board, width, height, this.#options.view === "flat", this.#camera(scene, this.#view));
    drawFrame(pen, this.#view, { ...scene, marks: [...(scene.marks ?? []), ...rings] }, this.#layers, isPatch);
  }

  /** Within a step only the die's neighbourhood changes. Filling pixels is most of a frame's cost on a slow phone. */
  damage(before: Instant, now: Instant): Box | undefined {
    const isOneRoll = before.time !== now.time && Math.ceil(before.time) === Math.ceil(now.time);
    const isAllElseStill = before.effect === now.effect && before.pointed === now.pointed;
    if (!isOneRoll || !isAllElseStill || !this.#mode.playsItself || !this.#view || this.#view.camera) return;
    const scenes = [before, now].map(({ time, effect }) => this.#mode.scene(time, effect, this.#options));
    // The last step may change the whole board.
    if (scenes.some(({ reach, trail }) => reach ?? trail?.isWhole)) return;
    const { start } = this.#mode.board;
    const isTipping = scenes.every(({ die }) => die.progress % 1);
    const squares = scenes.flatMap(({ die, lights = [] }) => [
      die.from,
      die.to,
      ...(isTipping ? [] : lights).map(({ at }) => at),
      // The start's label makes way for a die in front of it.
      ...(isSameSquare(nearestPose(die), beside(start, "down")) ? [start] : []),
    ]);
    const { x, y, width, height } = boxAround(this.#view.projection, squares, 0.75);
    // The die rises above its square.
    const rise = this.#view.projection.eye.cell * 0.3;
    return { x, y: y - rise, width, height: height + rise };
  }

  release(): void {
    for (const layer of this.#layers) layer.release();
  }

  /** The die stands taller than its square, and counts as a part of it. */
  squareUnder(point: Point, time: number): Position | undefined {
    const projection = this.#view?.projection;
    const die = nearestPose(this.#mode.tumble(time));
    const square = projection && (isOnDie(projection, die, point) ? die : projection.squareUnder(point));
    return square && isOn(this.#mode.board, square) ? square : undefined;
  }
}

export const boardPart: PartMaker<"board"> = (mode, player, words) => {
  const painter = new BoardPainter(mode, player.options);
  const surface = new Surface(painter, player);
  const squareOf = (event: MouseEvent): Position | undefined =>
    painter.squareUnder(surface.pointOf(event), player.step);
  const element = h(
    "div",
    {
      className: "board",
      tabIndex: 0,
      role: mode.tap ? "application" : "img",
      "aria-label": words.board(mode.board),
    },
    surface.canvas,
  );
  element.onclick = (event) => {
    const tapped = squareOf(event);
    if (!tapped) return;
    mode.tap?.(tapped, player);
    player.host.report({ tapped });
  };
  if (mode.drag) {
    const die = (): Position => mode.tumble(player.step).from;
    followDrag(element, {
      grabs: (event) => isSameSquare(squareOf(event) ?? { row: 0, column: 0 }, die()),
      move: (way, share) => mode.drag?.(way, share, player),
      swipe: (way) => mode.tap?.(beside(die(), way), player),
    });
  }
  if (shows(player.options, "graph")) followPointer(element, (event) => player.point(event && squareOf(event)));
  return { element, surface, leastWidth: (room) => Math.max(340, room * 0.45) };
};

/** Calls `point` with the mouse's position until it leaves, or with the last touch. */
export function followPointer(element: HTMLElement, point: (event?: PointerEvent) => void): void {
  element.onpointermove = point;
  element.onpointerdown = point;
  element.onpointerleave = ({ pointerType }) => pointerType === "touch" || point();
}
