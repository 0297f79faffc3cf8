// Generates a new maze in a worker, and opens it. The tabs that offer this share one level and one job.

import { signal } from "@preact/signals";
import { proxy } from "comlink";
import type { VNode } from "preact";
import { runInWorker } from "../engine/background";
import type { Contents } from "../store/contents";

import type { MazeDocument } from "../store/document";
import { Choice, Job, toast, words } from "../ui";
import type { Shell } from "./shell";

const LEVELS = ["easy", "medium", "hard"] as const;
type Level = (typeof LEVELS)[number];

export const generatorJob = new Job();
const chosenLevel = signal<Level | undefined>(undefined);
/** The contents of the last generated document. Any edit replaces that object. */
let lastGenerated: Contents | undefined;

export function levelOf({ settings }: Shell): Level {
  return chosenLevel.value ?? LEVELS.find((level) => level === settings.get("level")) ?? "medium";
}

export function LevelChoice({ shell }: { shell: Shell }): VNode {
  const set = (level: Level): void => {
    chosenLevel.value = level;
    shell.settings.set("level", level);
  };
  return <Choice label={words.value.level} names={words.value.levels} value={levelOf(shell)} set={set} />;
}

/** Whether this is the last generated maze, and nobody has edited or played it. */
function isUntouched({ games }: Shell, { contents, board }: MazeDocument): boolean {
  return contents.value === lastGenerated && !(board.value && games.of(board.value).path);
}

export function generate(shell: Shell, rows: number, columns: number, seed: number): void {
  const { route, library, games, viewer } = shell;
  const [previous, tab] = [route.mazes.value, route.tab.value];
  void generatorJob.start(async ({ cancelled, report }) => {
    const maze = await runInWorker(
      (jobs) => jobs.generate(rows, columns, levelOf(shell), seed, proxy(report)),
      cancelled,
    );
    const isStillThere = route.tab.value === tab && route.document.value === previous;
    const document = library.add("mazes", { text: `${maze}END\n` });
    if (isStillThere && isUntouched(shell, previous)) library.remove(previous);
    lastGenerated = document.contents.value;
    if (tab.game && document.board.value) games.change(document.board.value, { hidesSolution: true });
    const open = (): Promise<void> => {
      route.go({ document, tab });
      return tab.game ? viewer.focus() : viewer.reveal();
    };
    if (isStillThere) return open();
    // The visitor has moved on, so the new maze is only offered.
    toast.value = {
      text: () => words.value.generated(document.title.value),
      action: { label: () => words.value.open, run: open },
    };
  });
}
