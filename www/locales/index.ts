import LANGUAGES from "./all/codes";

export { default as ABOUT } from "./all/about";
export { default as WORDS } from "./all/player";
export type { Words } from "./en/player";
export { LANGUAGES };

export type Language = (typeof LANGUAGES)[number];

export function languageOf(tag: string | null | undefined): Language {
  return LANGUAGES.find((language) => tag?.toLowerCase().startsWith(language)) ?? "en";
}
