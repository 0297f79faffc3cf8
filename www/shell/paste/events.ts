// The ways in which text and files reach the page: the header's button, Ctrl+V and drag and drop.

import { readClipboard } from "../../common/clipboard";
import { startupWords } from "../../ui/language";
import { toast } from "../../ui/toast";
import type { Shell } from "../shell";
import { openFiles, openText } from "./open";

/** If the browser does not let us read the clipboard, this opens an empty editor to paste into. */
export async function pasteFromClipboard(shell: Shell): Promise<void> {
  const text = await readClipboard();
  if (text?.trim()) return openText(shell, text, "mazes");
  shell.route.go({ document: shell.examples.blank() });
}

function pasteOutsideEditors(shell: Shell, text: string): void {
  const { document, tab } = shell.route.visit.value;
  if (document.kind === "post" && document.isOwn.value) toast.value = { text: () => startupWords.value.clickWhere };
  else void openText(shell, text, tab.paste);
}

/** Listens from the first moment. A paste that comes early waits for `opening`. */
export function listenForPastes(opening: Promise<Shell>): void {
  const isWithin = (event: Event, selector: string): boolean =>
    event.composedPath().some((target) => target instanceof Element && target.matches(selector));
  const takeFiles = (event: Event, { files }: DataTransfer): void => {
    if (!files[0]) return;
    // An editor would insert the file's text into its own.
    event.preventDefault();
    event.stopPropagation();
    const all = [...files];
    const kind = isWithin(event, "[data-takes=output]") ? "output" : "mazes";
    void opening.then((shell) => openFiles(shell, all, kind));
  };
  const paste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text");
    if (isWithin(event, "dialog, textarea, input:not([type=range], [type=checkbox])") || !event.clipboardData) return;
    // A file manager copies the names of its files as text too.
    if (!text || text.split(/\r\n?|\n/)[0] === event.clipboardData.files[0]?.name)
      takeFiles(event, event.clipboardData);
    else if (!isWithin(event, ".box")) {
      // Otherwise the browser would also paste it into the editor that last had the caret.
      event.preventDefault();
      event.stopPropagation();
      void opening.then((shell) => pasteOutsideEditors(shell, text));
    }
  };
  addEventListener("paste", paste, { capture: true });
  addEventListener("drop", (event) => event.dataTransfer && takeFiles(event, event.dataTransfer), { capture: true });
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}
