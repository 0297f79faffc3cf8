import type { Board, Ending } from "../../engine";
import { beside, isOutOfReach, isSameState, pickPoses, squareAt, topsAt, WAYS } from "../../engine/grid";
import type { Options } from "../../figure/options";
import type { Words } from "../../locales";
import { lightsAt, type Scene, TIPPING } from "../draw/scene";
import type { Caption, Explored } from "./mode";
import { Watch } from "./watch";

type Impasse = Extract<Ending, { kind: "impasse" }>;

/** A maze without a solution: the die rolls into its dead ends and back, and then comes the verdict. */
export class DeadEnds extends Watch {
  readonly #impasse: Impasse;
  /** For each step, the steps that lead from the start to where the die stands, without the dead ends. */
  readonly #paths = [[0]];

  constructor(board: Board, impasse: Impasse) {
    super(board, { poses: impasse.tour, ending: impasse });
    this.#impasse = impasse;
    for (let step = 1; step <= this.length; step++) {
      const path = this.#path(step - 1);
      const isBack = isSameState(this.pose(step), this.pose(path.at(-2) ?? 0));
      this.#paths.push(isBack ? path.slice(0, -1) : [...path, step]);
    }
  }

  override scene(time: number, _: number, { trail }: Options): Scene {
    const plain = { board: this.board, die: this.tumble(time) };
    if (trail === "none") return plain;
    if (time === this.length) return { ...plain, reach: this.#impasse.reach };
    const step = Math.ceil(time);
    // The ribbon grows with a roll onward, and shrinks with a roll back.
    const isBack = this.#isBack(step) && time < step;
    const path = this.#path(isBack ? step - 1 : step);
    const depth = path.length - 1;
    const along = isBack ? depth - 1 + Math.max(0, TIPPING - (time % 1)) : depth - step + time;
    const lights = lightsAt(plain.die, time, this.#isBack(step + 1) ? undefined : this.following(time));
    return {
      ...plain,
      trail: { poses: pickPoses(this.poses, path), time: along },
      lights: isBack && time % 1 < TIPPING ? [] : lights,
    };
  }

  override explored(step: number): Explored {
    const path = this.#path(step);
    return { ...super.explored(step), walk: pickPoses(this.poses, path), depth: path.length - 1 };
  }

  override caption(step: number, words: Words, options: Options): Caption {
    const { board } = this;
    const { impasse, reach } = this.#impasse;
    const pose = this.pose(step);
    const lead = step ? words.step(step) : words.start;
    if (this.#isBack(step + 1))
      return [lead, pose.legal ? words.leadsNowhere(pose) : words.deadEnd(pose), words.goesBack];
    if (step < this.length) return [lead, words.mayRoll(pose), ...this.nextRoll(step, words, options.trail)];
    if (options.trail === "none" && !step) return super.caption(step, words, options);
    const tops = new Set(WAYS.flatMap((way) => topsAt(board, reach, beside(pose, way))));
    const isAnyGrey = options.trail !== "none" && reach.some((_, index) => isOutOfReach(board, reach, index));
    const why = words.impasse(pose.top, squareAt(board, pose), [...tops].sort())[impasse];
    return [words.unsolvable, why, ...(isAnyGrey ? [words.greyed] : [])];
  }

  #path(step: number): number[] {
    return this.#paths[step] ?? [];
  }

  /** Whether a step takes an earlier roll back. */
  #isBack(step: number): boolean {
    return step <= this.length && this.#path(step).at(-1) !== step;
  }
}
