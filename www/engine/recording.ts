// Reads the steps of a recorded search.

import type { Direction, Outcome, Recording } from "#wasm/engine.js";
import { type Pose, poseAt, wayBetween } from "./grid";

const STEP_LENGTH = 4;

/** One attempted roll. Step 0 is the start, which counts as taken. */
export interface Attempt {
  from: Pose;
  /** Where it leads, or would lead. */
  to: Pose;
  way: Direction;
  outcome: Outcome;
  /** How many states depth first backed out of before it. */
  backtracked: number;
  /** The slot of "visited" that it tests. */
  slot: number;
  /** If seen, the step that filled the slot. If taken, the last step that entered the same state, or 0. */
  earlier: number;
}

export function outcomeAt({ outcomes }: Recording, step: number): Outcome {
  return outcomes[step] ?? "taken";
}

/** The step that entered the state which this one leaves. */
export function originOf({ steps }: Recording, step: number): number {
  return steps[step * STEP_LENGTH] ?? 0;
}

export function attemptAt(recording: Recording, step: number): Attempt {
  const [backtracked = 0, slot = 0, earlier = 0] = recording.steps.subarray(
    step * STEP_LENGTH + 1,
    (step + 1) * STEP_LENGTH,
  );
  const from = poseAt(recording.poses, originOf(recording, step));
  const to = poseAt(recording.poses, step);
  return {
    from,
    to,
    way: wayBetween(from, to) ?? "up",
    outcome: outcomeAt(recording, step),
    backtracked,
    slot,
    earlier,
  };
}
