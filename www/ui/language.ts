import { computed, signal } from "@preact/signals-core";
import type { Language } from "../locales";
import STARTUP_WORDS from "../locales/all/startup";

/** The page's language. The route sets it. */
export const language = signal<Language>("en");

/** The few words that the first paint needs. The others are in `words.ts`. */
export const startupWords = computed(() => STARTUP_WORDS[language.value]);
