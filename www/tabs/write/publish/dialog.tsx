// Publish: it asks where the post is going, and gives what that place takes.

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import recipesText from "../../../../docs/recipes.md";
import type { Copied } from "../../../common/clipboard";
import { PAGE_WORDS } from "../../../locales/page";
import { ScriptButton } from "../../../share/script";
import { script } from "../../../share/snippets";
import { asSaved } from "../../../store/text";
import { Choice, CopyButton, Dialog, DownloadButton, FileButton, Job, JobProgress, words } from "../../../ui";
import { Snippet } from "../../../ui/snippet";
import { publishingProblems } from "../post/problems";
import { hasFormulas } from "../post/read";
import { withLanguage } from "../post/rewrite";
import { nameOf } from "../save";
import type { Writing } from "../writing";
import { fileOf } from "./html-file";
import { type FigureImages, filesOf, richTextOf, zipOf } from "./outputs";
import type { Publication } from "./publication";
import { dataUrlsOf, publicationOf } from "./publication";
import { readRecipes } from "./recipes";

/** A longer list of problems is folded, or it would hide the buttons. */
const MOST_UNFOLDED = 10;

interface Props {
  writing: Writing;
  publication: Promise<Publication>;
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

function AsFile({ writing, publication }: Props): VNode {
  const { where, about, button } = words.value.ways.file;
  const make = async (): Promise<Blob> => new Blob([await fileOf(writing, await publication)], { type: "text/html" });
  return (
    <Destination {...{ where, about }}>
      <DownloadButton label={button} name={nameOf(writing, ".html")} make={make} isPrimary />
    </Destination>
  );
}

function BlogSteps({ writing, publication }: Props): VNode {
  const t = words.value;
  const recipes = useMemo(() => readRecipes(recipesText).filter(({ script }) => script), []);
  const [tool, setTool] = useState(recipes[0]?.tool ?? "");
  const recipe = recipes.find((other) => other.tool === tool);
  const names = { ...Object.fromEntries(recipes.map(({ tool }) => [tool, tool])), other: t.otherTool };
  const markdown = async (): Promise<string> =>
    asSaved(
      withLanguage((await publication).whole, writing.language.value),
      writing.document.value.contents.value.text,
    );
  const { pictures } = writing.document.value;
  return (
    <>
      <Choice label={t.yourTool} names={names} value={tool} set={setTool} />
      <ol class="steps">
        <li>
          <p>{t.putPost(recipe?.post)}</p>
          <div class="row start">
            <DownloadButton
              label={t.downloadMarkdown}
              name={nameOf(writing)}
              make={async () => new Blob([await markdown()])}
            />
            <CopyButton label={t.copy} content={() => ({ "text/plain": markdown() })} />
          </div>
        </li>
        {pictures.value.size > 0 && (
          <li>
            <p>{t.putPictures}</p>
            <DownloadButton
              label={t.downloadPictures}
              name={nameOf(writing, "-pictures.zip")}
              make={async () => zipOf((await publication).pictures)}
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

function AsMarkdown(props: Props): VNode {
  const { where, about, button } = words.value.ways.blog;
  const [isOpen, setOpen] = useState(false);
  return (
    <Destination {...{ where, about }}>
      <button type="button" class="primary" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {button}
      </button>
      {isOpen && <BlogSteps {...props} />}
    </Destination>
  );
}

/** The pictures are made and shown as soon as the dialog opens. */
function AsPictures({ writing, publication }: Props): VNode {
  const t = words.value;
  const { where, about, button } = t.ways.pictures;
  const { figurePictures } = writing;
  const [post, language] = [writing.post.value, writing.language.value];
  const job = useMemo(() => new Job(), []);
  /** Resolves to whether all are made. It goes on with those that are missing. */
  const makeAll = (): Promise<boolean> =>
    job.start(async (progress) => figurePictures.make((await publication).shown, language, progress));
  useEffect(() => {
    void makeAll();
    return () => job.cancel();
  }, [publication, language]);
  const images = async (): Promise<FigureImages> => {
    if (!((await job.outcome) || (await makeAll()))) throw new Error(t.picturesStopped);
    return figurePictures.imagesOf((await publication).shown, language);
  };
  const makeZip = async (): Promise<Blob> =>
    zipOf(filesOf(await publication, writing.document.value.contents.value.text, await images()));
  const html = async (): Promise<string> => {
    const { shown, pictures } = await publication;
    const own = { pictures: await dataUrlsOf(pictures), placeholder: PAGE_WORDS[language].placeholder };
    return richTextOf(shown, own, await images());
  };
  const richText = (): Copied => ({
    "text/html": html(),
    "text/plain": publication.then(({ shown }) => shown.lines.join("\n")),
  });
  return (
    <Destination {...{ where, about }}>
      <div class="row start">
        <CopyButton label={button} content={richText} isPrimary />
        <DownloadButton label={t.downloadZip} name={nameOf(writing, ".zip")} make={makeZip} />
        <JobProgress job={job} label={t.working} />
      </div>
      {hasFormulas(post) && <p class="notice">{t.formulasAsSource}</p>}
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

function Problems({ writing }: Pick<Props, "writing">): VNode {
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

export function PublishDialog({ writing }: Pick<Props, "writing">): VNode {
  const [post, { pictures }] = [writing.post.value, writing.document.value];
  const publication = useMemo(
    () => writing.ownPictures.ready.then(() => publicationOf(post, pictures.peek())),
    [post, pictures.value],
  );
  return (
    <Dialog title={words.value.whereTo}>
      <Problems writing={writing} />
      <AsFile {...{ writing, publication }} />
      <AsMarkdown {...{ writing, publication }} />
      <AsPictures {...{ writing, publication }} />
    </Dialog>
  );
}
