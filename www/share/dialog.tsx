import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { readFence } from "../figure/fence";
import { fenceAround, fenceText } from "../figure/figure";
import type { Shell } from "../shell";
import { Dialog, openDialog, startupWords, words } from "../ui";
import { LiveFigure } from "./live";

/** The figure editor, for what the page shows. Its changes are saved with the maze when the dialog closes. */
function ShareDialog({ shell }: { shell: Shell }): VNode {
  const { route, library, viewer } = shell;
  const [{ versions, place }, setHistory] = useState(() => ({ versions: [fenceText(viewer.figure())], place: 0 }));
  // The page's player is paused only now, or `viewer.figure()` would take its step for the visitor's choice.
  const [wasPlaying] = useState(() => !viewer.element.paused);
  useEffect(() => viewer.element.pause(), []);
  const fence = versions[place] ?? "";
  const edit = (edited: string): void =>
    setHistory({ versions: [...versions.slice(0, place + 1), edited], place: place + 1 });
  const goTo = (other: number): void => setHistory({ versions, place: versions[other] === undefined ? place : other });
  const keep = (): void => {
    if (!place) {
      if (wasPlaying) viewer.element.play();
      return;
    }
    const { maze, options } = readFence(fence);
    const isSameMaze = maze === readFence(versions[0] ?? "").maze;
    const figure = { ...options, index: `${isSameMaze ? route.mazes.value.index.value + 1 : 1}` };
    const document = isSameMaze ? route.mazes.value : library.add("mazes", { text: maze });
    library.change(document, { figure });
    route.showFigure(document);
  };
  const write = (): void =>
    route.go({ document: library.add("post", { text: startupWords.value.newPost(fenceAround(fence)) }) });
  return (
    <Dialog title={words.value.share} onClose={keep}>
      <LiveFigure
        shell={shell}
        fence={fence}
        edit={edit}
        history={{ undo: () => goTo(place - 1), redo: () => goTo(place + 1) }}
        isEdited
      />
      <p class="muted">
        {words.value.aboutWrite}{" "}
        <button type="button" onClick={write}>
          {startupWords.value.tabs.write}
        </button>
      </p>
    </Dialog>
  );
}

export async function openShare(shell: Shell): Promise<void> {
  await shell.viewer.element.ready;
  openDialog(<ShareDialog shell={shell} />);
}
