// The state of the Write tab. All but the caret is derived from the post's text.

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { elementOf, yieldToBrowser } from "../../common/dom";
import { nameOf, outlineOf } from "../../engine/tools";
import { readFence } from "../../figure/fence";
import type { Figure } from "../../figure/figure";
import { fenceAround, fenceText } from "../../figure/figure";
import { type Language, languageOf } from "../../locales";
import { mazeOf, withOtherMaze } from "../../share/maze-change";
import { SAMPLE_INDEX, type Shell } from "../../shell";
import type { PostDocument } from "../../store/document";
import { SAMPLE } from "../../store/examples";
import { playerWords, reportFailure, type TextBox, toast, words } from "../../ui";
import { OwnPictures } from "./own-pictures";
import { fenceProblems, figureProblems, otherForms, type Problem } from "./post/problems";
import { hasFormulas, holds, type Post, type PostFigure, PostReader, proseLanguage } from "./post/read";
import { type Rewritten, withBlock, withFences, withFigureMoved, withoutFigure } from "./post/rewrite";
import { FigurePictures } from "./publish/figure-pictures";

/** The preview shows any further figures as code. The tutorial has 17. */
export const MOST_FIGURES = 200;

/** In characters. A longer post is opened in several tasks, so that the page does not freeze. */
const LONG_POST = 100_000;
const NO_POST = new PostReader().read("");

type Formulas = typeof import("./post/formulas");

export class Writing {
  /** A phone shows one side at a time. */
  readonly side = signal<"text" | "post">("post");
  /** The caret's line, from 0. */
  readonly caret = signal(Infinity);
  /** The figure that has the editor. It keeps it while the caret is in the prose. */
  readonly editedKey = signal("");
  /** The formula renderer, once a post has needed it. */
  readonly formulas = signal<Formulas | undefined>(undefined);
  readonly figurePictures = new FigurePictures();
  readonly ownPictures: OwnPictures;
  /** The post whose author has asked for its pictures from other sites. */
  readonly loadsPictures = signal<PostDocument | undefined>(undefined);
  readonly document: ReadonlySignal<PostDocument>;
  readonly post: ReadonlySignal<Post>;
  /** For display only: it is empty while a long post is being opened. Edits must start from `post`. */
  readonly shownPost: ReadonlySignal<Post>;
  /** The figures' language. Until the author sets it, it is that of the prose. */
  readonly language: ReadonlySignal<Language>;
  readonly edited = computed(() => this.shownPost.value.figures.find(({ key }) => key === this.editedKey.value));
  readonly problems = computed(() => this.#findProblems());
  readonly shell: Shell;
  /** The editor, once it has loaded. */
  readonly box = signal<TextBox | undefined>(undefined);
  /** The last post that has been read whole. */
  readonly #opened = signal<PostDocument | undefined>(undefined);
  #checked = new Map<string, Problem[]>();
  #lastSeen: string | undefined;
  /** The maze that the edited figure had when it got the editor. */
  readonly #formerMaze = signal<string | undefined>(undefined);

  constructor(shell: Shell) {
    const { route } = shell;
    this.shell = shell;
    const reader = new PostReader();
    let last = route.first("post") as PostDocument;
    this.document = computed(() => {
      if (route.document.value.kind === "post") last = route.document.value;
      return last;
    });
    this.post = computed(() => reader.read(this.document.value.markdown.text.value));
    this.shownPost = computed(() => {
      const isReady = this.#opened.value === this.document.value || this.#text.length < LONG_POST;
      return isReady ? this.post.value : NO_POST;
    });
    effect(() => void this.#open(this.document.value, reader).catch(reportFailure));
    this.language = computed(() =>
      languageOf(this.document.value.contents.value.lang || proseLanguage(this.shownPost.value)),
    );
    this.ownPictures = new OwnPictures(shell.library, this);
    effect(() => void this.loadFormulas(this.shownPost.value).catch(reportFailure));
    effect(() => {
      void this.editedKey.value;
      this.#formerMaze.value = mazeOf(this.edited.peek()?.text ?? "");
    });
    effect(() => {
      elementOf("main").dataset.side = this.side.value;
    });
    effect(() => {
      const { origin, index, maze } = route.mazes.value;
      // The maze that the page opens with is not one that the author chose to look at.
      const isChosen = origin.value !== SAMPLE || index.value !== SAMPLE_INDEX;
      if (route.document.value.kind !== "post" || this.#lastSeen === undefined)
        this.#lastSeen = isChosen ? maze.value : this.#lastSeen;
    });
  }

  /** Nothing for a post without formulas. */
  async loadFormulas(post = this.post.value): Promise<Formulas | undefined> {
    if (!hasFormulas(post)) return;
    this.formulas.value = await import(/* webpackChunkName: "formulas" */ "./post/formulas");
    return this.formulas.peek();
  }

  /** The mazes in the post's figures and code blocks. */
  mazes(): string[] {
    const code = this.post.value.leaves.filter(({ type }) => type === "fence" || type === "code_block");
    return code.flatMap(({ content }) => outlineOf(readFence(content).maze).mazes);
  }

  moveCaret(line: number): void {
    const figure = this.post.value.figures.find((figure) => holds(figure, line));
    this.caret.value = line;
    if (!figure) return;
    this.editedKey.value = figure.key;
    this.#lastSeen = mazeOf(figure.text) ?? this.#lastSeen;
  }

  /** Puts the caret on a line from outside the box. */
  goToLine(line: number, side?: "from" | "to"): void {
    this.moveCaret(line);
    this.box.value?.moveTo(line, side);
  }

  /** `isTyping` joins the change to the one before it, for undo. */
  write(markdown: string, isTyping = false): void {
    const draft = this.document.value.markdown;
    draft.isTyping = isTyping;
    this.shell.library.edit(draft, markdown);
  }

  /** Inserts a block after the paragraph at the caret, and puts the caret behind it. */
  addBlock(block: string): void {
    const post = this.post.value;
    const { markdown, line } = withBlock(post, Math.min(this.caret.value, post.lines.length - 1), block);
    this.#follow({ markdown, line: line + block.split("\n").length - 1 }, "to");
  }

  /** The mazes for a new figure: the one that the author looked at last, the post's, the page's, and the sample's. */
  mazesAtHand(): string[] {
    const { route, examples } = this.shell;
    const sample = outlineOf(examples.sampleText).mazes[SAMPLE_INDEX];
    return [this.#lastSeen, ...this.mazes(), route.mazes.value.maze.value, sample].filter((maze) => maze !== undefined);
  }

  addFigure(figure: Figure): void {
    this.addBlock(fenceAround(fenceText(figure)));
  }

  moveFigure(figure: PostFigure, by: -1 | 1): void {
    this.#follow(withFigureMoved(this.post.value, figure, by));
  }

  /** A phone has no key for undo, so a message offers it until the text changes again. */
  removeFigure(figure: PostFigure): void {
    const before = this.document.value.markdown.text.value;
    this.write(withoutFigure(this.post.value, figure));
    const after = this.post.value;
    const undo = { label: () => words.value.undo, run: () => this.#follow({ markdown: before, line: figure.from }) };
    const offer = { text: () => words.value.figureDeleted, action: undo };
    toast.value = offer;
    const stop = effect(() => {
      if (this.post.value === after) return;
      if (toast.peek() === offer) toast.value = undefined;
      stop();
    });
  }

  /**
   * If the edited figure's maze has changed: the other figures that still have the former one, and how to change them
   * too.
   */
  mazeOffer(): { name: string; count: number; accept(): void } | undefined {
    const [post, former] = [this.post.value, this.#formerMaze.value];
    const maze = mazeOf(this.edited.value?.text ?? "");
    if (!former || !maze || maze === former) return;
    const others = post.figures.filter(({ text, isClosed }) => isClosed && mazeOf(text) === former);
    const accept = (): void => {
      this.write(withFences(post, others, (text) => withOtherMaze(text, maze)));
      this.#formerMaze.value = maze;
    };
    return others.length ? { name: nameOf(former), count: others.length, accept } : undefined;
  }

  explain(problem: Problem): string {
    const t = words.value;
    const what =
      problem.kind === "maze"
        ? playerWords.value.fault({ kind: problem.fault.kind })
        : t.problems("text" in problem ? problem.text : "")[problem.kind];
    return t.onLine(problem.line + 1, what);
  }

  get #text(): string {
    return this.document.peek().markdown.text.peek();
  }

  /** Reads the post in several tasks. It ends early if another one is chosen. */
  async #open(document: PostDocument, reader: PostReader): Promise<void> {
    const isChosen = (): boolean => document === this.document.peek();
    try {
      do await yieldToBrowser();
      while (isChosen() && !reader.step(this.#text));
    } finally {
      if (isChosen()) this.#opened.value = document;
    }
  }

  #follow(rewritten: Rewritten | undefined, side?: "from" | "to"): void {
    if (!rewritten) return;
    this.write(rewritten.markdown);
    this.moveCaret(rewritten.line);
    // Once the box has the new text.
    requestAnimationFrame(() => this.goToLine(rewritten.line, side));
  }

  /** Only the fence that has changed is checked again. */
  #findProblems(): Problem[] {
    const post = this.shownPost.value;
    const figures = post.figures.slice(0, MOST_FIGURES);
    const checked = new Map(figures.map(({ text }) => [text, this.#checked.get(text) ?? fenceProblems(text)]));
    const inFences = figures.flatMap((figure) => figureProblems(figure, (text) => checked.get(text) ?? []));
    this.#checked = checked;
    return [...inFences, ...otherForms(post)].sort((a, b) => a.line - b.line);
  }
}
