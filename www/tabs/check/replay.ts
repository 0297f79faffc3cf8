// A program's debug lines, one to a step: a mode of the player that only the page has.

import type { Board } from "../../engine";
import { at, indexOf, poseAt } from "../../engine/grid";
import type { Move, Replay } from "../../engine/tools";
import { type Scene, standing, type Tumble } from "../../player/draw/scene";
import type { Caption, Parts } from "../../player/modes/mode";
import { Watch } from "../../player/modes/watch";
import { translate, words } from "../../ui";
import { drawEntered, drawFinding } from "./marks";

export class Replaying extends Watch {
  override readonly stepAt = Math.ceil;
  override readonly parts: Parts = { board: this, caption: this, bar: { plays: true } };
  readonly opensAt: number | undefined;
  readonly #replay: Replay;
  /** For each square, the first step that stands on it. */
  readonly #firstSteps = new Map<number, number>();

  constructor(board: Board, replay: Replay) {
    super(board, { poses: replay.poses, ending: { kind: "unfinished" } });
    this.#replay = replay;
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
    const t = words.peek().replay;
    const line = this.#replay.lines[step];
    const lead = line ? t.line(line) : t.start;
    const finding = this.#findingAt(step);
    if (finding) return [lead, translate(...finding.sentences)];
    const pose = this.pose(step);
    const state = this.#replay.hasFaces ? t.state(pose) : t.square(at(pose));
    const move = this.#move(step);
    return move === "wrong" || move === "tries"
      ? [lead, t.moves[move]]
      : [lead, state, ...(step ? [t.moves[move]] : [])];
  }

  override brief(step: number): Caption {
    return this.caption(step).slice(0, 2) as Caption;
  }

  override longest(): Caption[] {
    const t = words.peek().replay;
    const state = this.#replay.hasFaces ? t.state(this.pose(0)) : t.square("(10,10)");
    return [[t.line(this.#replay.lines.at(-1) ?? 0), state, t.moves.jumps], this.caption(this.opensAt ?? 0)];
  }

  #move(step: number): Move {
    return this.#replay.moves[step] ?? "jumps";
  }

  #findingAt(step: number): Replay["finding"] {
    return step === this.opensAt ? this.#replay.finding : undefined;
  }
}
