// The npm package ships this file's types.

import type { MazeError, Outcome } from "../engine/types.js";
import type { Options } from "../figure/options.js";

export interface StepDetail {
  step: number;
  /** 0 in die mode. */
  row: number;
  column: number;
  top: number;
  front: number;
  /** From step 1 on. */
  direction?: "up" | "down" | "left" | "right";
  /** In search mode, from step 1 on: the square that was tried, and what came of it. */
  target?: { row: number; column: number };
  outcome?: Outcome;
}

interface Events extends Omit<HTMLElementEventMap, "error"> {
  error: Event;
  stepchange: CustomEvent<StepDetail>;
}

/** `<dice-maze>`. Each attribute has a property of its name, which reads as the value in effect. */
export interface DiceMazeElement extends HTMLElement, Options {
  maze: string;
  src: string;
  /** The current step. Setting it seeks, and leaves the attribute alone. */
  step: number;

  /** Renewed by each change; resolves once the maze is solved or refused. */
  readonly ready: Promise<void>;
  /** Steps in what is shown. */
  readonly length: number;
  readonly paused: boolean;
  readonly error: MazeError | null;
  play(): void;
  pause(): void;

  addEventListener<Type extends keyof Events>(
    type: Type,
    listener: (this: DiceMazeElement, event: Events[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "dice-maze": DiceMazeElement;
  }

  interface HTMLElementEventMap {
    stepchange: CustomEvent<StepDetail>;
  }
}
