// Pictures that the author pastes, drops or opens.

import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { h, readBlob } from "../../common/dom";
import type { Tools } from "../../shell/tools";
import type { PostDocument } from "../../store/document";
import { namePictures } from "./picture-names";
import type { Post } from "./post/read";
import { addressOf, namesIn } from "./post/urls";

/** In bytes. */
const PICTURE_LIMIT = 10 << 20;

interface Writing {
  document: ReadonlySignal<PostDocument>;
  post: ReadonlySignal<Post>;
  addBlock(block: string): void;
}

export class OwnPictures {
  /** The data address of each of the shown post's pictures, by its name. */
  readonly addresses = signal<ReadonlyMap<string, string>>(new Map());
  /** Settles when `addresses` has all that is stored. */
  ready: Promise<unknown> = Promise.resolve();
  readonly #tools: Tools;
  readonly #writing: Writing;
  readonly #read = new WeakMap<Blob, Promise<string>>();

  constructor(tools: Tools, writing: Writing) {
    const { library, givenPictures } = tools.page;
    this.#tools = tools;
    this.#writing = writing;
    effect(() => {
      const document = writing.document.value;
      this.addresses.value = new Map();
      this.#queue(() => library.loadPictures(document).then(() => this.#show()));
    });
    effect(() => {
      void writing.document.value.pictures.value;
      this.#queue(() => this.#show());
    });
    effect(() => {
      const files = givenPictures.value;
      if (!files.length) return;
      givenPictures.value = [];
      this.#queue(() => this.#add(files));
    });
  }

  /** One after another, so that two pastes cannot choose the same name. */
  #queue(work: () => Promise<unknown>): void {
    this.ready = this.ready.then(work).catch((error: Error) => this.#tools.page.reportFailure(error));
  }

  #addressOf(picture: Blob): Promise<string> {
    const address = this.#read.get(picture) ?? readBlob(picture, "address");
    this.#read.set(picture, address);
    return address;
  }

  async #show(): Promise<void> {
    const document = this.#writing.document.peek();
    const read = [...document.pictures.peek()].map(
      async ([name, blob]) => [name, await this.#addressOf(blob)] as const,
    );
    const addresses = new Map(await Promise.all(read));
    if (document === this.#writing.document.peek()) this.addresses.value = addresses;
  }

  async #refusalOf(file: File): Promise<"tooBig" | "unreadable" | undefined> {
    if (file.size > PICTURE_LIMIT) return "tooBig";
    const shown = this.#addressOf(file).then((src) => h("img", { src }).decode());
    return shown.then(
      () => undefined,
      () => "unreadable",
    );
  }

  async #add(files: File[]): Promise<void> {
    const { page, words } = this.#tools;
    const writing = this.#writing;
    const document = writing.document.value;
    const refusals = await Promise.all(files.map((file) => this.#refusalOf(file)));
    const good = files.filter((_, place) => !refusals[place]);
    const taken = await namePictures(good, namesIn(writing.post.value), document.pictures.value);
    for (const { name, file } of taken) page.library.addPicture(document, name, file);
    const added = taken.filter(({ isNew }) => isNew).map(({ name }) => `![](${addressOf(name)})`);
    if (added.length && document === writing.document.value) writing.addBlock(added.join("\n\n"));
    const says = (): string => {
      const said = words.value.ownPictures;
      const refused = files.flatMap(({ name }, place) => (refusals[place] ? said[refusals[place]](name) : []));
      const unnamed = good.length - taken.length;
      return [...refused, taken.length ? said.taken(taken.length) : "", unnamed ? said.unnamed(unnamed) : ""].join(" ");
    };
    page.toast.value = { says, stays: taken.length < files.length };
  }
}
