import { type Lesson, type Moment, type Pose, Replay } from "../../engine";
import type { Words } from "../../locales";
import { type Board, type Mark, type Poses, rollsOf, type Scene, squareAt, tipAt } from "../draw/scene";
import { transportBar, transportKey } from "../transport";
import type { Caption, Mode, Part, Remote, Setting } from "./mode";
import { searchSettings, searchTally } from "./search-parts";

const MARKS = { taken: "taken", home: "taken", seen: "seen", illegal: "refused" } as const;

/** The search itself, one attempted roll at a time. */
export class Search implements Mode {
  readonly length: number;
  readonly pace = 600;
  readonly #board: Board;
  readonly #remote: Remote;
  readonly #replay: Replay;
  readonly #lesson: Lesson;
  /** The state that the search first lost, if it lost one. */
  readonly #lost: Pose | undefined;
  #wound: { step: number; moment: Moment; poses?: Poses } | undefined;

  constructor({ puzzle, board, remote }: Setting) {
    const { search, order, visited, marks } = remote.options;
    this.#board = board;
    this.#remote = remote;
    this.#replay = new Replay(puzzle, search, order, visited, marks === "erased");
    this.#lesson = this.#replay.lesson();
    this.#lost = this.#replay.seek(this.#lesson.slip).step?.to;
    this.length = this.#lesson.steps;
  }

  pose(step: number): Pose {
    const made = this.#windTo(step).moment.step;
    if (!made) return this.#board.start;
    // Breadth first only queues a new state; depth first goes there.
    const moves = made.fate === "home" || (made.fate === "taken" && this.#remote.options.search === "dfs");
    return moves ? made.to : made.from;
  }

  scene(time: number): Scene {
    const step = Math.ceil(time);
    const wound = this.#windTo(step);
    const [made, pose] = [wound.moment.step, this.pose(step)];
    const isRolling = time < step && made?.to === pose;
    const marks: Mark[] = made ? [{ kind: MARKS[made.fate], at: made.to }] : [];
    wound.poses ??= this.#replay.poses();
    const trail = { poses: wound.poses, time: rollsOf(wound.poses) - (isRolling ? step - time : 0), showsAhead: false };
    return {
      board: this.#board,
      die: isRolling ? { ...made, progress: tipAt(time) } : { from: pose, to: pose, progress: 0 },
      net: pose,
      trail: this.#remote.options.trail === "none" ? undefined : trail,
      marks,
      slots: ({ top, left, rows, columns }) => this.#replay.slots(top, left, rows, columns),
    };
  }

  caption(step: number, words: Words): Caption {
    if (step === this.length) return this.#verdict(words);
    const made = this.#windTo(step).moment.step;
    if (!made) return [words.start, words.slots];
    const { from, to, way, fate, backtracked } = made;
    const unmatched = words.unmatched(from.top, to, squareAt(this.#board, to));
    const said = { taken: words.taken(to), home: words.arrived, seen: words.seen(to), illegal: unmatched }[fate];
    return [words.step(step), ...(backtracked ? [words.backtracked(backtracked)] : []), words.tries(from, way), said];
  }

  longest(words: Words): Caption[] {
    const corner = { ...this.#board.start, row: this.#board.rows, column: this.#board.columns };
    const step: Caption = [
      words.step(this.length),
      words.backtracked(99),
      words.tries(corner, "down"),
      words.seen(corner),
    ];
    return [[words.start, words.slots], step, this.#verdict(words)];
  }

  parts(words: Words): Part[] {
    const remote = this.#remote;
    const moment = (): Moment => this.#windTo(remote.step).moment;
    return [
      searchSettings(remote, words),
      transportBar(remote, words),
      searchTally(remote, words, moment, this.#lesson.slip),
    ];
  }

  key({ key }: KeyboardEvent): boolean {
    return transportKey(this.#remote, key);
  }

  free(): void {
    this.#replay.free();
  }

  #verdict(words: Words): Caption {
    const { slip, outcome } = this.#lesson;
    const where = this.#lost ? [outcome === "detour" ? words.repeat(slip) : words.slip(slip, this.#lost)] : [];
    return [...words.outcome(this.#lesson), ...where];
  }

  #windTo(step: number): { moment: Moment; poses?: Poses } {
    if (this.#wound?.step !== step) this.#wound = { step, moment: this.#replay.seek(step) };
    return this.#wound;
  }
}
