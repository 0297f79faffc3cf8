// A post's front matter and title. The list of documents needs them without loading the Markdown parser.

const KEY = /^\s*["']?[\p{L}\w.-]+["']?\s*[:=]/u;
/** A key, an item, a comment, or an indented or empty line. */
const YAML_LINE = /^([\w-]+:|[-#\s]|$)/;
const CODE_OR_COMMENT = /^ {0,3}(`{3,}|~{3,})[\s\S]*?^ {0,3}\1|<!--[\s\S]*?-->/gm;

/** How many lines it has: YAML between `---` lines, TOML between `+++` lines, or Hexo's YAML without the first line. */
export function frontMatterLength(text: string): number {
  const lines = text.split("\n", 200).map((line) => line.trimEnd());
  const opening = ["---", "+++"].find((mark) => mark === lines[0]);
  const last = lines.indexOf(opening ?? "---", 1);
  if (last < 0) return 0;
  const inside = lines.slice(opening ? 1 : 0, last);
  // Prose such as "Note: …" may stand before a rule too, but it has no title.
  const isData = opening
    ? KEY.test(inside.find((line) => /^\s*[^#[\s]/.test(line)) ?? "empty:")
    : inside.every((line) => YAML_LINE.test(line)) && inside.some((line) => /^(title|date):/.test(line));
  return isData ? last + 1 : 0;
}

function unquoted(value: string): string {
  const [, double, single] = /^"((?:[^"\\]|\\.)*)"|^'((?:[^']|'')*)'/.exec(value) ?? [];
  return double?.replace(/\\(.)/g, "$1") ?? single?.replaceAll("''", "'") ?? value.replace(/\s+#.*/, "");
}

export function titleInFrontMatter(text: string): string | undefined {
  const head = text.split("\n", frontMatterLength(text)).join("\n");
  // YAML lets a value go on over indented lines.
  const [, value = ""] = /^title *[:=] *(?:[>|]-?$)?(.*(?:\n[ \t]+\S.*)*)/m.exec(head) ?? [];
  return unquoted(value.trim().replace(/\s*\n\s*/g, " ")) || undefined;
}

function firstHeading(text: string): string | undefined {
  const body = text.split("\n").slice(frontMatterLength(text)).join("\n").replace(CODE_OR_COMMENT, "");
  const [, hashed, underlined] = /^#{1,6} +(.+)|^(\S.*)\n=+$/m.exec(body) ?? [];
  return (hashed ?? underlined)?.replace(/ #+$|\*\*|`/g, "").trim();
}

export function givenTitle(text: string): string | undefined {
  return titleInFrontMatter(text) ?? firstHeading(text);
}
