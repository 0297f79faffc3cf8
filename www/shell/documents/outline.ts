import { computed, type ReadonlySignal } from "@preact/signals";
import type { Outline } from "../../engine/tools";
import { outlineOf } from "../../engine/tools";
import type { MazeDocument } from "../../store/document";

const cache = new WeakMap<MazeDocument, ReadonlySignal<Outline>>();

/** Cached, since the chips and the editor both need it at every key. */
export function outlineOfDocument(document: MazeDocument): Outline {
  const outline = cache.get(document) ?? computed(() => outlineOf(document.mazes.text.value));
  cache.set(document, outline);
  return outline.value;
}
