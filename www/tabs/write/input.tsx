// The post's Markdown, and what is wrong in it.

import type { VNode } from "preact";
import type { Span } from "../../common/numbers";
import { Documents, DraftBox } from "../../shell";
import { words } from "../../ui";
import type { Writing } from "./writing";

const MOST_LISTED = 20;

export function PostInput({ writing }: { writing: Writing }): VNode {
  const { shell, box } = writing;
  const t = words.value;
  const listed = writing.problems.value.slice(0, MOST_LISTED);
  const spanOfLine = (line: number): Span => {
    const { lines } = writing.post.value;
    const from = lines.slice(0, line).reduce((sum, { length }) => sum + length + 1, 0);
    return { from, to: from + (lines[line]?.length ?? 0) };
  };
  return (
    <section class="card input">
      <Documents shell={shell} heading="Markdown" />
      <DraftBox
        shell={shell}
        id="text"
        label={t.yourPost}
        hint={t.writeHere}
        draft={writing.document.value.markdown}
        kind="post"
        box={box}
        faults={listed.map(({ line }) => spanOfLine(line))}
        tinted={writing.edited.value}
        wraps
        onMove={(line) => writing.moveCaret(line)}
      />
      <div id="fault" role="alert">
        {listed.map((problem) => (
          <button
            key={writing.explain(problem)}
            type="button"
            class="fault"
            onClick={() => box.value?.select(spanOfLine(problem.line))}
          >
            {writing.explain(problem)}
          </button>
        ))}
      </div>
    </section>
  );
}
