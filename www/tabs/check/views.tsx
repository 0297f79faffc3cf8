// Check my answer: the program's output, and the verdict on the chosen maze.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Judged } from "../../engine/tools";
import { Box } from "../../shell/documents/draft-box";
import { openExample } from "../../shell/documents/menu";
import { openFiles } from "../../shell/paste/open";
import { useTools } from "../../shell/tools";
import { DEBUG_EXAMPLE } from "../../store/examples/texts";
import { FileButton, Player } from "../../ui/controls";
import type { Edit, TextBox } from "../../ui/text-box";
import { AddLine, ReadAs } from "./debug-lines";
import { Diagnosis, WrongEntry } from "./diagnosis";
import { PackSteps } from "./pack";

function AnswerBox(): VNode {
  const { page, words, results } = useTools();
  const { viewer, route, library } = page;
  const said = words.value;
  const { answer } = route.mazes.value;
  const box = useSignal<TextBox | undefined>(undefined);
  const lines = results.replay.value?.lines;
  const lit = lines?.[viewer.step.value];
  useEffect(() => {
    if (lit) box.value?.keepInView(lit - 1);
  }, [box.value, lit]);
  // A line of another shape goes to the step before it.
  const moved = (line: number, offset: number | undefined): void => {
    const step = offset === undefined ? -1 : (lines?.findLastIndex((own) => own <= line + 1) ?? -1);
    if (step < 0) return;
    viewer.element.pause();
    viewer.element.step = step;
  };
  const edited = ({ pasted }: Edit, save: () => void): void => {
    save();
    if (pasted) requestAnimationFrame(() => scrollTo(0, 0));
  };
  return (
    <>
      <div class="row">
        <h2>{said.yourOutput}</h2>
        <FileButton label={said.openFile} take={(files) => openFiles(page, files, true)} />
        <button type="button" disabled={!box.value?.canUndo.value} onClick={() => box.value?.undo()}>
          {said.undo}
        </button>
        <button type="button" disabled={!answer.text.value} onClick={() => library.edit(answer, "")}>
          {said.clear}
        </button>
      </div>
      <Box
        id="answer"
        label={said.yourOutput}
        hint={said.answerHere}
        draft={answer}
        place="output"
        box={box}
        tinted={lit ? { from: lit - 1, to: lit } : undefined}
        moved={moved}
        edited={edited}
      />
      <ReadAs />
    </>
  );
}

export function Answer(): VNode | null {
  const { page, results } = useTools();
  const hasVerdict = results.isCheckable.value && results.review.value?.isEvidence !== false;
  useLayoutEffect(() => void document.body.classList.toggle("judged", hasVerdict), [hasVerdict]);
  return page.route.tab.value === "check" ? <AnswerBox /> : null;
}

function Invitation(): VNode {
  const { page, words } = useTools();
  const said = words.value;
  if (page.route.mazes.value.fault.value) return <p>{said.mendFirst}</p>;
  return (
    <>
      <p>{said.howToCheck}</p>
      <button type="button" onClick={() => openExample(page, DEBUG_EXAMPLE)}>
        {said.showExample}
      </button>
    </>
  );
}

/** What stands under the board. */
export function Advice(): VNode {
  const { words, results, inWords } = useTools();
  const { review, judged, replay, isCheckable } = results;
  return (
    <>
      <div class="results" role="status">
        {replay.value?.notes.map((note) => (
          <p key={note.key}>{inWords(note)}</p>
        ))}
        {review.value ? <Diagnosis review={review.value} /> : !isCheckable.value && <Invitation />}
      </div>
      <WrongEntry />
      {judged.value?.isRight === false && !replay.value && <AddLine />}
      <details class="pack" open={!isCheckable.value}>
        <summary>{words.value.aboutPack}</summary>
        <PackSteps />
      </details>
    </>
  );
}

export function VerdictLabel({ verdict }: { verdict: Judged["verdict"]["verdict"] }): VNode {
  const { inWords } = useTools();
  return (
    <b class={verdict === "accepted" ? "good" : "bad"}>
      {verdict === "accepted" ? "✓" : "✗"} <span>{inWords({ key: `label.${verdict}`, values: [] })}</span>
    </b>
  );
}

function Quotes({ quotes }: Judged): VNode | null {
  const { inWords } = useTools();
  if (!quotes.length) return null;
  return (
    <dl>
      {quotes.map(([label, line]) => [
        <dt key={label.key}>{inWords(label)}</dt>,
        <dd key={line}>
          <code>{line.replaceAll(" ", "·")}¶</code>
        </dd>,
      ])}
    </dl>
  );
}

export function Verdict(): VNode | null {
  const { page, words, results, inWords } = useTools();
  const { review, judged } = results;
  if (!judged.value || !review.value) return null;
  const said = words.value;
  const { verdict, sentences, index } = judged.value;
  const { names, verdicts, findings } = review.value;
  const wrong = verdicts.flatMap((verdict, other) => (verdict === "accepted" || other === index ? [] : other));
  const next = wrong.find((other) => other > index) ?? wrong[0];
  const showNext = (index: number): void => {
    page.route.go({ index });
    void page.viewer.reveal();
  };
  return (
    <div class="verdict">
      <p>
        <b>
          {index === findings[0]?.example && wrong.length > 0 && said.lookFirst}
          <bdi>{names[index]}</bdi> <VerdictLabel verdict={verdict.verdict} />
        </b>{" "}
        {inWords(...sentences)}
      </p>
      {next !== undefined && (
        <button type="button" onClick={() => showNext(next)}>
          {said.nextWrong}
        </button>
      )}
      <Quotes {...judged.value} />
    </div>
  );
}

/** The heading of the page's player, and a second player where there is a walk to compare. */
export function Beside(): VNode | null {
  const { page, words, results } = useTools();
  const { review, judged, replay } = results;
  const said = words.value;
  const maze = page.route.mazes.value.maze.value;
  if (!maze || !review.value || !judged.value || judged.value.isRight || page.viewer.isCovered.value) return null;
  const { path } = judged.value;
  // A wrong debug line is all that there is to see.
  if (replay.value && !(path && replay.value.finding?.kind === "sound")) return null;
  // Then the page's own player shows the right walk.
  if (!path) return <h2 class="yours">{said.noWalk}</h2>;
  const options = {
    autoplay: "true",
    view: page.viewer.options.value.view,
    ...(replay.value && { path, trail: "past" }),
  };
  return (
    <>
      <h2 class="yours">{replay.value ? said.yourSearch : said.yourWalk}</h2>
      <h2>{replay.value ? said.yourWalk : said.rightWalk}</h2>
      <Player figure={{ maze, options }} />
    </>
  );
}
