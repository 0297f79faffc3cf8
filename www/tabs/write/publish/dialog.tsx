// Publish: it asks where the post is going, and gives what that place takes.

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import recipesText from "../../../../docs/recipes.md";
import type { Copied } from "../../../common/clipboard";
import { PAGE_WORDS } from "../../../locales/page";
import { ScriptButton, Snippet } from "../../../share/script";
import { fileName, script } from "../../../share/snippets";
import { asSaved } from "../../../store/text";
import { Choice, CopyButton, Dialog, DownloadButton, download, FileButton, Job, JobProgress, words } from "../../../ui";
import { publishingProblems } from "../post/problems";
import type { Writing } from "../writing";
import { fileOf } from "./html-file";
import { type FigureImages, filesOf, markdownOf, richTextOf, usedPictures, zipOf } from "./outputs";
import { readRecipes } from "./recipes";

/** A longer list of problems is folded, or it would hide the buttons. */
const MOST_UNFOLDED = 10;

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

function Destination({ where, about, children }: { where: string; about: string; children: ComponentChildren }): VNode {
  return (
    <section>
      <h3>{where}</h3>
      <p class="muted">{about}</p>
      {children}
    </section>
  );
}

function AsFile({ writing }: Props): VNode {
  const { where, about, button } = words.value.ways.file;
  const make = async (): Promise<Blob> => new Blob([await fileOf(writing)], { type: "text/html" });
  return (
    <Destination {...{ where, about }}>
      <DownloadButton label={button} name={nameOf(writing, ".html")} make={make} isPrimary />
    </Destination>
  );
}

function BlogSteps({ writing }: Props): VNode {
  const t = words.value;
  const recipes = useMemo(() => readRecipes(recipesText).filter(({ script }) => script), []);
  const [tool, setTool] = useState(recipes[0]?.tool ?? "");
  const recipe = recipes.find((other) => other.tool === tool);
  const names = { ...Object.fromEntries(recipes.map(({ tool }) => [tool, tool])), other: t.otherTool };
  const markdown = (): string =>
    asSaved(markdownOf(writing.post.value, writing.language.value), writing.document.value.contents.value.text);
  const pictures = usedPictures(writing.post.value, writing.document.value.pictures.value);
  return (
    <>
      <Choice label={t.yourTool} names={names} value={tool} set={setTool} />
      <ol class="steps">
        <li>
          <p>{t.putPost(recipe?.post)}</p>
          <div class="row start">
            <button type="button" onClick={() => saveMarkdown(writing, markdown())}>
              {t.downloadMarkdown}
            </button>
            <CopyButton label={t.copy} content={markdown} />
          </div>
        </li>
        {pictures.size > 0 && (
          <li>
            <p>{t.putPictures}</p>
            <DownloadButton
              label={t.downloadPictures}
              name={nameOf(writing, "-pictures.zip")}
              make={() => zipOf(pictures)}
            />
          </li>
        )}
        <li>
          <p>{t.putScript(recipe?.script)}</p>
          <ScriptButton />
        </li>
        {(recipe?.files ?? [{ path: "", text: script("/"), isAddition: false }]).map(({ path, text, isAddition }) => (
          <li key={path}>
            <p>{isAddition ? t.addToFile(path) : t.putFile(path)}</p>
            <Snippet name={path || t.scriptTag} text={text} />
          </li>
        ))}
        <li>{t.buildSite}</li>
      </ol>
    </>
  );
}

function AsMarkdown({ writing }: Props): VNode {
  const { where, about, button } = words.value.ways.blog;
  const [isOpen, setOpen] = useState(false);
  return (
    <Destination {...{ where, about }}>
      <button type="button" class="primary" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {button}
      </button>
      {isOpen && <BlogSteps writing={writing} />}
    </Destination>
  );
}

/** The pictures are made and shown as soon as the dialog opens. */
function AsPictures({ writing }: Props): VNode {
  const t = words.value;
  const { where, about, button } = t.ways.pictures;
  const { figurePictures, ownPictures } = writing;
  const [post, language] = [writing.post.value, writing.language.value];
  const job = useMemo(() => new Job(), []);
  /** Says whether all are made. It goes on with those that are missing. */
  const makeAll = (): Promise<boolean> =>
    job.start((progress) => figurePictures.make(writing.post.peek(), writing.language.peek(), progress));
  useEffect(() => {
    void makeAll();
    return () => job.cancel();
  }, [post, language]);
  const images = async (): Promise<FigureImages> => {
    if (!((await job.outcome) || (await makeAll()))) throw new Error(t.picturesStopped);
    await ownPictures.ready;
    const made = post.figures.map((figure) => [figure.key, figurePictures.of(figure, language)] as const);
    return new Map(made.flatMap(([key, image]) => (image && !(image instanceof Error) ? [[key, image]] : [])));
  };
  const { contents, title, pictures } = writing.document.value;
  const makeZip = async (): Promise<Blob> => {
    const ready = await images();
    return zipOf(filesOf(post, { title: title.value, saved: contents.value.text, stored: pictures.value }, ready));
  };
  const { placeholder } = PAGE_WORDS[language];
  const richText = (): Copied => ({
    "text/html": images().then((ready) => richTextOf(post, { pictures: ownPictures.urls.value, placeholder }, ready)),
    "text/plain": markdownOf(post),
  });
  return (
    <Destination {...{ where, about }}>
      <div class="row start">
        <CopyButton label={button} content={richText} isPrimary />
        <DownloadButton label={t.downloadZip} name={nameOf(writing, ".zip")} make={makeZip} />
        <JobProgress job={job} label={t.working} />
      </div>
      <div class="gallery">
        {post.figures.map((figure) => {
          const image = figurePictures.of(figure, language);
          const text = image instanceof Error ? t.noPicture(image.message) : image?.format.toUpperCase();
          return (
            image && (
              <figure key={figure.key} class={image instanceof Error ? "notice" : ""}>
                {!(image instanceof Error) && <img class="picture" src={image.dataUrl} alt={image.description} />}
                <figcaption>{t.onLine(figure.from + 1, text ?? "")}</figcaption>
              </figure>
            )
          );
        })}
      </div>
    </Destination>
  );
}

function Problems({ writing }: Props): VNode {
  const stored = writing.document.value.pictures.value;
  const found = publishingProblems(writing.post.value, stored, writing.formulas.value?.typeset);
  const problems = [...writing.problems.value, ...found].sort((a, b) => a.line - b.line);
  const listed = [...new Set(problems.map((problem) => writing.explain(problem)))];
  return (
    <>
      <details class="notice" open={problems.length <= MOST_UNFOLDED} hidden={!problems.length}>
        <summary>{words.value.toCheck(listed.length)}</summary>
        <ul class="problems">
          {listed.map((text) => (
            <li key={text}>{text}</li>
          ))}
        </ul>
      </details>
      {found.some(({ kind }) => kind === "missing") && (
        <FileButton label={words.value.openPictures} onFiles={(files) => writing.ownPictures.add(files)} />
      )}
    </>
  );
}

export function PublishDialog({ writing }: Props): VNode {
  return (
    <Dialog title={words.value.whereTo}>
      <Problems writing={writing} />
      <AsFile writing={writing} />
      <AsMarkdown writing={writing} />
      <AsPictures writing={writing} />
    </Dialog>
  );
}
