import { type Board, type Direction, followPath, type Poses, rightFace, rollDie, rollsBetween } from "../../engine";
import { type Faces, type Pose, poseAt, WAYS } from "../../engine/grid";
import { type Options, shows, type WrittenOptions } from "../../figure/options";
import type { Words } from "../../locales";
import { type Tumble, tumbleAt } from "../draw/scene";
import type { StepDetail } from "../types.js";
import { ARROW_KEYS, type Caption, detailOf, type Key, type Mode, pressUndo, type Remote } from "./mode";

type Orientation = Pick<Faces, "top" | "front">;

/** The die that `die` names, if there is one. */
export function namedDie({ die }: Options): Orientation | undefined {
  const [top = 0, front = 0] = die.split(" ").map(Number);
  return rightFace(top, front) ? { top, front } : undefined;
}

/** The die alone. It plays `rolls`, and the reader's own rolls go on from the present step. */
export class DieAlone implements Mode {
  readonly stepTime = 900;
  readonly endsHome = false;
  readonly playsItself = true;
  readonly #first: Orientation;
  #rolls = "";
  #poses: Poses = new Uint16Array();
  #mirrored: Poses = new Uint16Array();

  constructor(board: Board | undefined, options: Options) {
    this.#first = namedDie(options) ?? (board ? poseAt(followPath(board.numbers, "").poses, 0) : { top: 5, front: 1 });
    this.#setRolls(options.rolls);
  }

  get length(): number {
    return this.#rolls.length;
  }

  pose(step: number): Pose {
    return poseAt(this.#poses, step);
  }

  played(): WrittenOptions {
    return { rolls: this.#rolls };
  }

  /** The direction of the roll that ends at `step`. */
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

  longest(words: Words, options: Options): Caption[] {
    return [[...this.#describe(0, "right", words, options), "…"]];
  }

  press(key: Key, remote: Remote): boolean {
    const way = ARROW_KEYS[key.key];
    if (way) this.roll(way, remote);
    else if (key.key === " ") remote.toggle();
    else return pressUndo(key, remote);
    return true;
  }

  roll(way: Direction, remote: Remote): void {
    this.#rollOn(way.charAt(0), remote);
  }

  turnTo({ top, front }: Orientation, remote: Remote): void {
    const now = this.pose(remote.step);
    this.#rollOn(rollsBetween(now.top, now.front, top, front) ?? "", remote);
  }

  #rollOn(letters: string, remote: Remote): void {
    const { step } = remote;
    if (!letters) return;
    this.#setRolls(this.#rolls.slice(0, step) + letters);
    remote.rollTo(this.length, step);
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
