// All that the shell knows of a tab.

import type { ReadonlySignal } from "@preact/signals-core";
import type { VNode } from "preact";
import type { PartName, WrittenOptions } from "../figure/options";
import type { StartupWords } from "../locales/en/startup";
import type { ModeFactory } from "../player/modes";

/** What a pasted text is taken for. */
export type TextKind = "mazes" | "output" | "post";

/** The part of a tab that the page's first paint needs. `Shell` is a parameter only to avoid an import cycle. */
export interface Tab<Shell = unknown> {
  /** Its key in the locales, in storage and in CSS. */
  name: keyof StartupWords["tabs"];
  /** What a paste means here. The tab for "post" shows posts, and the others show mazes. */
  paste: TextKind;
  /** The player's default options. A figure opens in the first tab that has its `mode`. */
  options: WrittenOptions;
  /** If true, the board of an unsolved puzzle is covered until the visitor asks for the solution. */
  coversPuzzles: boolean;
  /** Returns further options that go with one that the visitor has just chosen. */
  onChoose?(chosen: WrittenOptions): WrittenOptions;
  /** For a tab in which the visitor rolls the die. */
  game?: { restore(shell: Shell): WrittenOptions; save(shell: Shell): void };
  /** Called once, when the tab is first shown. `isOpen` lets it pause its work while another tab is shown. */
  load(shell: Shell, isOpen: ReadonlySignal<boolean>): Promise<TabViews>;
}

/** The part of a tab that loads after the first paint. */
export interface TabViews {
  /** Replaces the player's mode that `options` names. */
  mode?: ReadonlySignal<ModeFactory>;
  above?: VNode;
  beside?: VNode;
  below?: VNode;
  /** The parts that the View menu switches. Without this there is no such menu. */
  viewMenu?: PartName[];
  /** Cards for the left column. In a tab for mazes, the shell adds their editor. */
  side?: VNode;
  /** Takes pictures that were pasted, dropped or opened. */
  addPictures?(files: File[]): void;
}
