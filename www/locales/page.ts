import { ABOUT, LANGUAGES } from ".";

export { default as PAGE_WORDS } from "./all/page";
export type { PageWords } from "./en/page";

export const LANGUAGE_NAMES = Object.fromEntries(LANGUAGES.map((language) => [language, ABOUT[language].name]));
