import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Draft } from "../../store/document";
import { type Edit, reportFailure, type Settings, type TextBox } from "../../ui";
import { checkSize, isFigureOrPost, isTooBig, openText } from "../paste/open";
import type { Shell } from "../shell";
import type { TextKind } from "../tab";

interface Props extends Omit<Settings, "allows" | "onEdit"> {
  shell: Shell;
  draft: Draft;
  kind: TextKind;
  /** Receives the editor, once that has loaded. */
  box: Signal<TextBox | undefined>;
  /** Wraps the save callback, so that a tab can act before and after each edit. */
  onEdit?(edit: Edit, save: () => void): void;
}

/** An editor for a draft. A paste is inserted as in any editor, except that it replaces an unedited example or link. */
export function DraftBox({ shell, draft, kind, box, onEdit = (_, save) => save(), ...others }: Props): VNode {
  const parent = useRef<HTMLDivElement>(null);
  const editor = box.value;
  const text = draft.text.value;
  const allows = ({ text: after, pasted, replaces }: Edit): boolean => {
    const replacesExample = draft.field === "text" && !draft.document.isOwn.value && replaces !== "part";
    const isTooLong = kind === "output" && isTooBig(after, kind);
    if (pasted && (replacesExample || isTooLong || (kind === "mazes" && isFigureOrPost(pasted)))) {
      void openText(shell, pasted, kind);
      return false;
    }
    return after.length < text.length || checkSize(after, kind);
  };
  const settings = {
    ...others,
    allows,
    onEdit: (edit: Edit) =>
      onEdit(edit, () => shell.library.edit(draft, edit.text, edit.replaces === "all" && Boolean(edit.pasted))),
  };
  useEffect(() => {
    let own: TextBox | undefined;
    import(/* webpackChunkName: "box" */ "../../ui/text-box").then(({ TextBox }) => {
      own = parent.current ? new TextBox(parent.current) : undefined;
      if (own) box.value = own;
    }, reportFailure);
    return () => {
      own?.destroy();
      if (box.value === own) box.value = undefined;
    };
  }, [box]);
  useLayoutEffect(() => editor?.show(draft, settings));
  return <div class="box" ref={parent} />;
}
