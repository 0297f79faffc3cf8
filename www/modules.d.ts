// What webpack.config.js makes of files that are not TypeScript.

declare module "*?base64" {
  const base64: string;
  export default base64;
}

declare module "*.css" {
  const css: string;
  export default css;
}

declare module "*.in" {
  const text: string;
  export default text;
}

declare module "*.answer" {
  const text: string;
  export default text;
}

declare module "*.txt" {
  const text: string;
  export default text;
}

declare module "*.md" {
  const text: string;
  export default text;
}

declare module "*?worker" {
  const source: string;
  export default source;
}

declare module "markdown-it-footnote" {
  export default function footnote(parser: import("markdown-it").MarkdownIt): void;
}

// The types under its plain name are written for markdown-it 14.
declare module "@vscode/markdown-it-katex/dist/index.js" {
  type Plugin = (parser: import("markdown-it").MarkdownIt) => void;
  const plugin: Plugin | { default: Plugin };
  export default plugin;
}
