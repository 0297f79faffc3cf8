// How to run a program on the test pack, or on one maze with a debug line.

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { debugLines, testPack } from "../../engine/tools";
import { openExample, type Shell } from "../../shell";
import { Choice, CopyButton, download, translate, words } from "../../ui";

/** How each starts a program on Windows, and on other systems. Dev-C++ is for those who have no terminal. */
const TOOLS = {
  "C, C++": ["main.exe", "./main"],
  "Dev-C++": [],
  Java: ["java Main", "java Main"],
  Python: ["py main.py", "python3 main.py"],
  JavaScript: ["node main.js", "node main.js"],
};

/** The student chooses it once for all the steps. */
const tool = signal<keyof typeof TOOLS>("C, C++");

function ToolChoice(): VNode {
  const names = Object.fromEntries(Object.keys(TOOLS).map((name) => [name, name]));
  const set = (chosen: typeof tool.value): void => {
    tool.value = chosen;
  };
  return <Choice label={words.value.language} names={names} value={tool.value} set={set} />;
}

function Line({ label, text }: { label?: string; text: string }): VNode {
  return (
    <div class="snippet">
      <p>
        {label && <span class="muted">{label}</span>}
        <code>{text}</code>
      </p>
      <CopyButton label={words.value.copyLine} content={() => text} />
    </div>
  );
}

function Commands({ redirection }: { redirection: string }): VNode {
  const [windows, others] = TOOLS[tool.value];
  return (
    <>
      <p>{words.value.packSteps.run}</p>
      {/* PowerShell has no "<", so the line asks cmd. It works in both. */}
      <Line label="Windows" text={`cmd /c "${windows} ${redirection}"`} />
      <Line label="macOS, Linux" text={`${others} ${redirection}`} />
    </>
  );
}

function TakeInput({ label, file, take }: { label: string; file: string; take(): string }): VNode {
  return (
    <div class="row start">
      <span>{label}</span>
      <button type="button" onClick={() => download(file, new Blob([take()]))}>
        {words.value.download}
      </button>
      <CopyButton label={words.value.copy} content={take} />
    </div>
  );
}

export function LineToAdd(): VNode {
  const lines = Object.fromEntries(debugLines());
  return (
    <>
      <p>{translate({ key: "trace.add-line", values: [] })}</p>
      <div class="row start">
        <ToolChoice />
      </div>
      <Line text={lines[tool.value] ?? lines["C, C++"] ?? ""} />
    </>
  );
}

export function MazeSteps({ shell }: { shell: Shell }): VNode {
  const t = words.value;
  const file = "maze.txt";
  return (
    <ol class="steps maze-steps">
      <li>
        <LineToAdd />
      </li>
      <li>
        <TakeInput label={t.mazeSteps.take} file={file} take={() => `${shell.route.mazes.value.maze.value}END\n`} />
      </li>
      <li>{tool.value === "Dev-C++" ? t.mazeSteps.inDevCpp : <Commands redirection={`< ${file} > out.txt 2>&1`} />}</li>
      <li>{tool.value === "Dev-C++" ? t.mazeSteps.bringWindow : t.packSteps.bring}</li>
    </ol>
  );
}

export function PackSteps({ shell }: { shell: Shell }): VNode {
  const t = words.value;
  const file = "dice-maze-tests.txt";
  // Copying or downloading the pack also opens it, so that the output pasted next is checked against it.
  const take = (): string => {
    if (shell.route.mazes.value.mazes.text.value !== testPack()) void openExample(shell, "example:pack");
    return testPack();
  };
  return (
    <ol class="steps">
      <li>
        <TakeInput label={t.packSteps.take} file={file} take={take} />
      </li>
      <li>
        <div class="row start">
          <ToolChoice />
        </div>
        {tool.value === "Dev-C++" ? (
          <>
            <p>{t.packSteps.inDevCpp}</p>
            <Line text={`freopen("${file}", "r", stdin); freopen("out.txt", "w", stdout);`} />
          </>
        ) : (
          <Commands redirection={`< ${file} > out.txt`} />
        )}
        <p>{t.packSteps.hang}</p>
        <p class="muted">{t.packSteps.flush}</p>
      </li>
      <li>
        <p>{t.packSteps.bring}</p>
        <p class="muted">
          {t.orRun} <code>dice-maze run main.cpp</code>
        </p>
      </li>
    </ol>
  );
}
