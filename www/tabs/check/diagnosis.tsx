// What is wrong with the program, and how to fix it.

import type { VNode } from "preact";
import { type FindingInWords, type Review, type Suspect, testPack } from "../../engine/tools";
import { FigurePlayer, type Shell } from "../../shell";
import { translate, words } from "../../ui";

/** The example that an output for other mazes belongs to. */
const OWNERS: Partial<Record<NonNullable<Review["remark"]>, "pack" | "statement">> = {
  "answers-the-pack": "pack",
  "answers-the-sample": "statement",
};

/** A search is shown in another tab, from which Back must lead to the output. */
function watch({ route, viewer }: Shell, index: number, search?: Suspect["search"]): void {
  if (search) route.pushEntry();
  route.go({ index, ...(search && { tab: route.tabShowing({ mode: "search" }) }) });
  if (search) route.choose({ ...search });
  void viewer.focus();
}

function Cause({
  shell,
  suspect: { advice, search },
  example,
}: {
  shell: Shell;
  suspect: Suspect;
  example: number;
}): VNode {
  const { cause, title, fix, details } = advice;
  return (
    <div class="notice">
      <b>{translate(title)}</b> <code>{cause}</code>
      <p>{translate(fix)}</p>
      {details.length > 0 && (
        <ul>
          {details.map((detail) => (
            <li key={translate(detail)}>{translate(detail)}</li>
          ))}
        </ul>
      )}
      {search && (
        <button type="button" onClick={() => watch(shell, example, search)}>
          {words.value.watchSearch}
        </button>
      )}
    </div>
  );
}

function Finding({ heading, paragraphs, suspects, example, hasWalk, shell }: FindingInWords & { shell: Shell }): VNode {
  return (
    <section class="finding">
      <h2>{translate(heading)}</h2>
      {paragraphs.map((sentences) => (
        <p key={translate(...sentences)}>{translate(...sentences)}</p>
      ))}
      {suspects.map((suspect) => (
        <Cause shell={shell} key={suspect.advice.cause} suspect={suspect} example={example} />
      ))}
      <button
        type="button"
        hidden={example === shell.route.mazes.value.index.value}
        onClick={() => watch(shell, example)}
      >
        {hasWalk ? words.value.watchItFail : words.value.watchRightWalk}
      </button>
    </section>
  );
}

export function Diagnosis({ shell, review }: { shell: Shell; review: Review }): VNode {
  const { route, library } = shell;
  const t = words.value;
  const { mazes, score, notes, findings, remark } = review;
  const owner = remark && OWNERS[remark];
  const checkAgainst = (example: typeof owner): void => {
    const answer = route.mazes.value.answer.text.value;
    const document = library.add("mazes", { text: example === "pack" ? testPack() : shell.examples.sampleText });
    route.go({ document });
    library.edit(document.answer, answer);
  };
  // With a single maze, the verdict above the board already gives the score and the heading.
  const isSingle = mazes.length === 1 && review.isEvidence;
  const isWorthSaying = ({ paragraphs, suspects }: FindingInWords): boolean =>
    !isSingle || paragraphs.length + suspects.length > 0;
  return (
    <>
      {!isSingle && (
        <h2 class={mazes.every(({ verdict }) => verdict.verdict === "accepted") ? "good" : "bad"}>
          {translate(score)}
        </h2>
      )}
      {notes.map((note) => (
        <p key={note.key}>{translate(note)}</p>
      ))}
      {owner && (
        <button type="button" class="primary" onClick={() => checkAgainst(owner)}>
          {t.checkAgainst(t.exampleNames[owner])}
        </button>
      )}
      {findings.filter(isWorthSaying).map((finding) => (
        <Finding shell={shell} key={finding.heading.key} {...finding} />
      ))}
    </>
  );
}

/** The die and its table, at the entry to fix. */
export function WrongEntry({ shell, review }: { shell: Shell; review: Review }): VNode | null {
  const suspects = review.findings.flatMap(({ suspects }) => suspects);
  const causes = suspects.map(({ advice }) => advice.cause);
  const isMirrored = causes.includes("mirrored-die");
  if (!isMirrored && !causes.includes("die-table")) return null;
  const roll = review.wrongRoll;
  const options = {
    mode: "die",
    show: isMirrored ? "mirror table" : "table",
    ...(roll && { die: `${roll.top} ${roll.front}`, rolls: roll.direction?.charAt(0) ?? "" }),
  };
  return (
    <div class="wrong-entry">
      <h2>{words.value.rightDie}</h2>
      <FigurePlayer games={shell.games} figure={{ maze: shell.route.mazes.value.maze.value ?? "", options }} />
    </div>
  );
}
