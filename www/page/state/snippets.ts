// Markup for a post. Whatever a maze is called, it stays text.

import { type LinkOptions, toFragment } from "../../player/link";
import { fenceOption, isFlag } from "../../player/options";

export interface Shared {
  /** The judge's text, without END. */
  maze: string;
  name: string;
  options: LinkOptions;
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
  const lines = Object.entries(options).map(([option, value]) => `${option}: ${value}\n`);
  // END is never a name, and keeps a name such as "mode: play" from being read as an option.
  return `\`\`\`dice-maze\n${lines.join("")}${fenceOption(name) ? "END\n" : ""}${maze}\`\`\`\n\n${script(base)}`;
}

export function element({ maze, options, base }: Shared): string {
  const attributes = Object.entries(options).map(([name, value]) =>
    isFlag(name) ? ` ${name}` : ` ${name}="${escapeHtml(value)}"`,
  );
  return `${script(base)}\n\n<dice-maze${attributes.join("")}>\n${escapeHtml(maze)}</dice-maze>`;
}

export function iframe({ maze, name, options, base }: Shared): string {
  const source = escapeHtml(`${base}embed.html${toFragment(options, maze)}`);
  const height = options.mode === "search" ? 640 : 480;
  return `<iframe src="${source}" title="${escapeHtml(name)}" width="100%" height="${height}" style="border:0" loading="lazy"></iframe>`;
}

/** An address as people type or copy it, without its page and with a scheme. */
export function folderOf(address: string): string {
  const folder = address
    .trim()
    .replace(/[?#].*/, "")
    .replace(/\/([^/]*\.(html|js))?$/, "");
  return `${/^(\w+:\/|\/|$)/.test(folder) ? "" : "https://"}${folder}/`;
}

/** Whether only this computer, or its own network, can follow the address. */
export function isLocal(base: string): boolean {
  return !/^https?:\/\/(?!(localhost|[^/]*\.local(host)?|(127|10|0|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+|\[::1?\])[:/])/i.test(
    base,
  );
}

export function fileName(name: string, extension: string): string {
  const safe = [...name.replace(/[^\p{L}\p{N}_]+/gu, "-")].slice(0, 60).join("");
  return `${safe.replace(/^-|-$/g, "") || "maze"}.${extension}`;
}
