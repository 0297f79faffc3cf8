import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { readFence } from "../figure/fence";
import { fenceAround, fenceText } from "../figure/figure";
import { useTools } from "../shell/tools";
import { Dialog } from "../ui/controls";
import { LiveFigure } from "./live";

/** The figure editor alone, on what the page shows. What is set in it stays with the maze, and the page then shows that. */
export function ShareDialog(): VNode {
  const { page, words } = useTools();
  const { route, library, viewer } = page;
  const [{ versions, place }, setHistory] = useState(() => ({ versions: [fenceText(viewer.figure())], place: 0 }));
  // Only after the figure is taken, as a pause would make its step look chosen.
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
    route.go({ document: library.add("post", { text: page.words.value.newPost(fenceAround(fence)) }) });
  return (
    <Dialog title={words.value.share} closed={keep}>
      <LiveFigure
        fence={fence}
        edit={edit}
        history={{ undo: () => goTo(place - 1), redo: () => goTo(place + 1) }}
        isEdited
      />
      <p class="muted">
        {words.value.aboutWrite}{" "}
        <button type="button" onClick={write}>
          {page.words.value.tabs.write}
        </button>
      </p>
    </Dialog>
  );
}
