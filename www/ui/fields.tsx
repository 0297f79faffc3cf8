import type { VNode } from "preact";

interface SwitchProps {
  label: string;
  isOn: boolean;
  set(isOn: boolean): void;
}

export function Switch({ label, isOn, set }: SwitchProps): VNode {
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    // `set` may refuse, so the box changes only with the next render.
    currentTarget.checked = isOn;
    set(!isOn);
  };
  return (
    <label class="switch">
      <input type="checkbox" checked={isOn} onChange={onChange} />
      {label}
    </label>
  );
}

export function Toggle({ label, isOn, set }: SwitchProps): VNode {
  return (
    <button type="button" aria-pressed={isOn} onClick={() => set(!isOn)}>
      {label}
    </button>
  );
}

interface ChoiceProps<Value extends string> {
  label: string;
  /** The name of each value. */
  names: Partial<Record<Value, string>>;
  value: Value;
  set(value: NoInfer<Value>): void;
}

/** Tabs inside a dialog or a panel. The arrow keys move between them. */
export function Tabs<Value extends string>({ label, names, value, set }: ChoiceProps<Value>): VNode {
  const values = Object.keys(names) as Value[];
  const move = ({ key, currentTarget }: KeyboardEvent): void => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!by) return;
    const next = (values.indexOf(value) + by + values.length) % values.length;
    set(values[next] as Value);
    (currentTarget as HTMLElement).querySelectorAll("button")[next]?.focus();
  };
  return (
    <div role="tablist" aria-label={label} onKeyDown={move}>
      {values.map((own) => (
        <button
          key={own}
          type="button"
          role="tab"
          aria-selected={own === value}
          tabIndex={own === value ? 0 : -1}
          onClick={() => set(own)}
        >
          {names[own]}
        </button>
      ))}
    </div>
  );
}

export function Choice<Value extends string>({ label, names, value, set }: ChoiceProps<Value>): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={({ currentTarget }) => set(currentTarget.value as Value)}>
        {Object.entries<string | undefined>(names).map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
