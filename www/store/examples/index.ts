// The example documents. The first edit makes one the visitor's own.

import { fenceAround } from "../../figure/figure";
import type { Language } from "../../locales";
import STARTUP_WORDS from "../../locales/all/startup";
import { type Document, type MazeDocument, newDocument, type PostDocument } from "../document";

export const SAMPLE = "example:statement";
export const BLANK = "example:blank";
export const DEBUG_EXAMPLE = "example:debug";
export const TUTORIAL = "example:tutorial_post";
export const NEW_POST = "example:new_post";

type Loader = () => Promise<{ exampleAt(id: string, language: Language): Document | undefined }>;

export class Examples {
  readonly sampleText: string;
  readonly #loadOthers: Loader;

  constructor(sample: string, loadOthers: Loader) {
    this.sampleText = sample;
    this.#loadOthers = loadOthers;
  }

  sample(): MazeDocument {
    return newDocument("mazes", { text: this.sampleText }, SAMPLE);
  }

  blank(text = ""): MazeDocument {
    return newDocument("mazes", { text }, BLANK);
  }

  newPost(language: Language, maze = this.sampleText): PostDocument {
    return newDocument("post", { text: STARTUP_WORDS[language].newPost(fenceAround(maze)) }, NEW_POST);
  }

  async find(id: string, language: Language): Promise<Document | undefined> {
    if (id === SAMPLE) return this.sample();
    if (id === BLANK) return this.blank();
    return id.startsWith("example:") ? (await this.#loadOthers()).exampleAt(id, language) : undefined;
  }
}
