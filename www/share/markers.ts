import { readListing } from "../figure/listing";

/** A word such as "@takn" at the end of a line of code. One that begins its line is a decorator or an annotation. */
export function mistypedMarker(line: string): string | undefined {
  const text = readListing(line)[0]?.text ?? "";
  return text.startsWith("@") ? undefined : /\W(@\w+)\s*(\*\/)?$/.exec(text.slice(-80))?.[1];
}
