import { type Board, type Poses, type Recording, recordSearch, type SearchResult } from "../../engine";
import { eachOnce, isSameState, type Pose, pickPoses, poseAt, rollsOf, squareAt } from "../../engine/grid";
import { type Attempt, attemptAt, originOf, outcomeAt } from "../../engine/recording";
import { erasesMarks, type Options, shows } from "../../figure/options";
import type { Words } from "../../locales";
import { rolledAt, type Scene, type Slots, standing, type Tumble, tipAt } from "../draw/scene";
import type { StepDetail } from "../types.js";
import { pressTransport } from "./keys";
import { type Caption, detailOf, type Explored, type Method, type Moment, type Parts, type SearchMode } from "./mode";
import { mazeParts } from "./parts";

const MARKS = { taken: "taken", home: "taken", seen: "seen", illegal: "refused" } as const;

/** The search itself, one attempted roll at a time. */
export class Search implements SearchMode {
  readonly board: Board;
  readonly length: number;
  readonly stepTime = 700;
  readonly endsHome: boolean;
  readonly playsItself = true;
  readonly parts: Parts;
  /** The sentence describes an attempt while it is made. */
  readonly stepAt = Math.ceil;
  readonly press = pressTransport;
  readonly method: Method;
  readonly result: SearchResult;
  readonly #recording: Recording;
  /** Every step that enters a state. */
  readonly #entries: number[] = [];
  #moment: Moment | undefined;

  constructor(board: Board, { search, order, visited, marks }: Options) {
    this.board = board;
    this.method = { search, order, visited, marks: erasesMarks({ search, visited, marks }) ? "erased" : "kept" };
    this.#recording = recordSearch(board.numbers, search, order, visited, this.method.marks === "erased");
    this.result = this.#recording.result;
    this.length = rollsOf(this.#recording.poses);
    this.endsHome = this.result.conclusion === "solved";
    const mistake = this.result.mistake || undefined;
    this.parts = {
      ...mazeParts(this),
      slots: this.#recording.slots || undefined,
      bar: { plays: true },
      mistake,
      code: this,
      menus: this.method,
      queue: this,
    };
    for (let step = 1; step <= this.length; step++) {
      if (["taken", "home"].includes(outcomeAt(this.#recording, step))) this.#entries.push(step);
    }
  }

  attempt(step: number): Attempt {
    return attemptAt(this.#recording, step);
  }

  state(step: number): Pose {
    return poseAt(this.#recording.poses, step);
  }

  givesUpAt(step: number): boolean {
    return step === this.length && ["missed", "rightly-nothing"].includes(this.result.conclusion);
  }

  moment(step: number): Moment {
    if (this.#moment?.step === step) return this.#moment;
    const current = this.#standsIn(step);
    const path = [current];
    for (let state = current; state; path.push(state)) state = originOf(this.#recording, state);
    const entered = this.#entries.filter((entry) => entry <= step);
    const inQueue = step
      ? entered.filter((entry) => entry > originOf(this.#recording, step) && entry !== current)
      : [0];
    const waiting = this.givesUpAt(step) ? [] : this.method.search === "bfs" ? inQueue : [...path];
    path.reverse();
    const queued = this.method.search === "bfs" && step ? waiting.map((entry) => this.state(entry)) : [];
    this.#moment = {
      step,
      path,
      walk: pickPoses(this.#recording.poses, path),
      entered,
      waiting,
      queue: eachOnce(queued),
    };
    return this.#moment;
  }

  tumble(time: number): Tumble {
    const step = Math.ceil(time);
    const { from, to } = this.attempt(step);
    if (this.#standsIn(step) !== step) return standing(from);
    return time < step ? { from, to, progress: tipAt(time) } : standing(to);
  }

  detail(step: number): StepDetail {
    const { to, way, outcome } = this.attempt(step);
    const pose = this.state(this.#standsIn(step));
    if (!step) return detailOf(step, pose);
    return { ...detailOf(step, pose, way), target: { row: to.row, column: to.column }, outcome };
  }

  scene(time: number, effect: number, options: Options): Scene {
    const step = Math.ceil(time);
    const { to, outcome } = this.attempt(step);
    const { walk, queue } = this.moment(step);
    const lag = this.#standsIn(step) === step ? step - rolledAt(time) : 0;
    return {
      board: this.board,
      die: this.tumble(time),
      trail: options.trail === "none" ? undefined : { poses: walk, rolled: rollsOf(walk) - lag },
      queue,
      marks: step ? [{ kind: MARKS[outcome], at: to }] : [],
      slots: this.parts.slots && shows(options, "slots") ? this.#slots(step) : undefined,
      circle: this.#circle(step),
      finale: this.endsHome && time === this.length ? effect : undefined,
    };
  }

  explored(step: number): Explored {
    const { walk, entered } = this.moment(step);
    const states = [0, ...this.#marked(step)].map((entry) => this.state(entry));
    const mixUps: [Pose, Pose][] = [];
    // Skips the work for a right "visited": it never confuses two states, and its searches are the longest.
    for (let seen = 1; seen <= step && !/^(square-die|none)/.test(this.method.visited); seen++) {
      const mixUp = this.#mixUp(seen);
      if (mixUp) mixUps.push(mixUp);
    }
    const { to, outcome } = this.attempt(step);
    const { mistake } = this.result;
    return {
      walk,
      depth: rollsOf(walk),
      entered: states,
      target: entered.length && outcome !== "illegal" ? to : undefined,
      lost: mixUps.map(([lost]) => lost),
      mixUp:
        (step < this.length ? this.#mixUp(step) : undefined) ?? (mistake <= step ? this.#mixUp(mistake) : undefined),
    };
  }

  caption(step: number, words: Words): Caption {
    if (step === this.length)
      return step ? [...this.brief(step, words), ...this.#verdict(words)] : this.#verdict(words);
    if (step) return [words.step(step), ...this.#explain(this.attempt(step), this.moment(step).path, words)];
    return [words.start, words.stands(this.state(0))];
  }

  brief(step: number, words: Words): Caption {
    const { way, to, outcome } = this.attempt(step);
    return step ? [words.step(step), words.tries(way, to), words.outcomes[outcome]] : [words.start];
  }

  longest(words: Words): Caption[] {
    const corner = { ...this.state(0), row: this.board.rows, column: this.board.columns };
    const backtracked = this.method.search === "dfs" ? 99 : 0;
    const attempt = { from: corner, to: corner, way: "right", backtracked, slot: 0, earlier: this.length } as const;
    const step = (outcome: Attempt["outcome"]): Caption => [
      words.step(this.length),
      ...this.#explain({ ...attempt, outcome }, [], words),
      "……",
    ];
    return [this.caption(this.length, words), step("seen"), step("taken")];
  }

  /** The state that the die is in. Breadth first only queues a new state; depth first goes there. */
  #standsIn(step: number): number {
    const outcome = outcomeAt(this.#recording, step);
    const moves = outcome === "home" || (outcome === "taken" && this.method.search === "dfs");
    return moves ? step : originOf(this.#recording, step);
  }

  /** The rolls that a search without marks makes for ever, once it has closed their circle. */
  #circle(step: number): Poses | undefined {
    const { conclusion, mistake } = this.result;
    if (conclusion !== "circles" || step < mistake) return;
    const { path } = this.moment(step);
    return pickPoses(
      this.#recording.poses,
      path.slice(path.indexOf(this.attempt(mistake).earlier), path.indexOf(mistake) + 1),
    );
  }

  #verdict(words: Words): Caption {
    const { conclusion, found, shortest, mistake } = this.result;
    const { visited, marks } = this.method;
    const lead = words.conclusions(this.result, this.length)[conclusion];
    const repeats = this.#entries.filter((entry) => this.attempt(entry).earlier).length;
    const swells = words.swells(this.#entries.length, repeats);
    if (conclusion === "circles") return [lead, words.circles(mistake, this.attempt(mistake).earlier)];
    if (conclusion === "swells") return [lead, swells];
    const isRight = conclusion === "solved" || conclusion === "rightly-nothing";
    // The listing marks a line as wrong, so even a right answer must explain what that line costs.
    if (isRight && (marks === "erased" || visited === "none")) {
      return [words.slow, words.finds(found), repeats ? swells : words.slowElsewhere];
    }
    if (isRight) return [lead, visited === "square-die" ? words.shortest(shortest) : words.wrongElsewhere];
    const where = conclusion === "detour" ? words.repeat(mistake) : words.mistake(mistake, this.state(mistake));
    return [lead, words.shortest(shortest), ...(mistake ? [where] : [])];
  }

  /** The states that "visited" holds. */
  #marked(step: number): number[] {
    const { path, entered } = this.moment(step);
    return this.method.marks === "erased" ? path.slice(1) : entered;
  }

  #slots(step: number): Slots {
    const moment = this.moment(step);
    moment.slots ??= {
      perSquare: this.#recording.slots,
      filled: this.#marked(step).map((entry) => ({ at: this.state(entry), slot: this.attempt(entry).slot })),
    };
    return moment.slots;
  }

  /** The state that a step refuses, and the other one that it was mistaken for. */
  #mixUp(step: number): [Pose, Pose] | undefined {
    if (outcomeAt(this.#recording, step) !== "seen") return;
    const { to, earlier } = this.attempt(step);
    return isSameState(to, this.state(earlier)) ? undefined : [to, this.state(earlier)];
  }

  #explain({ from, to, way, outcome, backtracked, earlier }: Attempt, path: number[], words: Words): string[] {
    const { visited } = this.method;
    const opening = [...(backtracked ? [words.backtracked(backtracked)] : []), words.tries(way, to)];
    const sign = squareAt(this.board, to);
    if (outcome === "illegal") return [...opening, words.unmatched(from.top, sign)];
    const fits = [...opening, words.fits(from.top, sign)];
    const remembered = words.remembered(to, way)[visited];
    if (outcome === "taken" && !earlier)
      return [...fits, visited === "none" ? words.takenUnmarked : words.taken(remembered)];
    // A mark is erased only once the search has backed out of its state.
    const isErased = this.method.marks === "erased" && !path.includes(earlier);
    const why = visited === "none" ? "unmarked" : isErased ? "erased" : "direction";
    if (outcome === "taken") return [...fits, words.takenAgain(earlier, why)];
    return [
      ...fits,
      words.seen(remembered, earlier),
      ...(isSameState(to, this.state(earlier)) ? [] : [words.layOtherwise]),
    ];
  }
}
