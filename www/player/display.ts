// Renders a controller's state into a shadow tree, and forwards keys, animation frames and visibility to it.

import { h, usesKey } from "../common/dom";
import { WORDS } from "../locales";
import { Clock } from "./clock";
import type { Controller, Scope } from "./controller";
import { PALETTES, type Palette, paletteCss } from "./draw/palette";
import type { Look } from "./draw/pen";
import { arrange } from "./layout";
import { makeParts } from "./parts";
import type { Part } from "./parts/part";
import css from "./player.css";
import { isCrowded, isDarkAround, isNearSight, languageAround, watchSurroundings } from "./surroundings";

const CONTROLS = "[tabindex],button,input,select,summary";
/** In pixels: in full screen the player is laid out at this size or more, and enlarged as a whole. */
const SLIDE = { width: 900, height: 500 };
/** In full screen, the scale is multiplied by this until all parts fit. */
const SHRINKING = 0.9;
/** The highest pixel ratio during playback. Copying the canvas is most of a frame's cost, and motion hides the loss. */
const MOVING_DENSITY = 2;

let sheet: CSSStyleSheet | undefined;

export class Display {
  /** A new object only when something in it has changed. */
  look: Look = { words: WORDS.en, palette: PALETTES.light };
  readonly #host: HTMLElement;
  readonly #shadow: ShadowRoot;
  readonly #controller: Controller;
  readonly #stage = h("div", { className: "stage" });
  readonly #panel = h("div", { className: "panel scrolls" });
  readonly #frame = h("div", { className: "frame awaited" }, this.#stage, this.#panel);
  readonly #clock = new Clock((milliseconds) => this.#controller.tick(milliseconds));
  #parts = new Map<string, Part>();
  /** Why the next maze takes long. The die stands still meanwhile. */
  #note: "loading" | "working" | undefined;
  /**
   * Whether it is within a screen of the viewport. Further away it frees its caches, but keeps its picture for full-
   * page screenshots.
   */
  #isNear = false;
  #isInView = false;
  #isPrinting = false;
  #size = "";
  #unwatch: (() => void) | undefined;

  constructor(host: HTMLElement, controller: Controller) {
    this.#host = host;
    this.#controller = controller;
    this.#shadow = host.attachShadow({ mode: "open", delegatesFocus: true });
    // The root inherits the page's colour and visibility, so a CSS transition on it signals when those change.
    this.#shadow.append(h("div", { className: "root", ontransitionend: () => this.#restyle() }, this.#frame));
    this.#frame.onkeydown = (event) => this.#press(event);
    // A strict content security policy forbids <style>, but not this. A browser without it only shows a notice.
    if (!this.#shadow.adoptedStyleSheets) return;
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(css + paletteCss());
    }
    this.#shadow.adoptedStyleSheets = [sheet];
  }

  connect(): void {
    this.#unwatch = watchSurroundings(this.#host, {
      restyled: () => this.#restyle(),
      resized: () => this.#parts.size && this.#size !== this.#measure() && this.#layOut(this.#parts),
      cameNear: (isNear) => {
        if (isNear === this.#isNear) return;
        this.#isNear = isNear;
        this.render("frame");
      },
      printing: (isPrinting) => {
        // For printing, every player draws itself in light colours, even those out of sight.
        this.#isPrinting = isPrinting;
        this.#isNear = isPrinting || isNearSight(this.#host);
        this.#restyle();
        this.render("step");
      },
      cameInView: (isInView) => {
        this.#isInView = isInView;
        this.#restyle();
      },
    });
  }

  disconnect(): void {
    this.#unwatch?.();
    this.#isInView = false;
    this.#restyle();
  }

  get isFullScreen(): boolean {
    return (this.#host.getRootNode() as Document | ShadowRoot).fullscreenElement === this.#host;
  }

  toggleFullScreen(): void {
    if (!document.fullscreenEnabled) return;
    (this.isFullScreen ? document.exitFullscreen() : this.#host.requestFullscreen()).catch(console.warn);
    // Space is to play, and not to press the button again.
    this.#shadow.querySelector<HTMLElement>(".board")?.focus();
  }

  showNote(note: "loading" | "working"): void {
    this.#note = note;
    this.#build();
  }

  render(scope: Scope): void {
    if (scope === "parts") {
      this.#note = undefined;
      this.#build();
      return;
    }
    const mostDensity = !this.#isNear && isCrowded() ? 1 : this.#controller.paused ? Infinity : MOVING_DENSITY;
    for (const part of this.#parts.values()) {
      part.surface?.draw(this.look, Math.min(devicePixelRatio, mostDensity));
      if (!this.#isNear) part.surface?.release();
      if (scope === "step") part.update?.();
    }
    this.#updateClock();
  }

  /** Reads the language and the colours from the host page. */
  #applyTheme(): void {
    const { theme } = this.#controller.options;
    const words = WORDS[languageAround(this.#host)];
    const isDark = theme === "auto" ? isDarkAround(this.#host) : theme === "dark";
    this.#frame.classList.toggle("dark", isDark && !this.#isPrinting);
    const style = getComputedStyle(this.#frame);
    const names = Object.keys(PALETTES.light) as (keyof Palette)[];
    const colours = Object.fromEntries(names.map((name) => [name, style.getPropertyValue(`--${name}`)])) as Palette;
    const palette = names.some((name) => colours[name] !== this.look.palette[name]) ? colours : this.look.palette;
    if (this.#frame.lang !== words.tag) this.#frame.lang = words.tag;
    if (words !== this.look.words || palette !== this.look.palette) this.look = { words, palette };
  }

  #build(): void {
    const { mode, fault } = this.#controller;
    this.#isNear ||= isNearSight(this.#host);
    this.#applyTheme();
    this.#frame.classList.toggle("awaited", !mode && !fault);
    this.#layOut(makeParts(this.#controller, this.look.words, this.#note));
  }

  /** Lays out the parts. The focus moves to the corresponding control if the parts are new. */
  #layOut(parts: Map<string, Part>): void {
    const focused = this.#shadow.activeElement;
    const [name = "", holder] = [...this.#parts].find(([, { element }]) => element.contains(focused)) ?? [];
    const place = controlsOf(holder).indexOf(focused as HTMLElement);
    this.#parts = parts;
    this.#frame.classList.toggle("with-code", parts.has("code"));
    const fitsAt = (scale: number): boolean => {
      this.#frame.style.setProperty("--scale", `${scale}`);
      return arrange({ frame: this.#frame, stage: this.#stage, panel: this.#panel }, [...parts.values()]);
    };
    let scale = this.isFullScreen ? Math.max(1, Math.min(innerWidth / SLIDE.width, innerHeight / SLIDE.height)) : 1;
    while (!fitsAt(scale) && scale > 1) scale = Math.max(1, scale * SHRINKING);
    for (const { surface } of parts.values()) surface?.measure(scale);
    this.#size = this.#measure();
    // A control in a closed menu cannot take the focus.
    const control = controlsOf(parts.get(name))[place];
    if (holder) (control?.offsetParent ? control : this.#host).focus({ preventScroll: true });
    this.render("step");
  }

  /** Hosts change attributes all the time, so this draws only if the look has changed. */
  #restyle(): void {
    const before = this.look;
    if (this.#parts.size) this.#applyTheme();
    if (this.look.words !== before.words) this.#build();
    else if (this.look !== before) this.render("frame");
    this.#controller.setSeen(this.#isInView && getComputedStyle(this.#host).visibility === "visible");
    this.#updateClock();
  }

  #updateClock(): void {
    this.#clock.setRunning(this.#controller.isMoving && this.#host.isConnected && !this.#note);
  }

  #measure(): string {
    return [this.#frame.offsetWidth, this.#frame.offsetHeight, devicePixelRatio].join();
  }

  #press(event: KeyboardEvent): void {
    const isHandled = !usesKey(event) && this.#controller.press(event);
    if (isHandled) event.preventDefault();
    // A slide show or a book around the player must not turn its page as well. It cannot see that the focus is in a menu.
    if (isHandled || (usesKey(event) && event.key.startsWith("Arrow"))) event.stopPropagation();
  }
}

function controlsOf(part: Part | undefined): HTMLElement[] {
  return part ? [part.element, ...part.element.querySelectorAll<HTMLElement>(CONTROLS)] : [];
}
