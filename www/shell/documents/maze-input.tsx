// The box that mazes are typed or pasted into.

import { batch } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { mazeAt, spanOf } from "../../engine/outline";
import { ABOUT } from "../../locales";
import { BLANK } from "../../store/examples";
import type { Edit } from "../../ui/text-box";
import { elementOf } from "../header/header";
import { useTools } from "../tools";
import { Box } from "./draft-box";
import { Documents } from "./menu";

/** In milliseconds: the board and the output have followed a key by then. */
const SETTLING_TIME = 500;

/** On a phone the box is under the board, and must stay under the visitor's fingers when the board changes its height. */
function holdBoxStill(): void {
  const card = elementOf(".side");
  const before = { offset: card.offsetTop, top: card.getBoundingClientRect().top };
  const observer = new ResizeObserver(() => {
    if (card.offsetTop !== before.offset) scrollBy(0, card.getBoundingClientRect().top - before.top);
  });
  observer.observe(document.body);
  setTimeout(() => observer.disconnect(), SETTLING_TIME);
}

export function Input(): VNode {
  const { page, words, playerWords, outline, box } = useTools();
  const { route, viewer } = page;
  const shown = route.mazes.value;
  const fault = shown.fault.value;
  const index = shown.index.value;
  const editor = box.value;

  // A fault is brought into view when it arrives, but not chased while it is being typed.
  const revealFault = (): void => {
    const fault = shown.fault.peek();
    if (!fault) return;
    editor?.reveal(fault);
    // After the box has scrolled.
    requestAnimationFrame(() => document.getElementById("fault")?.scrollIntoView({ block: "nearest" }));
  };
  const edited = ({ at, pasted, text }: Edit, save: () => void): void => {
    const bringsMaze = pasted?.includes("\n") || pasted === text;
    if (bringsMaze) requestAnimationFrame(() => (shown.fault.value ? revealFault() : viewer.reveal()));
    else holdBoxStill();
    batch(() => {
      save();
      route.go({ index: mazeAt(outline.value, at) });
    });
  };
  const moved = (_: number, offset: number | undefined): void => {
    const atCaret = offset === undefined ? index : mazeAt(outline.value, offset);
    if (atCaret === index || atCaret >= shown.count.value) return;
    holdBoxStill();
    route.go({ index: atCaret });
  };
  useEffect(() => {
    if (!shown.fault.peek()) editor?.scrollTo(spanOf(outline.peek(), index).from);
  }, [editor, shown, index]);
  useEffect(() => {
    revealFault();
    if (shown.origin.peek() === BLANK && !shown.mazes.text.peek() && viewer.options.peek().mode !== "die")
      editor?.select({ from: 0, to: 0 });
  }, [editor, shown, page.intakes.value]);

  return (
    <section class="input">
      <Documents />
      {route.isLinkCut.value && (
        <p class="notice" role="status">
          {ABOUT[route.language.value].cutShort}
        </p>
      )}
      <Box
        id="text"
        label={words.value.yourMazes}
        hint={words.value.pasteHere}
        draft={shown.mazes}
        place="mazes"
        box={box}
        faults={fault ? [fault] : []}
        edited={edited}
        moved={moved}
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
