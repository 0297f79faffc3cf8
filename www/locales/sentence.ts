// The checker's sentences, from the templates that the command line uses too.

import type { Sentence } from "../engine";
import type { Language } from ".";
import check from "./all/check";
import faults from "./all/faults";
import { fill } from "./fill";

export function fillSentence({ key, values }: Sentence, language: Language): string {
  const texts = values.map(([name, value]) => [
    name,
    typeof value === "string" ? value : fillSentence(value, language),
  ]);
  const templates: Record<string, string>[] = [check[language], faults[language]];
  return fill(templates.find((file) => key in file)?.[key] ?? key, Object.fromEntries(texts));
}
