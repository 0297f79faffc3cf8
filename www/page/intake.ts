// A text goes where it was put. Its content decides nothing, but that our own fence, element or link is a figure,
// and that a text with such a fence among other words is a post.

import { readClipboard } from "../common/clipboard";
import { readBlob } from "../common/dom";
import { TEXT_LIMIT, TOO_BIG } from "../engine";
import { optionsOf } from "../figure/options";
import { WORDS } from "../locales";
import type { Page } from "./page";
import { type Document, type MazeDocument, POST_LIMIT } from "./state/document";
import { BLANK } from "./state/library";
import { holdsFence, pastedFigure } from "./state/pasted-figure";

export type Place = Document["kind"] | "output";

const POST_FILE = /\.(md|markdown|mdx)$/i;

export function isOver(content: string | Blob, place: Place): boolean {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content).length : content.size;
  return bytes > (place === "post" ? POST_LIMIT : TEXT_LIMIT);
}

/** The one refusal of size, for every way in. */
export function fits({ toast, words, route }: Page, content: string | Blob, place: Place): boolean {
  if (!isOver(content, place)) return true;
  const says = (): string => (place === "post" ? words.value.postTooBig : WORDS[route.language.value].fault(TOO_BIG));
  toast.value = { says };
  return false;
}

/** A hanging program's output has no end, and its beginning tells enough. */
function openOutput({ route, library, toast, words }: Page, text: string): void {
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(TEXT_LIMIT));
  const isCut = read < text.length;
  toast.value = isCut ? { says: () => words.value.outputCut } : undefined;
  // An empty box has no output yet, so an output that is empty gets an empty line.
  library.replace(
    route.mazes.value.answer,
    (isCut ? text.slice(0, text.lastIndexOf("\n", read - 1) + 1) : text) || "\n",
  );
}

/** A new document, unless the text is the shown one again. */
function documentOf({ route, library }: Page, kind: Document["kind"], text: string, name = ""): Document {
  const shown = route.document.value;
  const isShown = shown.kind === kind && shown.isOwn.value && shown.contents.value.text === text;
  return isShown && shown.contents.value.name === name ? shown : library.add(kind, { text, name });
}

export function isFigureOrPost(text: string): boolean {
  return holdsFence(text) || pastedFigure(text) !== undefined;
}

export async function openText(page: Page, text: string, place: Place, fileName = ""): Promise<void> {
  const { route, library, viewer } = page;
  if (place !== "output" && !fits(page, text, place)) return;
  page.toast.value = undefined;
  const figure = place === "post" ? undefined : pastedFigure(text);
  if (figure?.answer !== undefined) {
    const document = library.add("mazes", { text: figure.maze, answer: figure.answer || "\n" });
    route.go({ document, tab: "check", index: optionsOf(figure.options).index - 1 });
  } else if (figure) {
    const document = figure.maze.trim() ? documentOf(page, "mazes", figure.maze) : library.find(BLANK);
    route.showFigure(document as MazeDocument, { index: "1", ...figure.options });
  } else if (place === "post" || holdsFence(text)) {
    if (fits(page, text, "post"))
      route.go({ document: documentOf(page, "post", text, place === "post" ? fileName : "") });
  } else if (place === "output") {
    // The mazes that it answers may be an example that is still on its way.
    await page.loaded;
    openOutput(page, text);
  } else {
    route.go({ document: documentOf(page, "mazes", text), index: 0 });
    // The box brings a fault into view.
    if (!route.mazes.value.fault.value) await viewer.focus();
  }
}

export async function openFile(page: Page, file: File, isAtOutput = false): Promise<void> {
  const { toast, words } = page;
  const place = POST_FILE.test(file.name) ? "post" : isAtOutput ? "output" : "mazes";
  if (place !== "output" && !fits(page, file, place)) return;
  // A post is saved again, and must not lose a character. So it is read strictly, and keeps its byte order mark.
  const decode = (bytes: ArrayBuffer): string =>
    new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  const text = await (place === "post"
    ? file.arrayBuffer().then(decode)
    : readBlob(file.slice(0, 2 * TEXT_LIMIT + 4))
  ).catch((error: Error) => error);
  if (text instanceof Error) {
    toast.value = { says: () => words.value[text instanceof TypeError ? "notUtf8" : "unreadable"](file.name) };
  } else if (text.includes("\0")) toast.value = { says: () => words.value.notText(file.name) };
  else await openText(page, text, place, file.name);
}

/** The header's button. Where the browser keeps the clipboard to itself, it opens an empty box to paste into. */
export async function pasteMaze(page: Page): Promise<void> {
  const text = await readClipboard();
  if (text?.trim()) return openText(page, text, "mazes");
  page.route.go({ document: page.library.find(BLANK) as Document });
}

function pasteOutsideBoxes(page: Page, text: string): void {
  const { route, toast, words } = page;
  const shown = route.document.value;
  if (shown.kind === "post" && shown.isOwn.value) toast.value = { says: () => words.value.clickWhere };
  else void openText(page, text, shown.kind === "post" ? "post" : route.tab.value === "check" ? "output" : "mazes");
}

export function acceptAnywhere(page: Page): void {
  const isWithin = (event: Event, selector: string): boolean =>
    event.composedPath().some((target) => target instanceof Element && target.matches(selector));
  // Before a box, which would splice a file's text into its own.
  const takeFile = (event: Event, { files }: DataTransfer): void => {
    if (!files[0]) return;
    event.preventDefault();
    event.stopPropagation();
    void openFile(page, files[0], isWithin(event, ".answer"));
  };
  const paste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text");
    if (isWithin(event, "dialog, textarea, input:not([type=range], [type=checkbox])") || !event.clipboardData) return;
    if (!text) takeFile(event, event.clipboardData);
    else if (!isWithin(event, ".box")) {
      // Or the browser would also paste it into the box that last had the caret.
      event.preventDefault();
      event.stopPropagation();
      pasteOutsideBoxes(page, text);
    }
  };
  addEventListener("paste", paste, { capture: true });
  addEventListener("drop", (event) => event.dataTransfer && takeFile(event, event.dataTransfer), { capture: true });
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}
