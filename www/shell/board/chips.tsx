// The text's mazes, as chips above the board.

import type { VNode } from "preact";
import { clamp } from "../../common/numbers";
import { nameOf } from "../../engine/outline";
import { VerdictLabel } from "../../tabs/check/views";
import { useTools } from "../tools";

/** So many mazes around the chosen one get a chip: on a phone, and on a wide screen. */
const FEW = 3;
const MANY = 7;

export function Chips(): VNode | null {
  const { page, words, outline, results } = useTools();
  const { route, viewer } = page;
  const { mazes } = outline.value;
  const chosen = route.mazes.value.index.value;
  const count = mazes.length;
  // The verdict names a single maze itself.
  if (!count || (count === 1 && route.tab.value === "check")) return null;
  const around = (amount: number): number[] => {
    const first = clamp(chosen - (amount >> 1), 0, Math.max(0, count - amount));
    return Array.from({ length: Math.min(amount, count) }, (_, place) => first + place);
  };
  const verdicts = results.review.value?.isEvidence ? results.review.value.verdicts : [];
  // Where the board gives nothing away, neither does its chip.
  const tells = route.tab.value === "watch" && viewer.options.value.trail !== "none";
  const summary = tells && results.summary.value && words.value.summary(results.summary.value);
  // After a click the keys belong to the die; a keyboard stays among the chips.
  const choose = (index: number, { detail }: MouseEvent): void => {
    route.go({ index });
    void (detail ? viewer.focus() : viewer.reveal());
  };
  const jump = ({ currentTarget }: { currentTarget: HTMLInputElement }): void =>
    route.go({ index: clamp(Math.trunc(currentTarget.valueAsNumber) || 1, 1, count) - 1 });
  return (
    <div class="chips">
      {around(MANY).map((index) => {
        const name = nameOf(mazes[index] ?? "");
        const verdict = verdicts[index];
        return (
          <button
            key={index}
            type="button"
            class={around(FEW).includes(index) ? "" : "far"}
            aria-current={index === chosen}
            onClick={(event) => choose(index, event)}
          >
            <span class="chip">
              <bdi title={name}>{name}</bdi>
              {verdict && (
                <>
                  {" "}
                  <VerdictLabel verdict={verdict} />
                </>
              )}
              {index === chosen && summary && ` · ${summary}`}
            </span>
          </button>
        );
      })}
      {count > FEW && (
        <label class={count > MANY ? "switch" : "switch near"}>
          <input
            type="number"
            min={1}
            max={count}
            value={chosen + 1}
            aria-label={words.value.goToMaze}
            onChange={jump}
          />
          {words.value.ofMazes(count)}
        </label>
      )}
    </div>
  );
}
