// Links such as [roll 4](#dice-maze:step=4), which set the options of the figure that they speak of.

import { fromFragment, PROSE_LINK } from "../figure/link";
import type { Player } from "./element";
import { FIGURE_LINK, pictureOf, playerFor } from "./linked-pictures";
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
  if (!link?.hash?.startsWith(PROSE_LINK) || !isHere || pictureOf(link)) return;
  const figures = [...document.querySelectorAll(`dice-maze, ${FIGURE_LINK}`)].filter(
    (own) => !own.matches("a") || pictureOf(own),
  );
  const earlier = figures.filter((figure) => link.compareDocumentPosition(figure) & Node.DOCUMENT_POSITION_PRECEDING);
  const figure = earlier.at(-1) ?? figures[0];
  if (!figure) return;
  event.preventDefault();
  event.stopImmediatePropagation();

  const player = figure.matches("a") ? await playerFor(figure) : (figure as Player);
  if (!player) return;
  player.followLink(fromFragment(link.hash).options);
  await player.ready;
  const block = player.offsetHeight > innerHeight ? "start" : "nearest";
  player.scrollIntoView({ block, behavior: prefersStillness() ? "auto" : "smooth" });
}
