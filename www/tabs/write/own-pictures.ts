// Pictures that the author pastes, drops or opens.

import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { h, readBlob } from "../../common/dom";
import type { PostDocument } from "../../store/document";
import type { Library } from "../../store/library";
import { reportFailure, toast, words } from "../../ui";
import { namePictures } from "./picture-names";
import type { Post } from "./post/read";
import { namesIn, urlOf } from "./post/urls";

/** In bytes. */
const PICTURE_LIMIT = 10 << 20;

interface Writing {
  document: ReadonlySignal<PostDocument>;
  post: ReadonlySignal<Post>;
  addBlock(block: string): void;
}

export class OwnPictures {
  /** The data URL of each of the shown post's pictures, by its name. */
  readonly urls = signal<ReadonlyMap<string, string>>(new Map());
  /** Settles when `urls` has all that is stored. */
  ready: Promise<unknown> = Promise.resolve();
  readonly #library: Library;
  readonly #writing: Writing;
  readonly #read = new WeakMap<Blob, Promise<string>>();

  constructor(library: Library, writing: Writing) {
    this.#library = library;
    this.#writing = writing;
    effect(() => {
      const document = writing.document.value;
      this.urls.value = new Map();
      this.#queue(() => library.loadPictures(document).then(() => this.#show()));
    });
    effect(() => {
      void writing.document.value.pictures.value;
      this.#queue(() => this.#show());
    });
  }

  add(files: File[]): void {
    this.#queue(() => this.#add(files));
  }

  /** One after another, so that two pastes cannot choose the same name. */
  #queue(work: () => Promise<unknown>): void {
    this.ready = this.ready.then(work).catch(reportFailure);
  }

  #urlOf(picture: Blob): Promise<string> {
    const url = this.#read.get(picture) ?? readBlob(picture, "dataUrl");
    this.#read.set(picture, url);
    return url;
  }

  async #show(): Promise<void> {
    const document = this.#writing.document.peek();
    const read = [...document.pictures.peek()].map(async ([name, blob]) => [name, await this.#urlOf(blob)] as const);
    const urls = new Map(await Promise.all(read));
    if (document === this.#writing.document.peek()) this.urls.value = urls;
  }

  async #refusalOf(file: File): Promise<"tooBig" | "unreadable" | undefined> {
    if (file.size > PICTURE_LIMIT) return "tooBig";
    const shown = this.#urlOf(file).then((src) => h("img", { src }).decode());
    return shown.then(
      () => undefined,
      () => "unreadable",
    );
  }

  async #add(files: File[]): Promise<void> {
    const writing = this.#writing;
    const document = writing.document.value;
    const refusals = await Promise.all(files.map((file) => this.#refusalOf(file)));
    const good = files.filter((_, place) => !refusals[place]);
    const mayReplace = (name: string): boolean => confirm(words.value.ownPictures.replace(name));
    const taken = await namePictures(good, namesIn(writing.post.value), document.pictures.value, mayReplace);
    const storing =
      taken.length && this.#library.addPictures(document, new Map(taken.map(({ name, picture }) => [name, picture])));
    const added = taken.filter(({ isNew }) => isNew).map(({ name }) => `![](${urlOf(name)})`);
    if (added.length && document === writing.document.value) writing.addBlock(added.join("\n\n"));
    // If they were not stored, the page's own notice says so.
    if ((await storing) === false) return;
    const text = (): string => {
      const t = words.value.ownPictures;
      const refused = files.flatMap(({ name }, place) => (refusals[place] ? t[refusals[place]](name) : []));
      const unnamed = good.length - taken.length;
      return [...refused, taken.length ? t.taken(taken.length) : "", unnamed ? t.unnamed(unnamed) : ""].join(" ");
    };
    toast.value = { text, stays: taken.length < files.length };
  }
}
