// The URLs and paths of the pictures and links in a post.

import { foundIn, type Post } from "./read";

/** A drive, a share, or a folder that only a computer or a phone has. */
const LOCAL = [
  /^(file:|[a-z]:[\\/]|\\\\|~)/i,
  /^[./\\]*[/\\](Users|Volumes|root|tmp|home\/[^/]+|mnt\/[^/]+|var\/folders|private\/(var|tmp)|storage\/emulated)[/\\]./,
  /^[./\\].*[/\\](AppData|Application Support)[/\\]/,
];

export function kindOf(url: string): "inside" | "remote" | "file" {
  return /^data:image\//i.test(url) ? "inside" : /^(https?:)?\/\//i.test(url) ? "remote" : "file";
}

/** Whether it is a path on the author's computer. A relative URL, or one such as /images/a.png, works on their blog. */
export function isLocal(url: string): boolean {
  return LOCAL.some((pattern) => pattern.test(decoded(url)));
}

export function decoded(url: string): string {
  try {
    return decodeURIComponent(url);
  } catch {
    // A bare % is only itself.
    return url;
  }
}

/** The name under which a picture is stored. */
export function fileNameIn(url: string): string {
  const path = decoded(url.trim().replace(/(\.\w+)[?#].*/, "$1"));
  return path.replace(/^.*[/\\]/s, "").normalize();
}

/** The URL of a file that lies beside the post. */
export function urlOf(name: string): string {
  return name.replace(/[ %()"'<>#?&]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
}

/** Each picture that the post names, in Markdown or in HTML. `text` is its URL. */
export function picturesIn(post: Post): { line: number; text: string }[] {
  return foundIn(post, (token) => {
    if (token.type === "image") return [String(token.attrGet("src"))];
    const [, ...forms] =
      (token.type === "tag" && /^<img.*?\ssrc\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))/is.exec(token.content)) || [];
    return forms.filter(Boolean);
  });
}

/** The URLs of the pictures that the post takes from files. */
export function filesIn(post: Post): string[] {
  return picturesIn(post).flatMap(({ text }) => (kindOf(text) === "file" ? text : []));
}

/** The file names of those pictures. */
export function namesIn(post: Post): Set<string> {
  return new Set(filesIn(post).map(fileNameIn));
}

/** The URLs of its Markdown links that lead into the author's computer. */
export function localLinksIn({ runs }: Post): string[] {
  const links = runs.flatMap(({ tokens }) => tokens.filter(({ type }) => type === "link_open"));
  return links.map((link) => String(link.attrGet("href"))).filter(isLocal);
}
