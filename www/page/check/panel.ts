import { signal } from "@preact/signals-core";
import { type Finding, type Review, type Suspect, TEXT_LIMIT, testPack } from "../../engine";
import { tooBig } from "../../engine/fault";
import type { PageWords } from "../../locales/en/page";
import { say as sayCase } from "../../locales/grammar";
import { type Child, h } from "../../player/dom";
import { complaint, selected, summaries } from "../book";
import { lend, readFile } from "../input";
import { playerWords } from "../language";
import { goTo } from "../navigation";
import { bind, button, codeArea, copyButton, download, fill, type Phrase, say, toolbar } from "../widgets";
import { answer, finding, findings, isTooBig, review } from "./review";

export function checkPanel(): HTMLElement {
  const fileTrouble = signal<Phrase | null>(null);
  const box = bind(codeArea({ id: "answer" }), (words) => ({ placeholder: words.answerHere }));
  box.value = answer.value;
  box.oninput = () => {
    fileTrouble.value = null;
    answer.value = box.value;
  };
  box.ondrop = async (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    const content = await readFile(event.dataTransfer.files[0], (phrase) => {
      fileTrouble.value = phrase;
    });
    if (content !== undefined) answer.value = box.value = content;
  };
  const results = fill(h("div", { className: "results", role: "status" }), (words) => {
    if (fileTrouble.value) return [fileTrouble.value(words)];
    if (isTooBig.value) return [playerWords.value.trouble(tooBig(TEXT_LIMIT))];
    if (complaint.value) return [words.mendFirst];
    if (!review.value) return [answer.value.trim() ? words.checking : words.howToCheck];
    return report(review.value, words);
  });
  // Whoever takes the pack will bring back an answer to it, so it becomes the input too.
  const takePack = (): string => {
    const mazes = testPack();
    lend(mazes);
    return mazes;
  };
  const pack = toolbar(
    h(
      "span",
      {},
      say((words) => words.pack),
    ),
    copyButton((words) => words.copy, takePack),
    button(
      (words) => words.download,
      () => download("dice-maze-tests.txt", new Blob([takePack()])),
    ),
  );
  const heading = h(
    "h2",
    {},
    h(
      "label",
      { htmlFor: "answer" },
      say((words) => words.yourOutput),
    ),
  );
  return h("div", { className: "halves" }, h("div", {}, heading, box, pack), results);
}

/** Wrong in more than its layout. */
const isWrong = ({ verdict }: Finding): boolean => !["accepted", "format"].includes(verdict.verdict);

function report({ findings, causes, complete }: Review, words: PageWords): Child[] {
  const wrong = findings.flatMap(({ verdict }, index) => (verdict.verdict === "accepted" ? [] : [index]));
  const next = wrong.find((index) => index > selected.value) ?? wrong[0];
  const toNext =
    next === undefined || next === selected.value
      ? []
      : [h("button", { onclick: () => goTo("check", next) }, words.nextWrong)];
  const score = h(
    "h2",
    { className: wrong.length ? "bad" : "good" },
    words.score(findings.length - wrong.length, findings.length),
  );
  const note = !complete
    ? words.incomplete
    : causes.length > 1
      ? words.tellApart
      : !causes.length && findings.some(isWrong)
        ? words.noCause
        : "";
  return [
    h("div", { className: "row" }, score, ...toNext),
    ...(finding.value ? detail(finding.value, words) : []),
    ...causes.map((cause) => suspect(cause, words)),
    h("p", {}, note),
  ];
}

function detail({ verdict, shortest, several }: Finding, words: PageWords): Child[] {
  const { space, refusal } = playerWords.value;
  const sentences = [
    sayCase(words.findings, verdict.verdict, { ...verdict, shortest }),
    ...(verdict.verdict === "illegal" ? [refusal(verdict.refusal)] : []),
    ...(several ? [words.several] : []),
  ];
  const name = h(
    "b",
    {},
    h("bdi", {}, summaries.value[selected.value]?.name ?? ""),
    words.colon,
    words.verdicts[verdict.verdict],
  );
  const said = h("p", {}, name, h("br"), sentences.join(space));
  if (verdict.verdict !== "format" || verdict.objection.blemish === "order") return [said];
  const line = (label: string, content: string): Child[] => [
    h("dt", {}, label),
    h("dd", {}, h("code", {}, `${content.replaceAll(" ", "·")}¶`)),
  ];
  const { expected, found } = verdict.objection;
  return [said, h("dl", {}, ...(expected ? line(words.expected, expected) : []), ...line(words.found, found))];
}

function suspect({ id, search }: Suspect, words: PageWords): HTMLElement {
  const [name, fix] = words.mistakes[id];
  const show = (): void => {
    goTo("search", findings.value.findIndex(isWrong), { ...search });
  };
  const link = search ? [h("button", { onclick: show }, words.watchSearch)] : [];
  return h(
    "div",
    { className: "notice" },
    h("p", {}, h("b", {}, words.consistent(name)), " ", h("code", {}, id), h("br"), fix),
    ...link,
  );
}
