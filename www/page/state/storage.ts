/** Released keys: their names and meanings stay. */
type Key = "text" | "answer" | "language" | "index" | "tab" | `draft:${string}`;

export interface Store {
  get(key: Key): string | null;
  /** Says whether it was kept: storage may be full or forbidden. */
  set(key: Key, value: string): boolean;
}

function store(open: () => Storage): Store {
  return {
    get(key) {
      try {
        return open().getItem(`dice-maze:${key}`);
      } catch {
        return null;
      }
    },
    set(key, value) {
      try {
        open().setItem(`dice-maze:${key}`, value);
        return true;
      } catch {
        return false;
      }
    },
  };
}

export const saved = store(() => localStorage);
/** Lasts as long as the browser's tab. */
export const scratch = store(() => sessionStorage);
