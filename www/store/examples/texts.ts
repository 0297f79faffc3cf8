// The examples that the first frame does not need. They load when one is opened.

import pack from "../../../src/check/pack.txt";
import type { Language } from "../../locales";
import TUTORIALS from "../../locales/all/tutorial";
import { type Document, newDocument } from "../document";
import { DEBUG_EXAMPLE, TUTORIAL } from ".";
import debugAnswer from "./debug.answer";
import debug from "./debug.in";
import edges from "./edges.in";
import long from "./long.in";
import several from "./several.in";

const EXAMPLES = { long, several, edges, debug, pack };

export function exampleAt(id: string, language: Language): Document | undefined {
  if (id === TUTORIAL) return newDocument("post", { text: TUTORIALS[language] }, id);
  const [, text] = Object.entries(EXAMPLES).find(([name]) => id === `example:${name}`) ?? [];
  return text ? newDocument("mazes", { text, answer: id === DEBUG_EXAMPLE ? debugAnswer : "" }, id) : undefined;
}
