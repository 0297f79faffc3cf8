const PREFIX = "dice-maze:";

/** The texts that a document is made of. */
export const CONTENT_FIELDS = ["text", "answer", "name", "lang"] as const;
export type Contents = Record<(typeof CONTENT_FIELDS)[number], string>;

/** All that is stored for a document. The first release had one document, whose keys have no id. */
export const FIELDS = [...CONTENT_FIELDS, "index", "figure", "games", "deleted"] as const;
export type Field = (typeof FIELDS)[number];

/** Released keys keep their names and meanings. */
export type Key =
  | Field
  | `${Field | "game" | "draft" | "options"}:${string}`
  | "level"
  | "document"
  | "tab"
  | "language"
  | "look"
  | "address";

/** Storage that may be full or forbidden. */
export class Store {
  readonly #open: () => Storage;

  constructor(open: () => Storage) {
    this.#open = open;
  }

  get(key: Key): string | null {
    return this.#attempt((storage) => storage.getItem(PREFIX + key)) ?? null;
  }

  /** JSON that is missing or damaged gives an empty object. */
  getObject<Value>(key: Key): Record<string, Value> {
    return { ...this.#attempt(() => JSON.parse(this.get(key) ?? "{}")) };
  }

  /** Says whether it was kept. */
  set(key: Key, value: string): boolean {
    return this.#attempt((storage) => storage.setItem(PREFIX + key, value) === undefined) ?? false;
  }

  remove(key: Key): void {
    this.#attempt((storage) => storage.removeItem(PREFIX + key));
  }

  keys(): Key[] {
    const all = this.#attempt((storage) => Array.from({ length: storage.length }, (_, place) => storage.key(place)));
    return (all ?? []).flatMap((key) => (key?.startsWith(PREFIX) ? (key.slice(PREFIX.length) as Key) : []));
  }

  #attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(this.#open());
    } catch {
      return undefined;
    }
  }
}

export class Stores {
  readonly lasting: Store;
  /** Lasts as long as the browser's tab, and is that tab's alone. */
  readonly session: Store;

  constructor(lasting: Store, session: Store) {
    this.lasting = lasting;
    this.session = session;
  }

  /** This tab's own choice, or else the last that any tab made. */
  recall(key: Key): string | null {
    return this.session.get(key) ?? this.lasting.get(key);
  }

  remember(key: Key, value: string): boolean {
    this.session.set(key, value);
    return this.lasting.set(key, value);
  }
}

export function keyOf(field: Field, id: string): Key {
  return id ? `${field}:${id}` : field;
}
