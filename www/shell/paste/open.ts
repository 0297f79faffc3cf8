// Takes in what is pasted, dropped or opened. The place where it was put says whether it is mazes, an output or a post.
// There are two exceptions: one of our own fences, elements or links opens as that figure, and a text with such a fence
// among other words opens as a post.

import { readClipboard } from "../../common/clipboard";
import { readBlob } from "../../common/dom";
import { read, TEXT_LIMIT, TOO_BIG } from "../../engine";
import { optionsOf } from "../../figure/options";
import { WORDS } from "../../locales";
import type { Contents } from "../../store/database";
import { asAnswer, type Document, type DocumentOf, POST_LIMIT } from "../../store/document";
import type { Page } from "../shell";
import { holdsFence, pastedFigure } from "./figure";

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
  const { read: fitting } = new TextEncoder().encodeInto(text, new Uint8Array(TEXT_LIMIT));
  const isCut = fitting < text.length;
  toast.value = isCut ? { says: () => words.value.outputCut } : undefined;
  const kept = isCut ? text.slice(0, text.lastIndexOf("\n", fitting - 1) + 1) : text;
  library.edit(route.mazes.value.answer, asAnswer(kept));
}

/** The document that has this text already, or else a new one. */
function foundOrAdded<Kind extends Document["kind"]>(
  { library }: Page,
  kind: Kind,
  given: Partial<Contents>,
): DocumentOf<Kind> {
  const { text, name, answer, figure } = given;
  const isSame = ({ kind: own, contents: { value } }: Document): boolean =>
    own === kind && value.text === text && (!name || value.name === name) && (!answer || value.answer === answer);
  const known = library.own.value.find(isSame) as DocumentOf<Kind> | undefined;
  if (known && figure) library.change(known, { figure });
  return known ?? library.add(kind, given);
}

export function isFigureOrPost(text: string): boolean {
  return holdsFence(text) || pastedFigure(text) !== undefined;
}

export async function openText(page: Page, text: string, place: Place, fileName = ""): Promise<void> {
  const { route, examples, viewer } = page;
  if (place !== "output" && !fits(page, text, place)) return;
  page.toast.value = undefined;
  const pasted = place === "post" ? undefined : pastedFigure(text);
  if (pasted?.answer !== undefined) {
    const document = foundOrAdded(page, "mazes", { text: pasted.maze, answer: asAnswer(pasted.answer) });
    route.go({ document, tab: "check", index: optionsOf(pasted.options).index - 1 });
  } else if (pasted) {
    const figure = { ...pasted.options, index: `${optionsOf(pasted.options).index}` };
    route.showFigure(foundOrAdded(page, "mazes", { text: pasted.maze, figure }));
  } else if (place === "post" || holdsFence(text)) {
    if (fits(page, text, "post"))
      route.go({ document: foundOrAdded(page, "post", { text, name: place === "post" ? fileName : "" }) });
  } else if (place === "output") openOutput(page, text);
  else {
    // A text without any maze is shown with its fault, and stored only if the visitor goes on to edit it.
    const hasNoMaze = read(text).fault?.kind.code === "no-maze";
    route.go({ document: hasNoMaze ? examples.blank(text) : foundOrAdded(page, "mazes", { text }), index: 0 });
    page.intakes.value++;
    // The box brings a fault into view.
    if (!route.mazes.value.fault.value) await viewer.focus();
  }
}

/** The pictures come last, as they may be for a post among the other files. */
export async function openFiles(page: Page, files: File[], isAtOutput = false): Promise<void> {
  const pictures = files.filter(({ type }) => type.startsWith("image/"));
  for (const file of files) if (!pictures.includes(file)) await openFile(page, file, isAtOutput);
  if (page.route.document.value.kind === "post") page.givenPictures.value = [...page.givenPictures.value, ...pictures];
  else for (const file of pictures) await openFile(page, file, isAtOutput);
}

async function openFile(page: Page, file: File, isAtOutput: boolean): Promise<void> {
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
  page.route.go({ document: page.examples.blank() });
}

function pasteOutsideBoxes(page: Page, text: string): void {
  const { route, toast, words } = page;
  const shown = route.document.value;
  if (shown.kind === "post" && shown.isOwn.value) toast.value = { says: () => words.value.clickWhere };
  else void openText(page, text, shown.kind === "post" ? "post" : route.tab.value === "check" ? "output" : "mazes");
}

/** It listens from the first moment, and what comes early waits for the page to open. */
export function acceptAnywhere(opening: Promise<Page>): void {
  const isWithin = (event: Event, selector: string): boolean =>
    event.composedPath().some((target) => target instanceof Element && target.matches(selector));
  // Before a box, which would splice a file's text into its own.
  const takeFile = (event: Event, { files }: DataTransfer): void => {
    if (!files[0]) return;
    event.preventDefault();
    event.stopPropagation();
    const [all, isAtOutput] = [[...files], isWithin(event, ".answer")];
    void opening.then((page) => openFiles(page, all, isAtOutput));
  };
  const paste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text");
    if (isWithin(event, "dialog, textarea, input:not([type=range], [type=checkbox])") || !event.clipboardData) return;
    // A file manager copies the names of its files as text too.
    if (!text || text.split(/\r\n?|\n/)[0] === event.clipboardData.files[0]?.name) takeFile(event, event.clipboardData);
    else if (!isWithin(event, ".box")) {
      // Or the browser would also paste it into the box that last had the caret.
      event.preventDefault();
      event.stopPropagation();
      void opening.then((page) => pasteOutsideBoxes(page, text));
    }
  };
  addEventListener("paste", paste, { capture: true });
  addEventListener("drop", (event) => event.dataTransfer && takeFile(event, event.dataTransfer), { capture: true });
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}
