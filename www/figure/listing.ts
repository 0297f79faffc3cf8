// Code whose lines end in markers, such as `queue.push(next); // @taken`.

import { dedent } from "./fence";

export interface CodeLine {
  text: string;
  /** The markers that ended it, such as "@taken @wrong". */
  markers: string;
}

/** A last run of markers, and the end of a comment that may follow it. */
const MARKERS = /((?:@(?:illegal|seen|taken|home|start|back|none|wrong)\s*)+)(\*\/)?$/;
const EMPTY_COMMENT = /(\/\/+|#+|\/\*\s*\*\/|(^|\s)(--|%))$/;
/** Only this many characters at the end of a line are searched, since those patterns are slow on a long text. */
const MARKED_END = 200;

export function readListing(code: string): CodeLine[] {
  const lines = dedent(code.split(/\r?\n/)).split("\n");
  return lines.map((line) => {
    const end = line.trimEnd().slice(-MARKED_END);
    const [, markers = ""] = MARKERS.exec(end) ?? [];
    const unmarked = end.replace(MARKERS, "$2").trimEnd().replace(EMPTY_COMMENT, "").trimEnd();
    return { text: markers ? line.trimEnd().slice(0, -MARKED_END) + unmarked : line, markers };
  });
}
