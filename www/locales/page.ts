import type { Language } from ".";
import { en, type PageWords } from "./en/page";
import enTutorial from "./en/tutorial.md";
import { zh } from "./zh/page";
import zhTutorial from "./zh/tutorial.md";

export type { PageWords };

export const PAGE_WORDS: Record<Language, PageWords> = { en, zh };
export const TUTORIALS: Record<Language, string> = { en: enTutorial, zh: zhTutorial };
