import type { Examples } from "./examples";
import type { Games } from "./games";
import type { Library } from "./library";
import type { Settings } from "./settings";

export interface Stores {
  library: Library;
  games: Games;
  settings: Settings;
  examples: Examples;
}

/** All the state of one browser tab that outlives a reload. Tests pass fakes. */
export interface Environment extends Stores {
  history: Pick<History, "state" | "pushState" | "replaceState">;
  location: Pick<Location, "hash" | "pathname" | "search">;
}
