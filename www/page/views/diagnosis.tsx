// What is wrong with the program, and how to fix it.

import type { VNode } from "preact";
import { type Review, rightFace, rollDie, type Suspect, type TableEntry } from "../../engine";
import { poseAt } from "../../engine/grid";
import { review } from "../results";
import { EXAMPLES, type Example, library, playerWords, route, words } from "../session";
import { focusViewer } from "../viewer";
import { Player } from "./controls";

const WITH_A_WALK = ["illegal", "unfinished", "detour"];

const OWNERS: Partial<Record<NonNullable<Review["remark"]>, Example>> = {
  "answers-the-pack": "pack",
  "answers-the-sample": "statement",
};

function describe({ roll: { top, front, direction }, found }: TableEntry): string {
  if (!direction) return words.value.wrongFace({ top, front, right: rightFace(top, front) ?? 0 }, found ?? undefined);
  const rolled = poseAt(rollDie(top, front, direction.charAt(0), false), 1);
  return words.value.wrongRoll({ top, front }, playerWords.value.ways[direction], rolled);
}

function Entries({ review: { entries, swapsUpAndDown } }: { review: Review }): VNode {
  const lines = swapsUpAndDown ? [words.value.upsideDown] : entries.map(describe);
  return (
    <ul>
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

function Cause({ suspect: { causes, search }, review }: { suspect: Suspect; review: Review }): VNode {
  const said = words.value;
  const watch = (): void => {
    route.go({ index: review.smallest ?? 0, ...(search && { tab: "search", options: { ...search } }) });
    void focusViewer();
  };
  return (
    <div class="notice">
      {causes.map((cause, place) => (
        <div key={cause}>
          <b>{(place ? said.togetherWith : said.consistent)(said.mistakes[cause][0])}</b> <code>{cause}</code>
          <p>{said.mistakes[cause][1]}</p>
          {cause === "die-table" && <Entries review={review} />}
          {(cause === "stopped-early" || cause === "no-output") && <p>{said.flush}</p>}
        </div>
      ))}
      {(search || WITH_A_WALK.includes(review.verdicts[review.smallest ?? 0] ?? "")) && (
        <button type="button" onClick={watch}>
          {said.watchItFail}
        </button>
      )}
    </div>
  );
}

export function Diagnosis({ review }: { review: Review }): VNode {
  const said = words.value;
  const { verdicts, findings, remark, complete } = review;
  const accepted = verdicts.filter((verdict) => verdict === "accepted").length;
  const isWrong = verdicts.some((verdict) => verdict !== "accepted" && verdict !== "format");
  const shown = route.document.value;
  const isPack = shown.mazes.text.value === EXAMPLES.pack;
  const owner = remark && OWNERS[remark];
  return (
    <>
      <h2 class={accepted < verdicts.length ? "bad" : "good"}>{said.score(accepted, verdicts.length)}</h2>
      {remark && <p class="notice">{said.remarks[remark]}</p>}
      {owner && (
        <button
          type="button"
          class="primary"
          onClick={() => route.go({ document: library.add(EXAMPLES[owner], shown.answer.text.value) })}
        >
          {said.checkAgainst(said.exampleNames[owner])}
        </button>
      )}
      {findings.map(({ suspects, shareACause }) => [
        suspects.length > 1 && <p key="several">{said.severalFit[shareACause ? "shared" : isPack ? "run" : "pack"]}</p>,
        suspects.map((suspect) => <Cause key={suspect.causes.join()} suspect={suspect} review={review} />),
      ])}
      {!complete && <p>{said.incomplete}</p>}
      {complete && isWrong && !findings.length && !remark && <p>{said.noCause}</p>}
    </>
  );
}

/** The die and its table, at the entry to fix. */
export function WrongEntry(): VNode | null {
  const causes = review.value?.findings.flatMap(({ suspects }) => suspects.flatMap(({ causes }) => causes)) ?? [];
  const isMirrored = causes.includes("mirrored-die");
  if (!isMirrored && !causes.includes("die-table")) return null;
  const roll = review.value?.entries[0]?.roll;
  const options = {
    mode: "die",
    show: isMirrored ? "mirror table" : "table",
    ...(roll && { die: `${roll.top} ${roll.front}`, rolls: roll.direction?.charAt(0) ?? "" }),
  };
  return (
    <div class="verdict">
      <h2>{words.value.rightDie}</h2>
      <Player figure={{ maze: route.document.value.maze.value ?? "", options }} />
    </div>
  );
}
