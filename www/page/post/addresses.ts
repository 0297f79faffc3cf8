// The addresses of the author's own pictures.

import { foundIn, type Post } from "./read";

/** A drive, a share, a home folder, or a way up out of the post's folder into one. */
const LOCAL =
  /^(file:|[a-z]:[\\/]|\\\\|~)|^[./\\]*[/\\](Users|home|root|Volumes|private|var|tmp|mnt|storage|AppData|Library)[/\\]/i;

export function kindOf(address: string): "inside" | "remote" | "file" {
  return /^data:image\//i.test(address) ? "inside" : /^(https?:)?\/\//i.test(address) ? "remote" : "file";
}

/** Whether it tells of the author's computer. A relative address, or one such as /images/a.png, works on their blog. */
export function isLocal(address: string): boolean {
  return LOCAL.test(decoded(address));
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

/** The file names of the pictures that the post takes from files. */
export function namesIn(post: Post): Set<string> {
  return new Set(picturesIn(post).flatMap(({ text }) => (kindOf(text) === "file" ? fileNameIn(text) : [])));
}
