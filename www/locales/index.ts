import { en, type Words } from "./en/player";
import { zh } from "./zh/player";

export type { Words };

export type Language = "en" | "zh";

export const WORDS: Record<Language, Words> = { en, zh };

export function languageOf(tag: string | null | undefined): Language {
  return /^zh/i.test(tag ?? "") ? "zh" : "en";
}
