// Publish: it asks where the post is going, and gives what that place takes.

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import recipesText from "../../../../docs/recipes.md";
import type { Copied } from "../../../common/clipboard";
import { PAGE_WORDS } from "../../../locales/page";
import { scriptText } from "../../../share/script";
import { Choice, CopyButton, Dialog, DownloadButton, FileButton, Job, JobProgress, words } from "../../../ui";
import { Snippet } from "../../../ui/snippet";
import { publishingProblems } from "../post/problems";
import { hasFormulas } from "../post/read";
import { nameOf } from "../save";
import type { Writing } from "../writing";
import { blogFiles } from "./blog";
import type { BlogTool } from "./blog-tools";
import { BLOG_TOOLS } from "./blog-tools";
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
  const [name, setName] = useState<keyof typeof BLOG_TOOLS>("Hexo");
  const [form, setForm] = useState<keyof typeof t.blogForms>("pictures");
  const tool: BlogTool = BLOG_TOOLS[name];
  const names = { ...Object.fromEntries(Object.keys(BLOG_TOOLS).map((own) => [own, own])), other: t.otherTool };
  const recipe = form === "fences" ? readRecipes(recipesText).find((own) => own.tool === name) : undefined;
  const makeZip = async (): Promise<Blob> => {
    const choices = {
      tool,
      linksPictures: form === "pictures",
      language: writing.language.value,
      name: nameOf(writing, ".md").slice(0, -3),
      saved: writing.document.value.contents.value.text,
      script: await scriptText(),
    };
    return zipOf(await blogFiles(await publication, choices));
  };
  return (
    <>
      <div class="row start">
        <Choice label={t.yourTool} names={names} value={name} set={setName} />
        <Choice label={t.figuresAs} names={t.blogForms} value={form} set={setForm} />
      </div>
      <ol class="steps">
        <li>
          <p>
            {name === "other"
              ? t.unpackTogether
              : t.unpackInSite(tool.post("…", "YYYY-MM-DD"), tool.pictures("…", "YYYY-MM-DD"))}
          </p>
          <DownloadButton label={t.downloadBlogZip} name={nameOf(writing, "-blog.zip")} make={makeZip} />
        </li>
        {recipe?.files.map(({ path, text, isAddition }) => (
          <li key={path}>
            <p>{isAddition ? t.addToFile(path) : t.putFile(path)}</p>
            <Snippet name={path} text={text} />
          </li>
        )) ?? (
          <li>
            <p>{t.addLine(tool.line.file)}</p>
            <Snippet name={t.scriptTag} text={tool.line.text} />
          </li>
        )}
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
