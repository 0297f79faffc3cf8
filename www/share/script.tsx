// The text of dice-maze.js.

import type { VNode } from "preact";
import { h } from "../common/dom";
import { DownloadButton, words } from "../ui";

/** From file:// a page can neither fetch a script nor download it, but it can run one that holds its text. */
export function scriptText(): Promise<string> {
  return new Promise((resolve, reject) => {
    const holder = h("script", { src: "script-text.js" });
    // A host may answer with its own page for a file that is missing. That loads, but holds no script.
    const settle = (): void => {
      const { text } = holder.dataset;
      holder.remove();
      if (text) resolve(text);
      else reject(Object.assign(new Error(holder.src), { name: "ChunkLoadError" }));
    };
    Object.assign(holder, { onload: settle, onerror: settle });
    document.head.append(holder);
  });
}

export function ScriptButton(): VNode {
  const make = async (): Promise<Blob> => new Blob([await scriptText()], { type: "text/javascript" });
  return <DownloadButton label={words.value.script} name="dice-maze.js" make={make} />;
}
