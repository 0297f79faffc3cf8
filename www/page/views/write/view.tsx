// The rendered post, and the bar above it.

import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { scrollWithin } from "../../../common/dom";
import { readFence } from "../../../figure/fence";
import { fenceAround, fenceText } from "../../../figure/figure";
import type { WrittenOptions } from "../../../figure/options";
import { WORDS } from "../../../locales";
import type { PageWords } from "../../../locales/en/page";
import { holds } from "../../post/read";
import { withBlock } from "../../post/rewrite";
import { dialog, mazeAtHand, route, words } from "../../session";
import { outlineOf } from "../../state/outline";
import { Toggle } from "../figure/option";
import { renderBlocks } from "./blocks";
import { caret, editedKey, goToLine, post, side, write } from "./state";
import { MarkdownDialog, PicturesDialog } from "./take";

const STARTING_POINTS: Record<keyof PageWords["startingPoints"], WrittenOptions> = {
  solution: { autoplay: "true", loop: "true", trail: "past" },
  puzzle: { mode: "play", hide: "net" },
  die: { mode: "die", show: "mirror table", hide: "net" },
  graph: { show: "graph", hide: "net" },
  search: { mode: "search", show: "code", hide: "slots net" },
  endless: { mode: "search", search: "dfs", visited: "none", show: "code", hide: "net" },
  wrong: { mode: "search", visited: "square", show: "graph", hide: "slots queue net" },
  back: { reverse: "true", show: "visits", hide: "net" },
};

/** It goes after the block at the caret, and has the maze of the last figure before that. */
function addFigure(options: WrittenOptions): void {
  if (!post.value) return;
  const line = Math.min(caret.value, post.value.lines.length - 1);
  const mazes = post.value.figures
    .filter(({ from }) => from <= line)
    .flatMap(({ text }) => outlineOf(readFence(text).maze).mazes);
  const maze = options.mode === "die" ? "" : (mazes.at(-1) ?? mazeAtHand.value);
  const added = withBlock(post.value, line, fenceAround(fenceText({ maze, options })));
  write(added.markdown);
  // Once the box has the new text.
  requestAnimationFrame(() => goToLine(added.line));
}

function Bar(): VNode {
  const said = words.value;
  const add = ({ currentTarget }: { currentTarget: HTMLSelectElement }): void => {
    addFigure(STARTING_POINTS[currentTarget.value as keyof typeof STARTING_POINTS]);
    currentTarget.value = "";
  };
  const show = (name: typeof side.value): void => {
    side.value = name;
  };
  const open = (name: typeof dialog.value): void => {
    dialog.value = name;
  };
  return (
    <div class="row start bar">
      <span class="sides">
        {(["text", "post"] as const).map((name) => (
          <Toggle key={name} label={said.sides[name]} isOn={side.value === name} set={() => show(name)} />
        ))}
      </span>
      <select aria-label={said.addFigure} onChange={add}>
        <option value="" hidden>
          {said.addFigure}
        </option>
        {Object.entries(said.startingPoints).map(([name, label]) => (
          <option key={name} value={name}>
            {label}
          </option>
        ))}
      </select>
      <button type="button" onClick={() => open("share")}>
        Markdown
      </button>
      <button type="button" onClick={() => open("pictures")}>
        {said.pictures}
      </button>
    </div>
  );
}

function Rendered(): VNode {
  const article = useRef<HTMLElement>(null);
  const atCaret = useComputed(() => post.value?.blocks.find((block) => holds(block, caret.value))?.id).value;
  const shown = route.document.value;
  useEffect(() => {
    caret.value = Infinity;
    editedKey.value = post.peek()?.figures.length === 1 ? (post.peek()?.figures[0]?.key ?? "") : "";
    article.current?.scrollTo(0, 0);
  }, [shown]);
  useEffect(() => {
    const block = article.current?.querySelector<HTMLElement>(`[data-block="${atCaret}"]`);
    const reveal = (): void => {
      if (!block || !article.current) return;
      // On a phone the page scrolls, and not the post.
      if (getComputedStyle(article.current).overflowY === "visible") block.scrollIntoView({ block: "nearest" });
      else
        scrollWithin(article.current, block.offsetTop, Math.min(block.offsetHeight, article.current.clientHeight - 8));
    };
    void Promise.resolve(block?.querySelector("dice-maze")?.ready).then(reveal);
  }, [atCaret, side.value]);
  return (
    <article class="post" ref={article} lang={WORDS[post.value?.language ?? "en"].tag}>
      {post.value ? renderBlocks(post.value) : <p class="notice">{words.value.postTooBig}</p>}
    </article>
  );
}

export function PostView(): VNode {
  return (
    <>
      <Bar />
      <Rendered />
      {dialog.value === "share" && <MarkdownDialog />}
      {dialog.value === "pictures" && <PicturesDialog />}
    </>
  );
}
