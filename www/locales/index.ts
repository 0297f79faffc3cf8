export { default as WORDS } from "./all/player";
export type { Words } from "./en/player";
export { ABOUT, LANGUAGES, type Language, languageOf } from "./language";
