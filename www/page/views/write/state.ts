// What is known of the shown post. All but the caret follows from its text.

import { computed, signal } from "@preact/signals";
import { fenceProblems, figureProblems, otherForms, type Problem } from "../../post/problems";
import { type Block, holds, readPost } from "../../post/read";
import { playerWords, route, words } from "../../session";
import { MOST_FIGURES, POST_LIMIT } from "../../state/document";
import { mazeBox } from "../input";

/** A phone shows one side at a time. */
export const side = signal<"text" | "post">("post");
/** The caret's line, from 0. */
export const caret = signal(Infinity);
/** The figure that has the editor. It keeps it while the caret is in the prose. */
export const editedKey = signal("");

let blocks: Block[] = [];

/** Absent where the post is over its limits. */
export const post = computed(() => {
  const { isPost, mazes } = route.document.value;
  const text = isPost ? mazes.text.value : "";
  const read = text.length > POST_LIMIT ? undefined : readPost(text, blocks);
  blocks = read?.blocks ?? [];
  return read && read.figures.length <= MOST_FIGURES ? read : undefined;
});

export const edited = computed(() => post.value?.figures.find(({ key }) => key === editedKey.value));

let checked = new Map<string, Problem[]>();

/** Only the fence that has changed is checked again. */
export const problems = computed(() => {
  if (!post.value) return [];
  checked = new Map(post.value.figures.map(({ text }) => [text, checked.get(text) ?? fenceProblems(text)]));
  const inFences = post.value.figures.flatMap((figure) => figureProblems(figure, (text) => checked.get(text) ?? []));
  return [...inFences, ...otherForms(post.value)].sort((a, b) => a.line - b.line);
});

export function explain(problem: Problem): string {
  const said = words.value;
  const what =
    problem.kind === "maze"
      ? playerWords.value.fault({ kind: problem.fault.kind })
      : said.problems("text" in problem ? problem.text : "")[problem.kind];
  return said.onLine(problem.line + 1, what);
}

export function moveCaret(line: number): void {
  caret.value = line;
  editedKey.value = post.value?.figures.find((figure) => holds(figure, line))?.key ?? editedKey.peek();
}

/** Puts the caret on a line from outside the box. */
export function goToLine(line: number): void {
  moveCaret(line);
  mazeBox.value?.moveTo(line);
}

export function write(markdown: string): void {
  const shown = route.document.value;
  shown.write(shown.mazes, markdown);
}
