// A formula as MathML. The library that makes it is loaded only for a post that has one.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useTools } from "../../tools";

export type Typeset = (tex: string, isBlock: boolean) => VNode;

export function sourceOf(tex: string, isBlock: boolean): VNode {
  return isBlock ? <p>{`$$${tex}$$`}</p> : <span>{`$${tex}$`}</span>;
}

export async function loadTypeset(): Promise<Typeset> {
  const { default: temml } = await import(/* webpackChunkName: "formulas" */ "temml");
  return (tex, isBlock) => {
    try {
      // Temml escapes all text, and unless it is told to trust the source, it makes no link and loads nothing.
      const __html = temml.renderToString(tex, { displayMode: isBlock, throwOnError: true });
      return <span class={isBlock ? "formula" : ""} dangerouslySetInnerHTML={{ __html }} />;
    } catch {
      return sourceOf(tex, isBlock);
    }
  };
}

export function Formula({ tex, isBlock }: { tex: string; isBlock: boolean }): VNode {
  const { page } = useTools();
  const [typeset, setTypeset] = useState<Typeset>(() => sourceOf);
  useEffect(() => {
    loadTypeset().then(
      (loaded) => setTypeset(() => loaded),
      (error: Error) => page.reportFailure(error),
    );
  }, [page]);
  return typeset(tex, isBlock);
}
