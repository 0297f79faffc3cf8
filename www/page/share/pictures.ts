// The dialog's buttons for a GIF and a PNG.

import { signal } from "@preact/signals-core";
import { h } from "../../player/dom";
import { MOST_BYTES, MOST_STEPS, makeGif } from "../pictures/gif";
import { Picture } from "../pictures/picture";
import { fileName } from "../state/snippets";
import { player } from "../viewer";
import { button, download, progressControls, say, toolbar } from "../widgets";

export function pictureButtons(): { element: HTMLElement; cancel(): void } {
  const progress = signal<number | null>(null);
  const isRefused = signal(false);
  let job: AbortController | undefined;
  const cancel = (): void => {
    job?.abort();
    progress.value = null;
    isRefused.value = false;
  };

  const saveGif = async (): Promise<void> => {
    const { shown, face, options } = player;
    if (!shown) return;
    cancel();
    job = new AbortController();
    const { signal } = job;
    const report = (share: number): void => {
      // A dropped file replaces the maze, and frees the one that is being drawn.
      if (player.shown === shown) progress.value = share;
      else cancel();
    };
    report(0);
    const gif = await makeGif({ shown, look: face.look, speed: options.speed, signal, report });
    if (signal.aborted) return;
    progress.value = null;
    isRefused.value = !gif;
    if (gif) download(fileName(shown.board.name, "gif"), gif);
  };

  const savePng = (): void => {
    const [{ shown, face, step }, scene] = [player, player.scene()];
    if (!shown || !scene) return;
    const caption = shown.mode.caption(step, face.look.words);
    const picture = new Picture(shown.board, face.look, [caption], 2);
    picture.draw(scene, caption);
    picture.canvas.toBlob((png) => png && download(fileName(shown.board.name, "png"), png));
  };

  const refusal = say((words) => (isRefused.value ? words.gifTooBig(MOST_STEPS, MOST_BYTES / 1e6) : ""));
  const buttons = toolbar(
    button((words) => words.gif, saveGif),
    button((words) => words.png, savePng),
    ...progressControls(progress, (words) => words.gif, cancel),
  );
  return { element: h("div", {}, buttons, h("p", { role: "alert", className: "bad" }, refusal)), cancel };
}
