import { type Signal, signal } from "@preact/signals";
import type { VNode } from "preact";
import { randomSeed } from "../../engine/tools";
import { generate, generatorJob, LevelChoice, type Shell } from "../../shell";
import { JobProgress, words } from "../../ui";

// They are strings, since a field may be empty. They keep their values while another tab is open.
const rows = signal("5");
const columns = signal("6");
const seed = signal("");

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

export function GeneratorForm({ shell }: { shell: Shell }): VNode {
  const t = words.value;
  const submit = (event: Event): void => {
    event.preventDefault();
    generate(shell, Number(rows.value), Number(columns.value), Number(seed.value || randomSeed()));
  };
  return (
    <form onSubmit={submit}>
      <h2>{t.generator}</h2>
      <div class="row start">
        <NumberField label={t.rows} state={rows} min={3} max={20} />
        <NumberField label={t.columns} state={columns} min={3} max={20} />
        <LevelChoice shell={shell} />
        <NumberField label={t.seed} state={seed} min={0} max={2 ** 32 - 1} placeholder={t.random} />
      </div>
      <div class="row start">
        <button type="submit" class="primary">
          {t.generate}
        </button>
        <JobProgress job={generatorJob} label={t.generate} />
      </div>
      <p class="muted">{t.aboutGenerator}</p>
    </form>
  );
}
