// The third stage: Write and its Markdown parser are loaded when the tab is first opened.

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useTools } from "../../tools";

export function Write({ part }: { part: "PostView" | "PostInput" }): VNode | null {
  const tools = useTools();
  useEffect(() => {
    import(/* webpackChunkName: "write" */ "./index").then(
      ({ writeViews }) => {
        tools.writeViews.value ??= writeViews(tools);
      },
      (error: Error) => tools.page.reportFailure(error),
    );
  }, [tools]);
  return tools.writeViews.value?.[part] ?? null;
}
