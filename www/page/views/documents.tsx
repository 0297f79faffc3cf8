// The one menu of the visitor's documents and the examples.

import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { openFile } from "../intake";
import { EXAMPLES, type Example, isAnyUnsaved, library, route, toast, words } from "../session";
import type { MazeDocument } from "../state/document";
import { BLANK, NEW_POST } from "../state/library";
import { focusViewer } from "../viewer";
import { FileButton } from "./controls";

export function openDocument(id: string): void {
  route.go({ document: library.find(id) ?? library.first() });
}

function titleOf({ title, mazes }: MazeDocument): string {
  return mazes.text.value === EXAMPLES.pack ? words.value.exampleNames.pack : title.value || words.value.untitled;
}

function restore(document: MazeDocument): void {
  library.restore(document);
  route.go({ document });
}

function remove({ detail }: MouseEvent): void {
  // The second click of a double click would hit the next document.
  if (detail > 1) return;
  const shown = route.document.value;
  const title = titleOf(shown);
  library.remove(shown);
  route.go({ document: library.first(shown.isPost) });
  toast.value = {
    says: (words) => words.deleted(title),
    offer: { label: (words) => words.undo, accept: () => restore(shown), undoes: route.visit.value },
  };
}

function startBlank(): void {
  openDocument(route.tab.value === "write" ? NEW_POST : BLANK);
  document.getElementById("text")?.focus();
}

/** Documents of one name are numbered, from the oldest. */
function titles(): string[] {
  const all = library.own.value.map(titleOf);
  return all.map((title, place) => {
    const number = all.slice(place).filter((other) => other === title).length;
    return number > 1 ? `${title} (${number})` : title;
  });
}

export function Documents(): VNode {
  const said = words.value;
  const shown = route.document.value;
  const id = shown.id.value;
  const own = library.own.value;
  const deleted = library.deleted.value;
  const names = titles();
  // The arrow keys go on choosing in the menu; after a click they belong to the die.
  const lastInput = useRef("");
  const noteInput = ({ type }: Event): void => {
    lastInput.current = type;
  };
  return (
    <>
      <div class="row">
        <h2>{shown.isPost ? said.yourPost : said.paste}</h2>
        <FileButton label={said.openFile} take={openFile} />
      </div>
      <div class="row documents">
        <select
          aria-label={said.documents}
          value={id}
          onPointerDown={noteInput}
          onKeyDown={noteInput}
          onChange={({ currentTarget }) => {
            const chosen = deleted.find(({ id }) => `deleted:${id.value}` === currentTarget.value);
            if (chosen) restore(chosen);
            else openDocument(currentTarget.value);
            if (lastInput.current === "pointerdown" && !route.document.value.isPost) void focusViewer();
          }}
        >
          {(id === BLANK || id === NEW_POST) && <option value={id}>{said.untitled}</option>}
          {id.startsWith("link:") && <option value={id}>{said.linked(shown.title.value)}</option>}
          {own.length > 0 && (
            <optgroup label={said.mine}>
              {own.map((document, place) => (
                <option key={document.id.value} value={document.id.value}>
                  {names[place]}
                </option>
              ))}
            </optgroup>
          )}
          <optgroup label={said.examples}>
            {(Object.keys(EXAMPLES) as Example[]).map((name) => (
              <option key={name} value={`example:${name}`}>
                {said.exampleNames[name]}
              </option>
            ))}
            <option value="example:tutorial_post">{said.tutorial}</option>
          </optgroup>
          {deleted.length > 0 && (
            <optgroup label={said.recentlyDeleted}>
              {deleted.map((document) => (
                <option key={document.id.value} value={`deleted:${document.id.value}`}>
                  {said.putBack(titleOf(document))}
                </option>
              ))}
            </optgroup>
          )}
        </select>
        <button type="button" onClick={startBlank}>
          {said.new}
        </button>
        <button type="button" disabled={!shown.isOwn.value} onClick={remove}>
          {said.delete}
        </button>
      </div>
      <div role="alert">{isAnyUnsaved.value && <p class="notice">{said.unsaved}</p>}</div>
    </>
  );
}
