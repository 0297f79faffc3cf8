/** A sentence for each member of a tagged union, so that a missing one is a type error. */
export type Cases<Union extends Record<Tag, string>, Tag extends string> = {
  [Kind in Union[Tag]]: (member: Extract<Union, Record<Tag, Kind>>) => string;
};

/** TypeScript cannot see that `kind` and `member` belong together. */
export function say<Kind extends string>(
  cases: Record<Kind, (member: never) => string>,
  kind: Kind,
  member: object,
): string {
  return cases[kind](member as never);
}

export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;
}

/** Fills in a template of `src/words`: `{name}` is a value, and `{name|noun}` a number with its English noun. */
export function fill(template: string, values: Record<string, unknown>): string {
  return template.replace(/{(\w+)\|?(\w*)}/g, (_, name: string, noun: string) =>
    noun ? count(Number(values[name]), noun) : String(values[name]),
  );
}
