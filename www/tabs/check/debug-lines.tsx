// How to get debug lines out of a program, and how they are read.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { debugLines, type LineReading } from "../../engine/tools";
import type { Shell } from "../../shell";
import type { MazeDocument } from "../../store/document";
import { Choice, CopyButton, Switch, toast, translate, words } from "../../ui";
import type { Checking } from "./checking";

export function AddLine({ shell }: { shell: Shell }): VNode {
  const { route, library } = shell;
  const t = words.value;
  const lines = Object.fromEntries(debugLines());
  const language = useSignal(Object.keys(lines)[0] ?? "");
  const line = lines[language.value] ?? "";
  // The output that is pasted next answers that maze alone, so the page goes there.
  const takeMaze = (): string => {
    const { maze, count } = route.mazes.value;
    const text = `${maze.value}END\n`;
    if (count.value > 1) {
      const document: MazeDocument = library.add("mazes", { text });
      route.go({ document });
      toast.value = { text: () => words.value.mazeCopied(document.title.value, line), stays: true };
    }
    return text;
  };
  return (
    <section class="add-line">
      <p>{translate({ key: "trace.add-line", values: [] })}</p>
      <div class="row start">
        <Choice
          label={t.language}
          names={Object.fromEntries(Object.keys(lines).map((name) => [name, name]))}
          value={language.value}
          set={(chosen) => {
            language.value = chosen;
          }}
        />
        <code>{line}</code>
        <CopyButton label={t.copyLine} content={() => line} />
      </div>
      <div class="row start">
        <span>{t.runAlone}</span>
        <CopyButton label={t.copyMaze} content={takeMaze} />
      </div>
    </section>
  );
}

export function ReadAs({ checking }: { checking: Checking }): VNode | null {
  const t = words.value;
  if (!checking.replay.value) return null;
  const { reading, readAs, shapes } = checking.replay.value;
  const change = (changed: Partial<LineReading>): void => {
    checking.setReading({ ...reading, ...changed });
  };
  const switches = [
    "fromZero",
    "columnFirst",
    "hasFaces",
    ...(reading.hasFaces ? (["frontFirst"] as const) : []),
  ] as const;
  return (
    <details class="read-as">
      <summary>
        {translate(readAs)} <u>{t.changeReading}</u>
      </summary>
      {shapes.length > 1 && (
        <Choice
          label={t.linesLike}
          names={Object.fromEntries(shapes.entries())}
          value={`${reading.shape}`}
          set={(shape) => change({ shape: Number(shape) })}
        />
      )}
      {switches.map((name) => (
        <Switch key={name} label={t.reading[name]} isOn={reading[name]} set={(isOn) => change({ [name]: isOn })} />
      ))}
    </details>
  );
}
