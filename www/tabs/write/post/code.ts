// The code in a post: its colours, and a form that survives a site's editor.

import highlighter from "highlight.js/lib/core";
import c from "highlight.js/lib/languages/c";
import cpp from "highlight.js/lib/languages/cpp";
import go from "highlight.js/lib/languages/go";
import java from "highlight.js/lib/languages/java";
import javascript from "highlight.js/lib/languages/javascript";
import python from "highlight.js/lib/languages/python";
import rust from "highlight.js/lib/languages/rust";

for (const [name, language] of Object.entries({ c, cpp, go, java, javascript, python, rust }))
  highlighter.registerLanguage(name, language);

const TAB_WIDTH = 4;
/** Some grammars take quadratic time on one word, so code with a longer one stays uncoloured. */
const LONGEST_WORD = 300;
/** For highlight.js's classes: the page's own colour, and one for a place without our styles. */
const COLOURS: [classes: string, variable: string, plain: string][] = [
  [".hljs-keyword, .hljs-type, .hljs-literal", "--accent", "#0e6f78"],
  [".hljs-string", "--good", "#17692f"],
  [".hljs-number", "--bad", "#b3261e"],
  [".hljs-comment, .hljs-meta", "--muted", "#5c6475"],
];

function paint(code: Element, colourOf: (variable: string, plain: string) => string): void {
  for (const [classes, variable, plain] of COLOURS)
    for (const span of code.querySelectorAll(classes)) span.setAttribute("style", `color:${colourOf(variable, plain)}`);
}

export function colourCode(code: Element): void {
  const language = code.className.replace("language-", "");
  if (code.childElementCount || !highlighter.getLanguage(language)) return;
  const text = code.textContent ?? "";
  if (text.split(/\s/).some((word) => word.length > LONGEST_WORD)) return;
  // highlight.js escapes the text, and adds only spans.
  code.innerHTML = highlighter.highlight(text, { language }).value;
  paint(code, (variable) => `var(${variable})`);
}

/** Some editors turn a `<pre>` into a paragraph. So lines end in `<br>`, and indents are blanks that do not collapse. */
export function hardenCode(pre: Element): void {
  const page = pre.ownerDocument;
  const walker = page.createTreeWalker(pre, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  let column = 0;
  const harden = (piece: string): string | Node => {
    const blanks = piece === "\t" ? TAB_WIDTH - (column % TAB_WIDTH) : /^ +$/.test(piece) ? piece.length : 0;
    const isBetweenWords = piece === " " && column > 0;
    column = piece === "\n" ? 0 : column + (blanks || piece.length);
    if (piece === "\n") return page.createElement("br");
    return blanks && !isBetweenWords ? "\u00a0".repeat(blanks) : piece;
  };
  for (const text of texts) {
    const pieces =
      (text === texts.at(-1) ? text.data.replace(/\n$/, "") : text.data).match(/ +|[\t\n]|[^ \t\n]+/g) ?? [];
    const hardened = page.createDocumentFragment();
    for (const piece of pieces) hardened.append(harden(piece));
    text.replaceWith(hardened);
  }
  paint(pre, (_, plain) => plain);
}
