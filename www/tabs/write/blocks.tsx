// The preview of a post's blocks.

import { useComputed } from "@preact/signals";
import { createPortal, type VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { h } from "../../common/dom";
import type { Player } from "../../player/element";
import { LiveFigure } from "../../share/live";
import { words } from "../../ui";
import { FigureEditor } from "./figure-editor";
import type { Block, PostFigure as Fence } from "./post/read";
import { type RenderOptions, render } from "./post/render";
import { withFence } from "./post/rewrite";
import { MOST_FIGURES, type Writing } from "./writing";

/** The most blocks that are rendered in one task. A long post fills in from the top. */
const BATCH = 50;
/** The blocks in a group. The browser skips the layout of a group that is out of sight. */
const GROUP = 150;

function PostFigure({ id, writing }: { id: string; writing: Writing }): VNode {
  const { shell, box } = writing;
  const place = useComputed(() => writing.shownPost.value.figures.findIndex(({ key }) => key === id));
  const figure = useComputed(() => writing.shownPost.value.figures[place.value]);
  // Each is compared by value, so a key in another block renders nothing here.
  const fence = useComputed(() => figure.value?.text ?? "").value;
  const isLive = useComputed(() => place.value < MOST_FIGURES).value;
  const isEdited = useComputed(() => writing.editedKey.value === id).value;
  if (!isLive) return <pre>{fence}</pre>;
  const present = (): Fence => figure.value as Fence;
  const edit = (text: string, isTyping?: boolean): void =>
    writing.write(withFence(writing.post.value, present(), text), isTyping);
  const choose = (): void => {
    if (!isEdited && figure.value) writing.goToLine(figure.value.from);
  };
  const editor = (player: Player): VNode => (
    <FigureEditor {...{ shell, fence, edit, player, writing }} figure={present} />
  );
  const history = { undo: () => box.value?.undo(), redo: () => box.value?.redo() };
  return <LiveFigure {...{ shell, fence, choose, history }} editor={isEdited ? editor : undefined} />;
}

/** Each figure lives in an element of its own, which moves into the block whenever that is rendered anew. */
function ShownBlock({
  block,
  options,
  writing,
}: {
  block: Block;
  options: Omit<RenderOptions, "figure">;
  writing: Writing;
}): VNode {
  const element = useRef<HTMLDivElement>(null);
  const holders = useRef(new Map<string, HTMLElement>());
  const { content, places } = useMemo(() => {
    const places = new Map<string, HTMLElement>();
    const figure = (key: string): Node => places.set(key, h("div")).get(key) as Node;
    const content = render(block, { ...options, figure, unfolds: true });
    holders.current = new Map([...places.keys()].map((key) => [key, holders.current.get(key) ?? h("div")]));
    return { content, places };
  }, [block, options]);
  useLayoutEffect(() => {
    element.current?.replaceChildren(content);
    // Players are attached only now, since one would lose its styles in the inert document where the block was built.
    for (const [key, holder] of holders.current) places.get(key)?.replaceWith(holder);
  }, [content]);
  return (
    <>
      <div ref={element} data-block={block.id} />
      {[...holders.current].map(([key, holder]) =>
        createPortal(<PostFigure key={key} id={key} writing={writing} />, holder),
      )}
    </>
  );
}

/** A block's VNode, and what it was made from. */
interface Rendered {
  element: VNode;
  html: string;
  options: unknown;
  /** Decided once, so that an edit above does not move blocks into another group, where they would be built anew. */
  startsGroup: boolean;
}

interface Group {
  key: number;
  elements: VNode[];
}

/** A block whose HTML has not changed reuses its previous VNode, which Preact skips. */
export function Blocks({ writing }: { writing: Writing }): VNode {
  const t = words.value;
  const { document, loadsPictures } = writing;
  const formulas = writing.formulas.value;
  const pictures = writing.ownPictures.urls.value;
  const asksFirst = loadsPictures.value !== document.value;
  const options = useMemo(() => {
    const onclick = (event: Event): void => {
      // The picture may be inside a link.
      event.preventDefault();
      loadsPictures.value = document.value;
    };
    const ask = (_: string, label: string): Node => h("button", { type: "button", onclick }, t.loadPicture(label));
    return { typeset: formulas?.typeset, pictures, placeholder: t.placeholder, remote: asksFirst ? ask : undefined };
  }, [t, formulas, pictures, asksFirst]);
  const shown = useMemo(() => new Map<number, Rendered>(), []);
  const before = new Map(shown);
  shown.clear();
  const groups: Group[] = [{ key: 0, elements: [] }];
  let outdated = 0;
  for (const block of writing.shownPost.value.blocks) {
    const { id, html } = block;
    let own = before.get(id);
    if ((own?.html !== html || own.options !== options) && ++outdated <= BATCH) {
      const startsGroup = own?.startsGroup ?? groups.at(-1)?.elements.length === GROUP;
      own = { html, options, startsGroup, element: <ShownBlock key={id} {...{ block, options, writing }} /> };
    }
    if (!own) continue;
    shown.set(id, own);
    if (own.startsGroup) groups.push({ key: id, elements: [] });
    groups.at(-1)?.elements.push(own.element);
  }
  const [round, setRound] = useState(0);
  useEffect(() => {
    if (outdated > BATCH) setRound(round + 1);
  });
  return (
    <>
      <style>{formulas?.style}</style>
      {groups.map(({ key, elements }) => (
        <div key={key} class="blocks">
          {elements}
        </div>
      ))}
    </>
  );
}
