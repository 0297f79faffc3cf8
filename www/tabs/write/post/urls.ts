// The URLs and paths of the pictures and links in a post.

import { foundIn, type Post } from "./read";

export function kindOf(url: string): "inside" | "remote" | "file" {
  return /^data:image\//i.test(url) ? "inside" : /^(https?:)?\/\//i.test(url) ? "remote" : "file";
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
