// The pictures of a post's figures. Each depends only on its fence and the post's language.

import { signal } from "@preact/signals";
import type { Progress } from "../../../common/progress";
import { optionsOf } from "../../../figure/options";
import { figureForPicture } from "../../../pictures/figure-for-picture";
import { type Image, makeImage } from "../../../pictures/image";
import { figureProblems, spoilsPicture } from "../post/problems";
import type { Post, PostFigure } from "../post/read";

/** How many pictures are made concurrently, so that one is drawn while another waits for its encoder. */
const AT_ONCE = 4;

export class FigurePictures {
  /** A picture, or why there is none, by language and fence. They are kept for the next time that the post is published. */
  readonly #made = signal<ReadonlyMap<string, Image | Error>>(new Map());

  of({ text, isClosed }: PostFigure, language: string): Image | Error | undefined {
    return isClosed ? this.#made.value.get(language + text) : undefined;
  }

  /** The pictures that a post's figures have, by their fences. */
  imagesOf({ figures }: Post, language: string): Map<string, Image> {
    const made = figures.map((figure) => [figure.text, this.of(figure, language)] as const);
    return new Map(made.flatMap(([text, image]) => (image && !(image instanceof Error) ? [[text, image]] : [])));
  }

  /** Makes those that are missing, and forgets those of other fences. */
  async make({ figures }: Post, language: string, progress: Progress): Promise<void> {
    const sound = figures.filter((figure) => !figureProblems(figure).some(spoilsPicture));
    const wanted = new Set(sound.map(({ text }) => language + text));
    this.#made.value = new Map([...this.#made.peek()].filter(([key]) => wanted.has(key)));
    const missing = [...new Set(sound.map(({ text }) => text))].filter(
      (text) => !this.#made.peek().has(language + text),
    );
    const shares = missing.map(() => 0);
    const makeOne = async (text: string, place: number): Promise<void> => {
      const report = (share: number): void => {
        shares[place] = share;
        progress.report(shares.reduce((sum, own) => sum + own) / shares.length);
      };
      const figure = figureForPicture(text, language);
      const { autoplay } = optionsOf(figure.options);
      const image = await makeImage(figure, autoplay ? "gif" : "png", { ...progress, report }).catch(
        (error: Error) => error,
      );
      progress.cancelled.throwIfAborted();
      this.#made.value = new Map(this.#made.peek()).set(language + text, image);
      report(1);
    };
    // The loops share one iterator, so each figure is taken once.
    const queue = missing.entries();
    const loop = async (): Promise<void> => {
      for (const [place, text] of queue) await makeOne(text, place);
    };
    await Promise.all(Array.from({ length: AT_ONCE }, loop));
  }
}
