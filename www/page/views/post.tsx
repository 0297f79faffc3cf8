// A Markdown post, with pictures in place of its fences.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Converted, Figure } from "../pictures/post";
import { playerWords, words } from "../session";
import { Dialog, download } from "./controls";
import { Job, JobProgress } from "./job";
import { Saveable } from "./pictures";

function Made({ figure: { line, image, fault, notUnderstood } }: { figure: Figure }): VNode {
  return (
    <li>
      <p class={fault ? "bad" : "muted"}>
        {words.value.fenceAt(line)} {fault && playerWords.value.fault(fault)}
      </p>
      {notUnderstood.map((stray) => (
        <p key={stray} class="notice">
          {words.value.notUnderstood(stray.trim())}
        </p>
      ))}
      {image && <Saveable image={image} />}
    </li>
  );
}

export function PostDialog({ file, close }: { file: File; close(): void }): VNode {
  const said = words.value;
  const job = useMemo(() => new Job(), []);
  const figures = useSignal<Figure[]>([]);
  const result = useSignal<Converted | undefined>(undefined);
  useEffect(() => {
    figures.value = [];
    result.value = undefined;
    void job.start(async (progress) => {
      const { convertPost } = await import(/* webpackChunkName: "post" */ "../pictures/post");
      result.value = await convertPost(file, progress, (figure) => {
        figures.value = [...figures.value, figure];
      });
    });
    return () => job.cancel();
  }, [file, job, figures, result]);

  const outcome = result.value;
  const failed = figures.value.filter(({ fault }) => fault).map(({ line }) => line);
  return (
    <Dialog title={said.postTitle(file.name)} close={close}>
      <div role="status">
        <JobProgress job={job} label={said.working} cancel={close} />
        {outcome?.is === "refused" && <p class="notice">{said.postRefusals[outcome.because]}</p>}
        {outcome?.is === "made" && (
          <div class="row start">
            <button type="button" class="primary" onClick={() => download(outcome.name, outcome.zip)}>
              {said.downloadZip}
            </button>
            <p>{said.postMade(figures.value.length - failed.length, failed)}</p>
          </div>
        )}
      </div>
      <ol class="figures">
        {figures.value.map((figure) => (
          <Made key={figure.line} figure={figure} />
        ))}
      </ol>
    </Dialog>
  );
}
