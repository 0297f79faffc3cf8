import type { Board, EndedWalk } from "../../engine";
import { type Pose, poseAt, rollsOf, wayBetween } from "../../engine/grid";
import { stepOnceTipped, type Tumble, tumbleAt } from "../draw/scene";
import type { StepDetail } from "../types.js";
import { detailOf, type Explored } from "./mode";

/** A graph shows no more of a walk than this. */
const EXPLORED_ROLLS = 500;

/** What the modes share whose steps are the rolls of one walk. */
export abstract class WalkMode {
  readonly board: Board;
  readonly stepAt = stepOnceTipped;
  protected walk: EndedWalk;

  constructor(board: Board, walk: EndedWalk) {
    this.board = board;
    this.walk = walk;
  }

  get length(): number {
    return rollsOf(this.walk.poses);
  }

  pose(step: number): Pose {
    return poseAt(this.walk.poses, step);
  }

  tumble(time: number): Tumble {
    return tumbleAt(this.walk.poses, time);
  }

  detail(step: number): StepDetail {
    return detailOf(step, this.pose(step), step ? wayBetween(this.pose(step - 1), this.pose(step)) : undefined);
  }

  explored(depth: number): Explored {
    const entered = Array.from({ length: Math.min(depth, EXPLORED_ROLLS) + 1 }, (_, back) => this.pose(depth - back));
    return { walk: this.walk.poses, depth, entered };
  }
}
