// A program's debug lines, one to a step: a mode of the player that only the page has.

import type { Board } from "../../engine";
import { at, indexOf, poseAt } from "../../engine/grid";
import type { Replay, Sentence } from "../../engine/tools";
import type { PageWords } from "../../locales/page";
import { type Caption, type Parts, type Scene, standing, type Tumble, Watch } from "../../player";
import { drawEntered, drawFinding } from "./marks";

/** In the order of Rust's numbers for them. */
const MOVES = ["jumps", "rolls", "wrong"] as const;

export interface Speaker {
  words: { peek(): PageWords };
  inWords(...sentences: Sentence[]): string;
}

export class Replaying extends Watch {
  override readonly stepAt = Math.ceil;
  override readonly parts: Parts = { board: this, caption: this, bar: { plays: true } };
  readonly opensAt: number | undefined;
  readonly #replay: Replay;
  readonly #speaker: Speaker;
  /** For each square, the first step that stands on it. */
  readonly #firstSteps = new Map<number, number>();

  constructor(board: Board, replay: Replay, speaker: Speaker) {
    super(board, { poses: replay.poses, ending: { kind: "unfinished" } });
    this.#replay = replay;
    this.#speaker = speaker;
    this.opensAt = replay.finding?.step;
    for (let step = this.length; step >= 0; step--) this.#firstSteps.set(indexOf(board, this.pose(step)), step);
  }

  override tumble(time: number): Tumble {
    const step = Math.ceil(time);
    const { kind, roll } = this.#findingAt(step) ?? {};
    // The die stays before the square that refuses it.
    if (kind === "illegal-roll" && roll) return standing(poseAt(roll, 0));
    return this.#move(step) === "rolls" ? super.tumble(time) : standing(this.pose(step));
  }

  override scene(time: number): Scene {
    const step = Math.ceil(time);
    const finding = this.#findingAt(step);
    const refused =
      finding?.kind === "illegal-roll" ? finding.at : !finding && this.#move(step) === "wrong" && this.pose(step);
    return {
      board: this.board,
      die: this.tumble(time),
      marks: refused ? [{ kind: "refused", at: refused }] : [],
      drawOwn: (pen, view, drawDie) => {
        drawEntered(pen, view, (square) => (this.#firstSteps.get(indexOf(this.board, square)) ?? step) < step);
        if (finding) drawFinding(pen, view.projection, { board: this.board, finding, pose: this.pose(step), drawDie });
        else drawDie();
      },
    };
  }

  override caption(step: number): Caption {
    const said = this.#speaker.words.peek().replay;
    const line = this.#replay.lines[step];
    const lead = line ? said.line(line) : said.start;
    const finding = this.#findingAt(step);
    if (finding) return [lead, this.#speaker.inWords(...finding.sentences)];
    const pose = this.pose(step);
    const state = this.#replay.reading.hasFaces ? said.state(pose) : said.square(at(pose));
    const move = this.#move(step);
    return move === "wrong" ? [lead, said.moves.wrong] : [lead, state, ...(step ? [said.moves[move]] : [])];
  }

  override longest(): Caption[] {
    const said = this.#speaker.words.peek().replay;
    const state = this.#replay.reading.hasFaces ? said.state(this.pose(0)) : said.square("(10,10)");
    return [[said.line(this.#replay.lines.at(-1) ?? 0), state, said.moves.jumps], this.caption(this.opensAt ?? 0)];
  }

  #move(step: number): (typeof MOVES)[number] {
    return MOVES[this.#replay.moves[step] ?? 0] ?? "jumps";
  }

  #findingAt(step: number): Replay["finding"] {
    return step === this.opensAt ? this.#replay.finding : undefined;
  }
}
