import type { Direction, Hint, Pose, Position, Puzzle, Refusal } from "../../engine";
import type { Words } from "../../locales";
import { iconButton, label, setEnabled } from "../buttons";
import { h } from "../dom";
import {
  type Board,
  beside,
  isSame,
  type Mark,
  type Poses,
  poseAt,
  rollsOf,
  type Scene,
  squareAt,
  tumbleAt,
  wayBetween,
} from "../draw/scene";
import type { Caption, Mode, Part, Remote, Setting } from "./mode";

export const ARROW_KEYS: Record<string, Direction> = {
  ArrowLeft: "left",
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowRight: "right",
};

/** The answer to the reader's last action, which holds until the step changes. */
interface Reply {
  step: number;
  refusal?: Refusal;
  hint?: Hint | null;
}

/** The reader's own rolls. Undo and redo move along them. */
export class Play implements Mode {
  readonly pace = 260;
  readonly #puzzle: Puzzle;
  readonly #board: Board;
  readonly #remote: Remote;
  #poses: Poses;
  #isWon: boolean;
  #reply: Reply | undefined;
  #shortest: number | undefined;

  constructor({ puzzle, board, remote }: Setting) {
    this.#puzzle = puzzle;
    this.#board = board;
    this.#remote = remote;
    this.#isWon = puzzle.follow(remote.options.path)?.kind === "home";
    this.#poses = puzzle.poses();
  }

  get length(): number {
    return rollsOf(this.#poses);
  }

  pose(step: number): Pose {
    return poseAt(this.#poses, step);
  }

  scene(time: number, effect: number): Scene {
    const { step, options } = this.#remote;
    const { refusal, hint } = this.#replyAt(step) ?? {};
    const marks: Mark[] = this.#puzzle.choices(step).map((at) => ({ kind: "open", at }));
    let die = tumbleAt(this.#poses, time);
    if (hint && !hint.undo) marks.push({ kind: "hint", at: hint.to });
    if (refusal) marks.push({ kind: "refused", at: refusal.to });
    if (refusal && time === step && wayBetween(refusal.from, refusal.to)) {
      die = { ...die, to: refusal.to, progress: 0.13 * Math.sin(effect * Math.PI) };
    }
    return {
      board: this.#board,
      die,
      net: this.pose(Math.round(time)),
      trail: options.trail === "none" ? undefined : { poses: this.#poses, time, showsAhead: false },
      marks,
      confetti: this.#isHome(time) ? effect % 1 : 0,
    };
  }

  caption(step: number, words: Words): Caption {
    const { refusal, hint } = this.#replyAt(step) ?? {};
    if (this.#isHome(step)) {
      this.#shortest ??= this.#puzzle.hint(0)?.rolls ?? step;
      return [words.won, words.score(step, this.#shortest)];
    }
    if (refusal) return [words.illegal, words.refusal(refusal)];
    if (hint !== undefined) return [words.hint, hint ? words.advice(hint.undo, hint.way, hint.rolls) : words.hopeless];
    const pose = this.pose(step);
    const open = words.open(this.#puzzle.choices(step).flatMap((to) => wayBetween(pose, to) ?? []));
    return step ? [words.roll(step), words.stands(pose), open] : [words.yourTurn, words.howToPlay, open];
  }

  longest(words: Words): Caption[] {
    const open = words.open(Object.values(ARROW_KEYS));
    return [
      [words.yourTurn, words.howToPlay, open],
      [words.roll(999), words.stands(this.#board.start), open],
    ];
  }

  parts(words: Words): Part[] {
    const remote = this.#remote;
    const arrows = Object.values(ARROW_KEYS).map((way) => ({
      way,
      button: iconButton(way, "", () => this.#roll(way)),
    }));
    const undo = iconButton("undo", words.bar.undo, () => remote.glide(remote.step - 1));
    const redo = iconButton("redo", words.bar.redo, () => remote.glide(remote.step + 1));
    const restart = iconButton("first", words.bar.restart, () => remote.jump(0));
    const hint = h("button", { onclick: () => this.#hint() }, words.bar.hint);
    const pad = h("div", { className: "group" }, ...arrows.map(({ button }) => button));
    const update = (): void => {
      for (const { way, button } of arrows) {
        const to = beside(this.pose(remote.step), way);
        label(button, words.rollTo(way, to, squareAt(this.#board, to)));
      }
      setEnabled([undo, restart], remote.step > 0);
      setEnabled([redo], remote.step < this.length);
      setEnabled([hint], !this.#isHome(remote.step));
    };
    return [
      {
        element: h("div", { className: "bar" }, pad, h("div", { className: "group" }, restart, undo, redo, hint)),
        update,
      },
    ];
  }

  key({ key, shiftKey }: KeyboardEvent): boolean {
    const remote = this.#remote;
    const way = ARROW_KEYS[key];
    if (way) this.#roll(way);
    else if (/^(z|u|backspace)$/i.test(key)) remote.glide(remote.step + (shiftKey ? 1 : -1));
    else if (/^y$/i.test(key)) remote.glide(remote.step + 1);
    else if (/^h$/i.test(key)) this.#hint();
    else if (key === "Home") remote.jump(0);
    else if (key === "End") remote.jump(this.length);
    else return false;
    return true;
  }

  tap(to: Position): void {
    const remote = this.#remote;
    const { step } = remote;
    if (isSame(to, this.pose(step)) || this.#isHome(step)) return;
    const ending = this.#puzzle.roll(step, to.row, to.column);
    if (ending.kind === "refused") {
      this.#reply = { step, refusal: ending.refusal };
      remote.show(280);
      return;
    }
    this.#poses = this.#puzzle.poses();
    this.#isWon = ending.kind === "home";
    remote.cutAfter(step);
    remote.glide(step + 1);
    if (this.#isWon) {
      remote.show(1400);
      remote.announceEnd();
    }
  }

  #roll(way: Direction): void {
    this.tap(beside(this.pose(this.#remote.step), way));
  }

  #hint(): void {
    const { step } = this.#remote;
    this.#reply = { step, hint: this.#puzzle.hint(step) };
    this.#remote.show();
  }

  #replyAt(step: number): Reply | undefined {
    if (this.#reply?.step !== step) this.#reply = undefined;
    return this.#reply;
  }

  #isHome(time: number): boolean {
    return this.#isWon && time === this.length;
  }
}
