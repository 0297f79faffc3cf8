// The text area. A browser needs seconds to lay out a long text, so of that it holds only a part.

import { effect, signal, untracked } from "@preact/signals-core";
import { mazeOffset } from "../engine";
import { h } from "../player/dom";
import { complaint, selected } from "./book";
import { redo, text, undo } from "./draft";
import { button, codeArea, row, say, showIf } from "./widgets";

/** In characters. */
const LONGEST_WHOLE = 100_000;
const PART = 30_000;

export type Take = (text: string, editedAt: number, byTyping: boolean) => void;

export interface Box {
  elements: HTMLElement[];
  /** Selects a range of the whole text, and brings it into view. */
  point(from: number, to: number): void;
}

export function textBox(take: Take): Box {
  const area = codeArea({ id: "text" });
  /** What lies above and below the part in the area. */
  const around = signal({ above: "", below: "" });
  const lines = (part: string): number => part.split("\n").length;

  const reveal = (offset: number): void => {
    const whole = text.value;
    const lineStart = (at: number): number => {
      const start = whole.lastIndexOf("\n", at) + 1;
      return at - start > PART / 4 ? at : start;
    };
    const isLong = whole.length > LONGEST_WHOLE;
    const from = isLong && offset > PART / 2 ? lineStart(offset - PART / 2) : 0;
    const to = isLong && from + PART < whole.length ? lineStart(from + PART) - 1 : whole.length;
    around.value = { above: whole.slice(0, from), below: whole.slice(to) };
    if (area.value !== whole.slice(from, to)) area.value = whole.slice(from, to);
    const lineHeight = Number.parseFloat(getComputedStyle(area).lineHeight);
    const top = (lines(whole.slice(from, offset)) - 2) * lineHeight;
    if (top < area.scrollTop || top > area.scrollTop + area.clientHeight - 4 * lineHeight) area.scrollTop = top;
  };

  const point = (from: number, to: number): void => {
    area.focus();
    reveal(from);
    area.setSelectionRange(from - around.value.above.length, to - around.value.above.length);
  };

  const isAllSelected = (): boolean => area.selectionEnd - area.selectionStart === (area.value.length || -1);
  // The browser's own undo knows nothing of edits made on the board, nor of the parts out of sight.
  const travel = (event: Event, isBack: boolean): void => {
    event.preventDefault();
    const before = text.value;
    (isBack ? undo : redo)();
    let same = 0;
    while (same < before.length && before[same] === text.value[same]) same++;
    point(same, same);
  };
  area.onkeydown = (event) => {
    const key = event.key.toLowerCase();
    if ((event.ctrlKey || event.metaKey) && !event.altKey && /^[zy]$/.test(key))
      travel(event, key === "z" && !event.shiftKey);
  };
  let [editedAt, isTyping] = [0, false];
  area.onbeforeinput = (event) => {
    if (event.inputType.startsWith("history")) return travel(event, event.inputType === "historyUndo");
    if (isAllSelected()) around.value = { above: "", below: "" };
    const { above, below } = around.value;
    const [before, after] = [
      above + area.value.slice(0, area.selectionStart),
      area.value.slice(area.selectionEnd) + below,
    ];
    editedAt = before.length;
    if (event.data && event.data.length > LONGEST_WHOLE) {
      event.preventDefault();
      take(before + event.data + after, editedAt, false);
      point(editedAt, editedAt);
    }
  };
  area.oninput = (event) => {
    const { above, below } = around.value;
    isTyping = true;
    take(above + area.value + below, editedAt, !(event as InputEvent).inputType?.startsWith("insertFrom"));
    [editedAt, isTyping] = [0, false];
  };
  area.oncopy = area.oncut = (event) => {
    if (!isAllSelected() || area.value.length === text.value.length) return;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", text.value);
    if (event.type === "cut") take("", 0, false);
  };
  effect(() => {
    const [whole, index] = [text.value, selected.value];
    area.ariaInvalid = String(Boolean(complaint.value));
    if (!isTyping) untracked(() => reveal(index && (mazeOffset(whole, index) ?? 0)));
  });
  area.setAttribute("aria-describedby", "trouble");

  const part = say((words) => words.part(lines(around.value.above), lines(around.value.above + area.value.trimEnd())));
  const pager = row(
    button(
      (words) => words.earlier,
      () => reveal(Math.max(0, around.value.above.length - PART / 4)),
    ),
    button(
      (words) => words.later,
      () => reveal(Math.min(text.value.length, text.value.length - around.value.below.length + PART / 4)),
    ),
  );
  const isPart = (): string => around.value.above || around.value.below;
  return {
    elements: [area, showIf(isPart, h("div", { className: "notice" }, h("p", {}, part), pager))],
    point,
  };
}
