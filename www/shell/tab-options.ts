import { signal } from "@preact/signals-core";
import type { WrittenOptions } from "../figure/options";
import type { Settings } from "../store/settings";
import type { Tab } from "./tab";

/** The player's options in each tab: the tab's defaults, overridden by what the visitor has chosen there. */
export class TabOptions {
  readonly #settings: Settings;
  readonly #view = signal<string | null>(null);
  readonly #chosen = signal<Partial<Record<Tab["name"], WrittenOptions>>>({});

  constructor(settings: Settings, tabs: Tab[]) {
    this.#settings = settings;
    this.#view.value = settings.get("look");
    this.#chosen.value = Object.fromEntries(
      tabs.map(({ name }) => [name, settings.session.getObject(`options:${name}`)]),
    );
  }

  of({ name, options }: Tab): WrittenOptions {
    return { ...(this.#view.value && { view: this.#view.value }), ...options, ...this.#chosen.value[name] };
  }

  /** `view` applies to all tabs, and any other option only to this one. */
  choose(tab: Tab, { view, ...others }: WrittenOptions): void {
    const chosen = { ...this.#chosen.peek()[tab.name], ...others, ...tab.onChoose?.(others) };
    this.#chosen.value = { ...this.#chosen.peek(), [tab.name]: chosen };
    this.#settings.session.set(`options:${tab.name}`, JSON.stringify(chosen));
    if (!view) return;
    this.#view.value = view;
    this.#settings.set("look", view);
  }
}
