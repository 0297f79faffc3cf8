// A document's earlier versions, and how each differs from the one after it.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Contents } from "../../store/contents";
import type { Version } from "../../store/database";
import type { Document } from "../../store/document";
import { difference } from "../../store/text";
import { Dialog, formatTime, words } from "../../ui";
import { Snippet } from "../../ui/snippet";
import type { Shell } from "../shell";

/** In characters. */
const LONGEST_QUOTE = 160;

function Difference({ before, after }: Record<"before" | "after", Contents>): VNode {
  const t = words.value;
  const quote = (text: string): string => (text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
  const rows = (["text", "answer"] as const).flatMap((field) => {
    const { from, to, insert } = difference(before[field], after[field]);
    const removed = before[field].slice(from, to);
    const place = t.placeOfChange(before[field].slice(0, from).split("\n").length, field === "answer");
    return removed || insert ? { place, removed, insert } : [];
  });
  return (
    <>
      {rows.map(({ place, removed, insert }) => (
        <div key={place}>
          {removed && (
            <p>
              <span class="muted">{place + t.hasStill(removed.length)}</span> <code>{quote(removed)}</code>
            </p>
          )}
          {insert && (
            <p>
              <span class="muted">{place + t.lacks(insert.length)}</span> <code>{quote(insert)}</code>
            </p>
          )}
        </div>
      ))}
    </>
  );
}

/** The texts are rendered only once it is opened, since each may have megabytes. */
function WholeText({ contents }: { contents: Contents }): VNode {
  const t = words.value;
  const [isOpen, setOpen] = useState(false);
  const texts = Object.entries({ [t.input]: contents.text, [t.yourOutput]: contents.answer });
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t.wholeText}</summary>
      {isOpen && texts.map(([name, text]) => text && <Snippet key={name} name={name} text={text} />)}
    </details>
  );
}

export function Versions({ shell: { library, route }, document }: { shell: Shell; document: Document }): VNode {
  const t = words.value;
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
    route.restart();
  };
  return (
    <Dialog title={t.versions}>
      <p class="muted">{versions?.length === 0 ? t.noVersions : t.aboutVersions}</p>
      <ol class="versions">
        {versions?.map(({ time, contents }, place) => (
          <li key={time}>
            <div class="row">
              <b>{formatTime(time)}</b>
              <button type="button" onClick={() => putBack(contents)}>
                {t.putVersionBack}
              </button>
            </div>
            <Difference before={contents} after={versions[place - 1]?.contents ?? present} />
            <WholeText contents={contents} />
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
