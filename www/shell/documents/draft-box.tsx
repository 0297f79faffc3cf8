import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Draft } from "../../store/document";
import type { Edit, Settings, TextBox } from "../../ui/text-box";
import { fits, isFigureOrPost, isOver, openText, type Place } from "../paste/open";
import { useTools } from "../tools";

interface BoxProps extends Omit<Settings, "allows" | "edited"> {
  draft: Draft;
  place: Place;
  /** Gets the editor, once that has loaded. */
  box: Signal<TextBox | undefined>;
  /** Is given what saves an edit, to do more around it. */
  edited?(edit: Edit, save: () => void): void;
}

/** A draft in an editor. A paste does there what it does in any editor, but an untouched example or link gives way to it. */
export function Box({ draft, place, box, edited = (_, save) => save(), ...others }: BoxProps): VNode {
  const { page } = useTools();
  const parent = useRef<HTMLDivElement>(null);
  const editor = box.value;
  const text = draft.text.value;
  const allows = ({ text: after, pasted, replacesPart }: Edit): boolean => {
    const givesWay = draft.field === "text" && !draft.document.isOwn.value && !replacesPart;
    const isTooLong = place === "output" && isOver(after, place);
    if (pasted && (givesWay || isTooLong || (place === "mazes" && isFigureOrPost(pasted)))) {
      void openText(page, pasted, place);
      return false;
    }
    return after.length < text.length || fits(page, after, place);
  };
  const save = ({ text }: Edit): void => page.library.edit(draft, text);
  const settings = { ...others, allows, edited: (edit: Edit) => edited(edit, () => save(edit)) };
  useEffect(() => {
    import(/* webpackChunkName: "box" */ "../../ui/text-box").then(
      ({ TextBox }) => {
        if (parent.current) box.value = new TextBox(parent.current);
      },
      (error: Error) => page.reportFailure(error),
    );
    return () => {
      box.value?.destroy();
      box.value = undefined;
    };
  }, [box]);
  useLayoutEffect(() => editor?.show(draft, settings));
  return <div class="box" ref={parent} />;
}
