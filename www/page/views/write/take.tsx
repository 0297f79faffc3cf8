// A whole post, for a host that runs scripts or for one that takes only pictures.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { convertPost, type Made } from "../../post/convert";
import { dialog, route, words } from "../../session";
import { fileName, script } from "../../state/snippets";
import { CopyButton, Dialog, download } from "../controls";
import { Address, base, ScriptButton, Snippet } from "../figure/address";
import { Saveable } from "../figure/take";
import { Job, JobProgress } from "../job";
import { explain, post, problems } from "./state";

function Remarks({ more = [] }: { more?: string[] }): VNode {
  return (
    <>
      {[...problems.value.map(explain), ...more].map((remark) => (
        <p key={remark} class="notice">
          {remark}
        </p>
      ))}
    </>
  );
}

export function MarkdownDialog(): VNode {
  const said = words.value;
  const { mazes, title } = route.document.value;
  const save = (): void =>
    download(fileName(title.value, ".md"), new Blob([mazes.text.value], { type: "text/markdown" }));
  return (
    <Dialog title="Markdown">
      <div class="row start">
        <CopyButton label={said.copy} content={() => mazes.text.value} isPrimary />
        <button type="button" onClick={save}>
          {said.download}
        </button>
      </div>
      <Remarks />
      <h3>{said.hostNeeds}</h3>
      <ul>
        {said.hostSteps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ul>
      <p>
        <ScriptButton />
      </p>
      <Address />
      <Snippet name={said.scriptTag} text={script(base.value)} />
    </Dialog>
  );
}

function MadePicture({ made: { figure, file, image } }: { made: Made }): VNode {
  const said = words.value;
  return (
    <li>
      <div class="row start">
        <span class={image ? "" : "bad"}>{said.onLine(figure.from + 1, image ? file : said.leftAsItIs)}</span>
        {/* A clipboard takes no GIF. */}
        {image?.ending === ".png" && <CopyButton label={said.copy} content={() => image.blob} />}
        {image && (
          <button type="button" onClick={() => download(file, image.blob)}>
            {said.save}
          </button>
        )}
      </div>
      {image && <Saveable image={image} />}
    </li>
  );
}

export function PicturesDialog(): VNode {
  const said = words.value;
  const title = route.document.value.title.value;
  const job = useMemo(() => new Job(), []);
  const made = useSignal<Made[]>([]);
  const zip = useSignal<Blob | undefined>(undefined);
  useEffect(() => {
    const read = post.peek();
    const show = (one: Made): void => {
      made.value = [...made.value, one];
    };
    void job.start(async (progress) => {
      zip.value = read && (await convertPost(read, title, progress, show));
    });
    return () => job.cancel();
  }, []);

  const close = (): void => {
    dialog.value = undefined;
  };
  const tooLarge = made.value
    .filter(({ isTooLarge }) => isTooLarge)
    .map(({ figure }) => said.onLine(figure.from + 1, said.tooTall));
  const scriptLine = post.value?.lines.findIndex((line) => /^\s*<script[^>]*dice-maze\.js/.test(line)) ?? -1;
  const pictures = made.value.filter(({ image }) => image).length;
  return (
    <Dialog title={said.pictures}>
      <div role="status">
        <JobProgress job={job} label={said.working} cancel={close} />
        {zip.value && (
          <div class="row start">
            <button
              type="button"
              class="primary"
              onClick={() => zip.value && download(fileName(title, ".zip"), zip.value)}
            >
              {said.downloadZip}
            </button>
            <p>{said.postMade(pictures, made.value.length - pictures)}</p>
          </div>
        )}
        <Remarks
          more={[
            ...tooLarge,
            ...(scriptLine < 0 ? [] : [said.onLine(scriptLine + 1, said.scriptNotNeeded)]),
            ...(post.value ? [] : [said.postTooBig]),
          ]}
        />
      </div>
      <p>{said.mustUpload}</p>
      <ol class="figures">
        {made.value.map((one) => (
          <MadePicture key={one.figure.key} made={one} />
        ))}
      </ol>
    </Dialog>
  );
}
