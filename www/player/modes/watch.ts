import type { Ending, Pose } from "../../engine";
import type { Words } from "../../locales";
import {
  type Board,
  isSame,
  type Poses,
  poseAt,
  rollsOf,
  type Scene,
  squareAt,
  tumbleAt,
  wayBetween,
} from "../draw/scene";
import { transportBar, transportKey } from "../transport";
import type { Caption, Mode, Part, Remote, Setting } from "./mode";

/** How far back a sentence looks for an earlier visit. */
const MEMORY = 1200;

/** The solver's walk, or the one given as `path`. */
export class Watch implements Mode {
  readonly length: number;
  readonly pace = 650;
  readonly #board: Board;
  readonly #remote: Remote;
  readonly #ending: Ending;
  readonly #poses: Poses;
  readonly #reached: Uint8Array;

  constructor({ puzzle, board, remote }: Setting) {
    const { path, search, order } = remote.options;
    this.#board = board;
    this.#remote = remote;
    this.#ending = puzzle.follow(path) ?? puzzle.solve(search, order);
    this.#poses = puzzle.poses();
    this.#reached = puzzle.reached();
    this.length = rollsOf(this.#poses);
  }

  pose(step: number): Pose {
    return poseAt(this.#poses, step);
  }

  scene(time: number): Scene {
    const [poses, ending, { trail }] = [this.#poses, this.#ending, this.#remote.options];
    const die = tumbleAt(poses, time);
    return {
      board: this.#board,
      die,
      net: this.pose(die.progress > 0.9 ? Math.ceil(time) : Math.floor(time)),
      trail: trail === "none" ? undefined : { poses, time, showsAhead: trail === "full" },
      reached: ending.kind === "impasse" && trail !== "none" ? this.#reached : undefined,
      marks: ending.kind === "refused" && time === this.length ? [{ kind: "refused", at: ending.refusal.to }] : [],
    };
  }

  caption(step: number, words: Words): Caption {
    const [ending, board] = [this.#ending, this.#board];
    if (ending.kind === "impasse" && this.#remote.options.trail !== "none") {
      return [words.unsolvable, words.impasse(board.start.top, squareAt(board, board.start))[ending.impasse]];
    }
    const said: Caption = step ? this.#because(step, words) : [words.start, words.stands(board.start)];
    if (step < this.length) return [...said, ...this.#revisit(step, words)];
    if (ending.kind === "refused")
      return [words.illegalRoll(ending.refusal.obstacle === "off-start" ? 0 : step + 1), words.refusal(ending.refusal)];
    return ending.kind === "impasse" ? said : [...said, words.ends[ending.kind]];
  }

  longest(words: Words): Caption[] {
    const corner = { row: this.#board.rows, column: this.#board.columns };
    const roll: Caption = [
      words.roll(this.length),
      words.because(6, corner, -1, "down"),
      words.again(this.length, false),
      "……",
    ];
    return [this.caption(0, words), this.caption(this.length, words), ...(this.length ? [roll] : [])];
  }

  parts(words: Words): Part[] {
    return [transportBar(this.#remote, words)];
  }

  key({ key }: KeyboardEvent): boolean {
    return transportKey(this.#remote, key);
  }

  #because(step: number, words: Words): Caption {
    const [from, to] = [this.pose(step - 1), this.pose(step)];
    return [words.roll(step), words.because(from.top, to, squareAt(this.#board, to), wayBetween(from, to) ?? "up")];
  }

  #revisit(step: number, words: Words): string[] {
    const now = this.pose(step);
    for (let roll = step - 1; roll > Math.max(0, step - MEMORY); roll--) {
      const then = this.pose(roll);
      if (isSame(then, now)) return [words.again(roll, then.top === now.top && then.front === now.front)];
    }
    return [];
  }
}
