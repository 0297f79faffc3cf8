import { type Board, findWalk, followPath, positionsIn } from "../../engine";
import { beside, isSameSquare, isSameState, squareAt, topsAt, WAYS, wayBetween } from "../../engine/grid";
import type { Options } from "../../figure/options";
import type { Words } from "../../locales";
import { lightsAt, type Scene, TIPPING } from "../draw/scene";
import { pressTransport } from "./keys";
import type { Caption, Controls, Key, MazeMode, Parts } from "./mode";
import { mazeParts } from "./parts";
import { WalkMode } from "./walk";

/** How far back a sentence looks for an earlier visit. */
const LOOK_BACK = 1200;

/** The solver's walk, or the one given as `path`. */
export class Watch extends WalkMode implements MazeMode {
  readonly stepTime = 760;
  readonly endsHome: boolean;
  readonly playsItself: boolean = true;
  readonly parts: Parts = { ...mazeParts(this), transport: true };

  constructor(board: Board, { path, search, order }: Options) {
    super(board, positionsIn(path).length ? followPath(board.numbers, path) : findWalk(board.numbers, search, order));
    this.endsHome = ["unique", "several", "home"].includes(this.walk.ending.kind);
  }

  scene(time: number, effect: number, { trail }: Options): Scene {
    const { poses, ending } = this.walk;
    const die = this.tumble(time);
    const isOver = time === this.length;
    const plain: Scene = {
      board: this.board,
      die,
      marks: ending.kind === "refused" && isOver ? [{ kind: "refused", at: ending.refusal.to }] : [],
      finale: this.endsHome && time >= this.length - 1 + TIPPING ? (isOver ? effect : 0) : undefined,
    };
    if (trail === "none") return plain;
    if (ending.kind === "impasse") return { ...plain, reach: ending.reach };
    return {
      ...plain,
      lights: lightsAt(die, time),
      trail: { poses, time, showsAhead: trail === "full", isWhole: isOver },
    };
  }

  caption(step: number, words: Words, { trail }: Options): Caption {
    const { ending } = this.walk;
    const pose = this.pose(step);
    if (ending.kind === "impasse" && trail !== "none") {
      const tops = new Set(WAYS.flatMap((way) => topsAt(this.board, ending.reach, beside(pose, way))));
      return [words.unsolvable, words.impasse(pose.top, squareAt(this.board, pose), [...tops].sort())[ending.impasse]];
    }
    const said: Caption = step
      ? [words.roll(step), ...this.#matched(step, words), words.nowOnTop(pose.top)]
      : [words.start, words.stands(pose)];
    if (step < this.length) return trail === "none" ? said : [...said, this.#next(step, words)];
    if (ending.kind === "refused") {
      const { refusal } = ending;
      return [words.illegalRoll(refusal.obstacle === "off-start" ? 0 : step + 1), words.refusal(refusal)];
    }
    return ending.kind === "impasse" ? said : [...said, words.ends[ending.kind]];
  }

  longest(words: Words, options: Options): Caption[] {
    const corner = { row: this.board.rows, column: this.board.columns };
    const mayRepeat = !["unique", "several"].includes(this.walk.ending.kind);
    const roll: Caption = [
      words.roll(this.length),
      words.matched(corner, -1, this.length),
      mayRepeat ? words.liesTheSame : "…",
      words.nowOnTop(6),
      words.next(-1, "right"),
    ];
    return [this.caption(0, words, options), this.caption(this.length, words, options), ...(this.length ? [roll] : [])];
  }

  press(key: Key, controls: Controls): boolean {
    return pressTransport(key, controls);
  }

  /** The rolls before this one that entered its square, the latest first. */
  protected earlierVisits(roll: number): number[] {
    const earlier = Array.from({ length: Math.min(roll - 1, LOOK_BACK) }, (_, back) => roll - 1 - back);
    return earlier.filter((other) => isSameSquare(this.pose(other), this.pose(roll)));
  }

  #matched(step: number, words: Words): string[] {
    const now = this.pose(step);
    const shows = squareAt(this.board, now);
    const visits = this.earlierVisits(step);
    const repeated = visits.find((roll) => isSameState(this.pose(roll), now));
    return repeated ? [words.matched(now, shows, repeated), words.liesTheSame] : [words.matched(now, shows, visits[0])];
  }

  #next(step: number, words: Words): string {
    const next = this.pose(step + 1);
    return words.next(squareAt(this.board, next), wayBetween(this.pose(step), next) ?? "up");
  }
}
