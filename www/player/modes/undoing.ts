import type { Controls } from "./mode";

/** Undo and Restart for the reader's own rolls. Undo at the start takes back the last Restart, even after new rolls. */
export class Undoing {
  readonly #remember: () => () => void;
  #restarted: { step: number; putBack(): void } | undefined;

  /** `remember` gives what puts the present rolls back. */
  constructor(remember: () => () => void) {
    this.#remember = remember;
  }

  canUndo(step: number): boolean {
    return step > 0 || Boolean(this.#restarted);
  }

  restart(controls: Controls): void {
    if (controls.step) this.#restarted = { step: controls.step, putBack: this.#remember() };
    controls.jump(0);
  }

  undo(controls: Controls): void {
    const restarted = controls.step ? undefined : this.#restarted;
    if (restarted) {
      this.#restarted = undefined;
      restarted.putBack();
      controls.jump(restarted.step);
    } else controls.rollTo(controls.step - 1);
  }
}
