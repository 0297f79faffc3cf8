import { h } from "../common/dom";
import type { Options } from "../figure/options";
import { WORDS } from "../locales";
import { COLOURS, type Look, type Palette } from "./draw/pen";
import { arrange } from "./layout";
import type { Mode } from "./modes/mode";
import { partsOf } from "./parts";
import type { Desk, Part } from "./parts/part";
import css from "./player.css";
import { isDarkAround, languageAround } from "./surroundings";

/** A message in place of a maze, or under one. */
export interface Notice {
  message: string;
  isError?: boolean;
  /** The text that could not be shown as a maze. */
  quote?: string;
}

const LONGEST_QUOTE = 4000;

let sheet: CSSStyleSheet | undefined;

/** A player's shadow tree. */
export class Markup {
  readonly #stage = h("div", { className: "stage" });
  readonly #panel = h("div", { className: "panel" });
  readonly frame = h("div", { className: "frame" }, this.#stage, this.#panel);
  /** Inherits from the page, and so has a transition whenever that hides it or changes its colours. */
  readonly root = h("div", { className: "root" }, this.frame);
  /** A new object only when something in it has changed. */
  look: Look = { words: WORDS.en, palette: {} as Palette };
  /** Far from sight, the canvases hold no pixels. */
  isNear = false;
  readonly #shadow: ShadowRoot;
  #parts: Part[] = [];
  #size = "";
  /** The place among the controls of the one that had the focus when the parts were replaced. */
  #focused = -1;

  constructor(host: HTMLElement) {
    this.#shadow = host.attachShadow({ mode: "open", delegatesFocus: true });
    this.#shadow.append(this.root);
    // A strict content security policy forbids <style>, but not this. A browser without it only shows a notice.
    if (!this.#shadow.adoptedStyleSheets) return;
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(css);
    }
    this.#shadow.adoptedStyleSheets = [sheet];
  }

  /** Takes up the page's language, and its theme too unless that can wait. */
  dress({ theme }: Options, keepsColours = false): void {
    const { host } = this.#shadow;
    const words = WORDS[languageAround(host)];
    let { palette } = this.look;
    if (!keepsColours) {
      this.frame.classList.toggle("dark", theme === "auto" ? isDarkAround(host) : theme === "dark");
      const style = getComputedStyle(this.frame);
      const colours = Object.fromEntries(COLOURS.map((name) => [name, style.getPropertyValue(`--${name}`)])) as Palette;
      if (COLOURS.some((name) => colours[name] !== palette[name])) palette = colours;
    }
    if (this.frame.lang !== words.tag) this.frame.lang = words.tag;
    if (words !== this.look.words || palette !== this.look.palette) this.look = { words, palette };
  }

  build(mode: Mode | undefined, desk: Desk, notice: Notice | undefined): void {
    this.#noteFocus();
    this.#parts = [...(mode ? partsOf(mode, desk) : []), ...(notice ? [noticePart(notice)] : [])];
    this.frame.classList.toggle("awaited", !mode && !notice?.isError);
    this.#stage.replaceChildren();
    this.#panel.replaceChildren();
  }

  isResized(): boolean {
    return this.#size !== this.#measure();
  }

  layOut(): void {
    this.#noteFocus();
    arrange({ frame: this.frame, stage: this.#stage, panel: this.#panel }, this.#parts);
    this.#controls()[this.#focused]?.focus({ preventScroll: true });
    this.#focused = -1;
    this.#size = this.#measure();
  }

  /** Follows a change of step. */
  update(): void {
    for (const part of this.#parts) part.update?.();
  }

  draw(): void {
    for (const { surface } of this.#parts) {
      if (this.isNear) surface?.draw(this.look);
      else surface?.release();
    }
  }

  #measure(): string {
    return [this.frame.offsetWidth, this.frame.offsetHeight, devicePixelRatio].join();
  }

  #controls(): HTMLElement[] {
    const selector = "[tabindex],button,input,select";
    return this.#parts.flatMap(({ element }) => [
      ...(element.matches(selector) ? [element] : []),
      ...element.querySelectorAll<HTMLElement>(selector),
    ]);
  }

  #noteFocus(): void {
    const { activeElement } = this.#shadow;
    if (activeElement) this.#focused = this.#controls().indexOf(activeElement as HTMLElement);
  }
}

function noticePart({ message, isError, quote }: Notice): Part {
  const quoted = quote?.trim() ? [h("pre", { tabIndex: 0 }, quote.slice(0, LONGEST_QUOTE))] : [];
  return {
    element: h("div", { className: "notice" }, h("p", { role: isError ? "alert" : "status" }, message), ...quoted),
  };
}
