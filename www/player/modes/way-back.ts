import { type Pose, wayBetween } from "../../engine/grid";
import type { Options } from "../../figure/options";
import type { Words } from "../../locales";
import { rolledAt, type Scene, TIPPING, type Tumble, tipAt } from "../draw/scene";
import type { StepDetail } from "../types.js";
import { type Caption, detailOf, type Explored } from "./mode";
import { Watch } from "./watch";

/** The walk from its end back to its start, as a program recovers its path. */
export class WayBack extends Watch {
  override readonly endsHome = false;

  override tumble(time: number): Tumble {
    const [from, to] = [Math.floor(time), Math.ceil(time)].map((step) => this.pose(this.length - step)) as [Pose, Pose];
    return { from, to, progress: tipAt(time) };
  }

  override detail(step: number): StepDetail {
    const pose = this.pose(this.length - step);
    return detailOf(step, pose, step ? wayBetween(this.pose(this.length - step + 1), pose) : undefined);
  }

  override explored(step: number): Explored {
    return super.explored(this.length - step);
  }

  override scene(time: number, effect: number, options: Options): Scene {
    if (!this.length) return super.scene(time, effect, options);
    const plain = { board: this.board, die: this.tumble(time) };
    if (options.trail === "none") return plain;
    const roll = this.length - Math.ceil(time);
    const trail = { poses: this.poses, rolled: this.length - rolledAt(time), showsAhead: options.trail === "full" };
    const hasLanded = !(time % 1) || time % 1 >= TIPPING;
    return {
      ...plain,
      trail,
      lights: roll && hasLanded ? [{ at: this.pose(roll - 1), strength: 1, isNext: true }] : [],
    };
  }

  override caption(step: number, words: Words, options: Options): Caption {
    if (!this.length) return super.caption(step, words, options);
    const roll = this.length - step;
    const lead: Caption = step ? [words.back(step), words.takenOff(roll + 1, this.pose(roll + 1))] : [words.fromTheEnd];
    if (!roll) return [...lead, words.recovered];
    const here = this.pose(roll);
    const from = this.pose(roll - 1);
    const [earlier] = this.earlierVisits(roll);
    return [
      ...lead,
      words.cameFrom(roll, here, from),
      ...(earlier ? [words.needsOrder(earlier, this.pose(earlier - 1))] : []),
    ];
  }

  override brief(step: number, words: Words): Caption {
    return [step ? words.back(step) : words.fromTheEnd, words.backTo(this.pose(this.length - step - 1))];
  }

  override longest(words: Words, options: Options): Caption[] {
    const corner = { row: this.board.rows, column: this.board.columns };
    const { length } = this;
    const middle = [
      words.takenOff(length, corner),
      words.cameFrom(length, corner, corner),
      words.needsOrder(length, corner),
    ];
    return length
      ? [[words.back(length), ...middle, "…"], this.caption(length, words, options)]
      : super.longest(words, options);
  }
}
