// The box that mazes are typed or pasted into.

import { batch } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { elementOf } from "../../common/dom";
import { mazeAt, spanOf } from "../../engine/tools";
import { ABOUT } from "../../locales";
import { BLANK } from "../../store/examples";
import { type Edit, language, playerWords, words } from "../../ui";
import type { Shell } from "../shell";
import { DraftBox } from "./draft-box";
import { Documents } from "./menu";
import { outlineOfDocument } from "./outline";

/** In milliseconds: by this long after a key, the board and the output have been updated. */
const SETTLING_TIME = 500;

/** On a phone the box is under the board, and must stay under the visitor's fingers when the board changes its height. */
function holdBoxStill(): void {
  const card = elementOf(".input");
  const before = { offset: card.offsetTop, top: card.getBoundingClientRect().top };
  const observer = new ResizeObserver(() => {
    if (card.offsetTop !== before.offset) scrollBy(0, card.getBoundingClientRect().top - before.top);
  });
  observer.observe(document.body);
  setTimeout(() => observer.disconnect(), SETTLING_TIME);
}

export function MazeInput({ shell }: { shell: Shell }): VNode {
  const { route, viewer, mazeBox: box } = shell;
  const shown = route.mazes.value;
  const fault = shown.fault.value;
  const index = shown.index.value;
  const editor = box.value;

  // The page scrolls to a parse error after a paste, but not while the visitor is typing.
  const revealFault = (): void => {
    const fault = shown.fault.peek();
    if (!fault) return;
    editor?.reveal(fault);
    // After the box has scrolled.
    requestAnimationFrame(() => document.getElementById("fault")?.scrollIntoView({ block: "nearest" }));
  };
  const onEdit = ({ at, pasted, text }: Edit, save: () => void): void => {
    const bringsMaze = pasted?.includes("\n") || pasted === text;
    if (bringsMaze) requestAnimationFrame(() => (shown.fault.value ? revealFault() : viewer.reveal()));
    else holdBoxStill();
    batch(() => {
      save();
      if (bringsMaze) route.resetSpeed();
      route.go({ index: mazeAt(outlineOfDocument(shown), at) });
    });
  };
  const onMove = (_: number, offset: number | undefined): void => {
    const atCaret = offset === undefined ? index : mazeAt(outlineOfDocument(shown), offset);
    if (atCaret === index || atCaret >= shown.count.value) return;
    holdBoxStill();
    route.go({ index: atCaret });
  };
  useEffect(() => {
    if (!shown.fault.peek()) editor?.scrollTo(spanOf(outlineOfDocument(shown), index).from);
  }, [editor, shown, index]);
  useEffect(() => {
    revealFault();
    if (shown.origin.peek() === BLANK && !shown.mazes.text.peek() && viewer.options.peek().mode !== "die")
      editor?.select({ from: 0, to: 0 });
  }, [editor, shown, shell.pastes.value]);

  return (
    <section class="card input">
      <Documents shell={shell} heading={words.value.input} />
      {route.isLinkCut.value && (
        <p class="notice" role="status">
          {ABOUT[language.value].cutShort}
        </p>
      )}
      <DraftBox
        shell={shell}
        id="text"
        label={words.value.yourMazes}
        hint={words.value.pasteHere}
        draft={shown.mazes}
        kind="mazes"
        box={box}
        faults={fault ? [fault] : []}
        onEdit={onEdit}
        onMove={onMove}
      />
      <div id="fault" role="alert">
        {fault && (
          <button type="button" class="fault" onClick={() => editor?.select(fault)}>
            {playerWords.value.fault(fault)}
          </button>
        )}
      </div>
    </section>
  );
}
