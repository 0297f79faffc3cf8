// The checker's sentences, from the templates that the command line uses too.

import enCheck from "../../src/words/en/check.json";
import enFaults from "../../src/words/en/faults.json";
import zhCheck from "../../src/words/zh/check.json";
import zhFaults from "../../src/words/zh/faults.json";
import type { Sentence } from "../engine";
import type { Language } from ".";
import { fill } from "./grammar";

const TEMPLATES: Record<Language, Record<string, string>> = {
  en: { ...enFaults, ...enCheck },
  zh: { ...zhFaults, ...zhCheck },
};

export function fillSentence({ key, values }: Sentence, language: Language): string {
  const texts = values.map(([name, value]) => [
    name,
    typeof value === "string" ? value : fillSentence(value, language),
  ]);
  return fill(TEMPLATES[language][key] ?? key, Object.fromEntries(texts));
}
