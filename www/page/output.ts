// The judge's output for the selected maze, in step with the die.

import { computed, effect } from "@preact/signals-core";
import { type Child, h } from "../player/dom";
import { clamp } from "../player/draw/scene";
import { isSolving, selected, summaries } from "./book";
import { visit } from "./navigation";
import { player, step } from "./viewer";
import { bind, copyButton, row, say, showIf } from "./widgets";

/** A longer output is shown this many lines at a time. */
const LINES = 120;
const POSITION = /(\(\d+,\d+\))/;

export function outputPanel(): HTMLElement {
  const output = computed(() => summaries.value[selected.value]?.output ?? "");
  const lines = computed(() => output.value.trimEnd().split("\n"));
  const perLine = computed(() => Math.max(1, (lines.value[1]?.split(POSITION).length ?? 0) >> 1));
  const firstLine = computed(() => Math.floor(step.value / perLine.value / LINES) * LINES);
  const pre = bind(h("pre", { className: "output", tabIndex: 0, role: "group" }), (words) => ({
    ariaLabel: words.output,
  }));

  const positions = computed(() => {
    const [name = ""] = lines.value;
    const shown = lines.value.slice(1 + firstLine.value, 1 + firstLine.value + LINES);
    const spans = new Map<number, HTMLElement>();
    const piece = (part: string, index: number): Child => {
      if (index % 2 === 0) return part;
      const target = firstLine.value * perLine.value + spans.size;
      const span = h("span", { onclick: () => player.jump(target) }, part);
      spans.set(target, span);
      return span;
    };
    const [before, after] = [
      firstLine.value ? "\n  …" : "",
      1 + firstLine.value + LINES < lines.value.length ? "\n  …" : "",
    ];
    return { children: [name, before, "\n", ...shown.join("\n").split(POSITION).map(piece), after], spans };
  });
  effect(() => pre.replaceChildren(...positions.value.children));
  effect(() => {
    // A walk that came with a link is not the one printed here.
    const span = visit.value.pinned.path ? undefined : positions.value.spans.get(step.value);
    if (!span) return;
    span.ariaCurrent = "step";
    pre.scrollTop = clamp(
      pre.scrollTop,
      span.offsetTop + 2 * span.offsetHeight - pre.clientHeight,
      span.offsetTop - span.offsetHeight,
    );
    return () => span.removeAttribute("aria-current");
  });

  const copy = copyButton(
    (words) => words.copyAll,
    () => summaries.value.map((summary) => summary.output).join(""),
  );
  bind(copy, () => ({ disabled: isSolving.value }));
  return h(
    "div",
    {},
    showIf(
      () => output.value,
      h(
        "div",
        {},
        row(
          h(
            "h2",
            {},
            say((words) => words.output),
          ),
          copy,
        ),
        pre,
      ),
    ),
  );
}
