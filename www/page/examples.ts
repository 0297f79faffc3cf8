// The examples' texts.

import { testPack } from "../engine/tools";
import { fenceAround } from "../figure/figure";
import { PAGE_WORDS, TUTORIALS } from "../locales/page";
import debugAnswer from "./examples/debug.answer";
import debug from "./examples/debug.in";
import edges from "./examples/edges.in";
import long from "./examples/long.in";
import several from "./examples/several.in";
import statement from "./examples/statement.in";
import type { Page } from "./page";

export const EXAMPLES = {
  statement: () => statement,
  long: () => long,
  several: () => several,
  edges: () => edges,
  debug: () => debug,
  pack: () => testPack(),
};
export const DEBUG_EXAMPLE = "example:debug";
export type Example = keyof typeof EXAMPLES;

export function provideExamples({ library, route }: Page): void {
  const texts = new Map<string, () => string>([
    ...Object.entries(EXAMPLES),
    ["tutorial_post", () => TUTORIALS[route.language.peek()]],
    // A new post begins with the maze that was shown last.
    [
      "new_post",
      () => PAGE_WORDS[route.language.peek()].newPost(fenceAround(route.mazes.peek().maze.peek() ?? statement)),
    ],
  ]);
  library.example = (name) => ({ text: texts.get(name)?.() ?? "", answer: name === "debug" ? debugAnswer : "" });
  // An example that was opened before this has no text yet.
  const { id, contents } = route.document.peek();
  if (!contents.peek().text && texts.has(id.peek().replace("example:", ""))) route.arrive();
}
