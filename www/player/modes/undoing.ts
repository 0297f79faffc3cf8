import type { Controls } from "./mode";

/** Undo and Restart for the reader's rolls. At step 0, Undo restores the rolls from before the last Restart. */
export class Undoing {
  readonly #snapshot: () => () => void;
  #restarted: { step: number; restore(): void } | undefined;

  /** `snapshot` captures the current rolls, and returns a function that restores them. */
  constructor(snapshot: () => () => void) {
    this.#snapshot = snapshot;
  }

  canUndo(step: number): boolean {
    return step > 0 || Boolean(this.#restarted);
  }

  restart(controls: Controls): void {
    if (controls.step) this.#restarted = { step: controls.step, restore: this.#snapshot() };
    controls.jump(0);
  }

  undo(controls: Controls): void {
    const restarted = controls.step ? undefined : this.#restarted;
    if (restarted) {
      this.#restarted = undefined;
      restarted.restore();
      controls.jump(restarted.step);
    } else controls.rollTo(controls.step - 1);
  }
}
