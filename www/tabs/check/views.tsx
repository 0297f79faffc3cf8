// The program's output, and the verdict on the chosen maze.

import { computed, type ReadonlySignal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { type Judged, testPack } from "../../engine/tools";
import { Chips, DraftBox, FigurePlayer, openExample, openFiles, type Shell, type TabViews } from "../../shell";
import { DEBUG_EXAMPLE } from "../../store/examples";
import { type Edit, FileButton, type TextBox, translate, words } from "../../ui";
import { Checking } from "./checking";
import { AddLine, ReadAs } from "./debug-lines";
import { Diagnosis, WrongEntry } from "./diagnosis";
import { modeFor } from "./mode";
import { MazeSteps, PackSteps } from "./steps";

type Props = { checking: Checking };

function AnswerBox({ checking }: Props): VNode {
  const { shell } = checking;
  const { viewer, route, library } = shell;
  const t = words.value;
  const { answer } = route.mazes.value;
  const box = useSignal<TextBox | undefined>(undefined);
  const lines = checking.replay.value?.lines;
  const lit = lines?.[viewer.step.value];
  useEffect(() => {
    if (lit) box.value?.keepInView(lit - 1);
  }, [box.value, lit]);
  // The caret on a line that is not replayed selects the step before that line.
  const onMove = (line: number, offset: number | undefined): void => {
    const step = offset === undefined ? -1 : (lines?.findLastIndex((own) => own <= line + 1) ?? -1);
    if (step < 0) return;
    viewer.element.pause();
    viewer.element.step = step;
  };
  const onEdit = ({ pasted }: Edit, save: () => void): void => {
    save();
    if (pasted) requestAnimationFrame(() => scrollTo(0, 0));
  };
  const hasVerdict = checking.isCheckable.value && checking.review.value?.isEvidence !== false;
  useLayoutEffect(() => {
    document.body.classList.toggle("judged", hasVerdict);
    return () => document.body.classList.remove("judged");
  }, [hasVerdict]);
  return (
    <section class="card answer" data-takes="output">
      <div class="row">
        <h2>{t.yourOutput}</h2>
        <FileButton label={t.openFile} onFiles={(files) => openFiles(shell, files, "output")} />
        <button type="button" hidden={!box.value?.canUndo.value} onClick={() => box.value?.undo()}>
          {t.undo}
        </button>
        <button type="button" hidden={!answer.text.value} onClick={() => library.edit(answer, "")}>
          {t.clear}
        </button>
      </div>
      <DraftBox
        shell={shell}
        id="answer"
        label={t.yourOutput}
        hint={t.answerHere}
        draft={answer}
        kind="output"
        box={box}
        tinted={lit ? { from: lit - 1, to: lit } : undefined}
        onMove={onMove}
        onEdit={onEdit}
      />
      <ReadAs checking={checking} />
    </section>
  );
}

function Invitation({ checking: { shell } }: Props): VNode {
  const t = words.value;
  if (shell.route.mazes.value.fault.value) return <p>{t.mendFirst}</p>;
  return (
    <>
      <p>{t.howToCheck}</p>
      <button type="button" onClick={() => openExample(shell, DEBUG_EXAMPLE)}>
        {t.showExample}
      </button>
    </>
  );
}

function Advice({ checking }: Props): VNode {
  const { review, judged, replay, isCheckable, shell } = checking;
  // After "Copy this maze" the student has run the pack, and needs the steps for that maze.
  const { count, maze } = shell.route.mazes.value;
  const isFromPack = count.value === 1 && `\n${testPack()}`.includes(`\n${maze.value}`);
  return (
    <>
      <div class="results" role="status">
        {replay.value?.notes.map((note) => (
          <p key={note.key}>{translate(note)}</p>
        ))}
        {review.value ? (
          <Diagnosis shell={checking.shell} review={review.value} />
        ) : (
          !isCheckable.value && (isFromPack ? <MazeSteps shell={shell} /> : <Invitation checking={checking} />)
        )}
      </div>
      {review.value && <WrongEntry shell={checking.shell} review={review.value} />}
      {judged.value?.isRight === false && !replay.value && <AddLine checking={checking} />}
      <details class="pack" open={!isCheckable.value && !isFromPack}>
        <summary>{words.value.aboutPack}</summary>
        <PackSteps shell={checking.shell} />
      </details>
    </>
  );
}

function VerdictLabel({ verdict }: { verdict: Judged["verdict"]["verdict"] }): VNode {
  return (
    <b class={verdict === "accepted" ? "good" : "bad"}>
      {verdict === "accepted" ? "✓" : "✗"} <span>{translate({ key: `label.${verdict}`, values: [] })}</span>
    </b>
  );
}

function Quotes({ quotes }: Judged): VNode | null {
  if (!quotes.length) return null;
  return (
    <dl>
      {quotes.map(([label, line]) => [
        <dt key={label.key}>{translate(label)}</dt>,
        <dd key={line}>
          <code>{line.replaceAll(" ", "·")}¶</code>
        </dd>,
      ])}
    </dl>
  );
}

function Verdict({ checking }: Props): VNode | null {
  const { review, judged, shell } = checking;
  if (!judged.value || !review.value) return null;
  const t = words.value;
  const { name, verdict, sentences } = judged.value;
  const { mazes, findings } = review.value;
  const index = shell.route.mazes.value.index.value;
  const wrong = mazes.flatMap(({ verdict }, other) => (verdict.verdict === "accepted" || other === index ? [] : other));
  const next = wrong.find((other) => other > index) ?? wrong[0];
  const showNext = (index: number): void => {
    shell.route.go({ index });
    void shell.viewer.reveal();
  };
  return (
    <div class="verdict">
      <p>
        <b>
          {index === findings[0]?.example && wrong.length > 0 && t.lookFirst}
          <bdi>{name}</bdi> <VerdictLabel verdict={verdict.verdict} />
        </b>{" "}
        {translate(...sentences)}
      </p>
      {next !== undefined && (
        <button type="button" onClick={() => showNext(next)}>
          {t.nextWrong}
        </button>
      )}
      <Quotes {...judged.value} />
    </div>
  );
}

/** The heading of the page's player, and a second player where there is a walk to compare. */
function Beside({ checking }: Props): VNode | null {
  const { review, judged, replay, shell } = checking;
  const t = words.value;
  const maze = shell.route.mazes.value.maze.value;
  if (!maze || !review.value || !judged.value || judged.value.isRight || shell.viewer.isCovered.value) return null;
  const { path } = judged.value;
  // With a wrong debug line, the replay is shown alone.
  if (replay.value && !(path && replay.value.finding?.kind === "sound")) return null;
  // Without a printed walk, the page's own player shows the right one.
  if (!path) return <h2 class="yours">{t.noWalk}</h2>;
  const options = {
    autoplay: "true",
    view: shell.viewer.options.value.view,
    ...(replay.value && { path, trail: "past" }),
  };
  return (
    <>
      <h2 class="yours">{replay.value ? t.yourSearch : t.yourWalk}</h2>
      <h2>{replay.value ? t.yourWalk : t.rightWalk}</h2>
      <FigurePlayer games={shell.games} figure={{ maze, options }} />
    </>
  );
}

function Above({ checking }: Props): VNode {
  const { shell, review } = checking;
  const note = (index: number): VNode | false => {
    const judged = review.value?.isEvidence && review.value.mazes[index];
    return (
      !!judged && (
        <>
          {" "}
          <VerdictLabel verdict={judged.verdict.verdict} />
        </>
      )
    );
  };
  return (
    <>
      {/* The verdict names a single maze itself. */}
      {shell.route.mazes.value.count.value !== 1 && <Chips shell={shell} note={note} />}
      <Verdict checking={checking} />
    </>
  );
}

export function checkViews(shell: Shell, isOpen: ReadonlySignal<boolean>): TabViews {
  const checking = new Checking(shell, isOpen);
  return {
    mode: computed(() => modeFor(checking.judged.value)),
    above: <Above checking={checking} />,
    beside: <Beside checking={checking} />,
    below: <Advice checking={checking} />,
    side: <AnswerBox checking={checking} />,
  };
}
