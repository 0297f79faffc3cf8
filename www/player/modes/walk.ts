import type { Board, Poses } from "../../engine";
import { type Pose, poseAt, rollsOf, wayBetween } from "../../engine/grid";
import { stepOnceLanded, type Tumble, tumbleAt } from "../draw/scene";
import type { StepDetail } from "../types.js";
import { detailOf, type Explored } from "./mode";

/** A graph shows no more of a walk than this. */
const EXPLORED_ROLLS = 500;

/** What the modes share whose steps are the rolls of one walk. */
export abstract class WalkMode {
  readonly board: Board;
  readonly stepAt = stepOnceLanded;
  protected poses: Poses;

  constructor(board: Board, poses: Poses) {
    this.board = board;
    this.poses = poses;
  }

  get length(): number {
    return rollsOf(this.poses);
  }

  pose(step: number): Pose {
    return poseAt(this.poses, step);
  }

  tumble(time: number): Tumble {
    return tumbleAt(this.poses, time);
  }

  detail(step: number): StepDetail {
    return detailOf(step, this.pose(step), step ? wayBetween(this.pose(step - 1), this.pose(step)) : undefined);
  }

  /** Where the die goes next, once it has finished any roll that is under way at `time`. */
  protected following(time: number): Pose | undefined {
    return Math.ceil(time) < this.length ? this.pose(Math.ceil(time) + 1) : undefined;
  }

  explored(depth: number): Explored {
    const entered = Array.from({ length: Math.min(depth, EXPLORED_ROLLS) + 1 }, (_, back) => this.pose(depth - back));
    return { walk: this.poses, depth, entered };
  }
}
