// The visitor's games. Each belongs to a maze's squares, start and die, whatever its name or document.

import { signal } from "@preact/signals-core";
import type { Board } from "../engine";
import type { Store } from "./settings";

/** A maze keeps at most this many earlier games. The shortest go first. */
const MOST_EARLIER = 20;

export interface Game {
  /** The visitor's rolls, as the options of play mode. */
  path: string;
  step: string;
  /** The paths that other rolls have replaced, after Restart or Undo. The longest is first. */
  earlier: string[];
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

/** The paths of which `path` lacks some rolls. One that is the beginning of another is left out. */
function earlierPaths(path: string, paths: string[]): string[] {
  const longestFirst = [...new Set(paths)].sort((a, b) => b.length - a.length);
  const isCovered = (own: string): boolean =>
    path.startsWith(own) || longestFirst.some((other) => other !== own && other.startsWith(own));
  return longestFirst.filter((own) => !isCovered(own)).slice(0, MOST_EARLIER);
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

  get isUnsaved(): boolean {
    void this.changes.value;
    return this.#unsaved.size > 0;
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
    const { earlier: paths = [], ...before } = this.of(board);
    const game = { ...before, ...changes };
    const earlier = earlierPaths(game.path ?? "", [...paths, before.path ?? ""]);
    this.#save(gameKey(board), earlier.length ? { ...game, earlier } : game);
  }

  retry(): void {
    for (const [key, game] of [...this.#unsaved]) this.#save(key, game);
  }

  #save(key: string, game: Partial<Game>): void {
    if (this.#store.set(key, JSON.stringify(game))) this.#unsaved.delete(key);
    else this.#unsaved.set(key, game);
    this.changes.value++;
  }
}
