// The box that mazes are typed or pasted into.

import { batch, signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Span } from "../../common/numbers";
import { CUT_SHORT } from "../../locales/link";
import { openFigureOrPost, openMazes } from "../intake";
import { playerWords, route, words } from "../session";
import { mazeAt, spanOf } from "../state/outline";
import { holdsWholeMaze, placeMazes } from "../state/paste";
import { revealViewer } from "../viewer";
import { Box } from "./box";
import type { TextBox } from "./codemirror";
import { Documents } from "./documents";

/** In milliseconds: the board and the output have followed a key by then. */
const SETTLING_TIME = 500;

export const mazeBox = signal<TextBox | undefined>(undefined);

function edited(text: string, at: number): void {
  const shown = route.document.value;
  batch(() => {
    shown.write(shown.mazes, text);
    route.go({ index: mazeAt(shown.outline.value, at) });
  });
}

/** On a phone the box is under the board, and must stay under the visitor's fingers when a key changes that. */
function typed(text: string, at: number): void {
  const card = document.querySelector(".side") as HTMLElement;
  const before = { offset: card.offsetTop, top: card.getBoundingClientRect().top };
  const observer = new ResizeObserver(() => {
    if (card.offsetTop !== before.offset) scrollBy(0, card.getBoundingClientRect().top - before.top);
  });
  observer.observe(document.body);
  setTimeout(() => observer.disconnect(), SETTLING_TIME);
  edited(text, at);
}

/** A fault is brought into view when it arrives, but not chased while it is being typed. */
function revealFault(): void {
  const fault = route.document.peek().fault.peek();
  if (fault) mazeBox.peek()?.reveal(fault);
  // After the box has scrolled.
  if (fault) requestAnimationFrame(() => document.getElementById("fault")?.scrollIntoView({ block: "nearest" }));
}

/** A whole maze goes between the mazes of the visitor's own text. Where it cannot, it makes a new document. */
function takeMazes(pasted: string, selection: Span): boolean {
  if (openFigureOrPost(pasted)) return true;
  if (!holdsWholeMaze(pasted)) return false;
  const shown = route.document.value;
  const text = shown.mazes.text.value;
  const placed = shown.isOwn.value || !text ? placeMazes(text, selection, pasted) : undefined;
  if (placed) edited(placed.text, placed.at);
  else openMazes(pasted);
  requestAnimationFrame(route.document.value.fault.value ? revealFault : revealViewer);
  return true;
}

export function Input(): VNode {
  const shown = route.document.value;
  const fault = shown.fault.value;
  const index = shown.index.value;
  const box = mazeBox.value;
  useEffect(() => {
    if (!shown.fault.peek()) box?.scrollTo(spanOf(shown.outline.peek(), index).from);
  }, [box, shown, index]);
  useEffect(revealFault, [box, shown]);

  return (
    <section class="input">
      <Documents />
      {route.isLinkCut.value && (
        <p class="notice" role="status">
          {CUT_SHORT[route.language.value]}
        </p>
      )}
      <Box
        id="text"
        label={words.value.paste}
        hint={words.value.pasteHere}
        draft={shown.mazes}
        box={mazeBox}
        faults={fault ? [fault] : []}
        takeInsertion={takeMazes}
        edited={typed}
      />
      <div id="fault" role="alert">
        {fault && (
          <button type="button" class="fault" onClick={() => box?.select(fault)}>
            {playerWords.value.fault(fault)}
          </button>
        )}
      </div>
    </section>
  );
}
