// Links: options and `maze` as URL-encoded pairs after the `#`.

import type { Language } from "../locales";
import type { OptionName } from "./options";

export type LinkOptions = Partial<Record<OptionName, string>>;

/** `maze` comes last and ends in END, so that a link which is cut short can be told. */
export function toFragment(options: LinkOptions, maze: string): string {
  return `#${new URLSearchParams({ ...options, maze: `${maze}END` })}`;
}

export function fromFragment(fragment: string): URLSearchParams {
  return new URLSearchParams(fragment.slice(1));
}

export function isCutShort(maze: string | null): boolean {
  return !/(^|[\s,;])END([\s,;]|$)/i.test(maze?.trimEnd().slice(-4) ?? "");
}

export const CUT_SHORT: Record<Language, string> = {
  en: "This link may have been cut short: its maze does not end in END.",
  zh: "这个链接可能被截断了：迷宫的末尾没有 END。",
};
