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
    this.#save(tab, { ...this.#chosen.peek()[tab.name], ...others, ...tab.onChoose?.(others) });
    if (!view) return;
    this.#view.value = view;
    this.#settings.set("look", view);
  }

  resetSpeed(tab: Tab): void {
    const { speed, ...others } = this.#chosen.peek()[tab.name] ?? {};
    if (speed) this.#save(tab, others);
  }

  #save({ name }: Tab, chosen: WrittenOptions): void {
    this.#chosen.value = { ...this.#chosen.peek(), [name]: chosen };
    this.#settings.session.set(`options:${name}`, JSON.stringify(chosen));
  }
}
