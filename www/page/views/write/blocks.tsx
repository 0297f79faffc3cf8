// The preview of a post's blocks.

import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Player } from "../../../player";
import type { Block, PostFigure as Fence } from "../../post/read";
import { withFence } from "../../post/rewrite";
import type { Writing } from "../../post/writing";
import { useTools } from "../../tools";
import { LiveFigure } from "../figure/live";
import { elementsOf, kindOf } from "./elements";
import { Formula } from "./formula";

function PostFigure({ id, writing }: { id: string; writing: Writing }): VNode {
  const { box } = useTools();
  const figure = useComputed(() => writing.post.value.figures.find(({ key }) => key === id));
  // Each is compared by value, so a key in another block renders nothing here.
  const fence = useComputed(() => figure.value?.text ?? "").value;
  const isClosed = useComputed(() => figure.value?.isClosed).value;
  const isEdited = useComputed(() => writing.editedKey.value === id).value;
  if (!isClosed) return <pre class="unclosed">{fence}</pre>;
  const present = (): Fence => figure.value as Fence;
  const edit = (text: string, isTyping?: boolean): void =>
    writing.write(withFence(writing.post.value, present(), text), isTyping);
  const choose = (): void => {
    if (!isEdited && figure.value) writing.goToLine(figure.value.from);
  };
  const hold = (player: Player | null): unknown =>
    player ? writing.players.set(id, player) : writing.players.delete(id);
  const inPost = {
    mazes: () => writing.mazes(),
    move: (by: -1 | 1) => writing.moveFigure(present(), by),
    remove: () => writing.removeFigure(present()),
  };
  const history = { undo: () => box.value?.undo(), redo: () => box.value?.redo() };
  return <LiveFigure {...{ fence, edit, isEdited, choose, hold, inPost, history }} />;
}

function Picture({ src, alt, writing }: { src: string; alt: string; writing: Writing }): VNode {
  const said = useTools().words.value;
  const { loadsPictures, document } = writing;
  const load = (): void => {
    loadsPictures.value = document.value;
  };
  if (kindOf(src) === "relative") return <span class="placeholder">{said.placeholder(alt, src)}</span>;
  if (kindOf(src) === "inside" || loadsPictures.value === document.value)
    return <img src={src} alt={alt} referrerpolicy="no-referrer" />;
  return (
    <button type="button" onClick={load}>
      {said.loadPicture(alt || src)}
    </button>
  );
}

/** A block that has not changed is the same element as before, which Preact passes over. */
export function Blocks({ writing }: { writing: Writing }): VNode {
  const rendered = useRef(new Map<number, { inputs: string; element: VNode }>());
  const { blocks, links } = writing.post.value;
  const definitions = JSON.stringify(links.references ?? {});
  const render = ({ id, source }: Block): { inputs: string; element: VNode } => {
    const inputs = source.includes("[") ? definitions + source : source;
    const before = rendered.current.get(id);
    if (before?.inputs === inputs) return before;
    let figures = 0;
    const children = elementsOf(writing.reader.parser.parse(source, { references: { ...links.references } }), {
      figure: () => <PostFigure key={figures} id={`${id}-${figures++}`} writing={writing} />,
      picture: (src, alt) => <Picture {...{ src, alt, writing }} />,
      formula: (tex, isBlock) => <Formula {...{ tex, isBlock }} />,
      isPreview: true,
    });
    const element = (
      <div key={id} data-block={id}>
        {children}
      </div>
    );
    return { inputs, element };
  };
  rendered.current = new Map(blocks.map((block) => [block.id, render(block)]));
  return <>{[...rendered.current.values()].map(({ element }) => element)}</>;
}
