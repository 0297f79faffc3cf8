// The keys of releases 1 to 4 in web storage.
//
//   text:ID, answer:ID, name:ID, lang:ID   a document; a post's id ends in "_post", and the first release's keys have no id
//   deleted:ID                             when it was deleted
//   figure:ID                              its figure's options; in session storage for an example or a link
//   games:ID                               releases 1 to 3: its games, by the fingerprint of each maze's name and numbers
//   draft:STATE                            release 1, in session storage: edits to the link of that history entry

import type { Settings, Store } from "../settings";

const OLD_KEY = /^(text|answer|name|lang|deleted|figure|games|draft)(?::(.*))?$/;
/** The id that the first release's one document gets. */
export const FIRST = "first";

export function oldEntries({
  local,
  session,
}: Settings): { store: Store; key: string; id: string; value: string | null }[] {
  return [local, session].flatMap((store) =>
    store.keys().flatMap((key) => {
      const [, field, id = ""] = OLD_KEY.exec(key) ?? [];
      return field ? { store, key, id: field === "draft" ? key : id, value: store.get(key) } : [];
    }),
  );
}
