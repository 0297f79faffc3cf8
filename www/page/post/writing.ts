// What is known of the shown post. All but the caret follows from its text.

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { readFence } from "../../figure/fence";
import { fenceText } from "../../figure/figure";
import { optionsOf, type WrittenOptions } from "../../figure/options";
import { type Language, languageOf } from "../../locales";
import { figureShownBy, type Player } from "../../player";
import { SAMPLE } from "../examples";
import { elementOf } from "../frame";
import { outlineOf } from "../outline";
import type { PostDocument } from "../state/document";
import { SAMPLE_INDEX } from "../state/route";
import type { Tools } from "../tools";
import type { Planned } from "./convert";
import { fenceProblems, figureProblems, otherForms, type Problem, spoilsPicture } from "./problems";
import { holds, type Post, type PostFigure, PostReader } from "./read";
import { type Rewritten, withFigure, withFigureMoved, withoutFigure } from "./rewrite";

/** A post with more figures has no preview. The tutorial has 17. */
export const MOST_FIGURES = 200;

export class Writing {
  readonly reader = new PostReader();
  /** A phone shows one side at a time. */
  readonly side = signal<"text" | "post">("post");
  /** The caret's line, from 0. */
  readonly caret = signal(Infinity);
  /** The figure that has the editor. It keeps it while the caret is in the prose. */
  readonly editedKey = signal("");
  /** The preview's players, by the key of their figure. */
  readonly players = new Map<string, Player>();
  /** The post whose author has asked for its pictures from other sites. */
  readonly loadsPictures = signal<PostDocument | undefined>(undefined);
  readonly document: ReadonlySignal<PostDocument>;
  readonly post: ReadonlySignal<Post>;
  /** The figures' language. Until the author sets it, it is that of the prose. */
  readonly language: ReadonlySignal<Language>;
  readonly edited = computed(() => this.post.value.figures.find(({ key }) => key === this.editedKey.value));
  readonly problems = computed(() => this.#findProblems());
  readonly #tools: Tools;
  #checked = new Map<string, Problem[]>();
  #lastSeen: string | undefined;

  constructor(tools: Tools) {
    const { route } = tools.page;
    this.#tools = tools;
    let last = route.first("post") as PostDocument;
    this.document = computed(() => {
      if (route.document.value.kind === "post") last = route.document.value;
      return last;
    });
    this.post = computed(() => this.reader.read(this.document.value.markdown.text.value));
    this.language = computed(() =>
      languageOf(this.document.value.contents.value.lang || this.reader.languageOf(this.post.value)),
    );
    effect(() => {
      elementOf("main").dataset.side = this.side.value;
    });
    effect(() => {
      const { origin, index, maze } = route.mazes.value;
      // The maze that the page opens with is not one that the author chose to look at.
      const isChosen = origin.value !== SAMPLE || index.value !== SAMPLE_INDEX;
      if (route.tab.value !== "write" || this.#lastSeen === undefined)
        this.#lastSeen = isChosen ? maze.value : this.#lastSeen;
    });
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
    const { maze, options } = readFence(figure.text);
    this.editedKey.value = figure.key;
    this.#lastSeen = outlineOf(maze).mazes[optionsOf(options).index - 1] ?? this.#lastSeen;
  }

  /** Puts the caret on a line from outside the box. */
  goToLine(line: number): void {
    this.moveCaret(line);
    this.#tools.box.value?.moveTo(line);
  }

  /** `isTyping` joins the change to the one before it, for undo. */
  write(markdown: string, isTyping = false): void {
    const draft = this.document.value.markdown;
    draft.isTyping = isTyping;
    this.#tools.page.library.edit(draft, markdown);
  }

  /** It goes after the paragraph at the caret, and has the maze that the author looked at last. */
  addFigure(options: WrittenOptions): void {
    const post = this.post.value;
    const atHand = this.#lastSeen ?? this.mazes()[0] ?? this.#tools.page.route.mazes.value.maze.value ?? "";
    const text = fenceText({ maze: options.mode === "die" ? "" : atHand, options });
    this.#follow(withFigure(post, Math.min(this.caret.value, post.lines.length - 1), text));
  }

  moveFigure(figure: PostFigure, by: -1 | 1): void {
    this.#follow(withFigureMoved(this.post.value, figure, by, (markdown) => new PostReader().read(markdown)));
  }

  removeFigure(figure: PostFigure): void {
    this.#tools.page.library.edit(this.document.value.markdown, withoutFigure(this.post.value, figure));
  }

  /** A still is what the preview shows. A GIF is what the fence plays, and a puzzle stays as it is set. */
  plannedPictures(): Planned[] {
    const sound = this.post.value.figures.filter((figure) => !figureProblems(figure).some(spoilsPicture));
    return sound.map((figure) => {
      const written = readFence(figure.text);
      const { autoplay, mode, theme, lang } = optionsOf(written.options);
      const player = this.players.get(figure.key);
      const { maze, options } = player && !autoplay && mode !== "play" ? figureShownBy(player) : written;
      const look = { lang: lang || this.language.value, theme: theme === "dark" ? "dark" : "light" };
      return { figure, shown: { maze, options: { ...options, ...look } }, isMoving: autoplay };
    });
  }

  explain(problem: Problem): string {
    const said = this.#tools.words.value;
    const what =
      problem.kind === "maze"
        ? this.#tools.playerWords.value.fault({ kind: problem.fault.kind })
        : said.problems("text" in problem ? problem.text : "")[problem.kind];
    return said.onLine(problem.line + 1, what);
  }

  #follow(rewritten: Rewritten | undefined): void {
    if (!rewritten) return;
    this.write(rewritten.markdown);
    this.moveCaret(rewritten.line);
    // Once the box has the new text.
    requestAnimationFrame(() => this.goToLine(rewritten.line));
  }

  /** Only the fence that has changed is checked again. */
  #findProblems(): Problem[] {
    const post = this.post.value;
    const figures = post.figures.slice(0, MOST_FIGURES);
    const checked = new Map(figures.map(({ text }) => [text, this.#checked.get(text) ?? fenceProblems(text)]));
    const inFences = figures.flatMap((figure) => figureProblems(figure, (text) => checked.get(text) ?? []));
    this.#checked = checked;
    return [...inFences, ...otherForms(post, this.reader)].sort((a, b) => a.line - b.line);
  }
}
