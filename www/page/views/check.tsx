// Check my answer: the program's output, and the verdict on the chosen maze.

import { computed, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Span } from "../../common/numbers";
import { type Judged, TOO_BIG } from "../../engine";
import { isAnswerTooBig, isCheckable, judged, review } from "../results";
import { inWords, playerWords, route, verdictLabel, words } from "../session";
import { nameOf } from "../state/outline";
import { isWholeOutput } from "../state/paste";
import { revealViewer, shown } from "../viewer";
import { Box } from "./box";
import type { TextBox } from "./codemirror";
import { Player } from "./controls";
import { Diagnosis } from "./diagnosis";
import { PackSteps } from "./pack";

function Results(): VNode {
  const said = words.value;
  if (review.value) return <Diagnosis review={review.value} />;
  if (isAnswerTooBig.value) return <p class="bad">{playerWords.value.fault(TOO_BIG)}</p>;
  if (route.document.value.fault.value) return <p>{said.mendFirst}</p>;
  if (isCheckable.value) return <p>{said.checking}</p>;
  return <p>{said.howToCheck}</p>;
}

/** The pack is the next step until an output for it has come, and was not lost for want of a flush. */
function needsPack(): boolean {
  if (!review.value) return !isCheckable.value;
  const { isPack, notes } = review.value;
  return !isPack || notes.some(({ key }) => key === "flush");
}

export function Answer(): VNode {
  const said = words.value;
  const current = route.document.value;
  const box = useSignal<TextBox | undefined>(undefined);
  const write = (text: string): void => current.write(current.answer, text);
  const takeOutput = (pasted: string, { from, to }: Span): boolean => {
    const isWhole = isWholeOutput(pasted, current.outline.value.mazes.map(nameOf), from < to);
    if (isWhole) write(pasted);
    return isWhole;
  };
  return (
    <div class="halves">
      <div class="answer">
        <div class="row">
          <h2>{said.yourOutput}</h2>
          <button type="button" disabled={!box.value?.canUndo.value} onClick={() => box.value?.undo()}>
            {said.undo}
          </button>
          <button type="button" disabled={!current.answer.text.value} onClick={() => write("")}>
            {said.clear}
          </button>
        </div>
        <Box
          id="answer"
          label={said.yourOutput}
          hint={said.answerHere}
          draft={current.answer}
          box={box}
          takeInsertion={takeOutput}
          edited={write}
        />
      </div>
      <div>
        <div class="results" role="status">
          <Results />
        </div>
        {needsPack() && <PackSteps />}
      </div>
    </div>
  );
}

/** The verdict on the chosen maze, once the whole review is there too. */
const current = computed(() => review.value && judged.value);

function Quotes({ quotes }: Judged): VNode | null {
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
  if (!current.value || !review.value) return null;
  const said = words.value;
  const { verdict, sentences, index } = current.value;
  const { names, verdicts, findings } = review.value;
  const wrong = verdicts.flatMap((verdict, other) => (verdict === "accepted" || other === index ? [] : other));
  const next = wrong.find((other) => other > index) ?? wrong[0];
  const showNext = (index: number): void => {
    route.go({ index });
    void revealViewer();
  };
  return (
    <div class="verdict">
      <div class="row">
        <h2>
          {index === findings[0]?.example && wrong.length > 0 && said.lookFirst}
          <bdi>{names[index]}</bdi>{" "}
          <span class={verdict.verdict === "accepted" ? "good" : "bad"}>{verdictLabel(verdict.verdict)}</span>
        </h2>
        {next !== undefined && (
          <button type="button" onClick={() => showNext(next)}>
            {said.nextWrong}
          </button>
        )}
      </div>
      <p>{inWords(...sentences)}</p>
      <Quotes {...current.value} />
    </div>
  );
}

/** Stands beside the student's walk. */
export function RightWalk(): VNode | null {
  const maze = route.document.value.maze.value;
  if (!maze || !current.value || current.value.isRight) return null;
  // Then the page's own player shows the right walk.
  if (!current.value.path) return <h3 class="yours">{words.value.noWalk}</h3>;
  return (
    <>
      <h3 class="yours">{words.value.yourWalk}</h3>
      <h3>{words.value.rightWalk}</h3>
      <Player figure={{ maze, options: { autoplay: "true", view: shown.value.view } }} />
    </>
  );
}
