// The views' words, in the page's language.

import { computed } from "@preact/signals";
import type { Sentence } from "../engine/tools";
import { WORDS } from "../locales";
import { PAGE_WORDS } from "../locales/page";
import { fillSentence } from "../locales/sentence";
import { language } from "./language";

export const words = computed(() => PAGE_WORDS[language.value]);
export const playerWords = computed(() => WORDS[language.value]);

/** Translates sentences that Rust has chosen. */
export function translate(...sentences: Sentence[]): string {
  return sentences.map((sentence) => fillSentence(sentence, language.value)).join(playerWords.value.space);
}

export function formatTime(milliseconds: number): string {
  return new Date(milliseconds).toLocaleString(playerWords.value.tag, { dateStyle: "short", timeStyle: "medium" });
}
