// The visitor's games. Each belongs to a maze's squares, start and die, whatever its name or document.

import { signal } from "@preact/signals-core";
import type { Board } from "../engine";
import type { Store } from "./settings";

export interface Game {
  /** The visitor's rolls, as the options of play mode. */
  path: string;
  step: string;
  /** True for a puzzle that New puzzle made, until it is solved or its solution is asked for. */
  hidesSolution: boolean;
}

export function fingerprint(text: string): string {
  let hash = 0;
  for (let place = 0; place < text.length; place++) hash = (Math.imul(hash, 31) + text.charCodeAt(place)) >>> 0;
  return hash.toString(36);
}

export function gameKey({ numbers }: Board): string {
  return `game:${fingerprint(numbers.join())}`;
}

export class Games {
  /** Counts the changes, in this tab and in others. */
  readonly changes = signal(0);
  readonly #store: Store;
  /** Those for which storage had no room. */
  readonly #unsaved = new Map<string, Partial<Game>>();

  constructor(store: Store) {
    this.#store = store;
  }

  of(board: Board): Partial<Game> {
    const key = gameKey(board);
    return this.#unsaved.get(key) ?? this.#store.getObject<Game>(key);
  }

  hidesSolution(board: Board | undefined): boolean {
    void this.changes.value;
    return Boolean(board && this.of(board).hidesSolution);
  }

  change(board: Board, changes: Partial<Game>): void {
    const [key, game] = [gameKey(board), { ...this.of(board), ...changes }];
    if (this.#store.set(key, JSON.stringify(game))) this.#unsaved.delete(key);
    else this.#unsaved.set(key, game);
    this.changes.value++;
  }
}
