// The post's Markdown, and what is wrong in it.

import type { VNode } from "preact";
import type { Span } from "../../../common/numbers";
import { route, words } from "../../session";
import { Box } from "../box";
import { Documents } from "../documents";
import { mazeBox } from "../input";
import { edited, explain, moveCaret, post, problems, write } from "./state";

const MOST_LISTED = 20;

function spanOfLine(line: number): Span {
  const lines = post.value?.lines ?? [];
  const from = lines.slice(0, line).reduce((sum, { length }) => sum + length + 1, 0);
  return { from, to: from + (lines[line]?.length ?? 0) };
}

export function PostInput(): VNode {
  const said = words.value;
  const listed = problems.value.slice(0, MOST_LISTED);
  return (
    <section class="input">
      <Documents />
      <Box
        id="text"
        label={said.yourPost}
        hint={said.writeHere}
        draft={route.document.value.mazes}
        box={mazeBox}
        faults={listed.map(({ line }) => spanOfLine(line))}
        tinted={edited.value}
        wraps
        edited={write}
        moved={moveCaret}
      />
      <div id="fault" role="alert">
        {listed.map((problem) => (
          <button
            key={explain(problem)}
            type="button"
            class="fault"
            onClick={() => mazeBox.value?.select(spanOfLine(problem.line))}
          >
            {explain(problem)}
          </button>
        ))}
      </div>
    </section>
  );
}
