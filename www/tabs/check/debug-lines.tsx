// How to get debug lines out of a program, and how they are read.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { debugLines, type LineReading } from "../../engine/tools";
import { useTools } from "../../shell/tools";
import type { MazeDocument } from "../../store/document";
import { Choice, CopyButton, Switch } from "../../ui/controls";

export function AddLine(): VNode {
  const { page, words, inWords } = useTools();
  const { route, library } = page;
  const said = words.value;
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
      page.toast.value = { says: () => words.value.mazeCopied(document.title.value, line), stays: true };
    }
    return text;
  };
  return (
    <section class="add-line">
      <p>{inWords({ key: "trace.add-line", values: [] })}</p>
      <div class="row start">
        <Choice
          label={said.language}
          names={Object.fromEntries(Object.keys(lines).map((name) => [name, name]))}
          value={language.value}
          set={(chosen) => {
            language.value = chosen;
          }}
        />
        <code>{line}</code>
        <CopyButton label={said.copyLine} content={() => line} />
      </div>
      <div class="row start">
        <span>{said.runAlone}</span>
        <CopyButton label={said.copyMaze} content={takeMaze} />
      </div>
    </section>
  );
}

export function ReadAs(): VNode | null {
  const { words, results, inWords } = useTools();
  const said = words.value;
  if (!results.replay.value) return null;
  const { reading, readAs, shapes } = results.replay.value;
  const change = (changed: Partial<LineReading>): void => {
    results.reading.value = { ...reading, ...changed };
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
        {inWords(readAs)} <u>{said.changeReading}</u>
      </summary>
      {shapes.length > 1 && (
        <Choice
          label={said.linesLike}
          names={Object.fromEntries(shapes.entries())}
          value={`${reading.shape}`}
          set={(shape) => change({ shape: Number(shape) })}
        />
      )}
      {switches.map((name) => (
        <Switch key={name} label={said.reading[name]} isOn={reading[name]} set={(isOn) => change({ [name]: isOn })} />
      ))}
    </details>
  );
}
