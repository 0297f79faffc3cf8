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
  appliesTo,
  isFlag,
  isPartName,
  OPTION_NAMES,
  type OptionName,
  type Options,
  optionsOf,
  shows,
  type WrittenOptions,
  withPart,
} from "../figure/options";
import { figureShownBy, onAction, type Player } from "../player";
import type { Shell } from "../shell";
import { CopyButton, Toggle, toast, words } from "../ui";
import { CodeEditor } from "./code";
import { Export } from "./export";
import { MazeChoice } from "./maze";
import { Option } from "./option";

/** These have their own controls. Any other option is under "More options". */
const PLACED: OptionName[] = ["mode", "show", "hide", "step", "end", "autoplay", "caption", "code"];

export interface EditorProps {
  shell: Shell;
  fence: string;
  edit(fence: string, isTyping?: boolean): void;
  /** The live figure. */
  player: Player;
  /** Only for a figure in a post: the post's other mazes, and moving and deleting it. */
  inPost?: {
    mazes(): string[];
    mazeOffer(): { name: string; count: number; accept(): void } | undefined;
    move(by: -1 | 1): void;
    remove(): void;
  };
}

function withRing({ highlight }: Options, square: Position): WrittenOptions {
  const ringed = positionsIn(highlight);
  const others = ringed.filter((other) => !isSameSquare(other, square));
  return { highlight: (others.length < ringed.length ? others : [...ringed, square]).map(at).join(",") };
}

/** A choice in the player's menus edits the fence, and so does a tap that highlights a square. Rolling the die does not. */
function useLiveFigure(player: Player, change: (options: WrittenOptions) => void): void {
  const renders = useSignal(0);
  const latestChange = useRef(change);
  latestChange.current = change;
  useLayoutEffect(() => {
    const renew = (): void => void renders.value++;
    const stopListening = onAction(player, ({ tapped, chose }) => {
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

export function FigureEditor({ shell, fence, edit, player, inPost }: EditorProps): VNode {
  const t = words.value;
  const { options: written, maze } = readFence(fence);
  const options = optionsOf(written);
  const change = (changed: WrittenOptions, isTyping?: boolean): void => {
    // Steps and paths mean something else in another mode, and every mode but the die alone needs a maze.
    const own = changed.mode ? withOptions(fence, { path: "", step: "", end: "" }) : fence;
    const needsMaze = changed.mode && changed.mode !== "die" && !maze.trim();
    edit(withOptions(needsMaze ? withMaze(own, shell.route.mazes.value.maze.value ?? "") : own, changed), isTyping);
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
      .filter((name) => appliesTo(name, options.mode))
      .map((name) => <Option key={name} {...{ name, written, options, change }} />);
  // If the option already names the present step, the button clears it. Otherwise it sets it to this step.
  const stepToggle = (name: "step" | "end", set: number | undefined): VNode => {
    const isHere = set === step;
    const label =
      set === undefined
        ? t.setStep[name]
        : isHere
          ? t.stepIsSet(set)[name]
          : `${t.setStep[name]} (${t.stepIsSet(set)[name]})`;
    const toggle = (isOn: boolean): void => {
      const [first, last] = name === "step" ? [step, options.end] : [options.step, step];
      if (isOn && last < first) toast.value = { text: () => words.value.endBeforeStart(first, last) };
      else change({ [name]: isOn ? `${step}` : "" });
    };
    return <Toggle label={label} isOn={isHere} set={toggle} />;
  };
  const others = OPTION_NAMES.filter((name) => !PLACED.includes(name));
  const offer = inPost?.mazeOffer();
  const within = (value: number): number => Math.min(value, player.length);
  return (
    <div class="editor" lang={document.documentElement.lang}>
      <Row name={t.rowNames.shows}>
        {controls("mode")}
        {options.mode !== "die" && (
          <MazeChoice {...{ shell, fence, options, edit }} board={mode?.parts.board?.board} nearby={inPost?.mazes} />
        )}
        {offer && (
          <button type="button" onClick={offer.accept}>
            {t.changeMazeInOthers(offer.count, offer.name)}
          </button>
        )}
      </Row>
      <Row name={t.rowNames.steps}>
        {options.mode !== "play" && stepToggle("step", options.step ? within(options.step) : undefined)}
        {options.mode !== "play" && stepToggle("end", options.end < Infinity ? within(options.end) : undefined)}
        {controls("autoplay")}
        {hasTried && (
          <button type="button" onClick={() => change({ ...mode?.played?.(options), step: `${step}` })}>
            {t.keepRolls}
          </button>
        )}
        {options.mode === "play" && options.path && (
          <button type="button" onClick={() => change({ path: "", step: "" })}>
            {t.clearRolls}
          </button>
        )}
      </Row>
      <Row name={t.rowNames.says}>
        {controls("caption")}
        {options.mode === "search" && <CodeEditor {...{ written, options, change }} />}
      </Row>
      <Row name={t.rowNames.take}>
        <Export settings={shell.settings} fence={fence} player={player} canMove={player.length > 0} />
      </Row>
      {inPost && (
        <Row name={t.rowNames.place}>
          <button type="button" onClick={() => inPost.move(-1)}>
            {t.moveUp}
          </button>
          <button type="button" onClick={() => inPost.move(1)}>
            {t.moveDown}
          </button>
          <button type="button" onClick={inPost.remove}>
            {t.deleteFigure}
          </button>
        </Row>
      )}
      <details class="more">
        <summary>{t.moreOptions}</summary>
        <div class="controls">
          {parts.map((part) => (
            <Toggle
              key={part}
              label={t.parts[part]}
              isOn={shows(options, part)}
              set={(isOn) => change(withPart(options, part, isOn))}
            />
          ))}
        </div>
        <div class="controls">
          {controls(...others.filter(isFlag))}
          {inPost && (
            <CopyButton label={t.linkToStep} content={() => `[${t.stepLink(step)}](${PROSE_LINK}step=${step})`} />
          )}
        </div>
        <div class="fields">{controls(...others.filter((name) => !isFlag(name)))}</div>
        {mode?.parts.board && options.mode !== "play" && <p class="muted">{t.howToRing}</p>}
      </details>
    </div>
  );
}
