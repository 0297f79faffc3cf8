/** A number with its English noun. */
export function count(amount: number, noun: string): string {
  // Not `toLocaleString`, whose first call blocks a slow phone for 50 ms.
  return `${`${amount}`.replace(/\B(?=(...)+$)/g, ",")} ${noun}${amount === 1 ? "" : "s"}`;
}

/** Fills in a template of `src/words`: `{name}` is a value, and `{name|noun}` a number with its English noun. */
export function fill(template: string, values: Record<string, unknown>): string {
  return template.replace(/{(\w+)\|?(\w*)}/g, (_, name: string, noun: string) =>
    noun ? count(Number(values[name]), noun) : String(values[name]),
  );
}
