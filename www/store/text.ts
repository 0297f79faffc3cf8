// A text as it is saved, and as a box shows it: with "\n" for every line end, and without a byte order mark.

const BYTE_ORDER_MARK = "\ufeff";
const LINE_END = /\r\n?|\n/g;

export function asTyped(saved: string): string {
  return saved.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
}

/** An edited text in the form in which it was saved. Each line that has not changed keeps its own end. */
export function asSaved(typed: string, before: string): string {
  const mark = before.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
  if (!before.includes("\r")) return mark + typed;
  const ends = before.match(LINE_END) ?? [];
  const oldLines = asTyped(before).split("\n");
  const lines = typed.split("\n");
  const added = lines.length - oldLines.length;
  const first = lines.findIndex((line, place) => line !== oldLines[place]);
  const last = lines.findLastIndex((line, place) => line !== oldLines[place - added]);
  // Between the first and the last change, a line is known by its text.
  const endByText = new Map(oldLines.map((line, place) => [line, ends[place]]));
  const endOf = (line: string, place: number): string | undefined =>
    first < 0 || place < first
      ? ends[place]
      : place > last
        ? ends[place - added]
        : (endByText.get(line) ?? ends[first]);
  return (
    mark +
    lines.map((line, place) => (place < lines.length - 1 ? line + (endOf(line, place) ?? ends[0]) : line)).join("")
  );
}

/** The range of `before` that differs, and the text that replaces it in `after`. */
export function difference(before: string, after: string): { from: number; to: number; insert: string } {
  const most = Math.min(before.length, after.length);
  let from = before === after ? most : 0;
  let tail = 0;
  while (from < most && before[from] === after[from]) from++;
  while (tail < most - from && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from, to: before.length - tail, insert: after.slice(from, after.length - tail) };
}
