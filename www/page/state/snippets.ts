// Markup for a post. Whatever a maze is called, it stays text.

import { readFence } from "../../figure/fence";
import { toFragment } from "../../figure/link";
import { isFlag, type WrittenOptions } from "../../figure/options";

export interface Shared {
  /** The judge's text, without END. */
  maze: string;
  name: string;
  options: WrittenOptions;
  /** The folder that holds dist/, ending in a slash. */
  base: string;
}

function escapeHtml(text: string): string {
  // Braces too: blog engines read {{ and {% as their own.
  return text.replace(/[&<>"'{}]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function script(base: string): string {
  return `<script src="${escapeHtml(base)}dice-maze.js" defer></script>`;
}

export function link({ maze, options, base }: Shared): string {
  return `${base}index.html${toFragment(options, maze)}`;
}

export function fence({ maze, name, options, base }: Shared): string {
  const lines = Object.entries(options).map(
    ([option, value]) => `${option}: ${value.includes("\n") ? `|\n${value.replace(/^(?=.)/gm, "  ")}` : value}\n`,
  );
  // END is never a name, and keeps a name such as "mode: play" from being read as an option.
  const asFence = readFence(maze);
  const guard = asFence.maze === maze && !asFence.notUnderstood.length ? "" : "END\n";
  const marker = "`".repeat(Math.max(3, (/^`*/.exec(name)?.[0].length ?? 0) + 1));
  return `${marker}dice-maze\n${lines.join("")}${guard}${maze}${marker}\n\n${script(base)}`;
}

export function element({ maze, options, base }: Shared): string {
  const attributes = Object.entries(options).map(([name, value]) =>
    isFlag(name) ? ` ${name}` : ` ${name}="${escapeHtml(value).replaceAll("\n", "&#10;")}"`,
  );
  return `${script(base)}\n\n<dice-maze${attributes.join("")}>\n${escapeHtml(maze)}</dice-maze>`;
}

export function iframe({ maze, name, options, base }: Shared, height: number): string {
  const source = escapeHtml(`${base}embed.html${toFragment(options, maze)}`);
  return `<iframe src="${source}" title="${escapeHtml(name)}" width="100%" height="${height}" style="border:0" loading="lazy"></iframe>`;
}

/** An address as people type or copy it, without its page. A host gets a scheme, and a path stays one. */
export function folderOf(address: string): string {
  const path = address
    .trim()
    .replace(/[?#].*/, "")
    .replace(/(^|\/)([^/]*\.html|dice-maze\.js)$/, "$1");
  const folder = path.endsWith("/") ? path : `${path || "."}/`;
  const isHost = /^(localhost|[^/.:]+(\.[^/.:]+)+)(:\d+)?\//i.test(folder);
  return isHost ? `${isLocal(`http://${folder}`) ? "http" : "https"}://${folder}` : folder;
}

/** Whether it leads somewhere only from a page of the same site. */
export function isRelative(base: string): boolean {
  return !/^(\w+:|\/\/)/.test(base);
}

/** Whether only this computer, or its own network, can follow the address. */
export function isLocal(base: string): boolean {
  return /^(file:|[a-z]:|https?:\/\/(localhost|[^/]*\.local(host)?|(127|10|0|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+|\[::1?\])[:/])/i.test(
    base,
  );
}

export function fileName(name: string, ending: string): string {
  const safe = [...name.replace(/[^\p{L}\p{N}_]+/gu, "-")].slice(0, 60).join("");
  return `${safe.replace(/^-|-$/g, "") || "maze"}${ending}`;
}
