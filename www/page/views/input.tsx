// The box that mazes are typed or pasted into.

import { batch, signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { mazeOffset } from "../../engine";
import { isAnyUnsaved, playerWords, route, words } from "../session";
import type { MazeDocument } from "../state/document";
import { revealViewer } from "../viewer";
import { Box } from "./box";
import type { TextBox } from "./codemirror";
import { Documents } from "./documents";

export const mazeBox = signal<TextBox | undefined>(undefined);
const pasted = signal<{ into: MazeDocument } | undefined>(undefined);

function edited(text: string, at: number, isPaste: boolean): void {
  const shown = route.document.value;
  batch(() => {
    shown.write(shown.mazes, text);
    route.go({ index: shown.mazeAt(at) });
    if (isPaste) pasted.value = { into: shown };
  });
}

/** Ctrl+Z undoes the last edit of the mazes wherever the focus is, unless something there has its own undo. */
export function undoAnywhere(event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey, shiftKey, target } = event;
  const hasOwnUndo = target instanceof Element && target.closest(".box, dialog, input[type=number]");
  if (!(ctrlKey || metaKey) || !/^[zy]$/i.test(key) || hasOwnUndo) return;
  event.preventDefault();
  if (shiftKey || key === "y") mazeBox.value?.redo();
  else mazeBox.value?.undo();
}

export function Input(): VNode {
  const shown = route.document.value;
  const fault = shown.fault.value;
  const index = shown.index.value;
  const box = mazeBox.value;
  const lastPaste = pasted.value;
  useEffect(() => {
    if (!shown.fault.peek()) box?.scrollTo(mazeOffset(shown.mazes.text.peek(), index) ?? 0);
  }, [box, shown, index]);
  // A fault is brought into view when it arrives, but not chased while it is being typed.
  useEffect(() => {
    const fault = shown.fault.peek();
    if (fault) box?.reveal(fault);
    // After the box has scrolled.
    if (fault) requestAnimationFrame(() => document.getElementById("fault")?.scrollIntoView({ block: "nearest" }));
    else if (lastPaste?.into === shown) requestAnimationFrame(revealViewer);
  }, [box, shown, lastPaste]);

  return (
    <section class="input">
      <Documents />
      {route.isLinkCut.value && (
        <p class="notice" role="status">
          {playerWords.value.cutShort}
        </p>
      )}
      <Box
        id="text"
        label={words.value.paste}
        hint={words.value.pasteHere}
        draft={shown.mazes}
        box={mazeBox}
        fault={fault}
        givesWay={!shown.isOwn.value}
        edited={edited}
      />
      <div id="fault" role="alert">
        {fault && (
          <button type="button" class="fault" onClick={() => box?.select(fault)}>
            {playerWords.value.fault(fault)}
          </button>
        )}
        {isAnyUnsaved.value && <p class="notice">{words.value.unsaved}</p>}
      </div>
    </section>
  );
}
