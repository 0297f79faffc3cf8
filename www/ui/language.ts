import { computed, signal } from "@preact/signals-core";
import type { Language } from "../locales";
import FRAME_WORDS from "../locales/all/frame";

/** The page's language. The route sets it. */
export const language = signal<Language>("en");

/** The few words that the first frame needs. The others are in `words.ts`. */
export const frameWords = computed(() => FRAME_WORDS[language.value]);
