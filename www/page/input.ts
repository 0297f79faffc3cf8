// The box that mazes are pasted into, and the other ways to fill it.

import { batch, signal } from "@preact/signals-core";
import { TEXT_LIMIT } from "../engine";
import { tooBig } from "../engine/fault";
import { h, readText } from "../player/dom";
import { CUT_SHORT } from "../player/link";
import { complaint, mazeAt } from "./book";
import { type Box, textBox } from "./box";
import { adopt, change, hasOwnText, isBorrowed, isUnsaved, past, text, undo } from "./draft";
import { EXAMPLES } from "./examples";
import { language, playerWords } from "./language";
import { follow, goTo, isLinkCut, tab } from "./navigation";
import { revealViewer } from "./viewer";
import { bind, button, fill, type Phrase, row, say, showIf } from "./widgets";

const fileTrouble = signal<Phrase | null>(null);

export function inputPanel(): HTMLElement {
  const box = textBox(take);
  const picker = h("input", { type: "file", hidden: true });
  picker.onchange = () => {
    void openFile(picker.files?.[0]);
    picker.value = "";
  };
  const notice = (isShown: () => unknown, phrase: Phrase, ...buttons: HTMLElement[]): HTMLElement =>
    showIf(isShown, h("div", { className: "notice", role: "status" }, h("p", {}, say(phrase)), ...buttons));
  return h(
    "section",
    { className: "input" },
    row(
      h(
        "h2",
        {},
        h(
          "label",
          { htmlFor: "text" },
          say((words) => words.paste),
        ),
      ),
      exampleMenu(),
    ),
    notice(
      () => isLinkCut.value,
      () => CUT_SHORT[language.value],
    ),
    notice(
      () => isBorrowed.value && hasOwnText(),
      (words) => words.borrowed,
      row(
        button(
          (words) => words.backToMine,
          () => follow(""),
        ),
        button((words) => words.adopt, adopt),
      ),
    ),
    ...box.elements,
    troubleMessage(box),
    notice(
      () => fileTrouble.value,
      (words) => fileTrouble.value?.(words) ?? "",
    ),
    notice(
      () => isUnsaved.value,
      (words) => words.unsaved,
    ),
    row(
      button(
        (words) => words.openFile,
        () => picker.click(),
      ),
      showIf(
        () => past.value.length,
        button((words) => words.undo, undo),
      ),
      picker,
    ),
  );
}

/** A text pasted outside any box, or a file dropped anywhere, replaces the text. */
export function acceptAnywhere(): void {
  addEventListener("paste", ({ target, clipboardData }) => {
    const pasted = clipboardData?.getData("text");
    const isForBox = target instanceof Element && target.closest("textarea, input, dialog");
    // In Check it is as likely to be an answer.
    if (pasted && !isForBox && tab.value !== "check") take(pasted, 0, false);
  });
  const hasFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes("Files") ?? false;
  addEventListener("dragover", (event) => {
    if (hasFiles(event)) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    if (!hasFiles(event) || event.defaultPrevented) return;
    event.preventDefault();
    void openFile(event.dataTransfer?.files[0]);
  });
}

/** A file's text, or nothing and a message. */
export async function readFile(
  file: File | undefined,
  complain: (phrase: Phrase) => void,
): Promise<string | undefined> {
  if (!file) return;
  if (file.size > TEXT_LIMIT) return void complain(() => playerWords.value.trouble(tooBig(TEXT_LIMIT)));
  return readText(file).catch(() => void complain((words) => words.unreadable(file.name)));
}

async function openFile(file: File | undefined): Promise<void> {
  const content = await readFile(file, (phrase) => {
    fileTrouble.value = phrase;
  });
  if (content !== undefined) take(content, 0, false);
}

function take(content: string, editedAt: number, byTyping: boolean): void {
  batch(() => {
    change(content, byTyping);
    fileTrouble.value = null;
    isLinkCut.value = false;
    goTo(tab.value, editedAt && mazeAt(editedAt));
  });
  if (!byTyping && !complaint.value) revealViewer();
}

function exampleMenu(): HTMLSelectElement {
  const names = Object.keys(EXAMPLES) as (keyof typeof EXAMPLES)[];
  const menu = fill(h("select"), (words) => [
    h("option", { value: "", hidden: true }, words.examples),
    ...names.map((value) => h("option", { value }, words.exampleNames[value])),
  ]);
  menu.onchange = () => {
    const name = names.find((known) => known === menu.value);
    menu.value = "";
    if (name) lend(EXAMPLES[name]);
    revealViewer();
  };
  return bind(menu, (words) => ({ ariaLabel: words.examples }));
}

/** Shows a text of ours without touching the visitor's. */
export function lend(maze: string): void {
  if (maze === text.value) return;
  const before = tab.value;
  batch(() => {
    follow(`#${new URLSearchParams({ maze })}`);
    goTo(before);
  });
}

function troubleMessage(box: Box): HTMLElement {
  const point = (): void => box.point(complaint.value?.from ?? 0, complaint.value?.to ?? 0);
  const message = button(() => (complaint.value ? playerWords.value.trouble(complaint.value) : ""), point, "trouble");
  return h(
    "div",
    { id: "trouble", role: "alert" },
    showIf(() => complaint.value && text.value, message),
  );
}
