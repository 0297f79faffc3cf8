import { type Board, type Direction, followPath, type Poses, rightFace, rollDie, rollsBetween } from "../../engine";
import { type Pose, poseAt, WAYS } from "../../engine/grid";
import { type Options, shows, type WrittenOptions } from "../../figure/options";
import type { Words } from "../../locales";
import { stepOnceLanded, type Tumble, tumbleAt } from "../draw/scene";
import type { StepDetail } from "../types.js";
import { ARROW_KEYS, pressUndo } from "./keys";
import {
  type Caption,
  type Controls,
  type DieMode,
  detailOf,
  type Key,
  type Orientation,
  type Pad,
  type Parts,
} from "./mode";
import { Undoing } from "./undoing";

/** The die that `die` names, if there is one. */
export function namedDie({ die }: Options): Orientation | undefined {
  const [top = 0, front = 0] = die.split(" ").map(Number);
  return rightFace(top, front) ? { top, front } : undefined;
}

/** The die alone. It plays `rolls`, and the reader's own rolls go on from the present step. */
export class DieAlone implements DieMode {
  readonly stepTime = 900;
  readonly endsHome = false;
  readonly playsItself = true;
  readonly parts: Parts;
  readonly stepAt = stepOnceLanded;
  readonly #undoing = new Undoing(() => {
    const [first, rolls] = [this.#first, this.#rolls];
    return () => {
      this.#first = first;
      this.#setRolls(rolls);
    };
  });
  #first: Orientation;
  #rolls = "";
  #poses: Poses = new Uint16Array();
  #mirrored: Poses = new Uint16Array();

  constructor(board: Board | undefined, options: Options) {
    this.#first = namedDie(options) ?? (board ? poseAt(followPath(board.numbers, "").poses, 0) : { top: 5, front: 1 });
    this.#setRolls(options.rolls);
    const pad: Pad = {
      roll: (way, controls) => this.roll(way, controls),
      label: (way, _, words) => words.rollWay(way),
      undoing: this.#undoing,
    };
    const bar = { pad, plays: Boolean(options.rolls) };
    this.parts = { dice: this, mirror: true, bar, net: this, caption: this, table: this, neighbours: this };
  }

  get length(): number {
    return this.#rolls.length;
  }

  pose(step: number): Pose {
    return poseAt(this.#poses, step);
  }

  played(): WrittenOptions {
    return this.length ? { die: `${this.#first.top} ${this.#first.front}`, rolls: this.#rolls } : {};
  }

  way(step: number): Direction | undefined {
    return WAYS.find((way) => way[0] === this.#rolls[step - 1]);
  }

  tumble(time: number, isMirrored = false): Tumble {
    return tumbleAt(isMirrored ? this.#mirrored : this.#poses, time);
  }

  detail(step: number): StepDetail {
    return detailOf(step, this.pose(step), this.way(step));
  }

  caption(step: number, words: Words, options: Options): Caption {
    return this.#describe(step, this.way(step), words, options);
  }

  brief(step: number, words: Words): Caption {
    return [words.hasOnRight(this.pose(step))];
  }

  longest(words: Words, options: Options): Caption[] {
    return [[...this.#describe(0, "right", words, options), "…"]];
  }

  press(key: Key, controls: Controls): boolean {
    const way = ARROW_KEYS[key.key];
    if (way) this.roll(way, controls);
    else if (key.key === " ") controls.toggle();
    else return pressUndo(key, controls, this.#undoing);
    return true;
  }

  roll(way: Direction, controls: Controls): void {
    this.#rollOn(way.charAt(0), controls);
  }

  /** The same rolls would turn the mirror image elsewhere, so with one both start afresh from that orientation. */
  turnTo({ top, front }: Orientation, controls: Controls, hasMirror: boolean): void {
    if (hasMirror) {
      this.#first = { top, front };
      this.#setRolls("");
      controls.jump(0);
      return;
    }
    const now = this.pose(controls.step);
    this.#rollOn(rollsBetween(now.top, now.front, top, front) ?? "", controls);
  }

  #rollOn(letters: string, controls: Controls): void {
    const { step } = controls;
    if (!letters) return;
    this.#setRolls(this.#rolls.slice(0, step) + letters);
    controls.rollTo(this.length, step);
  }

  #setRolls(rolls: string): void {
    const { top, front } = this.#first;
    this.#rolls = rolls;
    this.#poses = rollDie(top, front, rolls, false);
    this.#mirrored = rollDie(top, front, rolls, true);
  }

  #describe(step: number, way: Direction | undefined, words: Words, options: Options): Caption {
    const pose = this.pose(step);
    const topAfter = (letter: string): number => poseAt(rollDie(pose.top, pose.front, letter, false), 1).top;
    return [
      words.hasOnRight(pose),
      ...(way ? [words.rolled(way)] : []),
      shows(options, "mirror")
        ? words.mirrored(poseAt(this.#mirrored, step))
        : words.bringsUp(topAfter("l"), topAfter("r")),
    ];
  }
}
