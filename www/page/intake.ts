// Texts and files that arrive from outside. Each makes a new document, or else a message.

import { signal } from "@preact/signals";
import { readBlob } from "../common/dom";
import { TEXT_LIMIT, TOO_BIG } from "../engine";
import { library, type Phrase, playerWords, route, toast } from "./session";
import { asTyped } from "./state/document";
import { type Content, classify, isPost, isText } from "./state/paste";
import { focusViewer } from "./viewer";

/** A Markdown file that is being made into pictures. */
export const post = signal<File | undefined>(undefined);

function refuse(content: Exclude<Content, "mazes">, fileName?: string): void {
  const says: Phrase = (words) =>
    content === "too-big" ? playerWords.value.fault(TOO_BIG) : words.refusals[content](fileName);
  toast.value = { says };
}

/** Shows mazes as a new document, unless they are the shown one again. */
export function openMazes(text: string): void {
  const shown = route.document.value;
  const isRepeat = shown.isOwn.value && shown.mazes.text.value === asTyped(text);
  toast.value = undefined;
  route.go({ document: isRepeat ? shown : library.add(text), index: 0 });
}

function openText(text: string, fileName?: string): void {
  const content = classify(text);
  if (content === "mazes") openMazes(text);
  else refuse(content, fileName);
  // The box brings a fault into view.
  if (content === "mazes" && !route.document.value.fault.value) void focusViewer();
}

/** In Check, several lines that hold no maze are the answer that it waits for. */
function takePaste(text: string): void {
  const shown = route.document.value;
  const awaitsAnswer = route.tab.value === "check" && !shown.answer.text.value;
  if (awaitsAnswer && text.trim().includes("\n") && classify(text) === "no-maze") shown.write(shown.answer, text);
  else openText(text);
}

export async function openFile(file: File, isAnswer = false): Promise<void> {
  if (file.size > TEXT_LIMIT) return refuse("too-big");
  const shown = route.document.value;
  const text = await readBlob(file).catch(() => undefined);
  if (text === undefined) toast.value = { says: (words) => words.unreadable(file.name) };
  else if (isAnswer && isText(text)) shown.write(shown.answer, text);
  else if (isAnswer) refuse("not-text", file.name);
  else if (isPost(file.name, text)) post.value = file;
  else openText(text, file.name);
}

export function acceptAnywhere(): void {
  const isWithin = (event: Event, selector: string): boolean =>
    event.composedPath().some((target) => target instanceof Element && target.matches(selector));
  // Before a box, which would splice a file's text into its own.
  const takeFile = (event: Event, { files }: DataTransfer): void => {
    if (!files[0]) return;
    event.preventDefault();
    event.stopPropagation();
    void openFile(files[0], isWithin(event, ".answer"));
  };
  const paste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text");
    if (isWithin(event, "dialog, input:not([type=range], [type=checkbox])") || !event.clipboardData) return;
    if (!text) takeFile(event, event.clipboardData);
    else if (!isWithin(event, ".box")) takePaste(text);
  };
  addEventListener("paste", paste, { capture: true });
  addEventListener("drop", (event) => event.dataTransfer && takeFile(event, event.dataTransfer), { capture: true });
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}
