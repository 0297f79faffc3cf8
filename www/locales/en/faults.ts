import type { Fault } from "../../engine";
import { type Cases, count, say } from "../grammar";

// The command line has these sentences in Rust. A test holds the two together.

const HEADER = "rows, columns, start row, start column, top, front";

const faults: Cases<Fault["kind"], "code"> = {
  "text-too-big": (fault) => `The text is over the limit of ${fault.limit} MB`,
  "no-maze": () => `There is no maze here. A maze is a name, a header (${HEADER}) and its rows`,
  "no-header": () => `This grid has no header. Put six numbers above it: ${HEADER}`,
  "header-length": (fault) => `A header has 6 numbers (${HEADER}), but this line has ${fault.found}`,
  "line-numbers": () => "The lines seem to begin with line numbers. Copy the maze without them",
  "output-beside": () => "The output stands beside the maze. Copy the input alone",
  "source-code": () => "This line seems to be a program's source. Copy the input alone",
  "stray-row": () => "This seems to be a mistyped row, but it belongs to no maze",
  "not-a-number": (fault) => `"${fault.word}" is not a whole number`,
  "bad-size": (fault) => `A maze has from 1 to ${fault.limit} rows and columns, not ${fault.word}`,
  "start-outside": (fault) =>
    `The start is off the grid: rows count from 1 to ${fault.rows}, columns from 1 to ${fault.columns}`,
  "bad-face": (fault) => `A die's faces are 1 to 6, not ${fault.word}`,
  "same-faces": (fault) => `${fault.top} cannot be both top and front`,
  "opposite-faces": (fault) => `${fault.top} and ${fault.front} are opposite faces, so they cannot be top and front`,
  "bad-square": (fault) => `A square is 1 to 6, 0 for empty or -1 for wild, not ${fault.word}`,
  "row-length": (fault) =>
    `Row ${fault.row} has ${count(fault.found, "square")}, but the header says ${fault.expected}`,
  "missing-row": (fault) => `Row ${fault.row} is missing: the header says ${count(fault.expected, "row")}`,
  "extra-row": (fault) => `This is one row too many: the header says ${count(fault.expected, "row")}`,
  "missing-square": (fault) =>
    `The grid ends after ${count(fault.found, "square")}, but the header says ${fault.expected}`,
  "extra-square": (fault) => `This is one square too many: the header says ${fault.expected} in all`,
  "no-such-maze": (fault) => `There is no maze ${fault.index}: the text has ${fault.count}`,
  "src-failed": (fault) => `The maze's file did not load (${fault.reason})`,
  "wasm-blocked": (fault) =>
    fault.by === "policy"
      ? "The player needs WebAssembly. A content security policy must allow 'wasm-unsafe-eval'"
      : "This browser is too old for the player, or has WebAssembly switched off",
};

export function explain({ kind, line, column }: Fault): string {
  return `${line ? `Line ${line}, column ${column}: ` : ""}${say(faults, kind.code, kind)}.`;
}
