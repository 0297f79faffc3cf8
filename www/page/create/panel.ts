import { effect, untracked } from "@preact/signals-core";
import type { Action } from "../../engine";
import { icon } from "../../player/buttons";
import { h } from "../../player/dom";
import { WAYS } from "../../player/draw/scene";
import { selected, summaries } from "../book";
import { future, past, redo, undo } from "../draft";
import { playerWords } from "../language";
import { focusViewer, player } from "../viewer";
import { bind, button, checkbox, type Phrase, say, toolbar } from "../widgets";
import { apply, showsSolution } from "./editor";
import { generatorForm } from "./generator";

export function createPanel(): HTMLElement {
  const act =
    (action: Action) =>
    (event?: MouseEvent): void => {
      apply(action);
      // After a click, typing goes on at the board; a keyboard stays where it is.
      if (event?.detail) focusViewer();
    };
  const tool = (action: Action, phrase: Phrase): HTMLElement => button(phrase, act(action));
  const group = (title: Phrase, ...tools: HTMLElement[]): HTMLElement =>
    h("fieldset", {}, h("legend", {}, say(title)), ...tools);
  const tip = WAYS.map((way) =>
    bind(h("button", { onclick: act(way) }, icon(way)), (words) => {
      const label = words.tip(playerWords.value.ways[way]);
      return { title: label, ariaLabel: label };
    }),
  );
  const status = say((words) => {
    const summary = summaries.value[selected.value];
    return summary ? words.status(summary) : "";
  });
  effect(() => {
    void showsSolution.value;
    untracked(() => player.show());
  });

  const tools = h(
    "div",
    { className: "tools" },
    h("h2", { ariaLive: "polite" }, status),
    group(
      (words) => words.square,
      ...(["1", "2", "3", "4", "5", "6"] as const).map((face) => tool(face, () => face)),
      tool("-1", (words) => words.wild),
      tool("0", (words) => words.empty),
    ),
    group(
      (words) => words.die,
      tool("start", (words) => words.startHere),
      ...tip,
      tool("spin", (words) => words.spin),
    ),
    group(
      (words) => words.grid,
      ...(["add-row", "remove-row", "add-column", "remove-column"] as const).map((action) =>
        tool(action, (words) => words.resize[action]),
      ),
    ),
    toolbar(
      bind(
        button((words) => words.undo, undo),
        () => ({ ariaDisabled: String(!past.value.length) }),
      ),
      bind(
        button(() => playerWords.value.bar.redo, redo),
        () => ({ ariaDisabled: String(!future.value.length) }),
      ),
      checkbox((words) => words.showSolution, showsSolution),
    ),
  );
  return h("div", { className: "halves" }, tools, generatorForm());
}
