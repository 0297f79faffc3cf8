// dist/embed.html: one player, set up by the link.

import { fromFragment, isCutShort } from "./figure/link";
import { replaceOptions } from "./figure/options";
import { languageOf } from "./locales";
import { CUT_SHORT } from "./locales/link";

const player = document.querySelector("dice-maze");
const warning = document.querySelector("p");

function follow(): void {
  if (!player || !warning) return;
  const link = fromFragment(location.hash);
  const language = languageOf(link.options.lang ?? navigator.language);
  document.documentElement.lang = language === "zh" ? "zh-Hans" : language;
  document.documentElement.dataset.theme = link.options.theme ?? "auto";
  replaceOptions(player, link.options);
  player.setAttribute("maze", link.maze ?? "");
  warning.textContent = isCutShort(link) ? CUT_SHORT[language] : "";
}

addEventListener("hashchange", follow);
follow();
