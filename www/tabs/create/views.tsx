import { type ReadonlySignal, signal } from "@preact/signals";
import type { VNode } from "preact";
import type { ModeFactory } from "../../player/modes";
import { Chips, type Shell, type TabViews } from "../../shell";
import { words } from "../../ui";
import { EditButtons } from "./buttons";
import { Editing, EditMode } from "./editor";
import { GeneratorForm } from "./generator-form";

export function createViews(shell: Shell, isOpen: ReadonlySignal<boolean>): TabViews {
  const editing = new Editing(shell, isOpen);
  const Above = (): VNode => <Chips shell={shell} hint={words.value.generateOrPaste} />;
  const Below = (): VNode => (
    <div class="halves">
      {shell.route.mazes.value.maze.value && <EditButtons editing={editing} />}
      <GeneratorForm shell={shell} />
    </div>
  );
  const mode = signal<ModeFactory>((board, options) => new EditMode(board, options, editing));
  return { mode, above: <Above />, below: <Below />, viewMenu: [] };
}
