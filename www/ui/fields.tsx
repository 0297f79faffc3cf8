import type { VNode } from "preact";

interface SwitchProps {
  label: string;
  isOn: boolean;
  set(isOn: boolean): void;
}

export function Switch({ label, isOn, set }: SwitchProps): VNode {
  return (
    <label class="switch">
      <input type="checkbox" checked={isOn} onChange={({ currentTarget }) => set(currentTarget.checked)} />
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
  set(value: Value): void;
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
