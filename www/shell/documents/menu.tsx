// The documents' menu: actions, the visitor's documents, the examples and the deleted documents.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { testPack } from "../../engine/tools";
import type { PageWords } from "../../locales/page";
import type { Document } from "../../store/document";
import { BLANK, TUTORIAL } from "../../store/examples";
import { formatTime, language, Menu, openDialog, reportFailure, startupWords, toast, words } from "../../ui";
import { useFilePicker } from "../../ui/buttons";
import { openFiles } from "../paste/open";
import type { Shell } from "../shell";
import { Versions } from "./versions";

/** An example that has a program's output opens in the tab that checks it. */
export async function openExample({ route, examples }: Shell, id: string): Promise<void> {
  const document = await examples.find(id, language.value).catch(reportFailure);
  if (document) route.go({ document, ...(document.contents.value.answer && { tab: route.tabFor("output") }) });
}

function titleOf({ origin, title, contents }: Document): string {
  const t = words.value;
  if (origin.value?.startsWith("link:")) return t.linked(title.value);
  if (origin.value === TUTORIAL) return startupWords.value.tutorial;
  if (origin.value === BLANK) return t.untitled;
  const example = contents.value.text === testPack() ? "pack" : origin.value?.replace("example:", "");
  return (
    t.exampleNames[example as keyof PageWords["exampleNames"]] ?? (contents.value.name || title.value || t.untitled)
  );
}

function restore({ library, route }: Shell, document: Document): void {
  library.change(document, {});
  route.go({ document });
}

function remove(shell: Shell, document: Document): void {
  const { library, route } = shell;
  const title = titleOf(document);
  library.remove(document);
  route.go({ document: route.first(document.kind) });
  const undo = { label: () => words.value.undo, run: () => restore(shell, document) };
  toast.value = { text: () => words.value.deleted(title), action: undo };
}

function EraseButton({ shell: { library, settings } }: { shell: Shell }): VNode {
  const deleted = library.deleted.value;
  const erase = (): void => {
    if (!confirm(words.value.eraseForGood(deleted.length))) return;
    for (const { id } of deleted) settings.local.remove(`index:${id}`);
    toast.value = undefined;
    void library.erase(deleted);
  };
  return (
    <button type="button" class="bad" hidden={!deleted.length} onClick={erase}>
      {words.value.eraseDeleted}
    </button>
  );
}

/** Firefox prompts for this, so it is asked for only by a press. */
function ProtectButton(): VNode | null {
  const [isProtected, setProtected] = useState(true);
  useEffect(() => void navigator.storage?.persisted?.().then(setProtected, () => {}), []);
  const protect = async (): Promise<void> => {
    const isGranted = await navigator.storage.persist();
    toast.value = { text: () => words.value.protection[isGranted ? "granted" : "refused"] };
  };
  return isProtected ? null : (
    <button type="button" class="muted" onClick={protect}>
      {words.value.protection.ask}
    </button>
  );
}

function Entries({ shell }: { shell: Shell }): VNode {
  const { library, route, viewer } = shell;
  const t = words.value;
  const own = library.own.value;
  const deleted = library.deleted.value;
  const titles = own.map(titleOf);
  const entry = (id: string, label: string, document?: Document): VNode => {
    const open = async (): Promise<void> => {
      if (document) route.go({ document });
      else await openExample(shell, id);
      if (!viewer.isEmpty.value) await viewer.focus();
    };
    return (
      <button key={id} type="button" aria-current={id === route.document.value.routeId.value} onClick={open}>
        {label}
      </button>
    );
  };
  // Documents with the same title are numbered, from the oldest.
  const numbered = (title: string, index: number): string => {
    const number = titles.slice(index).filter((other) => other === title).length;
    return number > 1 ? `${title} (${number})` : title;
  };
  return (
    <>
      <fieldset class="own" hidden={!own.length}>
        <legend>{t.mine}</legend>
        {own.map((document, index) => entry(document.id, numbered(titles[index] ?? "", index), document))}
      </fieldset>
      <fieldset>
        <legend>{t.examples}</legend>
        {Object.entries(t.exampleNames).map(([name, label]) => entry(`example:${name}`, label))}
        {entry(TUTORIAL, startupWords.value.tutorial)}
      </fieldset>
      <fieldset hidden={!deleted.length}>
        <legend>{t.recentlyDeleted}</legend>
        {deleted.map((document) => (
          <button key={document.id} type="button" onClick={() => restore(shell, document)}>
            {t.putBack(titleOf(document))}{" "}
            <span class="muted">
              {document.contents.value.answer && `${t.withOutput} · `}
              {formatTime(document.deleted.value)}
            </span>
          </button>
        ))}
        <EraseButton shell={shell} />
      </fieldset>
      {own.length > 0 && <ProtectButton />}
    </>
  );
}

export function Documents({ shell, heading }: { shell: Shell; heading: string }): VNode {
  const { library, route, examples } = shell;
  const t = words.value;
  const shown = route.document.value;
  const startBlank = (): void => route.go({ document: shown.kind === "post" ? route.newPost() : examples.blank() });
  const picker = useFilePicker((files) => openFiles(shell, files));
  const problem = shell.storageProblem.value;
  const retry = (): void => {
    shell.games.retry();
    void library.retry();
  };
  return (
    <>
      <div class="row documents">
        <h2>{heading}</h2>
        <Menu text={titleOf(shown)} label={t.documents}>
          <div class="actions">
            <button type="button" onClick={startBlank}>
              {t.new}
            </button>
            <button type="button" onClick={picker.open}>
              {t.openFile}
            </button>
            {shown.isOwn.value && (
              <button type="button" onClick={() => openDialog(<Versions shell={shell} document={shown} />)}>
                {t.versions}
              </button>
            )}
            {library.own.value.includes(shown) && (
              <button type="button" onClick={() => remove(shell, shown)}>
                {t.delete}
              </button>
            )}
          </div>
          <Entries shell={shell} />
        </Menu>
        {picker.input}
      </div>
      {problem && (
        <div class="notice">
          <p>{startupWords.value[problem]}</p>
          <button type="button" onClick={retry}>
            {problem === "unsaved" ? t.saveAgain : t.readAgain}
          </button>{" "}
          <EraseButton shell={shell} />
        </div>
      )}
    </>
  );
}
