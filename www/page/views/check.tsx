// Check my answer: the program's output, and the verdict on the chosen maze.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Judged } from "../../engine/tools";
import { openFile } from "../intake";
import { useTools } from "../tools";
import { Box } from "./box";
import type { TextBox } from "./codemirror";
import { FileButton, Player } from "./controls";
import { Diagnosis } from "./diagnosis";
import { PackSteps } from "./pack";

function Results(): VNode {
  const { page, words, results } = useTools();
  const said = words.value;
  if (results.review.value) return <Diagnosis review={results.review.value} />;
  if (page.route.mazes.value.fault.value) return <p>{said.mendFirst}</p>;
  return <p>{results.isCheckable.value ? said.checking : said.howToCheck}</p>;
}

export function Answer(): VNode {
  const { page, words, results } = useTools();
  const said = words.value;
  const { answer } = page.route.mazes.value;
  const box = useSignal<TextBox | undefined>(undefined);
  const review = results.review.value;
  // The pack is the next step until an output for it has come, and was not lost for want of a flush.
  const needsPack = review
    ? !review.isPack || review.notes.some(({ key }) => key === "flush")
    : !results.isCheckable.value;
  return (
    <div class="halves">
      <div class="answer">
        <div class="row">
          <h2>{said.yourOutput}</h2>
          <FileButton label={said.openFile} take={(file) => openFile(page, file, true)} />
          <button type="button" disabled={!box.value?.canUndo.value} onClick={() => box.value?.undo()}>
            {said.undo}
          </button>
          <button type="button" disabled={!answer.text.value} onClick={() => page.library.replace(answer, "")}>
            {said.clear}
          </button>
        </div>
        <Box id="answer" label={said.yourOutput} hint={said.answerHere} draft={answer} place="output" box={box} />
      </div>
      <div>
        <div class="results" role="status">
          <Results />
        </div>
        {needsPack && <PackSteps />}
      </div>
    </div>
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
  const { page, words, results, inWords, verdictLabel } = useTools();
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
      <Quotes {...judged.value} />
    </div>
  );
}

/** Stands beside the student's walk. */
export function RightWalk(): VNode | null {
  const { page, words, results } = useTools();
  const { review, judged } = results;
  const maze = page.route.mazes.value.maze.value;
  if (!maze || !review.value || !judged.value || judged.value.isRight) return null;
  // Then the page's own player shows the right walk.
  if (!judged.value.path) return <h3 class="yours">{words.value.noWalk}</h3>;
  return (
    <>
      <h3 class="yours">{words.value.yourWalk}</h3>
      <h3>{words.value.rightWalk}</h3>
      <Player figure={{ maze, options: { autoplay: "true", view: page.viewer.options.value.view } }} />
    </>
  );
}
