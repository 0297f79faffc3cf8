import { computed, type ReadonlySignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { scrollWithin } from "../../common/dom";
import { runInWorker } from "../../engine/background";
import { nameOf } from "../../engine/tools";
import { Chips, type Shell, type TabViews } from "../../shell";
import { CopyButton, toast, words, workerResult } from "../../ui";

/** A longer output is shown this many lines at a time. */
const LINES = 40;
/** Where a line of nine positions does not fit, it wraps after this many. */
const FIRST_HALF = 5;

interface OutputProps {
  shell: Shell;
  answerLines: ReadonlySignal<{ name: string; lines: string[][] } | undefined>;
}

/** The judge's output for the chosen maze, in step with the die. */
function Output({ shell, answerLines }: OutputProps): VNode {
  const { route } = shell;
  const { element: viewer, step, options } = shell.viewer;
  // The mazes after a parse error cannot be read, and a part of the output must not be taken for the whole.
  const allAnswers = async (): Promise<string> => {
    const { mazes, fault } = route.mazes.value;
    const { search, order } = options.value;
    if (!fault.value) return runInWorker((jobs) => jobs.wholeOutput(mazes.text.value, search, order));
    toast.value = { text: () => words.value.mendFirst };
    throw new Error("The text has a fault");
  };
  // On the way back the steps count from the other end.
  const placeInWalk = (step: number): number => (viewer.reverse ? viewer.length - step : step);
  const jump = ({ target }: MouseEvent): void => {
    const { step } = (target as HTMLElement).dataset;
    if (!step) return;
    viewer.pause();
    viewer.step = placeInWalk(Number(step));
    void shell.viewer.focus();
  };
  const output = useRef<HTMLPreElement>(null);
  // Once the visitor scrolls, the output stays where it is until they step by hand or another maze comes.
  const followedTo = useRef<number | undefined>(undefined);
  useLayoutEffect(() => {
    followedTo.current = undefined;
  }, [answerLines.value]);
  useLayoutEffect(() => {
    const isScrolled = followedTo.current !== undefined && followedTo.current !== output.current?.scrollTop;
    if (isScrolled && !viewer.paused) return;
    const marked = output.current?.querySelector<HTMLElement>("[aria-current]");
    if (output.current && marked) scrollWithin(output.current, marked.offsetTop, marked.offsetHeight);
    followedTo.current = output.current?.scrollTop;
  }, [answerLines.value, step.value]);
  // The empty box keeps its place while the worker computes the answer.
  const { name = "", lines = [] } = answerLines.value ?? {};
  const perLine = lines[0]?.length ?? 1;
  // Highlight no position if the player shows a link's own path, or if the answer is "No Solution Possible".
  const isLinked = !route.options.value.path && perLine > 1;
  const current = isLinked ? placeInWalk(step.value) : 0;
  const first = Math.floor(current / perLine / LINES) * LINES;
  const piece = (text: string, step: number): VNode => (
    <span
      key={step}
      data-step={isLinked ? step : undefined}
      aria-current={isLinked && step === current ? "step" : undefined}
    >
      {text}
    </span>
  );
  const line = (texts: string[], index: number): VNode => {
    const pieces = texts.map((text, place) => piece(text, index * perLine + place));
    return (
      <span key={index} class="line">
        <span>
          {"  "}
          {pieces.slice(0, FIRST_HALF)}
        </span>
        <span>{pieces.slice(FIRST_HALF)}</span>
        {"\n"}
      </span>
    );
  };
  return (
    <section class="card judge">
      <div class="row">
        <h2>{words.value.output}</h2>
        <CopyButton label={words.value.copyAll} content={() => ({ "text/plain": allAnswers() })} />
      </div>
      {/* biome-ignore lint/a11y: it scrolls, so it takes the focus; the slider is the keyboard's way to a step. */}
      <pre class="output" ref={output} tabIndex={0} role="group" aria-label={words.value.output} onClick={jump}>
        {name}
        {first > 0 ? "\n  …\n" : "\n"}
        {lines.slice(first, first + LINES).map((texts, offset) => line(texts, first + offset))}
        {first + LINES < lines.length && "  …"}
      </pre>
    </section>
  );
}

export function watchViews(shell: Shell, isOpen: ReadonlySignal<boolean>): TabViews {
  const { route, viewer } = shell;
  // If the board hides the solution, so do the chip and the output.
  const maze = computed(() => {
    const { mode, trail } = viewer.options.value;
    return (isOpen.value && mode !== "die" && trail !== "none" && route.mazes.value.maze.value) || "";
  });
  const search = computed(() => viewer.options.value.search);
  const order = computed(() => viewer.options.value.order);
  const result = workerResult(() => {
    const inputs = [maze.value, search.value, order.value] as const;
    if (!maze.value) return;
    return async (jobs) => ({
      name: nameOf(inputs[0]),
      summary: await jobs.summarize(...inputs),
      lines: await jobs.answerLines(...inputs),
    });
  });
  const note = (index: number): string | undefined =>
    index === route.mazes.value.index.value
      ? result.value && ` · ${words.value.summary(result.value.summary)}`
      : undefined;
  const Side = (): VNode | null => (maze.value ? <Output shell={shell} answerLines={result} /> : null);
  return { above: <Chips shell={shell} note={note} />, side: <Side />, viewMenu: ["graph"] };
}
