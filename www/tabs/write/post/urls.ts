// The addresses of the author's own pictures.

import { foundIn, type Post } from "./read";

/** A drive, a share, or a folder that only a computer or a phone has. */
const LOCAL = [
  /^(file:|[a-z]:[\\/]|\\\\|~)/i,
  /^[./\\]*[/\\](Users|Volumes|root|tmp|home\/[^/]+|mnt\/[^/]+|var\/folders|private\/(var|tmp)|storage\/emulated)[/\\]./,
  /^[./\\].*[/\\](AppData|Application Support)[/\\]/,
];

export function kindOf(address: string): "inside" | "remote" | "file" {
  return /^data:image\//i.test(address) ? "inside" : /^(https?:)?\/\//i.test(address) ? "remote" : "file";
}

/** Whether it tells of the author's computer. A relative address, or one such as /images/a.png, works on their blog. */
export function isLocal(address: string): boolean {
  return LOCAL.some((pattern) => pattern.test(decoded(address)));
}

export function decoded(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    // A bare % is only itself.
    return address;
  }
}

/** The name under which a picture is stored. */
export function fileNameIn(address: string): string {
  const path = decoded(address.trim().replace(/(\.\w+)[?#].*/, "$1"));
  return path.replace(/^.*[/\\]/s, "").normalize();
}

/** The address of a file that lies beside the post. */
export function addressOf(name: string): string {
  return name.replace(/[ %()"'<>#?&]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
}

/** Each picture that the post names, in Markdown or in HTML. `text` is its address. */
export function picturesIn(post: Post): { line: number; text: string }[] {
  return foundIn(post, (token) => {
    if (token.type === "image") return [String(token.attrGet("src"))];
    const [, ...forms] =
      (token.type === "tag" && /^<img.*?\ssrc\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))/is.exec(token.content)) || [];
    return forms.filter(Boolean);
  });
}

/** The addresses of the pictures that the post takes from files. */
export function filesIn(post: Post): string[] {
  return picturesIn(post).flatMap(({ text }) => (kindOf(text) === "file" ? text : []));
}

/** The file names of those pictures. */
export function namesIn(post: Post): Set<string> {
  return new Set(filesIn(post).map(fileNameIn));
}

/** The addresses of its Markdown links that lead into the author's computer. */
export function localLinksIn({ runs }: Post): string[] {
  const links = runs.flatMap(({ tokens }) => tokens.filter(({ type }) => type === "link_open"));
  return links.map((link) => String(link.attrGet("href"))).filter(isLocal);
}
