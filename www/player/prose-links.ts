// Links such as [roll 4](#dice-maze:step=4), which set the options of the figure that they speak of.

import { fromFragment, PROSE_LINK } from "../figure/link";
import type { Player } from "./element";
import { prefersStillness } from "./surroundings";

export function followProseLinks(): void {
  // In the capture phase, before a router of the host page could change the URL.
  addEventListener("click", follow, { capture: true });
}

async function follow(event: MouseEvent): Promise<void> {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  // A link to another page is left alone. Some hosts prefix every link with this page's own URL.
  const isHere =
    link?.getAttribute("href")?.startsWith("#") || `${link?.href}`.split("#")[0] === location.href.split("#")[0];
  if (!link?.hash?.startsWith(PROSE_LINK) || !isHere) return;
  const players = [...document.querySelectorAll<Player>("dice-maze")];
  const earlier = players.filter((player) => link.compareDocumentPosition(player) & Node.DOCUMENT_POSITION_PRECEDING);
  const player = earlier.at(-1) ?? players[0];
  if (!player) return;
  event.preventDefault();
  event.stopImmediatePropagation();

  player.followLink(fromFragment(link.hash.replace(PROSE_LINK, "#")).options);
  await player.ready;
  const block = player.offsetHeight > innerHeight ? "start" : "nearest";
  player.scrollIntoView({ block, behavior: prefersStillness() ? "auto" : "smooth" });
}
