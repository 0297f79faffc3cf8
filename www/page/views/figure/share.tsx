import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { fenceText } from "../../../figure/figure";
import { route, words } from "../../session";
import { shownFigure } from "../../viewer";
import { Dialog } from "../controls";
import { LiveFigure } from "./live";

/** The figure editor alone, on what the page shows. */
export function ShareDialog(): VNode {
  const [fence, setFence] = useState(() => fenceText(shownFigure()));
  return (
    <Dialog title={words.value.share}>
      <LiveFigure fence={fence} edit={setFence} isEdited />
      <p class="muted">
        {words.value.aboutWrite}{" "}
        <button type="button" onClick={() => route.go({ tab: "write" })}>
          {words.value.tabs.write}
        </button>
      </p>
    </Dialog>
  );
}
