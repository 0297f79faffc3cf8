// Texts and files that arrive from outside. Each makes a new document, or else a message.

import { readBlob } from "../common/dom";
import { TEXT_LIMIT, TOO_BIG } from "../engine";
import { library, type Phrase, playerWords, route, toast } from "./session";
import { asTyped, type MazeDocument, MOST_FIGURES, POST_LIMIT } from "./state/document";
import { type Content, classify, isPost, isText } from "./state/paste";
import { pastedFigure } from "./state/pasted-figure";
import { focusViewer } from "./viewer";

function refuse(content: Exclude<Content, "mazes">, fileName?: string): void {
  const says: Phrase = (words) =>
    content === "too-big" ? playerWords.value.fault(TOO_BIG) : words.refusals[content](fileName);
  toast.value = { says };
}

/** A new document, unless the text is the shown one again. */
function documentOf(text: string, isPost = false): MazeDocument {
  const shown = route.document.value;
  toast.value = undefined;
  return shown.isOwn.value && shown.mazes.text.value === asTyped(text) ? shown : library.add(text, "", isPost);
}

export function openMazes(text: string): void {
  route.go({ document: documentOf(text), index: 0 });
}

function openPost(text: string): void {
  const figures = text.match(/(```|~~~)[ \t]*dice-maze/g)?.length ?? 0;
  if (new Blob([text]).size > POST_LIMIT || figures > MOST_FIGURES) toast.value = { says: (words) => words.postTooBig };
  else route.go({ document: documentOf(text, true) });
}

/** Opens a figure with its options, or a post. Says whether the text was one of these. */
export function openFigureOrPost(text: string, fileName?: string): boolean {
  const figure = fileName || text.length > TEXT_LIMIT ? undefined : pastedFigure(text);
  if (figure) route.showFigure(figure.maze.trim() ? documentOf(figure.maze) : library.first(), figure.options);
  else if (!isPost(text, fileName)) return false;
  // A file in another encoding has lost its words by now, and must not be saved over them.
  else if (fileName && text.includes("\ufffd")) toast.value = { says: (words) => words.notUtf8(fileName) };
  else openPost(text);
  return true;
}

function openText(text: string, fileName?: string): void {
  if (openFigureOrPost(text, fileName)) return;
  const content = classify(text);
  const shown = route.document.value;
  // Several lines that hold no maze are what the tab waits for.
  const awaitedIn = content === "no-maze" && text.trim().includes("\n") ? route.tab.value : undefined;
  if (awaitedIn === "write") openPost(text);
  else if (awaitedIn === "check") shown.write(shown.answer, text);
  else if (content !== "mazes") refuse(content, fileName);
  else {
    openMazes(text);
    // The box brings a fault into view.
    if (!route.document.value.fault.value) void focusViewer();
  }
}

export async function openFile(file: File, isAnswer = false): Promise<void> {
  if (file.size > TEXT_LIMIT) return refuse("too-big");
  const shown = route.document.value;
  const text = await readBlob(file).catch(() => undefined);
  if (text === undefined) toast.value = { says: (words) => words.unreadable(file.name) };
  else if (isAnswer && isText(text)) shown.write(shown.answer, text);
  else if (isAnswer) refuse("not-text", file.name);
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
    if (isWithin(event, "dialog, textarea, input:not([type=range], [type=checkbox])") || !event.clipboardData) return;
    if (!text) takeFile(event, event.clipboardData);
    else if (!isWithin(event, ".box")) openText(text);
  };
  addEventListener("paste", paste, { capture: true });
  addEventListener("drop", (event) => event.dataTransfer && takeFile(event, event.dataTransfer), { capture: true });
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}
