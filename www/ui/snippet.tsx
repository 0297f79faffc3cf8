// A read-only text to copy.

import type { VNode } from "preact";
import { CopyButton } from "./buttons";
import { words } from "./words";

interface SnippetProps {
  name: string;
  text: string;
}

export function SnippetText({ name, text }: SnippetProps): VNode {
  return (
    <textarea
      readOnly
      rows={3}
      value={text}
      aria-label={name}
      onFocus={({ currentTarget }) => currentTarget.select()}
    />
  );
}

export function Snippet({ name, text }: SnippetProps): VNode {
  return (
    <div class="snippet">
      <SnippetText name={name} text={text} />
      <CopyButton label={words.value.copy} content={() => text} />
    </div>
  );
}
