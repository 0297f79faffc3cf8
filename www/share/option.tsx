// The control for any option, by its kind in the table of options.

import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { CHOICES, isFlag, type OptionName, type Options, ORDERS, type WrittenOptions } from "../figure/options";
import { LANGUAGES } from "../locales";
import { LANGUAGE_NAMES, type PageWords } from "../locales/page";
import { Choice, playerWords, words } from "../ui";
import { Switch } from "../ui/fields";

export interface OptionProps {
  name: OptionName;
  written: WrittenOptions;
  options: Options;
  change(options: WrittenOptions, isTyping?: boolean): void;
}

const VALUES: Partial<Record<OptionName, readonly string[]>> = { ...CHOICES, order: ORDERS, lang: ["", ...LANGUAGES] };

/** The field keeps what is typed, blanks and all, and takes the fence's value only while it has no focus. */
function TextOption({ name, written, change }: OptionProps): VNode {
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  useEffect(() => {
    if (field.current && field.current !== document.activeElement) field.current.value = written[name] ?? "";
  });
  // An input method is still choosing its characters until the composition ends.
  const commit = (event: Event): void => {
    if (field.current && !(event as InputEvent).isComposing) change({ [name]: field.current.value.trimEnd() }, true);
  };
  const Field = name === "code" ? "textarea" : "input";
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: `Field` is the control.
    <label class={`field ${name}`}>
      <span>{words.value.options[name]}</span>
      <Field ref={field} spellcheck={name === "caption"} onInput={commit} onCompositionEnd={commit} />
    </label>
  );
}

export function Option(props: OptionProps): VNode {
  const { name, options, change } = props;
  const label = words.value.options[name];
  const values = VALUES[name];
  if (isFlag(name))
    return <Switch label={label} isOn={Boolean(options[name])} set={(isOn) => change({ [name]: `${isOn}` })} />;
  if (!values) return <TextOption {...props} />;
  const known: Record<string, string> = {
    ...LANGUAGE_NAMES,
    ...playerWords.value.values,
    ...words.value.values[name as keyof PageWords["values"]],
  };
  const names = Object.fromEntries(values.map((value) => [value, known[value] ?? value]));
  return (
    <Choice label={label} names={names} value={String(options[name])} set={(value) => change({ [name]: value })} />
  );
}
