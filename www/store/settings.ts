// Local and session storage, which hold the settings and the games.

const PREFIX = "dice-maze:";

/** Storage that may be full or forbidden. */
export class Store {
  readonly #open: () => Storage;

  constructor(open: () => Storage) {
    this.#open = open;
  }

  get(key: string): string | null {
    return this.#attempt((storage) => storage.getItem(PREFIX + key)) ?? null;
  }

  /** JSON that is missing or damaged gives an empty object. */
  getObject<Shape>(key: string): Partial<Shape> {
    return { ...this.#attempt(() => JSON.parse(this.get(key) ?? "{}")) };
  }

  /** Returns false if the browser refused. */
  set(key: string, value: string): boolean {
    return this.#attempt((storage) => storage.setItem(PREFIX + key, value) === undefined) ?? false;
  }

  remove(key: string): void {
    this.#attempt((storage) => storage.removeItem(PREFIX + key));
  }

  keys(): string[] {
    const all = this.#attempt((storage) => Array.from({ length: storage.length }, (_, place) => storage.key(place)));
    return (all ?? []).flatMap((key) => (key?.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  }

  #attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(this.#open());
    } catch {
      return undefined;
    }
  }
}

export class Settings {
  readonly local: Store;
  /** Private to one browser tab. */
  readonly session: Store;

  constructor(local: () => Storage, session: () => Storage) {
    this.local = new Store(local);
    this.session = new Store(session);
  }

  /** This tab's own choice, or else the last that any tab made. */
  get(key: string): string | null {
    return this.session.get(key) ?? this.local.get(key);
  }

  set(key: string, value: string): void {
    this.session.set(key, value);
    this.local.set(key, value);
  }
}
