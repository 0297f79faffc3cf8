import { type Signal, signal } from "@preact/signals";
import { proxy } from "comlink";
import type { VNode } from "preact";
import { randomSeed, read } from "../../engine";
import { inBackground } from "../../engine/background";
import { at } from "../../engine/grid";
import { library, route, stores, toast, words } from "../session";
import { controller, focusViewer, revealViewer, step } from "../viewer";
import { Choice } from "./controls";
import { Job, JobProgress } from "./job";

const LEVELS = ["easy", "medium", "hard"] as const;

// These outlast a look at another tab, and so does the work.
const rows = signal("5");
const columns = signal("6");
const seed = signal("");
const level = signal(LEVELS.find((name) => name === stores.recall("level")) ?? "medium");
const job = new Job();

/** A new puzzle's rows and columns. */
const PUZZLE_SIZES = { easy: [4, 5], medium: [5, 6], hard: [6, 6] } as const;

function generate(rows: number, columns: number, seed: number): Promise<void> {
  const { document: asked, tab } = route.visit.value;
  return job.start(async ({ cancelled, report }) => {
    const maze = await inBackground(
      (jobs) => jobs.generate(rows, columns, level.value, seed, proxy(report)),
      cancelled,
    );
    const isAwaited = route.tab.value === tab && route.document.value === asked;
    const document = isAwaited ? library.addGenerated(`${maze}END\n`, asked) : library.add(`${maze}END\n`);
    // A game of no rolls, so that the next visit returns to it and not to its solution.
    const start = read(maze).board?.start;
    if (tab === "play" && start) document.play(maze, { path: at(start), step: "0" });
    const open = (): Promise<void> => {
      route.go({ document, tab });
      return tab === "play" ? focusViewer() : revealViewer();
    };
    if (isAwaited) return open();
    // The visitor has gone on to something else, which must stay.
    toast.value = {
      says: (words) => words.generated(document.title.value),
      offer: { label: (words) => words.open, accept: open },
    };
  });
}

function LevelChoice(): VNode {
  const set = (chosen: typeof level.value): void => {
    level.value = chosen;
    stores.remember("level", chosen);
  };
  return <Choice label={words.value.level} names={words.value.levels} value={level.value} set={set} />;
}

interface NumberProps {
  label: string;
  /** As it is typed, so that it may be empty. */
  state: Signal<string>;
  min: number;
  max: number;
  /** Without one, the number is required. */
  placeholder?: string;
}

function NumberField({ label, state, ...input }: NumberProps): VNode {
  const set = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    state.value = currentTarget.value;
  };
  return (
    <label class="field">
      <span>{label}</span>
      <input type="number" {...input} required={!input.placeholder} value={state.value} onInput={set} />
    </label>
  );
}

export function NewPuzzle(): VNode {
  const said = words.value;
  const [height, width] = PUZZLE_SIZES[level.value];
  const isWon = step.value === controller.length && controller.mode?.endsHome;
  return (
    <div class="row puzzle">
      <LevelChoice />
      <button type="button" class={isWon ? "primary" : ""} onClick={() => generate(height, width, randomSeed())}>
        {said.newPuzzle}
      </button>
      <JobProgress job={job} label={said.newPuzzle} />
    </div>
  );
}

export function Generator(): VNode {
  const said = words.value;
  const submit = (event: Event): void => {
    event.preventDefault();
    void generate(Number(rows.value), Number(columns.value), Number(seed.value || randomSeed()));
  };
  return (
    <form onSubmit={submit}>
      <h2>{said.generator}</h2>
      <div class="row start">
        <NumberField label={said.rows} state={rows} min={3} max={20} />
        <NumberField label={said.columns} state={columns} min={3} max={20} />
        <LevelChoice />
        <NumberField label={said.seed} state={seed} min={0} max={2 ** 32 - 1} placeholder={said.random} />
      </div>
      <div class="row start">
        <button type="submit" class="primary">
          {said.generate}
        </button>
        <JobProgress job={job} label={said.generate} />
      </div>
      <p class="muted">{said.aboutGenerator}</p>
    </form>
  );
}
