// A GIF or a PNG of what is shared.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { clamp } from "../../common/numbers";
import { optionsOf } from "../../figure/options";
import { playedSpan } from "../../player";
import { type Image, makeImage, type Subject, subjectOf } from "../pictures/image";
import { route, words } from "../session";
import { fileName, type Shared } from "../state/snippets";
import { withPageLook } from "../viewer";
import { download, NumberField } from "./controls";
import { Job, JobProgress } from "./job";

/** An in-app browser cannot download a blob, but saves the image of a data address at a long press. */
export function Saveable({ image: { address, description } }: { image: Image }): VNode {
  return <img class="picture" src={address} alt={description} />;
}

export function Pictures({ shared: { maze, name, options } }: { shared: Shared }): VNode {
  const said = words.value;
  const job = useMemo(() => new Job(), []);
  const made = useSignal<Image | undefined>(undefined);
  const withLook = withPageLook(options);
  // What moves is the solution, where a bare puzzle would only stand there.
  const isBare = options.mode === "play" && !options.path;
  const moving = useMemo(() => subjectOf(maze, { ...withLook, ...(isBare && { mode: "watch" }) }) as Subject, []);
  const { length } = moving.mode;
  const { from, to } = playedSpan(optionsOf(route.options.value), length);
  const first = useSignal(String(from));
  const last = useSignal(String(to));
  useEffect(() => () => job.cancel(), [job]);

  const make = (subject: Subject, from: number, to: number): Promise<void> =>
    job.start(async (progress) => {
      made.value = await makeImage(subject, { from, to }, progress);
      download(fileName(name, made.value.ending), made.value.blob);
    });
  const makeGif = (event: Event): void => {
    event.preventDefault();
    void make(moving, Number(first.value), Number(last.value));
  };
  const makePng = (): void => {
    const still = subjectOf(maze, withLook) as Subject;
    const at = clamp(still.options.step, 0, still.mode.length);
    void make(still, at, at);
  };
  return (
    <form onSubmit={makeGif}>
      <div class="row start ends" hidden={!length}>
        <NumberField label={said.fromStep} state={first} min={0} max={Math.max(0, Number(last.value) - 1)} />
        <NumberField label={said.toStep} state={last} min={1} max={length} />
        <button type="submit">{said.gif}</button>
      </div>
      <div class="row start">
        <button type="button" onClick={makePng}>
          {said.png}
        </button>
        <JobProgress job={job} label={said.gif} />
      </div>
      {made.value && <Saveable image={made.value} />}
      {made.value && <p class="muted">{said.longPress}</p>}
    </form>
  );
}
