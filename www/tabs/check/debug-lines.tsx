// How to get debug lines out of a program, and how they are read.

import type { VNode } from "preact";
import { Choice, CopyButton, translate, words } from "../../ui";
import type { Checking } from "./checking";
import { LineToAdd, MazeSteps } from "./steps";

/** Under a wrong answer that has no debug lines, or none that can be read. */
export function AddLine({ checking: { shell, judged } }: { checking: Checking }): VNode {
  const { route, library } = shell;
  const t = words.value;
  const { maze, count } = route.mazes.value;
  const advice = judged.value?.lineAdvice;
  // The output that is pasted next answers that maze alone, so the page goes there.
  const takeMaze = (): string => {
    const text = `${maze.value}END\n`;
    route.go({ document: library.add("mazes", { text }) });
    return text;
  };
  if (count.value === 1) {
    return (
      <section class="add-line">
        {advice && <p>{translate(advice)}</p>}
        <details class="pack" open={!advice}>
          <summary>{t.aboutDebugLine}</summary>
          <MazeSteps shell={shell} />
        </details>
      </section>
    );
  }
  return (
    <section class="add-line">
      <LineToAdd />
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
  const { readAs, readings, chosen } = checking.replay.value;
  return (
    <details class="read-as">
      <summary>
        {translate(readAs)} <u>{t.changeReading}</u>
      </summary>
      <Choice
        label={t.otherReadings}
        names={Object.fromEntries(readings.map((reading, index) => [index, translate(reading)]))}
        value={`${chosen}`}
        set={(index) => checking.setReading(Number(index))}
      />
    </details>
  );
}
