import type { Position } from "../engine";
import { h } from "./dom";
import { drawFrame } from "./draw/frame";
import { Ground } from "./draw/ground";
import { drawNet } from "./draw/net";
import { type Look, Pen } from "./draw/pen";
import { type Board, isOn, placeOf, type Scene } from "./draw/scene";
import { CAMERA_CELL, leftGutter, squareUnder, TOP_GUTTER, type View, viewOf } from "./draw/view";

/** A canvas with as many pixels as the screen gives it. */
class Surface {
  readonly canvas = h("canvas", { width: 0, height: 0 });
  width = 0;
  height = 0;

  measure(): void {
    this.width = this.canvas.clientWidth;
    this.height = this.canvas.clientHeight;
  }

  /** A pen on the cleared canvas, unless it is hidden. */
  begin(look: Look): Pen | undefined {
    const { canvas, width, height } = this;
    const context = canvas.getContext("2d");
    if (!context || !width || !height) return;
    const [across, down] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
    if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
    context.setTransform(across / width, 0, 0, down / height, 0, 0);
    context.clearRect(0, 0, width, height);
    return new Pen(context, look);
  }
}

/** The board and the unfolded die, on screen. */
export class Stage {
  readonly #board = new Surface();
  readonly #net = new Surface();
  readonly #ground = new Ground();
  readonly #faces = h("div");
  readonly board = h("div", { className: "board", tabIndex: 0 }, this.#board.canvas);
  readonly side = h("div", { className: "side" }, Object.assign(this.#net.canvas, { role: "img" }), this.#faces);
  #drawn: { view: View; board: Board } | undefined;
  /** The pose on the unfolded die, which changes far less often than the board. */
  #unfolded = "";

  /** Gives the board the height that suits its maze, unless the player is given another. */
  shape(board: Board): void {
    const { rows, columns } = board;
    const fitting = `(100cqw - var(--beside) - ${leftGutter(board)}px) * ${rows / columns}`;
    const height = `clamp(${Math.min(rows, 6) * CAMERA_CELL}px, ${fitting}, ${Math.min(rows * 84, 520)}px)`;
    this.board.style.height = `calc(${height} + ${TOP_GUTTER + 2}px)`;
  }

  measure(): void {
    this.#board.measure();
    this.#net.measure();
    this.#unfolded = "";
  }

  draw(scene: Scene, look: Look): void {
    const { width, height } = this.#board;
    const pen = this.#board.begin(look);
    if (pen) {
      const view = viewOf(scene.board, width, height, scene.focus ?? placeOf(scene.die));
      drawFrame(pen, view, scene, this.#ground);
      this.#drawn = { view, board: scene.board };
    }
    const faces = look.words.faces(scene.net);
    if (this.#unfolded === faces.join()) return;
    this.#unfolded = faces.join();
    this.#faces.replaceChildren(...faces.flatMap((face) => [h("span", {}, face), " "]));
    this.#net.canvas.ariaLabel = this.#net.canvas.title = look.words.net;
    const netPen = this.#net.begin(look);
    if (netPen) drawNet(netPen, scene.net, this.#net.width);
  }

  squareUnder({ clientX, clientY }: MouseEvent): Position | undefined {
    if (!this.#drawn) return;
    // A slide may be scaled by a transform.
    const { x, y, width } = this.#board.canvas.getBoundingClientRect();
    const scale = this.#board.width / width;
    const square = squareUnder(this.#drawn.view, (clientX - x) * scale, (clientY - y) * scale);
    return isOn(this.#drawn.board, square) ? square : undefined;
  }
}
