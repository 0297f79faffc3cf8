import { type Board, type Direction, followPath, type Hint, hint, type Position, type Refusal } from "../../engine";
import { at, beside, isOn, isSameSquare, legalWays, pathOf, squareAt, WAYS, wayBetween } from "../../engine/grid";
import type { Options, WrittenOptions } from "../../figure/options";
import type { Words } from "../../locales";
import { lightsAt, type Mark, rolledAt, type Scene, type Tumble } from "../draw/scene";
import { ARROW_KEYS, pressUndo } from "./keys";
import type { Caption, Controls, Key, MazeMode, Parts } from "./mode";
import { mazeParts } from "./parts";
import { Undoing } from "./undoing";
import { WalkMode } from "./walk";

/** Feedback on the reader's last action, which is shown until the step changes. */
interface Reply {
  refusal?: Refusal;
  hint?: Hint | null;
  /** The die on this step is dragged towards a square. */
  drag?: { step: number; to: Position; progress: number } | undefined;
}

/** In milliseconds: a refused die leans towards the square, and falls back. */
const WOBBLE = 280;
/** How much of a roll a dragged die makes before it is let go. */
const LEAN = 0.3;
/** Towards the board's edge it leans no further than this, or the canvas would cut it off. */
const LEAN_AT_EDGE = 0.06;

/** The reader's own rolls. Undo and redo move along them. */
export class Play extends WalkMode implements MazeMode {
  readonly stepTime = 300;
  readonly playsItself = false;
  readonly #undoing = new Undoing(() => {
    const { poses } = this;
    return () => {
      this.poses = poses;
    };
  });
  readonly parts: Parts = {
    ...mazeParts(this),
    bar: {
      pad: {
        roll: (way, controls) => this.#roll(way, controls),
        label: (way, step, words) => {
          const to = beside(this.pose(step), way);
          return words.rollTo(way, to, squareAt(this.board, to));
        },
        undoing: this.#undoing,
        hint: { isOffered: (step) => !this.isHome(step), ask: (controls) => this.#askForHint(controls) },
      },
    },
  };
  #reply: Reply = {};
  #shortest: number | undefined;

  constructor(board: Board, { path }: Options) {
    super(board, followPath(board.numbers, path).poses);
  }

  get endsHome(): boolean {
    return this.length > 0 && isSameSquare(this.pose(this.length), this.board.start);
  }

  played(): WrittenOptions {
    return this.length ? { path: pathOf(this.poses) } : {};
  }

  isHome(time: number): boolean {
    return this.endsHome && time === this.length;
  }

  override tumble(time: number): Tumble {
    const die = super.tumble(time);
    const { drag } = this.#reply;
    // A die that is let go rolls on from where it leans.
    return drag?.step === Math.floor(time) && die.progress < drag.progress
      ? this.#leaning(die, drag.to, drag.progress)
      : die;
  }

  scene(time: number, effect: number, { trail }: Options): Scene {
    const { refusal, hint } = time % 1 ? ({} as Reply) : this.#reply;
    const die = this.tumble(time);
    const marks: Mark[] = [];
    if (hint && !hint.undo) marks.push({ kind: "taken", at: hint.to });
    if (refusal) marks.push({ kind: "refused", at: refusal.to });
    const wobbles = refusal && effect < 1 && wayBetween(refusal.from, refusal.to);
    return {
      board: this.board,
      die: wobbles ? this.#leaning(die, refusal.to, 0.13 * Math.sin(effect * Math.PI)) : die,
      trail: trail === "none" ? undefined : { poses: this.poses, rolled: rolledAt(time) },
      lights: lightsAt(super.tumble(time), time),
      marks,
      finale: this.isHome(time) ? effect : undefined,
    };
  }

  caption(step: number, words: Words): Caption {
    const { refusal, hint: advice } = this.#reply;
    if (this.isHome(step)) {
      this.#shortest ??= hint(this.board.numbers, "")?.rolls ?? step;
      return [words.won, words.score(step, this.#shortest)];
    }
    if (refusal) return [words.illegal, words.refusal(refusal)];
    if (advice) return [words.hint, words.advice(advice.undo, advice.way, advice.rolls)];
    if (advice === null) return [words.hint, words.hopeless];
    const pose = this.pose(step);
    const open = words.open(legalWays(pose));
    return step ? [words.roll(step), words.stands(pose), open] : [words.yourTurn, words.howToPlay, open];
  }

  longest(words: Words): Caption[] {
    return [
      [words.yourTurn, words.howToPlay, words.open(WAYS)],
      [words.roll(999), words.stands(this.pose(0)), words.open(WAYS)],
    ];
  }

  press(key: Key, controls: Controls): boolean {
    const way = ARROW_KEYS[key.key];
    if (way) this.#roll(way, controls);
    else if (/^h$/i.test(key.key)) this.#askForHint(controls);
    else return pressUndo(key, controls, this.#undoing);
    return true;
  }

  leaveStep(): void {
    this.#reply = {};
  }

  #leaning({ from }: Tumble, towards: Position, lean: number): Tumble {
    const progress = isOn(this.board, towards) ? lean : Math.min(lean, LEAN_AT_EDGE);
    return { from, to: { ...from, ...towards }, progress };
  }

  #roll(way: Direction, controls: Controls): void {
    this.tap(beside(this.pose(controls.step), way), controls);
  }

  drag(way: Direction, share: number, controls: Controls): void {
    const { step } = controls;
    if (this.isHome(step)) return;
    this.#reply = { drag: { step, to: beside(this.pose(step), way), progress: share * LEAN } };
    controls.startEffect();
  }

  /** A legal roll replaces whatever came after the present step. */
  tap(to: Position, controls: Controls): void {
    const { step } = controls;
    if (isSameSquare(to, this.pose(step)) || this.isHome(step)) return;
    const walk = followPath(this.board.numbers, pathOf(this.poses, step) + at(to));
    if (walk.ending.kind === "refused") {
      this.#reply = { refusal: walk.ending.refusal };
      controls.startEffect(WOBBLE);
      return;
    }
    this.poses = walk.poses;
    const { drag } = this.#reply;
    controls.rollTo(step + 1, step);
    this.#reply = { drag };
    if (this.endsHome) controls.announceEnd();
  }

  #askForHint(controls: Controls): void {
    const { step } = controls;
    if (this.isHome(step)) return;
    this.#reply = { hint: hint(this.board.numbers, pathOf(this.poses, step)) };
    controls.startEffect();
  }
}
