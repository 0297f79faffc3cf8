// How to run a program on the test pack.

import type { VNode } from "preact";
import { testPack } from "../../engine/tools";
import { openExample, type Shell } from "../../shell";
import { CopyButton, download, words } from "../../ui";

const FILE = "dice-maze-tests.txt";

/** Copying or downloading the pack also opens it, so that the output pasted next is checked against it. */
function takePack(shell: Shell): string {
  if (shell.route.mazes.value.mazes.text.value !== testPack()) void openExample(shell, "example:pack");
  return testPack();
}

function Command({ system, text }: { system: string; text: string }): VNode {
  return (
    <div class="snippet">
      <p>
        <span class="muted">{system}</span>
        <br />
        <code>{text}</code>
      </p>
      <CopyButton label={words.value.copyLine} content={() => text} />
    </div>
  );
}

export function PackSteps({ shell }: { shell: Shell }): VNode {
  const t = words.value;
  return (
    <ol class="steps">
      <li>
        <div class="row start">
          <span>{t.packSteps.take}</span>
          <button type="button" onClick={() => download(FILE, new Blob([takePack(shell)]))}>
            {t.download}
          </button>
          <CopyButton label={t.copy} content={() => takePack(shell)} />
        </div>
      </li>
      <li>
        <p>{t.packSteps.run}</p>
        {/* PowerShell has no "<", so the line asks cmd. It works in both. */}
        <Command system="Windows" text={`cmd /c "main.exe < ${FILE} > out.txt"`} />
        <Command system="macOS, Linux" text={`./main < ${FILE} > out.txt`} />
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
