import { computed, effect } from "@preact/signals-core";
import { h } from "../player/dom";
import { clamp } from "../player/draw/scene";
import { count, isSolving, selected, summaries } from "./book";
import { findings } from "./check/review";
import { words } from "./language";
import { goTo, tab } from "./navigation";
import { revealViewer } from "./viewer";
import { bind, field, row, say, showIf } from "./widgets";

/** A text may hold thousands of mazes; the list shows this many, around the selected one. */
const PAGE = 50;

export function mazeList(): HTMLElement {
  const first = computed(() => selected.value - (selected.value % PAGE));
  // The rows are made once, so that the one in focus stays in focus.
  const rows = Array.from({ length: PAGE }, (_, place) => {
    const [name, result] = [h("bdi"), h("span")];
    const button = h("button", {}, name, result);
    button.onclick = () => {
      goTo(tab.value, first.value + place);
      revealViewer();
    };
    const item = h("li", {}, button);
    effect(() => {
      const index = first.value + place;
      const summary = summaries.value[index];
      const verdict = tab.value === "check" ? findings.value[index]?.verdict.verdict : undefined;
      item.hidden = !summary;
      button.ariaCurrent = String(index === selected.value);
      name.textContent = name.title = summary?.name ?? "";
      result.className = verdict === undefined ? "" : verdict === "accepted" ? "good" : "bad";
      // In the Play tab the list gives nothing away.
      const solved = summary && tab.value !== "play" ? words.value.summary(summary) : "";
      result.textContent = verdict ? words.value.verdicts[verdict] : solved;
    });
    return item;
  });
  const list = h("ol", {}, ...rows);
  effect(() => {
    const item = summaries.value[selected.value] && rows[selected.value - first.value];
    if (item)
      list.scrollTop = clamp(list.scrollTop, item.offsetTop + item.offsetHeight - list.clientHeight, item.offsetTop);
  });
  const jump = bind(h("input", { type: "number", min: "1" }), () => ({
    max: String(count.value),
    value: String(selected.value + 1),
  }));
  jump.onchange = () => goTo(tab.value, Math.max(0, Math.trunc(jump.valueAsNumber) - 1) || 0);
  const heading = say((words) =>
    isSolving.value ? words.solving(summaries.value.length, count.value) : words.mazes(count.value),
  );
  return showIf(
    () => count.value,
    h(
      "section",
      { className: "list" },
      row(
        h("h2", {}, heading),
        showIf(
          () => count.value > PAGE,
          field((words) => words.goToMaze, jump),
        ),
      ),
      list,
    ),
  );
}
