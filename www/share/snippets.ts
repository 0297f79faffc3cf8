// Markup for a post. Whatever a maze is called, it stays text.

import { escapeHtml } from "../common/html";
import { nameOf, outlineOf } from "../engine/tools";
import { essentialOptions, type Figure } from "../figure/figure";
import { toFragment } from "../figure/link";
import { isFlag, optionsOf } from "../figure/options";

/** `base` is the URL of the folder with the files of dist/, and ends in a slash. */
export function script(base: string): string {
  return `<script src="${escapeHtml(base)}dice-maze.js" defer></script>`;
}

export function titleOf({ maze, options }: Figure): string {
  return nameOf(outlineOf(maze).mazes[optionsOf(options).index - 1] ?? "die\n");
}

export function link({ maze, options }: Figure, base: string): string {
  const { autoplay, mode } = optionsOf(options);
  // The page has other defaults than a figure, so the link spells two out. Without `step` the page would start
  // to play, and without `die` it would take the die of whatever maze the visitor has open.
  const unsaid = { ...(!autoplay && mode !== "play" && { step: "0" }), ...(!maze.trim() && { die: "5 1" }) };
  return `${base}index.html${toFragment({ ...unsaid, ...essentialOptions(options) }, maze)}`;
}

export function element({ maze, options }: Figure, base: string): string {
  // Markdown ends an element at a blank line.
  const attributes = Object.entries(essentialOptions(options)).map(([name, value]) =>
    isFlag(name) ? ` ${name}` : ` ${name}="${escapeHtml(value).replaceAll("\n", "&#10;")}"`,
  );
  const lines = maze.split("\n").filter((line) => line.trim());
  return `${script(base)}\n\n<dice-maze${attributes.join("")}>\n${escapeHtml([...lines, ""].join("\n"))}</dice-maze>`;
}

export function iframe(figure: Figure, base: string, height: number): string {
  const source = escapeHtml(`${base}embed.html${toFragment(essentialOptions(figure.options), figure.maze)}`);
  return `<iframe src="${source}" title="${escapeHtml(titleOf(figure))}" width="100%" height="${height}" style="border:0" loading="lazy" allowfullscreen></iframe>`;
}

/** Normalizes a typed URL to its folder. A bare host gets a scheme, and a relative path stays relative. */
export function folderOf(url: string): string {
  const path = url
    .trim()
    .replace(/[?#].*/, "")
    .replace(/(^|\/)([^/]*\.html|dice-maze\.js)$/, "$1");
  const folder = path.endsWith("/") ? path : `${path || "."}/`;
  const isHost = /^(localhost|[^/.:]+(\.[^/.:]+)+)(:\d+)?\//i.test(folder);
  return isHost ? `${isLocal(`http://${folder}`) ? "http" : "https"}://${folder}` : folder;
}

/** Whether the URL works only within the same site. */
export function isRelative(base: string): boolean {
  return !/^(\w+:|\/\/)/.test(base);
}

/** Whether only this computer, or its local network, can reach the URL. */
export function isLocal(base: string): boolean {
  return /^(file:|[a-z]:|https?:\/\/(localhost|[^/]*\.local(host)?|(127|10|0|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+|\[::1?\])[:/])/i.test(
    base,
  );
}

export function fileName(name: string, suffix: string): string {
  const safe = [...name.replace(/[^\p{L}\p{N}_]+/gu, "-")].slice(0, 60).join("");
  return `${safe.replace(/^-|-$/g, "") || "maze"}${suffix}`;
}
