// The controls of a figure's options, which Share and Write arrange in their own ways.

import type { ComponentChildren, VNode } from "preact";
import { appliesTo, isFlag, isPartName, OPTION_NAMES, type OptionName, shows, withPart } from "../figure/options";
import { Switch, toast, words } from "../ui";
import { CodeEditor } from "./code";
import type { Editing } from "./editing";
import { MazeChoice } from "./maze";
import { Option } from "./option";

/** Any other option gets a generated control under "More options". */
const OPTIONS_WITH_OWN_CONTROL: OptionName[] = [
  "mode",
  "show",
  "hide",
  "step",
  "end",
  "autoplay",
  "loop",
  "caption",
  "code",
];

interface Props {
  editing: Editing;
  children?: ComponentChildren;
}

function controlsFor({ written, options, change }: Editing, names: OptionName[]): VNode[] {
  return names
    .filter((name) => appliesTo(name, options.mode))
    .map((name) => <Option key={name} {...{ name, written, options, change }} />);
}

export function ModeAndMaze({ editing, nearby, children }: Props & { nearby?(): string[] }): VNode {
  return (
    <div class="controls">
      {controlsFor(editing, ["mode"])}
      {editing.options.mode !== "die" && (
        <MazeChoice {...editing} board={editing.player.shownMode?.parts.board?.board} nearby={nearby} />
      )}
      {children}
    </div>
  );
}

interface StepProps extends Props {
  name: "step" | "end";
  /** Without this, the switch is on if the option names the paused step, and it sets or clears that option. */
  state?: { isOn: boolean; set(isOn: boolean): void };
}

export function StepSwitch({ editing, name, state }: StepProps): VNode | null {
  const { options, change, pausedStep: step, player } = editing;
  if (options.mode === "play") return null;
  const set = (isOn: boolean): void => {
    const [first, last] = name === "step" ? [step, options.end] : [options.step, step];
    if (isOn && last < first) toast.value = { text: () => words.value.endBeforeStart(first, last) };
    else change({ [name]: isOn ? `${step}` : "" });
  };
  const isOn = options[name] < Infinity && Math.min(options[name], player.length) === step;
  return <Switch label={words.value.atStep(step, options.mode === "search")[name]} {...(state ?? { isOn, set })} />;
}

/** `children` stand first in the row. */
export function Playback({ editing, children }: Props): VNode {
  const { options, change, player, hasNewRolls } = editing;
  const t = words.value;
  return (
    <>
      <div class="controls">
        {children}
        {controlsFor(editing, ["autoplay", "loop"])}
        {hasNewRolls && (
          <button
            type="button"
            onClick={() => change({ ...player.shownMode?.played?.(options), step: `${player.step}` })}
          >
            {t.keepRolls}
          </button>
        )}
        {options.mode === "play" && options.path && (
          <button type="button" onClick={() => change({ path: "", step: "" })}>
            {t.clearRolls}
          </button>
        )}
      </div>
      <div class="controls">
        {controlsFor(editing, ["caption"])}
        {options.mode === "search" && <CodeEditor {...editing} />}
      </div>
    </>
  );
}

/** `children` stand first in it. */
export function MoreOptions({ editing, children }: Props): VNode {
  const { options, change, player } = editing;
  const t = words.value;
  const sources = player.shownMode?.parts ?? {};
  const parts = Object.entries(sources).flatMap(([name, source]) => (source && isPartName(name) ? name : []));
  const others = OPTION_NAMES.filter((name) => !OPTIONS_WITH_OWN_CONTROL.includes(name));
  return (
    <details class="more">
      <summary>{t.moreOptions}</summary>
      {children}
      <div class="controls">
        <StepSwitch editing={editing} name="end" />
        {controlsFor(editing, others.filter(isFlag))}
      </div>
      <fieldset>
        <legend>{t.options.show}</legend>
        {parts.map((part) => (
          <Switch
            key={part}
            label={t.parts[part]}
            isOn={shows(options, part)}
            set={(isOn) => change(withPart(options, part, isOn))}
          />
        ))}
      </fieldset>
      <div class="fields">
        {controlsFor(
          editing,
          others.filter((name) => !isFlag(name)),
        )}
      </div>
      {sources.board && options.mode !== "play" && <p class="muted">{t.howToRing}</p>}
    </details>
  );
}
