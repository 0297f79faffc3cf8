import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { reportFailure } from "../session";
import type { Draft } from "../state/document";
import type { Settings, TextBox } from "./codemirror";

interface BoxProps extends Settings {
  draft: Draft;
  /** Gets the editor, once that has loaded. */
  box: Signal<TextBox | undefined>;
}

export function Box({ draft, box, ...settings }: BoxProps): VNode {
  const parent = useRef<HTMLDivElement>(null);
  const editor = box.value;
  const text = draft.text.value;
  useEffect(() => {
    import(/* webpackChunkName: "box" */ "./codemirror").then(({ TextBox }) => {
      if (parent.current) box.value = new TextBox(parent.current);
    }, reportFailure);
    return () => {
      box.value?.destroy();
      box.value = undefined;
    };
  }, [box]);
  useLayoutEffect(() => editor?.show(draft, settings), [editor, draft, text, settings]);
  return <div class="box" ref={parent} />;
}
