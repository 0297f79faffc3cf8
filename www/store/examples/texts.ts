// The examples that the first frame does not need. `examples.ts` loads them when one is asked for.

import pack from "../../../src/check/pack.txt";
import type { Language } from "../../locales";
import TUTORIALS from "../../locales/all/tutorial";
import { type Document, newDocument } from "../document";
import debugAnswer from "./debug.answer";
import debug from "./debug.in";
import edges from "./edges.in";
import long from "./long.in";
import several from "./several.in";
import statement from "./statement.in";

export const EXAMPLES = { statement, long, several, edges, debug, pack };
export type Example = keyof typeof EXAMPLES;

export const DEBUG_EXAMPLE = "example:debug";
export const TUTORIAL = "example:tutorial_post";

export function exampleAt(address: string, language: Language): Document | undefined {
  if (address === TUTORIAL) return newDocument("post", { text: TUTORIALS[language] }, address);
  const [, text] = Object.entries(EXAMPLES).find(([name]) => address === `example:${name}`) ?? [];
  return text
    ? newDocument("mazes", { text, answer: address === DEBUG_EXAMPLE ? debugAnswer : "" }, address)
    : undefined;
}
