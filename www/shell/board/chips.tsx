// The document's mazes, as a row of buttons above the board.

import type { ComponentChildren, VNode } from "preact";
import { clamp } from "../../common/numbers";
import { nameOf } from "../../engine/tools";
import { words } from "../../ui";
import { playerWords } from "../../ui/words";
import { outlineOfDocument } from "../documents/outline";
import type { Shell } from "../shell";

/** How many mazes around the chosen one get a chip: on a phone, and on a wide screen. */
const FEW = 3;
const MANY = 7;

interface Props {
  shell: Shell;
  /** What a maze's chip shows after its name. */
  note?(index: number): ComponentChildren;
  /** What is shown in place of the board while there is no maze. */
  hint?: string;
}

/** Stands where the board would be: the parse error if there is one, or else an invitation. */
function NoBoard({ shell: { route, mazeBox }, hint = words.value.pasteOrChoose }: Props): VNode {
  const fault = route.mazes.value.fault.value;
  if (!fault) return <p class="invitation">{hint}</p>;
  return (
    <div class="invitation">
      <p class="bad">{playerWords.value.fault(fault)}</p>
      <button type="button" onClick={() => mazeBox.value?.select(fault)}>
        {words.value.goToFault}
      </button>
    </div>
  );
}

export function Chips(props: Props): VNode {
  return (
    <>
      <ChipRow {...props} />
      {props.shell.viewer.isEmpty.value && <NoBoard {...props} />}
    </>
  );
}

function ChipRow({ shell: { route, viewer }, note }: Props): VNode | null {
  const { mazes } = outlineOfDocument(route.mazes.value);
  const chosen = route.mazes.value.index.value;
  const count = mazes.length;
  if (!count || viewer.options.value.mode === "die") return null;
  const around = (amount: number): number[] => {
    const first = clamp(chosen - (amount >> 1), 0, Math.max(0, count - amount));
    return Array.from({ length: Math.min(amount, count) }, (_, offset) => first + offset);
  };
  // After a mouse click the arrow keys move the die. A keyboard user stays among the chips.
  const choose = (index: number, { detail: clicks }: MouseEvent): void => {
    route.go({ index });
    void (clicks ? viewer.focus() : viewer.reveal());
  };
  const jump = ({ currentTarget }: { currentTarget: HTMLInputElement }): void =>
    route.go({ index: clamp(Math.trunc(currentTarget.valueAsNumber) || 1, 1, count) - 1 });
  return (
    <div class="chips">
      {around(MANY).map((index) => {
        const name = nameOf(mazes[index] ?? "");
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
              {note?.(index)}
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
