// What is small stays in the browser's local and session storage: settings and games.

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

  /** Says whether it was kept. */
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
  readonly lasting: Store;
  /** Lasts as long as the browser's tab, and is that tab's alone. */
  readonly session: Store;

  constructor(lasting: () => Storage, session: () => Storage) {
    this.lasting = new Store(lasting);
    this.session = new Store(session);
  }

  /** This tab's own choice, or else the last that any tab made. */
  recall(key: string): string | null {
    return this.session.get(key) ?? this.lasting.get(key);
  }

  remember(key: string, value: string): void {
    this.session.set(key, value);
    this.lasting.set(key, value);
  }
}
