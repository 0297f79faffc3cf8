// A post's blocks as elements. Its text only ever becomes text: no HTML of the post is parsed.

import { signal, useComputed } from "@preact/signals";
import markdownIt, { type Token } from "markdown-it";
import { type ComponentChild, h, type VNode } from "preact";
import { PROSE_LINK } from "../../../figure/link";
import { type Block, isFigure, type Post } from "../../post/read";
import { withFence } from "../../post/rewrite";
import { route, words } from "../../session";
import type { MazeDocument } from "../../state/document";
import { LiveFigure } from "../figure/live";
import { editedKey, goToLine, post, write } from "./state";

const parser = markdownIt();
/** The post whose author has asked for its pictures from other sites. */
const loadsPictures = signal<MazeDocument | undefined>(undefined);

function PostFigure({ id }: { id: string }): VNode {
  const figure = useComputed(() => post.value?.figures.find(({ key }) => key === id));
  // Each is compared by value, so a key in another block renders nothing here.
  const fence = useComputed(() => figure.value?.text ?? "").value;
  const isClosed = useComputed(() => figure.value?.isClosed).value;
  const isEdited = useComputed(() => editedKey.value === id).value;
  const edit = (text: string): void => {
    if (post.value && figure.value) write(withFence(post.value, figure.value, text));
  };
  const choose = (): void => {
    if (!isEdited && figure.value) goToLine(figure.value.from);
  };
  return isClosed ? (
    <LiveFigure {...{ fence, edit, isEdited, choose }} isInPost />
  ) : (
    <pre class="unclosed">{fence}</pre>
  );
}

function Picture({ src, alt }: { src: string; alt: string }): VNode {
  const load = (): void => {
    loadsPictures.value = route.document.value;
  };
  if (src.startsWith("data:") || loadsPictures.value === route.document.value)
    return <img src={src} alt={alt} referrerpolicy="no-referrer" />;
  return (
    <button type="button" onClick={load}>
      {words.value.loadPicture(alt || src)}
    </button>
  );
}

function attributesOf(token: Token): Record<string, string> {
  const attributes = Object.fromEntries((token.attrs ?? []).map(([name, value]) => [name, String(value)]));
  const leadsAway = attributes.href !== undefined && !attributes.href.startsWith(PROSE_LINK);
  return leadsAway ? { ...attributes, target: "_blank", rel: "noreferrer" } : attributes;
}

function elementsOf(tokens: Token[], nextId: () => string): ComponentChild[] {
  const leafOf = (token: Token): ComponentChild => {
    const { type, tag, content, children } = token;
    if (isFigure(token)) {
      const id = nextId();
      return <PostFigure key={id} id={id} />;
    }
    if (type === "image") return <Picture src={String(token.attrGet("src"))} alt={content} />;
    if (children) return elementsOf(children, nextId);
    if (type === "fence" || type === "code_block") return h("pre", { tabIndex: 0 }, content);
    if (type === "softbreak") return "\n";
    return tag ? h(tag, {}, content || undefined) : content;
  };
  const open: { token?: Token; children: ComponentChild[] }[] = [{ children: [] }];
  for (const token of tokens.filter(({ hidden }) => !hidden)) {
    const closed = token.nesting < 0 ? open.pop() : undefined;
    if (token.nesting > 0) open.push({ token, children: [] });
    else
      open
        .at(-1)
        ?.children.push(closed?.token ? h(token.tag, attributesOf(closed.token), closed.children) : leafOf(token));
  }
  return open[0]?.children ?? [];
}

let rendered = new Map<number, { inputs: string; element: VNode }>();

/** A block that has not changed is the same element as before, which Preact passes over. */
export function renderBlocks({ blocks, links }: Post): VNode[] {
  const definitions = JSON.stringify(links);
  const render = ({ id, source }: Block): { inputs: string; element: VNode } => {
    const inputs = source.includes("[") ? definitions + source : source;
    const before = rendered.get(id);
    if (before?.inputs === inputs) return before;
    let figures = 0;
    const children = elementsOf(
      parser.parse(source, { references: { ...links.references } }),
      () => `${id}-${figures++}`,
    );
    return {
      inputs,
      element: (
        <div key={id} data-block={id}>
          {children}
        </div>
      ),
    };
  };
  rendered = new Map(blocks.map((block) => [block.id, render(block)]));
  return [...rendered.values()].map(({ element }) => element);
}
