// The controls under a live figure. Each edits the fence, and the figure follows the fence.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Position, positionsIn } from "../engine";
import { at, isSameSquare } from "../engine/grid";
import { readFence } from "../figure/fence";
import { withMaze, withOptions } from "../figure/figure";
import { PROSE_LINK } from "../figure/link";
import {
  isFlag,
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
} from "../figure/options";
import { figureShownBy, listenTo, type Player } from "../player";
import { useTools } from "../shell/tools";
import { CopyButton } from "../ui/controls";
import { CodeEditor } from "./code";
import { Take } from "./export";
import { MazeChoice } from "./maze";
import { Option, Toggle } from "./option";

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

/** These have a place of their own. Any other option is under "More options". */
const PLACED: OptionName[] = ["mode", "show", "hide", "step", "end", "autoplay", "caption", "code"];

export interface EditorProps {
  fence: string;
  edit(fence: string, isTyping?: boolean): void;
  /** The live figure. */
  player: Player;
  /** What a figure has in a post: the post's mazes, and a place that can change. */
  inPost?: {
    mazes(): string[];
    mazeOffer(): { name: string; count: number; accept(): void } | undefined;
    move(by: -1 | 1): void;
    remove(): void;
  };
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

/** A choice in the figure's own menus is an edit, and so is a tap that rings a square. Rolls only try the figure out. */
function useLiveFigure(player: Player, change: (options: WrittenOptions) => void): void {
  const renders = useSignal(0);
  const latestChange = useRef(change);
  latestChange.current = change;
  useLayoutEffect(() => {
    const renew = (): void => void renders.value++;
    const stopListening = listenTo(player, ({ tapped, chose }) => {
      if (tapped && player.mode !== "play") latestChange.current(withRing(player, tapped));
      if (chose) latestChange.current(chose);
    });
    const listeners = new AbortController();
    for (const type of ["stepchange", "error"]) player.addEventListener(type, renew, listeners);
    return () => {
      listeners.abort();
      stopListening();
    };
  }, [player, renders]);
  void renders.value;
}

function Row({ name, children }: { name: string; children: ComponentChildren }): VNode {
  return (
    <fieldset>
      <legend>{name}</legend>
      <div class="controls">{children}</div>
    </fieldset>
  );
}

export function FigureEditor({ fence, edit, player, inPost }: EditorProps): VNode {
  const { page, words } = useTools();
  const said = words.value;
  const { options: written, maze } = readFence(fence);
  const options = optionsOf(written);
  const change = (changed: WrittenOptions, isTyping?: boolean): void => {
    // Steps and paths count otherwise in another mode, and every mode but the die alone needs a maze.
    const own = changed.mode ? withOptions(fence, { path: "", step: "", end: "" }) : fence;
    const needsMaze = changed.mode && changed.mode !== "die" && !maze.trim();
    edit(withOptions(needsMaze ? withMaze(own, page.route.mazes.value.maze.value ?? "") : own, changed), isTyping);
  };
  useLiveFigure(player, change);
  const { step } = player;
  const mode = player.shownMode;
  const tried = figureShownBy(player).options;
  const hasTried =
    options.mode === "play"
      ? step > 0 && (tried.path !== written.path || step !== options.step)
      : (tried.rolls ?? "") !== options.rolls && options.mode === "die";
  const parts = Object.entries(mode?.parts ?? {}).flatMap(([name, source]) => (source && isPartName(name) ? name : []));
  const controls = (...names: OptionName[]): VNode[] =>
    names
      .filter((name) => MODES_OF[name]?.includes(options.mode) ?? true)
      .map((name) => <Option key={name} {...{ name, written, options, change }} />);
  // If the option already names the present step, the button clears it. Otherwise it sets it to this step.
  const stepToggle = (name: "step" | "end", set: number | undefined): VNode => {
    const isHere = set === step;
    const label =
      set === undefined
        ? said.setStep[name]
        : isHere
          ? said.stepIsSet(set)[name]
          : `${said.setStep[name]} (${said.stepIsSet(set)[name]})`;
    const toggle = (isOn: boolean): void => {
      const [first, last] = name === "step" ? [step, options.end] : [options.step, step];
      if (isOn && last < first) page.toast.value = { says: () => words.value.endBeforeStart(first, last) };
      else change({ [name]: isOn ? `${step}` : "" });
    };
    return <Toggle label={label} isOn={isHere} set={toggle} />;
  };
  const others = OPTION_NAMES.filter((name) => !PLACED.includes(name));
  const offer = inPost?.mazeOffer();
  const within = (value: number): number => Math.min(value, player.length);
  return (
    <div class="editor" lang={document.documentElement.lang}>
      <Row name={said.rowNames.shows}>
        {controls("mode")}
        {options.mode !== "die" && (
          <MazeChoice {...{ fence, options, edit }} board={mode?.parts.board?.board} nearby={inPost?.mazes} />
        )}
        {offer && (
          <button type="button" onClick={offer.accept}>
            {said.changeMazeInOthers(offer.count, offer.name)}
          </button>
        )}
      </Row>
      <Row name={said.rowNames.steps}>
        {options.mode !== "play" && stepToggle("step", options.step ? within(options.step) : undefined)}
        {options.mode !== "play" && stepToggle("end", options.end < Infinity ? within(options.end) : undefined)}
        {controls("autoplay")}
        {hasTried && (
          <button type="button" onClick={() => change({ ...mode?.played?.(), step: `${step}` })}>
            {said.keepRolls}
          </button>
        )}
        {options.mode === "play" && options.path && (
          <button type="button" onClick={() => change({ path: "", step: "" })}>
            {said.clearRolls}
          </button>
        )}
      </Row>
      <Row name={said.rowNames.says}>
        {controls("caption")}
        {options.mode === "search" && <CodeEditor {...{ written, options, change }} />}
      </Row>
      <Row name={said.rowNames.take}>
        <Take fence={fence} player={player} canMove={player.length > 0} />
      </Row>
      {inPost && (
        <Row name={said.rowNames.place}>
          <button type="button" onClick={() => inPost.move(-1)}>
            {said.moveUp}
          </button>
          <button type="button" onClick={() => inPost.move(1)}>
            {said.moveDown}
          </button>
          <button type="button" onClick={inPost.remove}>
            {said.deleteFigure}
          </button>
        </Row>
      )}
      <details class="more">
        <summary>{said.moreOptions}</summary>
        <div class="controls">
          {parts.map((part) => (
            <Toggle
              key={part}
              label={said.parts[part]}
              isOn={shows(options, part)}
              set={(isOn) => change(withPart(options, part, isOn))}
            />
          ))}
        </div>
        <div class="controls">
          {controls(...others.filter(isFlag))}
          {inPost && (
            <CopyButton label={said.linkToStep} content={() => `[${said.stepLink(step)}](${PROSE_LINK}step=${step})`} />
          )}
        </div>
        <div class="fields">{controls(...others.filter((name) => !isFlag(name)))}</div>
        {mode?.parts.board && options.mode !== "play" && <p class="muted">{said.howToRing}</p>}
      </details>
    </div>
  );
}
