import { computed, effect, signal } from "@preact/signals-core";
import { type Language, languageOf, WORDS } from "../locales";
import { en, type PageWords } from "../locales/en/page";
import { zh } from "../locales/zh/page";
import { saved } from "./state/storage";

const PAGE_WORDS: Record<Language, PageWords> = { en, zh };

export const language = signal(languageOf(saved.get("language") ?? navigator.language));
export const words = computed(() => PAGE_WORDS[language.value]);
export const playerWords = computed(() => WORDS[language.value]);

export function switchLanguage(): void {
  language.value = language.value === "en" ? "zh" : "en";
  saved.set("language", language.value);
}

effect(() => {
  document.documentElement.lang = playerWords.value.tag;
  document.title = words.value.title;
});
