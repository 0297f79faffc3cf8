// Publish: it asks where the post is going, and gives what that place takes.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import recipesText from "../../../../docs/recipes.md";
import type { Copied } from "../../../common/clipboard";
import { Job } from "../../job";
import { makePictures, type Pictures, zipOf } from "../../post/convert";
import { readRecipes } from "../../post/recipes";
import { withLanguage } from "../../post/rewrite";
import type { Writing } from "../../post/writing";
import { fileName, script } from "../../snippets";
import { asSaved } from "../../state/text";
import { useTools } from "../../tools";
import { Choice, CopyButton, Dialog, download, JobProgress } from "../controls";
import { ScriptButton, Snippet } from "../figure/address";
import { fileOf, richTextOf } from "./html";

interface Props {
  writing: Writing;
}

/** A post that came as a file keeps that file's name. */
function nameOf({ document }: Writing, ending?: string): string {
  const { name } = document.value.contents.value;
  if (!name) return fileName(document.value.title.value, ending ?? ".md");
  return ending ? name.replace(/(\.\w+)?$/, ending) : name;
}

/** Without `text` it is the post as it stands, byte for byte. */
export function saveMarkdown(writing: Writing, text = writing.document.value.contents.value.text): void {
  download(nameOf(writing), new Blob([text], { type: "text/markdown" }));
}

function Way({ where, about, children }: { where: string; about: string; children: ComponentChildren }): VNode {
  return (
    <section>
      <h3>{where}</h3>
      <p class="muted">{about}</p>
      {children}
    </section>
  );
}

function AsFile({ writing }: Props): VNode {
  const { page, words } = useTools();
  const { where, about, button } = words.value.ways.file;
  const save = (html: string): void => download(nameOf(writing, ".html"), new Blob([html], { type: "text/html" }));
  return (
    <Way {...{ where, about }}>
      <button
        type="button"
        class="primary"
        onClick={() => fileOf(writing).then(save, (error: Error) => page.reportFailure(error))}
      >
        {button}
      </button>
    </Way>
  );
}

function BlogSteps({ writing }: Props): VNode {
  const said = useTools().words.value;
  const recipes = useMemo(() => readRecipes(recipesText).filter(({ script }) => script), []);
  const [tool, setTool] = useState(recipes[0]?.tool ?? "");
  const recipe = recipes.find((other) => other.tool === tool);
  const names = { ...Object.fromEntries(recipes.map(({ tool }) => [tool, tool])), other: said.otherTool };
  const markdown = (): string =>
    asSaved(withLanguage(writing.post.value, writing.language.value), writing.document.value.contents.value.text);
  return (
    <>
      <Choice label={said.yourTool} names={names} value={tool} set={setTool} />
      <ol class="steps">
        <li>
          <p>{said.putPost(recipe?.post)}</p>
          <div class="row start">
            <button type="button" onClick={() => saveMarkdown(writing, markdown())}>
              {said.downloadMarkdown}
            </button>
            <CopyButton label={said.copy} content={markdown} />
          </div>
        </li>
        <li>
          <p>{said.putScript(recipe?.script)}</p>
          <ScriptButton />
        </li>
        {(recipe?.files ?? [{ path: "", text: script("/"), isAddition: false }]).map(({ path, text, isAddition }) => (
          <li key={path}>
            <p>{isAddition ? said.addToFile(path) : said.putFile(path)}</p>
            <Snippet name={path || said.scriptTag} text={text} />
          </li>
        ))}
        <li>{said.buildSite}</li>
      </ol>
    </>
  );
}

function AsMarkdown({ writing }: Props): VNode {
  const { where, about, button } = useTools().words.value.ways.blog;
  const [isOpen, setOpen] = useState(false);
  return (
    <Way {...{ where, about }}>
      <button type="button" class="primary" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {button}
      </button>
      {isOpen && <BlogSteps writing={writing} />}
    </Way>
  );
}

function AsPictures({ writing }: Props): VNode {
  const { page, words } = useTools();
  const said = words.value;
  const { where, about, button } = said.ways.pictures;
  const job = useMemo(() => new Job(page), [page]);
  const made = useSignal<Pictures | undefined>(undefined);
  const making = useRef<Promise<Pictures> | undefined>(undefined);
  useEffect(() => () => job.cancel(), [job]);
  // They are made once, for the copy and the zip alike.
  const pictures = (): Promise<Pictures> => {
    making.current ??= new Promise((resolve, reject) =>
      job.start(async (progress) => {
        progress.cancelled.onabort = () => made.value || reject(new Error(said.cancel));
        made.value = await makePictures(writing.plannedPictures(), progress);
        resolve(made.value);
      }),
    );
    making.current.catch(() => {
      making.current = undefined;
    });
    return making.current;
  };
  const { contents, markdown, title } = writing.document.value;
  const saveZip = async (ready: Pictures): Promise<void> =>
    download(nameOf(writing, ".zip"), await zipOf(writing.post.value, contents.value.text, ready, title.value));
  const richText = (): Copied => ({
    "text/html": pictures().then((ready) => richTextOf(writing, ready)),
    "text/plain": markdown.text.value,
  });
  return (
    <Way {...{ where, about }}>
      <div class="row start">
        <CopyButton label={button} content={richText} isPrimary />
        <button type="button" onClick={() => pictures().then(saveZip, () => {})}>
          {said.downloadZip}
        </button>
        <JobProgress job={job} label={said.working} />
      </div>
      {[...(made.value ?? [])].map(
        ([{ key, from }, image]) =>
          image instanceof Error && (
            <p key={key} class="notice">
              {said.onLine(from + 1, said.noPicture(image.message))}
            </p>
          ),
      )}
    </Way>
  );
}

export function PublishDialog({ writing }: Props): VNode {
  const said = useTools().words.value;
  return (
    <Dialog title={said.whereTo}>
      {writing.problems.value.map((problem) => (
        <p key={writing.explain(problem)} class="notice">
          {writing.explain(problem)}
        </p>
      ))}
      <AsFile writing={writing} />
      <AsMarkdown writing={writing} />
      <AsPictures writing={writing} />
    </Dialog>
  );
}
