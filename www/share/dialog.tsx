import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { readFence } from "../figure/fence";
import { fenceAround, fenceText, withOptions } from "../figure/figure";
import type { Shell } from "../shell";
import { Dialog, openDialog, startupWords, words } from "../ui";
import type { EditorProps } from "./editing";
import { useEditing } from "./editing";
import { ModeAndMaze, MoreOptions, Playback, StepSwitch } from "./editor";
import { Export } from "./export";
import { LiveFigure } from "./live";

/** What is shared starts at the step where the preview is paused. That is no edit, so it is not saved with the maze. */
function ShareEditor(props: EditorProps): VNode {
  const { shell, fence, player } = props;
  const editing = useEditing(props);
  const [isOn, set] = useState(true);
  const keepsOwnStep = editing.options.mode === "play" || editing.hasNewRolls;
  const shared = keepsOwnStep ? fence : withOptions(fence, { step: isOn ? `${editing.pausedStep}` : "" });
  const write = (): void =>
    shell.route.go({ document: shell.library.add("post", { text: startupWords.value.newPost(fenceAround(shared)) }) });
  return (
    <div class="editor">
      <Export settings={shell.settings} fence={shared} player={player} />
      <Playback editing={editing}>
        {!keepsOwnStep && <StepSwitch editing={editing} name="step" state={{ isOn, set }} />}
      </Playback>
      <MoreOptions editing={editing}>
        <ModeAndMaze editing={editing} />
        <button type="button" onClick={write}>
          {words.value.startPost}
        </button>
      </MoreOptions>
    </div>
  );
}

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
  return (
    <Dialog title={words.value.share} onClose={keep}>
      <LiveFigure
        shell={shell}
        fence={fence}
        editor={(player) => <ShareEditor {...{ shell, fence, edit, player }} />}
        history={{ undo: () => goTo(place - 1), redo: () => goTo(place + 1) }}
      />
    </Dialog>
  );
}

export async function openShare(shell: Shell): Promise<void> {
  await shell.viewer.element.ready;
  openDialog(<ShareDialog shell={shell} />);
}
