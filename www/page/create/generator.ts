import { batch, signal } from "@preact/signals-core";
import { append, Forge, randomSeed } from "../../engine";
import { breathe, h } from "../../player/dom";
import { complaint, count, SLICE } from "../book";
import { change, text } from "../draft";
import { goTo, tab } from "../navigation";
import { focusViewer, revealViewer } from "../viewer";
import { bind, field, progressControls, say, toolbar } from "../widgets";

const LEVELS = ["easy", "medium", "hard"] as const;

export function generatorForm(): HTMLElement {
  const side = (value: string): HTMLInputElement =>
    h("input", { type: "number", min: "3", max: "20", value, required: true });
  const [rows, columns] = [side("5"), side("6")];
  const seed = bind(h("input", { type: "number", min: "0", max: "4294967295" }), (words) => ({
    placeholder: words.random,
  }));
  const level = h(
    "select",
    {},
    ...LEVELS.map((value) =>
      h(
        "option",
        { value },
        say((words) => words.levels[value]),
      ),
    ),
  );
  level.value = "medium";

  /** From 0 to 1 while it works. */
  const progress = signal<number | null>(null);
  let running: Forge | undefined;
  const stop = (): void => {
    running?.free();
    running = undefined;
    progress.value = null;
  };
  const generate = async (): Promise<void> => {
    stop();
    const forge = new Forge(
      rows.valueAsNumber,
      columns.valueAsNumber,
      level.value,
      seed.value ? seed.valueAsNumber : randomSeed(),
    );
    running = forge;
    while (running === forge) {
      const maze = forge.advance(performance, SLICE);
      progress.value = forge.progress();
      if (maze) {
        stop();
        add(maze);
      }
      await breathe();
    }
  };

  const form = h(
    "form",
    {},
    h(
      "h2",
      {},
      say((words) => words.generator),
    ),
    toolbar(
      field((words) => words.rows, rows),
      field((words) => words.columns, columns),
      field((words) => words.level, level),
      field((words) => words.seed, seed),
    ),
    toolbar(
      h(
        "button",
        { className: "primary" },
        say((words) => words.generate),
      ),
      ...progressControls(progress, (words) => words.generate, stop),
    ),
    h(
      "p",
      { className: "muted" },
      say((words) => words.aboutGenerator),
    ),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    void generate();
  };
  return form;
}

/** Nothing after a fault in the text is read, so there the new maze goes first. */
function add(maze: string): void {
  const isFaulty = complaint.value && complaint.value.problem.code !== "no-maze";
  const index = isFaulty ? 0 : count.value;
  batch(() => {
    change(isFaulty ? `${maze}END\n${text.value}` : append(text.value, maze));
    goTo(tab.value, index);
  });
  revealViewer();
  if (document.activeElement?.closest("form")) focusViewer();
}
