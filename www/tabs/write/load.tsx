// The third stage: Write and its libraries are loaded when the tab is first opened.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useTools } from "../../shell/tools";

type Views = Record<"PostView" | "PostInput", VNode>;

/** Both sides share one state, which outlasts a look at another tab. */
let loading: Promise<Views> | undefined;

export function Write({ part }: { part: keyof Views }): VNode | null {
  const tools = useTools();
  const [views, setViews] = useState<Views | undefined>(undefined);
  useEffect(() => {
    loading ??= import(/* webpackChunkName: "write" */ "./views").then(({ writeViews }) => writeViews(tools));
    loading.then(setViews, (error: Error) => tools.page.reportFailure(error));
  }, [tools]);
  return views?.[part] ?? null;
}
