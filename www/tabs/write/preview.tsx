// The rendered post, and the bar above it.

import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { scrollWithin } from "../../common/dom";
import { WORDS } from "../../locales";
import { LANGUAGE_NAMES } from "../../locales/page";
import { Choice, Menu, openDialog, Toggle, words } from "../../ui";
import { reportFailure } from "../../ui/toast";
import { Blocks } from "./blocks";
import { holds } from "./post/read";
import { ID_PREFIX } from "./post/render";
import { PRESETS } from "./presets";
import { PublishDialog } from "./publish/dialog";
import { savePost } from "./save";
import { MOST_FIGURES, type Writing } from "./writing";

interface Props {
  writing: Writing;
}

function Bar({ writing }: Props): VNode {
  const { side, shell } = writing;
  const t = words.value;
  const show = (name: typeof side.value): void => {
    side.value = name;
  };
  return (
    <div class="row start bar">
      <span class="sides">
        {(["text", "post"] as const).map((name) => (
          <Toggle key={name} label={t.sides[name]} isOn={side.value === name} set={() => show(name)} />
        ))}
      </span>
      <Menu text={t.addFigure}>
        {Object.entries(PRESETS).map(([name, preset]) => (
          <button key={name} type="button" onClick={() => writing.addFigure(preset(writing.mazesAtHand()))}>
            {t.presets[name as keyof typeof PRESETS]}
          </button>
        ))}
      </Menu>
      <Choice
        label={t.figuresIn}
        names={LANGUAGE_NAMES}
        value={writing.language.value as string}
        set={(lang) => shell.library.change(writing.document.value, { lang })}
      />
      <button type="button" onClick={() => savePost(writing).catch(reportFailure)}>
        {t.save}
      </button>
      <button type="button" class="primary" onClick={() => openDialog(<PublishDialog writing={writing} />)}>
        {t.publish}
      </button>
    </div>
  );
}

function reveal(scroller: HTMLElement, block: Element): void {
  // On a phone the page scrolls, and not the post.
  if (getComputedStyle(scroller).overflowY === "visible") block.scrollIntoView({ block: "nearest" });
  else {
    const { top, height } = block.getBoundingClientRect();
    const offset = top - scroller.getBoundingClientRect().top + scroller.scrollTop;
    scrollWithin(scroller, offset, Math.min(height, scroller.clientHeight));
  }
}

function Preview({ writing }: Props): VNode {
  const t = words.value;
  const { shownPost: post, caret, editedKey, side } = writing;
  const article = useRef<HTMLElement>(null);
  const atCaret = useComputed(() => post.value.blocks.find((block) => holds(block, caret.value))?.id).value;
  const hasTooMany = useComputed(() => post.value.figures.length > MOST_FIGURES).value;
  useEffect(() => {
    const { figures } = post.peek();
    caret.value = Infinity;
    editedKey.value = figures.length === 1 ? (figures[0]?.key ?? "") : "";
    article.current?.scrollTo(0, 0);
  }, [writing.document.value]);
  useEffect(() => {
    if (atCaret === undefined) return;
    const follow = (): void => {
      const scroller = article.current;
      const block = scroller?.querySelector(`[data-block="${atCaret}"]`);
      // A long post may not have this block yet. A new figure has its height only once its player is ready.
      if (!scroller || !block) frame = requestAnimationFrame(follow);
      else void Promise.resolve(block.querySelector("dice-maze")?.ready).then(() => reveal(scroller, block));
    };
    let frame = requestAnimationFrame(follow);
    return () => cancelAnimationFrame(frame);
  }, [atCaret, side.value]);
  const point = (event: MouseEvent): void => {
    const target = event.target as Element;
    if (target.closest(".figure") || !target.isConnected) return;
    const inside = target.closest(`a[href^="#${ID_PREFIX}"]`)?.getAttribute("href");
    if (inside) {
      // The page's URL may hold a maze, so a link to a heading or a footnote must not change it.
      event.preventDefault();
      document.getElementById(inside.slice(1))?.scrollIntoView({ block: "center" });
      return;
    }
    // A click on a paragraph puts the caret there, so that a new figure follows it.
    const { block: id } = target.closest<HTMLElement>("[data-block]")?.dataset ?? {};
    const { leaf = 0 } = target.closest<HTMLElement>("[data-leaf]")?.dataset ?? {};
    const line = post.value.blocks.find((block) => block.id === Number(id))?.leaves[Number(leaf)]?.from;
    if (line !== undefined) writing.goToLine(line);
  };
  return (
    // biome-ignore lint/a11y: the keyboard moves the caret in the text itself.
    <article class="post prose" ref={article} lang={WORDS[writing.language.value].tag} onClick={point}>
      {hasTooMany && <p class="notice">{t.tooManyFigures(MOST_FIGURES)}</p>}
      <Blocks writing={writing} />
    </article>
  );
}

export function PostView({ writing }: Props): VNode {
  return (
    <>
      <Bar writing={writing} />
      <Preview writing={writing} />
    </>
  );
}
