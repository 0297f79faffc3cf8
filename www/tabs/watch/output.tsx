// The judge's output for the chosen maze, in step with the die.

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { scrollWithin } from "../../common/dom";
import { useTools } from "../../shell/tools";
import { CopyButton } from "../../ui/controls";

/** A longer output is shown this many lines at a time. */
const LINES = 40;

export function Output(): VNode | null {
  const { page, words, results } = useTools();
  const { route, toast } = page;
  const { element: viewer, step } = page.viewer;
  const { answerLines } = results;
  // The mazes after a fault cannot be read, and a part of the output must not pass for the whole.
  const allAnswers = async (): Promise<string> => {
    if (!route.mazes.value.fault.value) return results.wholeOutput();
    toast.value = { says: () => words.value.mendFirst };
    throw new Error("The text has a fault");
  };
  // On the way back the steps count from the other end.
  const placeInWalk = (step: number): number => (viewer.reverse ? viewer.length - step : step);
  const jump = ({ target }: MouseEvent): void => {
    const { step } = (target as HTMLElement).dataset;
    if (!step) return;
    viewer.pause();
    viewer.step = placeInWalk(Number(step));
    void page.viewer.focus();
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
  if (!route.mazes.value.maze.value) return null;
  // Its room is kept while the answer is worked out.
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
  return (
    <section class="judge">
      <div class="row">
        <h2>{words.value.output}</h2>
        <CopyButton label={words.value.copyAll} content={() => ({ "text/plain": allAnswers() })} />
      </div>
      {/* biome-ignore lint/a11y: it scrolls, so it takes the focus; the slider is the keyboard's way to a step. */}
      <pre class="output" ref={output} tabIndex={0} role="group" aria-label={words.value.output} onClick={jump}>
        {name}
        {first > 0 && "\n  …"}
        {lines
          .slice(first, first + LINES)
          .map((pieces, line) => ["\n  ", pieces.map((text, place) => piece(text, (first + line) * perLine + place))])}
        {first + LINES < lines.length && "\n  …"}
      </pre>
    </section>
  );
}
