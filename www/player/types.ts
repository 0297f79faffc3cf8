import type { MazeError } from "../engine/error.js";

export interface StepDetail {
  step: number;
  row: number;
  column: number;
  top: number;
  front: number;
}

interface Events extends Omit<HTMLElementEventMap, "error"> {
  error: Event;
  stepchange: CustomEvent<StepDetail>;
}

/** `<dice-maze>`. Each attribute has a property of its name, which reads as the value in effect. */
export interface DiceMazeElement extends HTMLElement {
  maze: string;
  src: string;
  index: number;
  mode: "watch" | "play" | "search";
  /** The current step. Setting it seeks, and leaves the attribute alone. */
  step: number;
  end: number;
  trail: "full" | "past" | "none";
  autoplay: boolean;
  loop: boolean;
  speed: number;
  controls: "full" | "none";
  theme: "auto" | "light" | "dark";
  path: string;
  search: "bfs" | "dfs";
  order: string;
  visited: "square-die" | "square" | "square-direction" | "square-top" | "square-die-direction";
  marks: "kept" | "erased";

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
