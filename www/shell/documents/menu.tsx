// The one menu of the visitor's documents, the examples, and what can be put back.

import type { VNode } from "preact";
import type { Document } from "../../store/document";
import { BLANK } from "../../store/examples";
import { DEBUG_EXAMPLE, EXAMPLES, type Example, exampleAt, TUTORIAL } from "../../store/examples/texts";
import { FileButton, Menu } from "../../ui/controls";
import { openFiles } from "../paste/open";
import type { Page } from "../shell";
import { type Tools, useTools } from "../tools";
import { Versions } from "./versions";

export function openExample({ route }: Page, address: string): void {
  const document = exampleAt(address, route.language.value);
  if (document) route.go({ document, ...(address === DEBUG_EXAMPLE && { tab: "check" }) });
}

function titleOf({ words }: Tools, document: Document): string {
  const said = words.value;
  const { origin, title, contents } = document;
  if (origin.value?.startsWith("link:")) return said.linked(title.value);
  if (origin.value === TUTORIAL) return said.tutorial;
  if (origin.value === BLANK) return said.untitled;
  const example = contents.value.text === EXAMPLES.pack ? "pack" : origin.value?.replace("example:", "");
  return said.exampleNames[example as Example] ?? (contents.value.name || title.value || said.untitled);
}

function restore({ page }: Tools, document: Document): void {
  page.library.change(document, {});
  page.route.go({ document });
}

function remove(tools: Tools, document: Document): void {
  const { words, page } = tools;
  const { library, route, toast } = page;
  const title = titleOf(tools, document);
  library.remove(document);
  route.go({ document: route.first(document.kind) });
  const undo = { label: () => words.value.undo, accept: () => restore(tools, document) };
  toast.value = { says: () => words.value.deleted(title), offer: undo };
}

function EraseButton(): VNode {
  const { page, words } = useTools();
  const { library, settings, toast } = page;
  const deleted = library.deleted.value;
  const erase = (): void => {
    if (!confirm(words.value.eraseForGood(deleted.length))) return;
    for (const { id } of deleted) settings.lasting.remove(`index:${id}`);
    toast.value = undefined;
    void library.erase(deleted);
  };
  return (
    <button type="button" class="bad" hidden={!deleted.length} onClick={erase}>
      {words.value.eraseDeleted}
    </button>
  );
}

function Entries(): VNode {
  const tools = useTools();
  const { library, route, viewer } = tools.page;
  const said = tools.words.value;
  const own = library.own.value;
  const deleted = library.deleted.value;
  const titles = own.map((document) => titleOf(tools, document));
  const entry = (address: string, label: string, document?: Document): VNode => {
    const open = (): void => {
      if (document) route.go({ document });
      else openExample(tools.page, address);
      if (route.tab.value !== "write") void viewer.focus();
    };
    return (
      <button key={address} type="button" aria-current={address === route.document.value.address.value} onClick={open}>
        {label}
      </button>
    );
  };
  // Documents of one name are numbered, from the oldest.
  const numbered = (title: string, place: number): string => {
    const number = titles.slice(place).filter((other) => other === title).length;
    return number > 1 ? `${title} (${number})` : title;
  };
  return (
    <>
      <fieldset class="own" hidden={!own.length}>
        <legend>{said.mine}</legend>
        {own.map((document, place) => entry(document.id, numbered(titles[place] ?? "", place), document))}
      </fieldset>
      <fieldset>
        <legend>{said.examples}</legend>
        {Object.entries(said.exampleNames).map(([name, label]) => entry(`example:${name}`, label))}
        {entry(TUTORIAL, said.tutorial)}
      </fieldset>
      <fieldset hidden={!deleted.length}>
        <legend>{said.recentlyDeleted}</legend>
        {deleted.map((document) => (
          <button key={document.id} type="button" onClick={() => restore(tools, document)}>
            {said.putBack(titleOf(tools, document))}{" "}
            <span class="muted">
              {document.contents.value.answer && `${said.withOutput} · `}
              {tools.timeOf(document.deleted.value)}
            </span>
          </button>
        ))}
        <EraseButton />
      </fieldset>
    </>
  );
}

export function Documents(): VNode {
  const tools = useTools();
  const { page, dialog } = tools;
  const { library, route, examples } = page;
  const said = tools.words.value;
  const shown = route.document.value;
  const startBlank = (): void =>
    route.go({
      document:
        shown.kind === "post" ? examples.newPost(route.language.value, route.mazes.value.maze.value) : examples.blank(),
    });
  // The second click of a double click would hit the next document.
  const removeShown = ({ detail }: MouseEvent): void => (detail > 1 ? undefined : remove(tools, shown));
  const showVersions = (): void => {
    dialog.value = "versions";
  };
  return (
    <>
      <div class="row documents">
        <Menu text={titleOf(tools, shown)} label={said.documents}>
          <Entries />
        </Menu>
        <FileButton label={said.openFile} take={(files) => openFiles(page, files)} />
        <button type="button" onClick={startBlank}>
          {said.new}
        </button>
        <button type="button" disabled={!library.own.value.includes(shown)} onClick={removeShown}>
          {said.delete}
        </button>
        <button type="button" disabled={!shown.isOwn.value} onClick={showVersions}>
          {said.versions}
        </button>
      </div>
      {dialog.value === "versions" && <Versions document={shown} />}
      {library.unsaved.value.length > 0 && (
        <div class="notice">
          <p>{page.words.value.unsaved}</p>
          <button type="button" onClick={() => library.saveAgain()}>
            {said.saveAgain}
          </button>{" "}
          <EraseButton />
        </div>
      )}
    </>
  );
}
