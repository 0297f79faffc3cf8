// How to run a program on the test pack.

import type { VNode } from "preact";
import { openExample } from "../../shell/documents/menu";
import type { Page } from "../../shell/shell";
import { useTools } from "../../shell/tools";
import { EXAMPLES } from "../../store/examples/texts";
import { CopyButton, download } from "../../ui/controls";

const FILE = "dice-maze-tests.txt";

/** Copying or downloading the pack also opens it, so that the output pasted next is checked against it. */
function takePack(page: Page): string {
  if (page.route.mazes.value.mazes.text.value !== EXAMPLES.pack) openExample(page, "example:pack");
  return EXAMPLES.pack;
}

function Command({ system, text }: { system: string; text: string }): VNode {
  const { words } = useTools();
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

export function PackSteps(): VNode {
  const { page, words } = useTools();
  const said = words.value;
  return (
    <ol class="steps">
      <li>
        <div class="row start">
          <span>{said.packSteps.take}</span>
          <button type="button" onClick={() => download(FILE, new Blob([takePack(page)]))}>
            {said.download}
          </button>
          <CopyButton label={said.copy} content={() => takePack(page)} />
        </div>
      </li>
      <li>
        <p>{said.packSteps.run}</p>
        {/* PowerShell has no "<", so the line asks cmd. It works in both. */}
        <Command system="Windows" text={`cmd /c "main.exe < ${FILE} > out.txt"`} />
        <Command system="macOS, Linux" text={`./main < ${FILE} > out.txt`} />
        <p class="muted">{said.packSteps.flush}</p>
      </li>
      <li>
        <p>{said.packSteps.bring}</p>
        <p class="muted">
          {said.orRun} <code>dice-maze run main.cpp</code>
        </p>
      </li>
    </ol>
  );
}
