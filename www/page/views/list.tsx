import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { scrollWithin } from "../../common/dom";
import { clamp } from "../../common/numbers";
import type { Review } from "../../engine";
import { PAGE, review, summaries } from "../results";
import { route, verdictLabel, words } from "../session";
import { focusViewer, revealViewer } from "../viewer";

interface Row {
  index: number;
  name: string;
  result: string;
  tone?: "good" | "bad";
}

/** Scrolls a box, and not the page, until its current item shows. */
export function keepCurrentInSight(box: HTMLElement | null): void {
  const item = box?.querySelector<HTMLElement>("[aria-current=true], [aria-current=step]");
  if (box && item) scrollWithin(box, item.offsetTop, item.offsetHeight);
}

function Rows({ rows }: { rows: Row[] }): VNode {
  const list = useRef<HTMLOListElement>(null);
  const chosen = route.document.value.index.value;
  useLayoutEffect(() => keepCurrentInSight(list.current), [chosen, rows[0]?.index, rows.length]);
  // After a click the keys belong to the die; a keyboard stays in the list.
  const choose = (index: number, { detail }: MouseEvent): void => {
    route.go({ index });
    void (detail ? focusViewer() : revealViewer());
  };
  return (
    <ol ref={list}>
      {rows.map(({ index, name, result, tone }) => (
        <li key={index}>
          <button type="button" aria-current={index === chosen} onClick={(event) => choose(index, event)}>
            <bdi title={name}>{name}</bdi>
            <span class={tone}>{result}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}

function Solved(): VNode {
  const { first = 0, mazes = [] } = summaries.value ?? {};
  // In the Play tab the list gives nothing away.
  const rows = mazes.map((summary, place) => ({
    index: first + place,
    name: summary.name,
    result: route.tab.value === "play" ? "" : words.value.summary(summary),
  }));
  return summaries.value ? <Rows rows={rows} /> : <p role="status">{words.value.working}</p>;
}

function Judged({ review: { names, verdicts } }: { review: Review }): VNode {
  const chosen = route.document.value.index.value;
  const rows = verdicts.map(
    (verdict, index): Row => ({
      index,
      name: names[index] ?? "",
      result: verdictLabel(verdict),
      tone: verdict === "accepted" ? "good" : "bad",
    }),
  );
  const pageOf = (some: Row[]): Row[] => {
    const place = Math.max(
      0,
      some.findIndex(({ index }) => index >= chosen),
    );
    const first = place - (place % PAGE);
    return some.slice(first, first + PAGE);
  };
  const accepted = rows.filter(({ tone }) => tone === "good");
  return (
    <>
      <Rows rows={pageOf(rows.filter(({ tone }) => tone === "bad"))} />
      <details hidden={!accepted.length}>
        <summary>{words.value.accepted(accepted.length)}</summary>
        <Rows rows={pageOf(accepted)} />
      </details>
    </>
  );
}

export function List(): VNode | null {
  const shown = route.document.value;
  const count = shown.count.value;
  if (!count) return null;
  const jump = (input: HTMLInputElement): void =>
    route.go({ index: clamp(Math.trunc(input.valueAsNumber) || 1, 1, count) - 1 });
  return (
    <section class="list">
      <div class="row">
        <h2>{words.value.mazes(count)}</h2>
        {count > PAGE && (
          <label class="switch">
            {words.value.goToMaze}
            <input
              type="number"
              min={1}
              max={count}
              value={shown.index.value + 1}
              onChange={({ currentTarget }) => jump(currentTarget)}
            />
          </label>
        )}
      </div>
      {review.value?.isEvidence ? <Judged review={review.value} /> : <Solved />}
    </section>
  );
}
