// What needs the address of the author's copy of Dice Maze.

import type { VNode } from "preact";
import { h } from "../../../common/dom";
import { isLocal } from "../../snippets";
import { useTools } from "../../tools";
import { CopyButton, download } from "../controls";

export function Address(): VNode {
  const { page, words, address, base } = useTools();
  const set = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    address.value = currentTarget.value;
    page.settings.remember("address", currentTarget.value);
  };
  return (
    <>
      <label class="field">
        <span>{words.value.host}</span>
        <input inputMode="url" value={address.value} onInput={set} />
      </label>
      {isLocal(base.value) && <p class="notice">{words.value.local}</p>}
    </>
  );
}

export function Snippet({ name, text }: { name: string; text: string }): VNode {
  const { words } = useTools();
  return (
    <div class="snippet">
      <textarea
        readOnly
        rows={3}
        value={text}
        aria-label={name}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <CopyButton label={words.value.copy} content={() => text} />
    </div>
  );
}

/** From file:// a page can neither fetch a script nor download it, but it can run one that holds its text. */
export function scriptText(): Promise<string> {
  return new Promise((resolve, reject) => {
    const holder = h("script", { src: "script-text.js" });
    holder.onload = () => resolve(holder.dataset.text ?? "");
    holder.onerror = () => reject(Object.assign(new Error(holder.src), { name: "ChunkLoadError" }));
    document.head.append(holder);
  });
}

export function ScriptButton(): VNode {
  const { page, words } = useTools();
  const save = (text: string): void => download("dice-maze.js", new Blob([text], { type: "text/javascript" }));
  return (
    <button type="button" onClick={() => scriptText().then(save, (error: Error) => page.reportFailure(error))}>
      {words.value.script}
    </button>
  );
}
