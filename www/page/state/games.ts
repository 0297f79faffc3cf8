// The visitor's games. Each belongs to a maze's squares, start and die, whatever its name or document.

import type { Board } from "../../engine";
import { at } from "../../engine/grid";
import type { MazeDocument } from "./document";
import { type Key, keyOf, type Stores } from "./storage";

/** The visitor's rolls, as the options of play mode. */
export interface Game {
  path: string;
  step: string;
}

function fingerprint(text: string): string {
  let hash = 0;
  for (let place = 0; place < text.length; place++) hash = (Math.imul(hash, 31) + text.charCodeAt(place)) >>> 0;
  return hash.toString(36);
}

export function gameKey({ numbers }: Board): Key {
  return `game:${fingerprint(numbers.join())}`;
}

export class Games {
  readonly #stores: Stores;
  /** Those for which storage had no room. */
  readonly #unsaved = new Map<Key, Game>();

  constructor(stores: Stores) {
    this.#stores = stores;
  }

  /** The game in a document's chosen maze. */
  of(document: MazeDocument): Game | undefined {
    const board = document.board.peek();
    if (!board) return;
    const key = gameKey(board);
    const { path, step = "0" } = this.#unsaved.get(key) ?? this.#stores.lasting.getObject<string>(key);
    return path ? { path, step } : this.#migrate(document, board);
  }

  isUnfinished(document: MazeDocument): boolean {
    const { path = "", step = "" } = this.of(document) ?? {};
    const [start, ...squares] = path.match(/\(.*?\)/g) ?? [];
    return start !== undefined && squares[Number(step) - 1] !== start;
  }

  /** Without a game, it saves one of no rolls. */
  save(board: Board, game: Game = { path: at(board.start), step: "0" }): void {
    const key = gameKey(board);
    if (this.#stores.lasting.set(key, JSON.stringify(game))) this.#unsaved.delete(key);
    else this.#unsaved.set(key, game);
  }

  /** Earlier releases kept games in each document, by the maze's name too. If they differ, each shows its own until one is played on. */
  #migrate(document: MazeDocument, board: Board): Game | undefined {
    const { session, lasting } = this.#stores;
    const own = keyOf("games", document.id.peek());
    const keys = [own, ...lasting.keys().filter((key) => key.startsWith("games"))];
    const name = fingerprint(document.maze.peek() ?? "");
    const games = keys.flatMap((key) => session.getObject<Game>(key)[name] ?? lasting.getObject<Game>(key)[name] ?? []);
    const [game] = games;
    if (game && games.every(({ path }) => path === game.path)) this.save(board, game);
    return game;
  }
}
