// Links such as [roll 4](#dice-maze:step=4), which set the options of the figure that they speak of.

import { fromFragment, PROSE_LINK } from "../figure/link";
import { optionsOf, setOptions } from "../figure/options";
import { prefersStillness } from "./surroundings";

export function followProseLinks(): void {
  // Before any router of the host's, which would change the address.
  addEventListener("click", follow, { capture: true });
}

async function follow(event: MouseEvent): Promise<void> {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (!link?.hash?.startsWith(PROSE_LINK)) return;
  const players = [...document.querySelectorAll("dice-maze")];
  const earlier = players.filter((player) => link.compareDocumentPosition(player) & Node.DOCUMENT_POSITION_PRECEDING);
  const player = earlier.at(-1) ?? players[0];
  if (!player) return;
  event.preventDefault();
  event.stopImmediatePropagation();

  const { options } = fromFragment(link.hash.replace(PROSE_LINK, "#"));
  const { step, autoplay } = optionsOf(options);
  setOptions(player, options);
  player.pause();
  // The attribute may have had this value all along.
  if (options.step) player.step = step;
  if (autoplay) player.play();
  await player.ready;
  const block = player.offsetHeight > innerHeight ? "start" : "nearest";
  player.scrollIntoView({ block, behavior: prefersStillness() ? "auto" : "smooth" });
}
