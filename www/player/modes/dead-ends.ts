import type { Board, Ending } from "../../engine";
import { beside, isOutOfReach, isSameState, pickPoses, squareAt, topsAt, WAYS, wayBetween } from "../../engine/grid";
import type { Options } from "../../figure/options";
import type { Words } from "../../locales";
import { lightsAt, rolledAt, type Scene, TIPPING } from "../draw/scene";
import type { Caption, Explored } from "./mode";
import { Watch } from "./watch";

type Impasse = Extract<Ending, { kind: "impasse" }>;

/** A maze without a solution: the caption says why from the start, while the die rolls into its dead ends and back. */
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
    const rolled = depth + (isBack ? step - 1 - rolledAt(time) : rolledAt(time) - step);
    const lights = lightsAt(plain.die, time, this.#isBack(step + 1) ? undefined : this.following(time));
    return {
      ...plain,
      trail: { poses: pickPoses(this.poses, path), rolled },
      lights: isBack && time % 1 < TIPPING ? [] : lights,
    };
  }

  override explored(step: number): Explored {
    const path = this.#path(step);
    return { ...super.explored(step), walk: pickPoses(this.poses, path), depth: path.length - 1 };
  }

  override caption(step: number, words: Words, options: Options): Caption {
    const { board } = this;
    const { reach } = this.#impasse;
    const pose = this.pose(step);
    // Without a trail, a figure at its start is a puzzle, and gives nothing away.
    if (options.trail === "none" && !step) return super.caption(step, words, options);
    const verdict = this.brief(step, words);
    if (this.#isBack(step + 1)) return [...verdict, pose.legal ? words.leadsNowhere(pose) : words.deadEnd(pose)];
    if (step < this.length)
      return [
        ...verdict,
        words.tries(wayBetween(pose, this.pose(step + 1)) ?? "up", this.pose(step + 1)),
        words.fits(pose.top, squareAt(board, this.pose(step + 1))),
      ];
    const isAnyGrey = options.trail !== "none" && reach.some((_, index) => isOutOfReach(board, reach, index));
    return isAnyGrey ? [...verdict, words.greyed] : verdict;
  }

  override brief(_: number, words: Words): Caption {
    const { impasse, reach } = this.#impasse;
    const start = this.pose(0);
    const tops = new Set(WAYS.flatMap((way) => topsAt(this.board, reach, beside(start, way))));
    return [words.unsolvable, words.impasse(start.top, squareAt(this.board, start), [...tops].sort())[impasse]];
  }

  override longest(words: Words, options: Options): Caption[] {
    const corner = { ...this.pose(0), row: this.board.rows, column: this.board.columns };
    return [
      ...super.longest(words, options),
      [...this.brief(0, words), this.length ? `${words.deadEnd(corner)}…` : ""],
    ];
  }

  #path(step: number): number[] {
    return this.#paths[step] ?? [];
  }

  /** Whether a step takes an earlier roll back. */
  #isBack(step: number): boolean {
    return step <= this.length && this.#path(step).at(-1) !== step;
  }
}
