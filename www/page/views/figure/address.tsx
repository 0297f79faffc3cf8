// What needs the address of the author's copy of Dice Maze.

import { computed, signal } from "@preact/signals";
import type { VNode } from "preact";
import { h } from "../../../common/dom";
import { reportFailure, stores, words } from "../../session";
import { folderOf, isLocal } from "../../state/snippets";
import { CopyButton, download } from "../controls";

const here = new URL(".", location.href).href;
const address = signal(stores.recall("address") || here);

/** The folder that holds dist/. */
export const base = computed(() => folderOf(address.value.trim() || here));

export function Address(): VNode {
  const set = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    address.value = currentTarget.value;
    stores.remember("address", currentTarget.value);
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
  return (
    <div class="snippet">
      <textarea
        readOnly
        rows={3}
        value={text}
        aria-label={name}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <CopyButton label={words.value.copy} content={() => text} isPrimary />
    </div>
  );
}

/** From file:// a page can neither fetch a script nor download it, but it can run one that holds its text. */
function downloadScript(): void {
  const holder = h("script", { src: "script-text.js" });
  holder.onload = () => download("dice-maze.js", new Blob([holder.dataset.text ?? ""], { type: "text/javascript" }));
  holder.onerror = () => reportFailure(Object.assign(new Error(holder.src), { name: "ChunkLoadError" }));
  document.head.append(holder);
}

export function ScriptButton(): VNode {
  return (
    <button type="button" onClick={downloadScript}>
      {words.value.script}
    </button>
  );
}
