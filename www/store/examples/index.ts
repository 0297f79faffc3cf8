// The documents that come with the page. Each becomes the visitor's own at its first edit.

import { fenceAround } from "../../figure/figure";
import type { Language } from "../../locales";
import FRAME_WORDS from "../../locales/all/frame";
import { type Document, type MazeDocument, newDocument, type PostDocument } from "../document";

export const SAMPLE = "example:statement";
export const BLANK = "example:blank";
export const NEW_POST = "example:new_post";

type Loader = () => Promise<{ exampleAt(address: string, language: Language): Document | undefined }>;

export class Examples {
  readonly #sample: string;
  readonly #loadOthers: Loader;

  constructor(sample: string, loadOthers: Loader) {
    this.#sample = sample;
    this.#loadOthers = loadOthers;
  }

  sample(): MazeDocument {
    return newDocument("mazes", { text: this.#sample }, SAMPLE);
  }

  blank(text = ""): MazeDocument {
    return newDocument("mazes", { text }, BLANK);
  }

  newPost(language: Language, maze = this.#sample): PostDocument {
    return newDocument("post", { text: FRAME_WORDS[language].newPost(fenceAround(maze)) }, NEW_POST);
  }

  async find(address: string, language: Language): Promise<Document | undefined> {
    if (address === SAMPLE) return this.sample();
    if (address === BLANK) return this.blank();
    return address.startsWith("example:") ? (await this.#loadOthers()).exampleAt(address, language) : undefined;
  }
}
