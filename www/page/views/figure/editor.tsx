// The controls under a live figure. Each edits the fence, and the figure follows the fence.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Position, positionsIn } from "../../../engine";
import { at, isSameSquare } from "../../../engine/grid";
import { readFence } from "../../../figure/fence";
import { withOptions } from "../../../figure/figure";
import { PROSE_LINK } from "../../../figure/link";
import {
  isPartName,
  OPTION_NAMES,
  type OptionName,
  type Options,
  optionsOf,
  PARTS,
  type PartName,
  partsIn,
  shows,
  type WrittenOptions,
} from "../../../figure/options";
import { type DiceMazeElement, internalsOf, listenTo } from "../../../player";
import { words } from "../../session";
import { CopyButton } from "../controls";
import { Option, Toggle } from "./option";
import { Take } from "./take";

/** An option that is not listed here belongs to every mode. */
const MODES_OF: Partial<Record<OptionName, Options["mode"][]>> = {
  trail: ["watch", "play", "search"],
  view: ["watch", "play", "search"],
  highlight: ["watch", "play", "search"],
  autoplay: ["watch", "search", "die"],
  loop: ["watch", "search", "die"],
  reverse: ["watch"],
  path: ["watch", "play"],
  search: ["watch", "search"],
  order: ["watch", "search"],
  visited: ["search"],
  marks: ["search"],
  code: ["search"],
  die: ["die"],
  rolls: ["die"],
};

/** These have a place of their own. Any other option is under "More". */
const PLACED: OptionName[] = [
  "mode",
  "show",
  "hide",
  "trail",
  "reverse",
  "step",
  "end",
  "autoplay",
  "loop",
  "caption",
  "code",
];

export interface EditorProps {
  fence: string;
  edit(fence: string): void;
  /** The live figure. */
  player: DiceMazeElement;
  isInPost?: boolean;
}

function withPart(options: Options, part: PartName, isOn: boolean): WrittenOptions {
  const isUsual = PARTS[part] || (part === "code" && options.code !== "");
  const list = (written: string, isListed: boolean): string =>
    [...partsIn(written).filter((other) => other !== part), ...(isListed ? [part] : [])].join(" ");
  const changed = { show: list(options.show, isOn && !isUsual), hide: list(options.hide, !isOn && isUsual) };
  return Object.fromEntries(
    Object.entries(changed).filter(([name, value]) => value !== partsIn(options[name as "show"]).join(" ")),
  );
}

function withRing({ highlight }: Options, square: Position): WrittenOptions {
  const ringed = positionsIn(highlight);
  const others = ringed.filter((other) => !isSameSquare(other, square));
  return { highlight: (others.length < ringed.length ? others : [...ringed, square]).map(at).join(",") };
}

/** Makes the figure's own menus, rolls and taps into edits. Gives its step, and renders anew when it changes. */
function useLiveFigure(player: DiceMazeElement, change: (options: WrittenOptions) => void): number {
  const changes = useSignal(0);
  const latestChange = useRef(change);
  latestChange.current = change;
  useLayoutEffect(() => {
    const { controller } = internalsOf(player);
    const renew = (): void => void changes.value++;
    const stopListening = listenTo(player, ({ rolled, tapped, chose }) => {
      const { mode, step, options } = controller;
      const played = rolled && mode?.played?.();
      if (played) latestChange.current({ ...played, step: `${step}` });
      if (tapped && options.mode !== "play") latestChange.current(withRing(options, tapped));
      if (chose) latestChange.current(chose);
    });
    const listeners = new AbortController();
    for (const type of ["stepchange", "error"]) player.addEventListener(type, renew, listeners);
    return () => {
      listeners.abort();
      stopListening();
    };
  }, [player, changes]);
  void changes.value;
  return internalsOf(player).controller.step;
}

function Row({ name, children }: { name: string; children: ComponentChildren }): VNode {
  return (
    <fieldset>
      <legend>{name}</legend>
      <div class="controls">{children}</div>
    </fieldset>
  );
}

export function FigureEditor({ fence, edit, player, isInPost }: EditorProps): VNode {
  const said = words.value;
  const { options: written } = readFence(fence);
  const options = optionsOf(written);
  const change = (changed: WrittenOptions): void => edit(withOptions(fence, changed));
  const step = useLiveFigure(player, change);
  const { mode } = internalsOf(player).controller;
  const parts = Object.entries(mode?.parts ?? {}).flatMap(([name, source]) => (source && isPartName(name) ? name : []));
  const controls = (...names: OptionName[]): VNode[] =>
    names
      .filter((name) => MODES_OF[name]?.includes(options.mode) ?? true)
      .map((name) => <Option key={name} {...{ name, written, options, change }} />);
  // Pressed on its own step, it lets go of that step. Pressed on another, it moves there.
  const stepToggle = (name: "step" | "end", set: number | undefined): VNode => {
    const isHere = set === step;
    const label =
      set === undefined
        ? said.setStep[name]
        : isHere
          ? said.stepIsSet(set)[name]
          : `${said.setStep[name]} (${said.stepIsSet(set)[name]})`;
    return <Toggle label={label} isOn={isHere} set={(isOn) => change({ [name]: isOn ? `${step}` : "" })} />;
  };
  const asSet = (value: number): number | undefined =>
    value && value < Infinity ? Math.min(value, mode?.length ?? 0) : undefined;
  return (
    <div class="editor" lang={document.documentElement.lang}>
      <Row name={said.rowNames.shows}>
        {controls("mode")}
        {parts.map((part) => (
          <Toggle
            key={part}
            label={said.parts[part]}
            isOn={shows(options, part)}
            set={(isOn) => change(withPart(options, part, isOn))}
          />
        ))}
        {controls("trail", "reverse")}
      </Row>
      <Row name={said.rowNames.steps}>
        {stepToggle("step", asSet(options.step))}
        {options.mode !== "play" && stepToggle("end", asSet(options.end))}
        {controls("autoplay", "loop")}
        {options.mode === "play" && options.path && (
          <button type="button" onClick={() => change({ path: "", step: "" })}>
            {said.clearRolls}
          </button>
        )}
        {isInPost && (
          <CopyButton label={said.linkToStep} content={() => `[${said.stepLink(step)}](${PROSE_LINK}step=${step})`} />
        )}
      </Row>
      <Row name={said.rowNames.says}>
        {controls("caption")}
        {mode?.parts.board && <p class="muted">{said.howToRing}</p>}
        {options.mode === "search" && (
          <details open={Boolean(options.code)}>
            <summary>{said.options.code}</summary>
            {controls("code")}
            <p class="muted">{said.howToMark}</p>
          </details>
        )}
        <details>
          <summary>{said.more}</summary>
          <div class="more">{controls(...OPTION_NAMES.filter((name) => !PLACED.includes(name)))}</div>
        </details>
      </Row>
      <Row name={said.rowNames.take}>
        <Take fence={fence} player={player} step={step} canMove={Boolean(mode?.length)} />
      </Row>
    </div>
  );
}
