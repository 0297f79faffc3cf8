// What is wrong with the program, and how to fix it.

import type { VNode } from "preact";
import type { FindingInWords, Review, Suspect } from "../../engine/tools";
import type { Page } from "../../shell/shell";
import { useTools } from "../../shell/tools";
import { EXAMPLES, type Example } from "../../store/examples/texts";
import { Player } from "../../ui/controls";

const OWNERS: Partial<Record<NonNullable<Review["remark"]>, Example>> = {
  "answers-the-pack": "pack",
  "answers-the-sample": "statement",
};

/** A search is shown in another tab, from which Back must lead to the output. */
function watch({ route, viewer }: Page, index: number, search?: Suspect["search"]): void {
  if (search) route.keepForBack();
  route.go({ index, ...(search && { tab: "search" }) });
  if (search) route.choose({ ...search });
  void viewer.focus();
}

function Cause({ suspect: { advice, search }, example }: { suspect: Suspect; example: number }): VNode {
  const { page, words, inWords } = useTools();
  const { cause, title, fix, details } = advice;
  return (
    <div class="notice">
      <b>{inWords(title)}</b> <code>{cause}</code>
      <p>{inWords(fix)}</p>
      {details.length > 0 && (
        <ul>
          {details.map((detail) => (
            <li key={inWords(detail)}>{inWords(detail)}</li>
          ))}
        </ul>
      )}
      {search && (
        <button type="button" onClick={() => watch(page, example, search)}>
          {words.value.watchSearch}
        </button>
      )}
    </div>
  );
}

function Finding({ heading, paragraphs, suspects, example, hasWalk }: FindingInWords): VNode {
  const { page, words, inWords } = useTools();
  return (
    <section class="finding">
      <h2>{inWords(heading)}</h2>
      {paragraphs.map((sentences) => (
        <p key={inWords(...sentences)}>{inWords(...sentences)}</p>
      ))}
      {suspects.map((suspect) => (
        <Cause key={suspect.advice.cause} suspect={suspect} example={example} />
      ))}
      <button
        type="button"
        hidden={example === page.route.mazes.value.index.value}
        onClick={() => watch(page, example)}
      >
        {hasWalk ? words.value.watchItFail : words.value.watchRightWalk}
      </button>
    </section>
  );
}

export function Diagnosis({ review }: { review: Review }): VNode {
  const { page, words, inWords } = useTools();
  const { route, library } = page;
  const said = words.value;
  const { verdicts, score, notes, findings, remark } = review;
  const owner = remark && OWNERS[remark];
  const checkAgainst = (example: Example): void =>
    route.go({
      document: library.add("mazes", { text: EXAMPLES[example], answer: route.mazes.value.answer.text.value }),
    });
  // Of a single maze, the verdict above the board has told the score and the heading.
  const isSingle = verdicts.length === 1 && review.isEvidence;
  const isWorthSaying = ({ paragraphs, suspects }: FindingInWords): boolean =>
    !isSingle || paragraphs.length + suspects.length > 0;
  return (
    <>
      {!isSingle && (
        <h2 class={verdicts.every((verdict) => verdict === "accepted") ? "good" : "bad"}>{inWords(score)}</h2>
      )}
      {notes.map((note) => (
        <p key={note.key}>{inWords(note)}</p>
      ))}
      {owner && (
        <button type="button" class="primary" onClick={() => checkAgainst(owner)}>
          {said.checkAgainst(said.exampleNames[owner])}
        </button>
      )}
      {findings.filter(isWorthSaying).map((finding) => (
        <Finding key={finding.heading.key} {...finding} />
      ))}
    </>
  );
}

/** The die and its table, at the entry to fix. */
export function WrongEntry(): VNode | null {
  const { page, words, results } = useTools();
  const { review } = results;
  const suspects = review.value?.findings.flatMap(({ suspects }) => suspects) ?? [];
  const causes = suspects.map(({ advice }) => advice.cause);
  const isMirrored = causes.includes("mirrored-die");
  if (!isMirrored && !causes.includes("die-table")) return null;
  const roll = review.value?.wrongRoll;
  const options = {
    mode: "die",
    show: isMirrored ? "mirror table" : "table",
    ...(roll && { die: `${roll.top} ${roll.front}`, rolls: roll.direction?.charAt(0) ?? "" }),
  };
  return (
    <div class="wrong-entry">
      <h2>{words.value.rightDie}</h2>
      <Player figure={{ maze: page.route.mazes.value.maze.value ?? "", options }} />
    </div>
  );
}
