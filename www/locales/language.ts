// The list of languages. It is separate from their words, which embed.js does not need.

import LANGUAGES from "./all/codes";

export { default as ABOUT } from "./all/about";
export { LANGUAGES };

export type Language = (typeof LANGUAGES)[number];

export function languageOf(tag: string | null | undefined): Language {
  return LANGUAGES.find((language) => tag?.toLowerCase().startsWith(language)) ?? "en";
}
