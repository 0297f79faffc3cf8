// Check my answer: the program's output, and the verdict on the chosen maze.

import { computed, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { type Judged, TOO_BIG } from "../../engine";
import { say } from "../../locales/grammar";
import { isAnswerTooBig, isCheckable, judged, review } from "../results";
import { EXAMPLES, playerWords, route, words } from "../session";
import { revealViewer, shown } from "../viewer";
import { Box } from "./box";
import type { TextBox } from "./codemirror";
import { CopyButton, download, Player } from "./controls";
import { Diagnosis } from "./diagnosis";
import { openDocument } from "./documents";

/** Whoever takes the pack will bring back an answer to it, so it becomes the input too. */
function takePack(): string {
  if (route.document.value.mazes.text.value !== EXAMPLES.pack) openDocument("example:pack");
  return EXAMPLES.pack;
}

function Results(): VNode {
  const said = words.value;
  if (review.value) return <Diagnosis review={review.value} />;
  if (isAnswerTooBig.value) return <p class="bad">{playerWords.value.fault(TOO_BIG)}</p>;
  if (route.document.value.fault.value) return <p>{said.mendFirst}</p>;
  if (isCheckable.value) return <p>{said.checking}</p>;
  return (
    <>
      <p>{said.howToCheck}</p>
      <p class="muted">
        {said.orRun} <code>dice-maze run -- ./my-program</code>
      </p>
    </>
  );
}

export function Answer(): VNode {
  const said = words.value;
  const current = route.document.value;
  const box = useSignal<TextBox | undefined>(undefined);
  const write = (text: string): void => current.write(current.answer, text);
  return (
    <div class="halves">
      <div class="answer">
        <div class="row">
          <h2>{said.yourOutput}</h2>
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
          edited={write}
        />
        <div class="row start">
          <span>{said.exampleNames.pack}</span>
          <CopyButton label={said.copy} content={takePack} />
          <button type="button" onClick={() => download("dice-maze-tests.txt", new Blob([takePack()]))}>
            {said.download}
          </button>
        </div>
      </div>
      <div class="results" role="status">
        <Results />
      </div>
    </div>
  );
}

/** The verdict on the chosen maze, once the whole review is there too. */
const current = computed(() => review.value && judged.value);

function Lines({ verdict }: Judged): VNode | null {
  if (verdict.verdict !== "format" || verdict.objection.blemish === "order") return null;
  const { expected, found } = verdict.objection;
  const line = (label: string, content: string): VNode => (
    <>
      <dt>{label}</dt>
      <dd>
        <code>{content.replaceAll(" ", "·")}¶</code>
      </dd>
    </>
  );
  return (
    <dl>
      {expected && line(words.value.expected, expected)}
      {line(words.value.found, found)}
    </dl>
  );
}

export function Verdict(): VNode | null {
  if (!current.value || !review.value) return null;
  const said = words.value;
  const { verdict, shortest, several, index } = current.value;
  const { names, verdicts, smallest } = review.value;
  const wrong = verdicts.flatMap((verdict, other) => (verdict === "accepted" || other === index ? [] : other));
  const next = wrong.find((other) => other > index) ?? wrong[0];
  const sentences = [
    say(said.findings, verdict.verdict, { ...verdict, shortest }),
    ...(verdict.verdict === "illegal" ? [playerWords.value.refusal(verdict.refusal)] : []),
    ...(several ? [said.several] : []),
  ];
  const showNext = (index: number): void => {
    route.go({ index });
    void revealViewer();
  };
  return (
    <div class="verdict">
      <div class="row">
        <h2>
          {index === smallest && wrong.length > 0 && said.lookFirst}
          <bdi>{names[index]}</bdi>{" "}
          <span class={verdict.verdict === "accepted" ? "good" : "bad"}>{said.verdicts[verdict.verdict]}</span>
        </h2>
        {next !== undefined && (
          <button type="button" onClick={() => showNext(next)}>
            {said.nextWrong}
          </button>
        )}
      </div>
      <p>{sentences.join(playerWords.value.space)}</p>
      <Lines {...current.value} />
    </div>
  );
}

/** Stands beside the student's walk. */
export function RightWalk(): VNode | null {
  const maze = route.document.value.maze.value;
  if (!maze || !current.value || ["accepted", "format"].includes(current.value.verdict.verdict)) return null;
  return (
    <>
      <h3 class="yours">{current.value.path ? words.value.yourWalk : words.value.noWalk}</h3>
      <h3>{words.value.rightWalk}</h3>
      <Player figure={{ maze, options: { autoplay: "true", view: shown.value.view } }} />
    </>
  );
}
