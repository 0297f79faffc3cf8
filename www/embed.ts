// dist/embed.html: one player, set up by the link.

import { fromFragment, isCutShort } from "./figure/link";
import { writeOptions } from "./figure/options";
import { languageOf, WORDS } from "./locales";

const player = document.querySelector("dice-maze");
const warning = document.querySelector("p");

function follow(): void {
  if (!player || !warning) return;
  const link = fromFragment(location.hash);
  const words = WORDS[languageOf(link.options.lang ?? navigator.language)];
  document.documentElement.lang = words.tag;
  document.documentElement.dataset.theme = link.options.theme ?? "auto";
  writeOptions(player, link.options);
  player.setAttribute("maze", link.maze ?? "");
  warning.textContent = isCutShort(link) ? words.cutShort : "";
}

addEventListener("hashchange", follow);
follow();
