import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { randomSeed } from "../../engine/tools";
import { useTools } from "../../shell/tools";
import { Choice, JobProgress } from "../../ui/controls";

/** A new puzzle's rows and columns. */
const PUZZLE_SIZES = { easy: [4, 5], medium: [5, 6], hard: [6, 6] } as const;

function LevelChoice(): VNode {
  const { words, generating } = useTools();
  const { level, levels } = words.value;
  return (
    <Choice label={level} names={levels} value={generating.level.value} set={(chosen) => generating.setLevel(chosen)} />
  );
}

interface NumberProps {
  label: string;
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
  const { page, words, generating } = useTools();
  const { level, job } = generating;
  const { step, element } = page.viewer;
  const mode = element.shownMode;
  const said = words.value;
  const [height, width] = PUZZLE_SIZES[level.value];
  const isWon = step.value === mode?.length && mode.endsHome;
  return (
    <div class="puzzle">
      <LevelChoice />
      <button
        type="button"
        class={isWon ? "primary" : ""}
        onClick={() => generating.generate(height, width, randomSeed())}
      >
        {said.newPuzzle}
      </button>
      <JobProgress job={job} label={said.newPuzzle} />
    </div>
  );
}

export function Generator(): VNode {
  const { words, generating } = useTools();
  const { rows, columns, seed, job } = generating;
  const said = words.value;
  const submit = (event: Event): void => {
    event.preventDefault();
    void generating.generate(Number(rows.value), Number(columns.value), Number(seed.value || randomSeed()));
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
