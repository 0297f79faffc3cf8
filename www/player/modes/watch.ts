import type { Board, EndedWalk, Ending } from "../../engine";
import { isSameSquare, isSameState, squareAt } from "../../engine/grid";
import type { Options } from "../../figure/options";
import type { Words } from "../../locales";
import { lightsAt, rolledAt, type Scene, TIPPING } from "../draw/scene";
import { pressTransport } from "./keys";
import type { Caption, MazeMode, Mode, Parts } from "./mode";
import { mazeParts } from "./parts";
import { WalkMode } from "./walk";

/** How far back a sentence looks for an earlier visit. */
const LOOK_BACK = 1200;

/** The solver's walk, or the one given as `path`. */
export class Watch extends WalkMode implements MazeMode {
  readonly stepTime = 760;
  readonly endsHome: boolean;
  readonly playsItself: boolean = true;
  readonly parts: Parts = { ...mazeParts(this), bar: { plays: true } };
  readonly press: Mode["press"] = pressTransport;
  readonly #ending: Ending;

  constructor(board: Board, { poses, ending }: EndedWalk) {
    super(board, poses);
    this.#ending = ending;
    this.endsHome = ["unique", "several", "home"].includes(ending.kind);
  }

  scene(time: number, effect: number, { trail }: Options): Scene {
    const ending = this.#ending;
    const die = this.tumble(time);
    const isOver = time === this.length;
    const plain: Scene = {
      board: this.board,
      die,
      marks: ending.kind === "refused" && isOver ? [{ kind: "refused", at: ending.refusal.to }] : [],
      finale: this.endsHome && time >= this.length - 1 + TIPPING ? (isOver ? effect : 0) : undefined,
    };
    if (trail === "none") return plain;
    return {
      ...plain,
      lights: lightsAt(die, time, this.following(time)),
      trail: { poses: this.poses, rolled: rolledAt(time), showsAhead: trail === "full", isWhole: isOver },
    };
  }

  caption(step: number, words: Words, { trail }: Options): Caption {
    const ending = this.#ending;
    const pose = this.pose(step);
    const lead = step ? words.roll(step) : words.start;
    const repeated = this.earlierVisits(step).find((roll) => isSameState(this.pose(roll), pose));
    const repeats = repeated ? [words.liesTheSame(repeated)] : [];
    if (step < this.length) return [lead, words.mayRoll(pose), ...repeats, ...this.nextRoll(step, words, trail)];
    if (ending.kind === "refused") {
      const { refusal } = ending;
      return [words.illegalRoll(refusal.obstacle === "off-start" ? 0 : step + 1), words.refusal(refusal)];
    }
    return [lead, words.stands(pose), ...(ending.kind === "impasse" ? [] : [words.ends[ending.kind]])];
  }

  brief(step: number, words: Words, _: Options): Caption {
    const { direction = "up" } = this.detail(step + 1);
    const onto = squareAt(this.board, this.pose(step + 1));
    return [step ? words.roll(step) : words.start, words.rolls(this.pose(step).top, direction, onto)];
  }

  longest(words: Words, options: Options): Caption[] {
    const corner = { ...this.pose(0), row: this.board.rows, column: this.board.columns };
    const repeats = ["unique", "several", "impasse"].includes(this.#ending.kind) ? "" : words.liesTheSame(this.length);
    return [
      [words.roll(this.length), words.mayRoll(corner), repeats, words.goes("right"), "…"],
      this.caption(this.length, words, options),
    ];
  }

  /** The rolls before this one that entered its square, the latest first. */
  protected earlierVisits(roll: number): number[] {
    const earlier = Array.from({ length: Math.min(roll - 1, LOOK_BACK) }, (_, back) => roll - 1 - back);
    return earlier.filter((other) => isSameSquare(this.pose(other), this.pose(roll)));
  }

  /** Where the die goes from a step, unless the figure is to give nothing away. */
  protected nextRoll(step: number, words: Words, trail: Options["trail"]): string[] {
    const { direction } = this.detail(step + 1);
    return direction && trail !== "none" ? [words.goes(direction)] : [];
  }
}
