// dist/embed.html: one player, set up by the link.

import { languageOf } from "./locales";
import { CUT_SHORT, fromFragment, isCutShort } from "./player/link";
import { writeOptions } from "./player/options";

const player = document.querySelector("dice-maze");
const warning = document.querySelector("p");

function follow(): void {
  if (!player || !warning) return;
  const link = fromFragment(location.hash);
  const language = link.get("lang") ?? navigator.language;
  document.documentElement.lang = languageOf(language);
  document.documentElement.dataset.theme = link.get("theme") ?? "auto";
  writeOptions(player, (name) => link.get(name));
  player.setAttribute("maze", link.get("maze") ?? "");
  warning.textContent = location.hash && isCutShort(link.get("maze")) ? CUT_SHORT[languageOf(language)] : "";
}

addEventListener("hashchange", follow);
follow();
