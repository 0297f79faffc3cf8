// Formulas as MathML. This is loaded only for a post that has one.

import temml from "temml";
import css from "temml/dist/Temml-Local.css";
import type { Typeset } from "./render";

/** Only a font that is made for mathematics can stretch a brace. These come with Windows, Apple's systems and Linux. */
const FONTS = `"Cambria Math", "STIX Two Math", "Latin Modern Math", "Noto Sans Math", "DejaVu Math TeX Gyre", math`;

/** Temml's own font, for script letters and primes, is not licensed for commercial use. */
const withoutFont = css.replace(/@font-face\{.*?\}/, "").replaceAll("font-family:Temml", "font-family:inherit");

/** Without it, Chromium draws no bar over letters, and does not line up `aligned` or `cases`. */
export const style = `${withoutFont}math{font-family:${FONTS}}`;

export const typeset: Typeset = (tex, displayMode) => {
  // Temml would leave a reference empty, since formulas are typeset one by one.
  if (/\\(eq)?ref\b/.test(tex)) return undefined;
  try {
    return temml.renderToString(tex, { displayMode, throwOnError: true });
  } catch {
    return undefined;
  }
};
