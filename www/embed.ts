// dist/embed.html: one player, set up by the link.

import { fromFragment, isCutShort } from "./figure/link";
import { replaceOptions } from "./figure/options";
import { ABOUT, languageOf } from "./locales/language";

/** Below this the text cannot be read, and the player scrolls instead. */
const LEAST_SCALE = 0.55;
/** In milliseconds: the player lays itself out this soon after a change of its size. */
const LAYOUT_TIME = 30;

let fittings = 0;

const player = document.querySelector("dice-maze");
const warning = document.querySelector("p");

function follow(): void {
  if (!player || !warning) return;
  const link = fromFragment(location.hash);
  const language = languageOf(link.options.lang ?? navigator.language);
  document.documentElement.lang = ABOUT[language].tag;
  document.documentElement.dataset.theme = link.options.theme ?? "auto";
  replaceOptions(player, link.options);
  player.setAttribute("maze", link.maze ?? "");
  warning.textContent = isCutShort(link) ? ABOUT[language].cutShort : "";
  void fit();
}

/** Scales the player down until all its parts fit the frame. Its own layout has shrunk the board by then. */
async function fit(): Promise<void> {
  const turn = ++fittings;
  await customElements.whenDefined("dice-maze");
  for (let scale = 1; player && turn === fittings && scale >= LEAST_SCALE; ) {
    player.style.setProperty("--scale", `${scale}`);
    await player.ready;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, LAYOUT_TIME)));
    const { scrollHeight = 0, clientHeight = 0 } = player.shadowRoot?.querySelector(".panel") ?? {};
    if (scrollHeight <= clientHeight + 1) return;
    scale *= Math.max(0.85, player.offsetHeight / (player.offsetHeight + scrollHeight - clientHeight + 2));
  }
}

addEventListener("hashchange", follow);
addEventListener("resize", fit);
follow();
