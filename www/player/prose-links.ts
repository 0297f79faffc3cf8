// Links such as [roll 4](#dice-maze:step=4), which set the options of the figure that they speak of.

import { fromFragment, PROSE_LINK } from "../figure/link";
import { optionsOf, replaceOptions, setOptions, writtenOptionsOf } from "../figure/options";
import { internalsOf } from "./element";
import { prefersStillness } from "./surroundings";
import type { DiceMazeElement } from "./types.js";

export function followProseLinks(): void {
  // Before any router of the host's, which would change the address.
  addEventListener("click", follow, { capture: true });
}

/** Gives what puts the player's present options back. */
function remember(player: DiceMazeElement): () => void {
  const { controller, restart } = internalsOf(player);
  const written = writtenOptionsOf(player);
  return () => {
    controller.undoLinks = undefined;
    player.pause();
    replaceOptions(player, written);
    restart();
  };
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
  const { controller, refresh } = internalsOf(player);
  controller.undoLinks ??= remember(player);
  setOptions(player, options);
  refresh();
  player.pause();
  // The attribute may have had this value all along.
  if (options.step) player.step = step;
  if (autoplay) player.play();
  await player.ready;
  const block = player.offsetHeight > innerHeight ? "start" : "nearest";
  player.scrollIntoView({ block, behavior: prefersStillness() ? "auto" : "smooth" });
}
