// A document's earlier versions, and how each differs from the one after it.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Contents, Version } from "../../store/database";
import type { Document } from "../../store/document";
import { difference } from "../../store/text";
import { Dialog } from "../../ui/controls";
import { useTools } from "../tools";

/** In characters. */
const LONGEST_QUOTE = 160;

function Difference({ before, after }: Record<"before" | "after", Contents>): VNode {
  const said = useTools().words.value;
  const quote = (text: string): string => (text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
  const rows = (["text", "answer"] as const).flatMap((field) => {
    const { from, to, insert } = difference(before[field], after[field]);
    const removed = before[field].slice(from, to);
    const place = said.placeOfChange(before[field].slice(0, from).split("\n").length, field === "answer");
    return removed || insert ? { place, removed, insert } : [];
  });
  return (
    <>
      {rows.map(({ place, removed, insert }) => (
        <div key={place}>
          {removed && (
            <p>
              <span class="muted">{place + said.hasStill(removed.length)}</span> <code>{quote(removed)}</code>
            </p>
          )}
          {insert && (
            <p>
              <span class="muted">{place + said.lacks(insert.length)}</span> <code>{quote(insert)}</code>
            </p>
          )}
        </div>
      ))}
    </>
  );
}

export function Versions({ document }: { document: Document }): VNode {
  const tools = useTools();
  const { library, route } = tools.page;
  const said = tools.words.value;
  const present = document.contents.value;
  const [versions, setVersions] = useState<Version[] | undefined>(undefined);
  useEffect(() => {
    library.database.versions(document.id).then(
      (all) => setVersions(all.reverse()),
      () => setVersions([]),
    );
  }, [present]);
  const putBack = ({ text, answer }: Contents): void => {
    library.change(document, { text, answer }, true);
    route.go({});
  };
  return (
    <Dialog title={said.versions}>
      <p class="muted">{versions?.length === 0 ? said.noVersions : said.aboutVersions}</p>
      <ol class="versions">
        {versions?.map(({ time, contents }, place) => (
          <li key={time}>
            <div class="row">
              <b>{tools.timeOf(time)}</b>
              <button type="button" onClick={() => putBack(contents)}>
                {said.putVersionBack}
              </button>
            </div>
            <Difference before={contents} after={versions[place - 1]?.contents ?? present} />
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
