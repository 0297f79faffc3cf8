// The state of a figure that is being edited. Each control edits the fence, and the player follows the fence.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Position, positionsIn } from "../engine";
import { at, isSameSquare } from "../engine/grid";
import { readFence } from "../figure/fence";
import { withMaze, withOptions } from "../figure/figure";
import { type Options, optionsOf, type WrittenOptions } from "../figure/options";
import { figureShownBy, onAction, type Player } from "../player";
import type { Shell } from "../shell";

export interface EditorProps {
  shell: Shell;
  fence: string;
  /** `isTyping` joins the edit to the one before it, for undo. */
  edit(fence: string, isTyping?: boolean): void;
  /** The live figure. */
  player: Player;
}

export interface Editing extends EditorProps {
  written: WrittenOptions;
  options: Options;
  change(options: WrittenOptions, isTyping?: boolean): void;
  /** The step at which the player is paused, or was paused last. */
  pausedStep: number;
  /** Whether the author has made rolls in the player that the fence does not have. */
  hasNewRolls: boolean;
}

function withRing({ highlight }: Options, square: Position): WrittenOptions {
  const ringed = positionsIn(highlight);
  const others = ringed.filter((other) => !isSameSquare(other, square));
  return { highlight: (others.length < ringed.length ? others : [...ringed, square]).map(at).join(",") };
}

/** A choice in the player's menus edits the fence, and so does a tap that highlights a square. Rolling the die does not. */
function usePlayerEvents(player: Player, change: (options: WrittenOptions) => void): void {
  const renders = useSignal(0);
  const latestChange = useRef(change);
  latestChange.current = change;
  useLayoutEffect(() => {
    const rerender = (): void => void renders.value++;
    const stopListening = onAction(player, ({ tapped, chose }) => {
      if (tapped && player.mode !== "play") latestChange.current(withRing(player, tapped));
      if (chose) latestChange.current(chose);
    });
    const listeners = new AbortController();
    for (const type of ["stepchange", "pause", "error"]) player.addEventListener(type, rerender, listeners);
    return () => {
      listeners.abort();
      stopListening();
    };
  }, [player, renders]);
  void renders.value;
}

export function useEditing(props: EditorProps): Editing {
  const { shell, fence, edit, player } = props;
  const { options: written, maze } = readFence(fence);
  const options = optionsOf(written);
  const change = (changed: WrittenOptions, isTyping?: boolean): void => {
    // Steps and paths mean something else in another mode, and every mode but the die alone needs a maze.
    const own = changed.mode ? withOptions(fence, { path: "", step: "", end: "" }) : fence;
    const needsMaze = changed.mode && changed.mode !== "die" && !maze.trim();
    edit(withOptions(needsMaze ? withMaze(own, shell.route.mazes.value.maze.value ?? "") : own, changed), isTyping);
  };
  usePlayerEvents(player, change);
  const { step } = player;
  const pausedStep = useRef(options.step);
  // A player that has played to its end was not paused there by the author.
  const hasEnded = options.autoplay && step >= player.end;
  if (player.paused && !hasEnded) pausedStep.current = step;
  const tried = figureShownBy(player).options;
  const hasNewRolls =
    options.mode === "play"
      ? step > 0 && (tried.path !== written.path || step !== options.step)
      : options.mode === "die" && (tried.rolls ?? "") !== options.rolls;
  return { ...props, written, options, change, pausedStep: pausedStep.current, hasNewRolls };
}
