// Opens a text or a file. Where it was put decides whether it is mazes, an output or a post, with two exceptions:
// one of our own fences, elements or links opens as that figure, and prose that contains such a fence opens as a post.

import { effect } from "@preact/signals-core";
import { readBlob } from "../../common/dom";
import { read, TEXT_LIMIT, TOO_BIG } from "../../engine";
import { containsFence } from "../../figure/fence";
import { optionsOf } from "../../figure/options";
import { WORDS } from "../../locales";
import type { Contents } from "../../store/contents";

import { asAnswer, type Document, type DocumentOf, POST_FILE, POST_LIMIT } from "../../store/document";
import { language, startupWords } from "../../ui/language";
import { toast } from "../../ui/toast";
import type { Shell } from "../shell";
import type { TextKind } from "../tab";
import { pastedFigure } from "./figure";

export function isTooBig(content: string | Blob, kind: TextKind): boolean {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content).length : content.size;
  return bytes > (kind === "post" ? POST_LIMIT : TEXT_LIMIT);
}

/** Returns false, and tells the visitor, if the content is over its limit. */
export function checkSize(content: string | Blob, kind: TextKind): boolean {
  if (!isTooBig(content, kind)) return true;
  toast.value = {
    text: () => (kind === "post" ? startupWords.value.postTooBig : WORDS[language.value].fault(TOO_BIG)),
  };
  return false;
}

/** A long output is cut instead of refused: a hanging program prints without end, and the beginning is enough. */
function openOutput({ route, library }: Shell, text: string): void {
  const { read: fitting } = new TextEncoder().encodeInto(text, new Uint8Array(TEXT_LIMIT));
  const isCut = fitting < text.length;
  toast.value = isCut ? { text: () => startupWords.value.outputCut } : undefined;
  const kept = isCut ? text.slice(0, text.lastIndexOf("\n", fitting - 1) + 1) : text;
  library.edit(route.mazes.value.answer, asAnswer(kept), true);
}

/** The document that has this text already, or else a new one. */
function findOrAdd<Kind extends Document["kind"]>(
  { library }: Shell,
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

/** A file that was edited elsewhere becomes a new post. It gets the pictures of the post that it was before. */
async function openPost(shell: Shell, text: string, name: string): Promise<void> {
  const { library, route } = shell;
  const lines = new Set(text.split(/\s*\n/));
  // Many different posts are called index.md, so half of the lines must be the same too.
  const isEarlier = ({ kind, contents: { value } }: Document): boolean => {
    const own = kind === "post" && name && value.name === name ? value.text.trim().split(/\s*\n/) : [];
    return own.length > 0 && 2 * own.filter((line) => lines.has(line)).length >= own.length;
  };
  const known = [...library.own.value, ...library.deleted.value];
  const earlier = known.find(isEarlier);
  if (earlier) await library.loadPictures(earlier);
  const document = findOrAdd(shell, "post", { text, name });
  if (earlier && !known.includes(document)) void library.addPictures(document, earlier.pictures.value);
  route.go({ document });
}

export function isFigureOrPost(text: string): boolean {
  return containsFence(text) || pastedFigure(text) !== undefined;
}

export async function openText(shell: Shell, text: string, kind: TextKind, fileName = ""): Promise<void> {
  const { route, examples, viewer } = shell;
  if (kind !== "output" && !checkSize(text, kind)) return;
  toast.value = undefined;
  const pasted = kind === "post" ? undefined : pastedFigure(text);
  if (pasted?.answer !== undefined) {
    const document = findOrAdd(shell, "mazes", { text: pasted.maze, answer: asAnswer(pasted.answer) });
    route.go({ document, tab: route.tabFor("output"), index: optionsOf(pasted.options).index - 1 });
  } else if (pasted) {
    const figure = { ...pasted.options, index: `${optionsOf(pasted.options).index}` };
    route.showFigure(findOrAdd(shell, "mazes", { text: pasted.maze, figure }));
  } else if (kind === "post" || containsFence(text)) {
    if (checkSize(text, "post")) await openPost(shell, text, kind === "post" ? fileName : "");
  } else if (kind === "output") openOutput(shell, text);
  else {
    // A text without any maze is shown with its error, and stored only if the visitor goes on to edit it.
    const hasNoMaze = read(text).fault?.kind.code === "no-maze";
    route.go({ document: hasNoMaze ? examples.blank(text) : findOrAdd(shell, "mazes", { text }), index: 0 });
    route.resetSpeed();
    shell.pastes.value++;
    // With a parse error, the editor scrolls to that instead.
    if (!route.mazes.value.fault.value) await viewer.focus();
  }
}

let lastOpening = Promise.resolve();

/** Waits for earlier files, so that a picture finds the post that was dropped before it, however slow that is to read. */
export function openFiles(shell: Shell, files: File[], kind: TextKind = "mazes"): Promise<void> {
  const open = (): Promise<void> => openTogether(shell, files, kind);
  lastOpening = lastOpening.then(open, open);
  return lastOpening;
}

/** Pictures are opened last, as they may belong to a post among the other files. */
async function openTogether(shell: Shell, given: File[], kind: TextKind): Promise<void> {
  const files = (await Promise.all(given.map(unpacked))).flat();
  const pictures = files.filter(({ type }) => type.startsWith("image/"));
  for (const file of files) if (!pictures.includes(file)) await openFile(shell, file, kind);
  if (shell.route.document.value.kind !== "post") for (const file of pictures) await openFile(shell, file, kind);
  else if (pictures.length) {
    // The post's tab may still be loading.
    effect(function (this: { dispose(): void }) {
      if (!shell.views.value) return;
      this.dispose();
      shell.views.value.addPictures?.(pictures);
    });
  }
}

async function unpacked(file: File): Promise<File[]> {
  if (!/\.zip$/i.test(file.name)) return [file];
  const files = await import(/* webpackChunkName: "zip" */ "./zip")
    .then(({ filesInZip }) => filesInZip(file))
    .catch(() => []);
  if (files.some(({ name }) => POST_FILE.test(name))) return files;
  toast.value = { text: () => startupWords.value.noPostInZip(file.name) };
  return [];
}

async function openFile(shell: Shell, file: File, given: TextKind): Promise<void> {
  const kind = POST_FILE.test(file.name) ? "post" : given;
  if (kind !== "output" && !checkSize(file, kind)) return;
  // A post is saved again, and must not lose a character. So it is decoded strictly, and keeps its byte order mark.
  const decode = (bytes: ArrayBuffer): string =>
    new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  const reading = kind === "post" ? file.arrayBuffer().then(decode) : readBlob(file.slice(0, 2 * TEXT_LIMIT + 4));
  const text = await reading.catch((error: Error) => error);
  if (text instanceof Error) {
    toast.value = { text: () => startupWords.value[text instanceof TypeError ? "notUtf8" : "unreadable"](file.name) };
  } else if (text.includes("\0")) toast.value = { text: () => startupWords.value.notText(file.name) };
  else await openText(shell, text, kind, file.name);
}
