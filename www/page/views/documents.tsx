// The one menu of the visitor's documents, the examples, and what can be put back.

import type { VNode } from "preact";
import { DEBUG_EXAMPLE, EXAMPLES, type Example } from "../examples";
import { openFile } from "../intake";
import type { Document } from "../state/document";
import { BLANK, NEW_POST } from "../state/library";
import { type Tools, useTools } from "../tools";
import { FileButton, Menu } from "./controls";

const TUTORIAL = "example:tutorial_post";

function titleOf({ words }: Tools, document: Document): string {
  const said = words.value;
  const id = document.id.value;
  if (id.startsWith("link:")) return said.linked(document.title.value);
  if (id === TUTORIAL) return said.tutorial;
  const example = said.exampleNames[id.replace("example:", "") as Example];
  const isPack = document.contents.value.text === EXAMPLES.pack();
  return (
    example ?? (isPack ? said.exampleNames.pack : document.contents.value.name || document.title.value || said.untitled)
  );
}

function restore({ page }: Tools, document: Document): void {
  page.library.restore(document);
  page.route.go({ document });
}

function remove(tools: Tools, document: Document): void {
  const { words, page } = tools;
  const { library, route, toast } = page;
  const title = titleOf(tools, document);
  const moveOn = (): void => route.go({ document: library.first(document.kind) });
  const erase = (): void => {
    library.erase([document]);
    moveOn();
  };
  if (!library.remove(document)) {
    toast.value = {
      says: () => words.value.noRoomToDelete(title),
      offer: { label: () => words.value.erase, accept: erase },
    };
    return;
  }
  moveOn();
  const undo = { label: () => words.value.undo, accept: () => restore(tools, document) };
  toast.value = { says: () => words.value.deleted(title), offer: undo };
}

function Entries(): VNode {
  const tools = useTools();
  const { library, route, viewer } = tools.page;
  const said = tools.words.value;
  const own = library.own.value;
  const deleted = library.deleted.value;
  const titles = own.map((document) => titleOf(tools, document));
  const entry = (id: string, label: string): VNode => {
    const open = (): void => {
      route.go({ document: library.find(id) ?? library.first("mazes"), ...(id === DEBUG_EXAMPLE && { tab: "check" }) });
      if (route.tab.value !== "write") void viewer.focus();
    };
    return (
      <button key={id} type="button" aria-current={id === route.document.value.id.value} onClick={open}>
        {label}
      </button>
    );
  };
  // Documents of one name are numbered, from the oldest.
  const numbered = (title: string, place: number): string => {
    const number = titles.slice(place).filter((other) => other === title).length;
    return number > 1 ? `${title} (${number})` : title;
  };
  const timeOf = (document: Document): string =>
    new Date(library.deletedAt(document)).toLocaleString(tools.playerWords.value.tag, {
      dateStyle: "short",
      timeStyle: "short",
    });
  return (
    <>
      <fieldset class="own" hidden={!own.length}>
        <legend>{said.mine}</legend>
        {own.map(({ id }, place) => entry(id.value, numbered(titles[place] ?? "", place)))}
      </fieldset>
      <fieldset>
        <legend>{said.examples}</legend>
        {Object.entries(said.exampleNames).map(([name, label]) => entry(`example:${name}`, label))}
        {entry(TUTORIAL, said.tutorial)}
      </fieldset>
      <fieldset hidden={!deleted.length}>
        <legend>{said.recentlyDeleted}</legend>
        {deleted.map((document) => (
          <button key={document.id.value} type="button" onClick={() => restore(tools, document)}>
            {said.putBack(titleOf(tools, document))}{" "}
            <span class="muted">
              {document.contents.value.answer && `${said.withOutput} · `}
              {timeOf(document)}
            </span>
          </button>
        ))}
      </fieldset>
    </>
  );
}

export function Documents(): VNode {
  const tools = useTools();
  const { page } = tools;
  const { library, route } = page;
  const said = tools.words.value;
  const shown = route.document.value;
  const startBlank = (): void =>
    route.go({ document: library.find(shown.kind === "post" ? NEW_POST : BLANK) as Document });
  // The second click of a double click would hit the next document.
  const removeShown = ({ detail }: MouseEvent): void => (detail > 1 ? undefined : remove(tools, shown));
  return (
    <>
      <div class="row documents">
        <Menu text={titleOf(tools, shown)} label={said.documents}>
          <Entries />
        </Menu>
        <FileButton label={said.openFile} take={(file) => openFile(page, file)} />
        <button type="button" onClick={startBlank}>
          {said.new}
        </button>
        <button type="button" disabled={!library.own.value.includes(shown)} onClick={removeShown}>
          {said.delete}
        </button>
      </div>
      {page.isAnyUnsaved.value && (
        <div class="notice">
          <p>{page.words.value.unsaved}</p>
          <button
            type="button"
            hidden={!library.deleted.value.length}
            onClick={() => library.erase(library.deleted.value)}
          >
            {said.eraseDeleted}
          </button>
        </div>
      )}
    </>
  );
}
