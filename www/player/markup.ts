import { WORDS, type Words } from "../locales";
import { type Child, h } from "./dom";
import { COLOURS, type Look, type Palette } from "./draw/pen";
import type { Board } from "./draw/scene";
import type { Caption, Mode, Part } from "./modes/mode";
import type { Options } from "./options";
import css from "./player.css";
import { Stage } from "./stage";
import { isDarkAround, languageAround } from "./surroundings";

/** A message in place of a maze, or under one. */
export interface Notice {
  say(words: Words): string;
  /** The text that could not be shown as a maze. */
  text?: string;
  isError?: boolean;
}

const LONGEST_QUOTE = 4000;

let sheet: CSSStyleSheet | undefined;

/** A player's markup. */
export class Face {
  readonly stage = new Stage();
  readonly frame = h("div", { className: "frame" });
  /** Inherits from the page, and so has a transition whenever that hides it or changes its colours. */
  readonly root = h("div", { className: "root" }, this.frame);
  look: Look = { words: WORDS.en, palette: {} as Palette };
  readonly #shadow: ShadowRoot;
  readonly #caption = h("p");
  readonly #sizers = h("div", { ariaHidden: "true" });
  readonly #captions = h("div", { className: "caption" }, this.#sizers, this.#caption);
  readonly #footer = h("div", { className: "footer" });
  #parts: Part[] = [];

  constructor(host: HTMLElement) {
    // A strict content security policy forbids <style>, but not this.
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(css);
    }
    this.#shadow = host.attachShadow({ mode: "open", delegatesFocus: true });
    this.#shadow.adoptedStyleSheets = [sheet];
    this.#shadow.append(this.root);
    this.#caption.setAttribute("aria-live", "polite");
    this.#caption.ariaAtomic = "true";
  }

  /** Takes up the page's language and theme, and says whether the words changed. */
  dress({ theme, controls }: Options): boolean {
    const { host } = this.#shadow;
    const [words, before] = [WORDS[languageAround(host)], this.look.words];
    this.frame.lang = words.tag;
    this.frame.classList.toggle("dark", theme === "auto" ? isDarkAround(host) : theme === "dark");
    this.frame.classList.toggle("bare", controls === "none");
    const style = getComputedStyle(this.frame);
    const colours = COLOURS.map((name) => [name, style.getPropertyValue(`--${name}`)]);
    this.look = { words, palette: Object.fromEntries(colours) as Palette };
    return words !== before;
  }

  build(shown: { mode: Mode; board: Board } | undefined, notice: Notice | undefined): void {
    const { words } = this.look;
    const controls = (): HTMLElement[] => [
      ...this.frame.querySelectorAll<HTMLElement>("[tabindex],button,input,select"),
    ];
    const focused = controls().indexOf(this.#shadow.activeElement as HTMLElement);
    const children: Child[] = [];
    this.#parts = shown?.mode.parts(words) ?? [];
    if (shown) {
      const { board, side } = this.stage;
      this.stage.shape(shown.board);
      board.role = shown.mode.tap ? "application" : "img";
      board.ariaLabel = words.board(shown.board);
      this.#sizers.replaceChildren(...shown.mode.longest(words).map((caption) => h("p", {}, ...spell(caption, words))));
      children.push(board, side, ...this.#parts.map(({ element }) => element), this.#captions);
    }
    if (notice) {
      const quote = notice.text?.trim() ? [h("pre", { tabIndex: 0 }, notice.text.slice(0, LONGEST_QUOTE))] : [];
      this.#footer.replaceChildren(h("p", { role: notice.isError ? "alert" : "status" }, notice.say(words)), ...quote);
      children.push(this.#footer);
    }
    this.frame.replaceChildren(...children);
    controls()[focused]?.focus({ preventScroll: true });
  }

  /** `isBusy` keeps a screen reader from reciting every step that plays. */
  update(caption: Caption, isBusy: boolean): void {
    const said = spell(caption, this.look.words);
    this.#caption.ariaBusy = String(isBusy);
    if (this.#caption.textContent !== caption.join(this.look.words.space)) this.#caption.replaceChildren(...said);
    for (const part of this.#parts) part.update();
  }
}

function spell([lead, ...sentences]: Caption, { space }: Words): Child[] {
  return [h("b", {}, lead), ["", ...sentences].join(space)];
}
