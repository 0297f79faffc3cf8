// The names under which the pictures of a post are stored.

import { fileName } from "../../share/snippets";
import { copyOf } from "../../store/database";

export interface Taken {
  name: string;
  picture: Blob;
  /** Whether the post has yet to name it. */
  isNew: boolean;
}

async function isSame(a: Blob, b: Blob): Promise<boolean> {
  if (a.size !== b.size) return false;
  const [first, second] = [new Uint8Array(await a.arrayBuffer()), new Uint8Array(await b.arrayBuffer())];
  return first.every((byte, place) => byte === second[place]);
}

/** Browsers give this name to every pasted picture, so it says nothing about which picture it is. */
const PASTED = "image.png";

/** A picture replaces another of its name only if `mayReplace` agrees. Otherwise it gets a number. */
async function nameFor(
  file: File,
  named: Set<string>,
  stored: Map<string, Blob>,
  mayReplace: (name: string) => boolean,
): Promise<string> {
  const own = file.name.normalize();
  if (named.has(own) && !stored.has(own)) return own;
  for (const [name, other] of stored) if (await isSame(file, other)) return name;
  if (named.has(own) && own !== PASTED && mayReplace(own)) return own;
  const [, base = "", extension = ""] = /^(.*?)(\.\w+)?$/s.exec(own) ?? [];
  for (let number = 1; ; number++) {
    const name = fileName(base, number > 1 ? `-${number}${extension}` : extension);
    if (!stored.has(name) && !named.has(name)) return name;
  }
}

/** The name under which each is stored. If some are for the post's placeholders, the others came along with their folder. */
export async function namePictures(
  files: File[],
  named: Set<string>,
  stored: ReadonlyMap<string, Blob>,
  mayReplace: (name: string) => boolean,
): Promise<Taken[]> {
  const all = new Map(stored);
  const taken: Taken[] = [];
  for (const file of files) {
    const name = await nameFor(file, named, all, mayReplace);
    all.set(name, file);
    taken.push({ name, picture: await copyOf(file), isNew: !named.has(name) });
  }
  const wanted = taken.filter(({ isNew }) => !isNew);
  return wanted.length ? wanted : taken;
}
